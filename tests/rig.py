"""The app with stand-ins for the browser."""

import heapq
from datetime import datetime
from functools import cache
from itertools import count
from urllib.parse import parse_qsl, urlencode

from relays import FakeNetwork

from hearts import Game, Level, move, opponent
from hearts.app.app import App
from hearts.app.core.intents import do
from hearts.app.core.ports import StorageError
from hearts.app.features.game.handover import Handover
from hearts.app.features.statistics.feature import StatisticsFeature
from hearts.app.storage.saved_games import Kind, OpenGame, PastGame
from hearts.app.storage.store import dump, parse
from hearts.app.table.controls import Controls
from hearts.app.table.layout import Box, Layout
from hearts.app.table.preferences import arranged
from hearts.app.table.state import Beat
from hearts.engine.cards import DECK
from hearts.engine.packing import pack_game
from hearts.engine.rules import STANDARD
from hearts.match.match import Match
from hearts.match.people import Participant
from hearts.match.seating import Seating
from hearts.match.view import place_of
from hearts.typed_json import plain
from tools.catalogues import compiled, read_catalogues
from tools.setup import ROOT
from web.input.targets import button_intent, field_intent
from web.view.dialogs.contents import FOLDERS, dialog_parts, load_views


def screen(width, height, unit=1, text=1):
    """A layout much as the styles would make."""
    seats = [
        Box(4, height - 50, 150, 44),
        *(Box(x, 200, 72, 90) for x in (4, 160, width - 76, 80, 240)),
    ]
    trick, hand = Box(80, 150, width - 160, height / 3), Box(4, height - 260, width - 8, 200)
    return Layout(80, tuple(seats), trick, hand)


PHONE = screen(390, 844)


@cache
def catalogues():
    return {tag: compiled(catalog) for tag, catalog in read_catalogues().items()}


def intent(wanted):
    """A text stands for a button: its action, and after a space its value."""
    return button_intent(*wanted.partition(" ")[::2]) if isinstance(wanted, str) else wanted


def pick(card, *how):
    return do(Controls.pick, card, *how)


def import_file(data):
    return do(StatisticsFeature.import_file, data)


def enter_deal(code):
    return "deals", field_intent("type-code", code), "play-code"


def rename(seat, name):
    return field_intent(f"rename:{seat}", name)


def choose_rules(rules):
    return field_intent("rules:any", str(rules))


class MemoryStorage(dict):
    blocked = full = False
    refusals = 0  # of the next writes
    room = None  # in characters

    def read(self, key):
        if self.blocked:
            raise StorageError
        return self.get(key)

    def write(self, key, text):
        if self.blocked or self.full or self.refusals:
            self.refusals = max(self.refusals - 1, 0)
            raise StorageError
        if self.room and self.size + len(text) - len(self.get(key, "")) > self.room:
            raise StorageError
        self[key] = text

    @property
    def size(self):
        return sum(map(len, self.values()))

    def keys(self):
        if self.blocked:
            raise StorageError
        return super().keys()

    def remove(self, key):
        if self.blocked:
            raise StorageError
        self.pop(key, None)


class Rig:
    """One tab. It is its own clock, screen, speaker and site."""

    def __init__(
        self,
        storage=None,
        online=True,
        framed=False,
        frame="",
        relay=None,
        on_web=True,
        query="",
        fragment="",
        day="2030-03-17",
        handover=None,
        language="en",
        **parameters,
    ):
        self.fragment, self.day, self.can_share, self.shared = fragment, day, True, None
        self.is_framed, self.is_on_web, self.fetches = framed or bool(frame), on_web, []
        self.frame, self.is_in_safari, self.relay, self.region = frame, False, relay, "GB"
        self.storage = MemoryStorage() if storage is None else storage
        self.query, self.online = query or urlencode(parameters), online
        self.time, self.timers, self.order = 0, [], count()
        self.spoken, self.sounds, self.messages = [], [], []
        self.clipboard, self.files, self.has_shown_a_result = None, {}, False
        self.language, self.languages = language, {tag: tag for tag in ("en", *catalogues())}
        self.title, self.is_hidden, self.is_awake, self.vibrations = "Hearts", False, False, 0
        self.app = App(
            self.storage, self, self, self, self, lambda: FakeNetwork(self), handover or Handover()
        )

    def after(self, milliseconds, action):
        heapq.heappush(self.timers, (self.time + milliseconds, next(self.order), action))

    def now(self):
        return int(datetime.fromisoformat(self.day).timestamp()) + int(self.time / 1000)

    def milliseconds(self):
        return self.time

    def today(self):
        return self.day

    def show(self, state):
        self.state = state
        self.has_shown_a_result |= bool(state.table.match.winners)

    def announce(self, text):
        self.spoken.append(str(text))

    def play(self, sound, volume):
        self.volume = volume
        self.sounds.append(sound)

    def show_title(self, title, is_turn):
        self.title = title

    def vibrate(self):
        self.vibrations += 1

    def stay_awake(self, is_wanted):
        self.is_awake = is_wanted

    @property
    def address(self):
        return f"https://example.org/?{self.query}" + f"#{self.fragment}" * bool(self.fragment)

    @property
    def parameters(self):
        return self.parse_query(self.query)

    def parse_query(self, query):
        return dict(parse_qsl(query, keep_blank_values=True))

    def set_address(self, parameters, keeps_fragment):
        self.query, self.fragment = urlencode(parameters), self.fragment * keeps_fragment

    def share(self, text):
        self.shared = text

    def link(self, parameters):
        return "?" * (self.is_on_web and bool(parameters)) + urlencode(parameters)

    def tell_embedder(self, message):
        self.messages.append(message)

    def fetch(self, name, done, afresh):
        self.fetches.append((name, afresh))
        data = b"code" if name == "friends.zip" else catalogues().get(name.removesuffix(".mo"))
        data = data or next((ROOT / "hearts").rglob(name)).read_bytes()
        data = data if self.online else None
        self.after(0, lambda: done(data))

    def add_code(self, archive):
        assert archive == b"code"

    def catalogue(self):
        return catalogues().get(self.language) if self.online else None

    def copy(self, text):
        self.clipboard = text
        return True

    def save_file(self, name, text):
        self.files[name] = text

    def do(self, *intents):
        for each in intents:
            self.app.handle(intent(each))
        return self

    def change(self, **settings):
        """As the fields in the settings would."""
        for name, value in settings.items():
            text = ("off", "on")[value] if isinstance(value, bool) else str(value)
            self.do(field_intent(name if name == "language" else f"setting:{name}", text))
        return self

    def reset_statistics(self):
        return self.do("reset", "confirm-reset")

    def load_coach(self):
        self.app.warm_up(map(load_views, FOLDERS), lambda _is_ready: None)
        return self.settle()

    activity = property(lambda self: self.app.session.activity)
    game = property(lambda self: self.activity.connection.match.game)
    is_under_way = property(lambda self: self.app.session.home.is_under_way)
    statistics = property(lambda self: self.app.statistics.figures)
    review = property(lambda self: self.state.dialog.review)
    progress = property(lambda self: self.app.context.progress)
    dailies = property(lambda self: self.progress.dailies.value.by_day)
    history = property(lambda self: self.app.context.games.past())
    lessons = property(lambda self: self.puzzles.lessons)
    puzzles = property(lambda self: self.progress.learning.value)

    def revisit(self, past, seat=None):
        return self.do(f"past-game {past.id} {past.own[0].seat if seat is None else seat}")

    @property
    def dialog(self):
        return self.state.dialog and self.state.dialog.name

    @property
    def notice(self):
        return str(self.state.notice)

    @property
    def remark(self):
        return str(self.state.reply or self.state.caption)

    @property
    def line(self):
        return str(self.state.message)

    def picks(self, start):
        return map(pick, self.state.table.hand[start:])

    def begin(self, *what):
        return self.do(" ".join(what)).settle()

    @property
    def beat(self):
        return self.state.table.beat

    def tick(self):
        self.time, _, action = heapq.heappop(self.timers)
        action()

    def settle(self):
        while self.timers:
            self.tick()
        return self

    def wait(self, milliseconds):
        end = self.time + milliseconds
        while self.timers and self.timers[0][0] <= end:
            self.tick()
        self.time = end
        return self

    @property
    def events(self):
        return [message["event"] for message in self.messages]

    def act(self):
        """The player's next move, with no time passing after it."""
        if self.beat is Beat.SCORING:
            self.do("continue")
        elif self.state.table.view.is_passing:
            for card in in_page_order(self.state.table.hand)[len(self.state.table.raised) : 3]:
                self.do(pick(card))
            self.do("pass")
        else:
            self.do(pick(in_page_order(self.state.table.choices)[0]))
        return self

    def play_until(self, done):
        while not done(self.settle().game):
            self.act()
        return self

    def play_round(self):
        return self.play_until(lambda game: game.round.is_over)

    def play_game(self):
        return self.play_until(lambda game: game.is_over)


def in_page_order(cards):
    return [card for card in arranged(DECK) if card in cards]


def find_game(wanted, player="normal", level=Level.NORMAL, rules=STANDARD):
    """The first position that `wanted` accepts, in games on the deals 0, 1, 2..."""
    for deal in range(1000):
        game = Game.start(str(deal), level, rules)
        while not game.is_over:
            if game.round.is_over:
                game = game.next_round()
            else:
                game = game.with_round(move(game.round, opponent(player)))
            if wanted(game):
                return game
    raise AssertionError("no such position")


GAME = "solo:current"  # the key of the player's own


def game_text(game, game_id="saved"):
    """As the player left it, after any scoreboard had shown."""
    match = plain(Match(game, Seating.of(game.rules.shape), game_id))
    is_begun = bool(game.rounds[0].passes or game.rounds[0].plays)
    shown = len(game.rounds) - (not game.round.is_over)
    return dump(OpenGame(Kind.SOLO, "current", match, is_begun=is_begun, rounds_shown=shown))


def game_in(text):
    return parse(text, OpenGame).load_match().game


def saved(game):
    return MemoryStorage({GAME: game_text(game)})


def as_past(game, game_id, time=1000, **changes):
    """A finished game, as it is filed for seat 0."""
    own = Participant(total=game.totals[0], place=place_of(0, game.totals, game.rules.shape))
    terms = Kind.SOLO, game.level, game.rules, (own,), len(game.rounds), game.deal
    return PastGame(game_id, time, "2030-01-01", *terms, pack_game(game))._replace(**changes)


def with_past(*games):
    return MemoryStorage({f"past:{game.id}": dump(game) for game in games})


def export_of(rig):
    (text,) = rig.do("export").files.values()
    return text.encode()


def is_players_last_card(game):
    """One card by the player away from the end of the game, whatever it is."""
    position = game.round
    if len(position.plays) != 51 or position.turn != 0:
        return False
    return game.play(position.hands[0][0]).is_over


NEARLY_OVER = find_game(is_players_last_card)


def dialog_markup(state):
    """The open dialog, on a phone."""
    return "".join(dialog_parts(state))
