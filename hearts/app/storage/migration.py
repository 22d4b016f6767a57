"""Takes in what versions 1 to 3 stored or exported. Each of them only added fields to the last."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, cast

from hearts.app.storage.balance import OpeningBalance
from hearts.app.storage.games import Games
from hearts.app.storage.progress import Played, Progress, SeenDeals
from hearts.app.storage.saved_games import (
    CURRENT,
    Help,
    Kind,
    OpenGame,
    PastGame,
    Ticket,
)
from hearts.app.storage.store import MAX_LENGTH, MIGRATED, VERSION, Store, parse
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.packing import unpack_open_rounds
from hearts.engine.rules import Rules
from hearts.errors import LaterVersionError, ParseError
from hearts.fields import Fields
from hearts.match.match import Match, new_id, secret_deal
from hearts.match.people import HOST_DEVICE, Participant, Person
from hearts.match.seating import Seating, Stage
from hearts.match.view import PLAYER, TableCard, participants
from hearts.typed_json import plain, read, require

LAST_OLD_VERSION = 3
Json = dict[str, object]


class OldGame(NamedTuple):
    """At `game`, and as text within a daily."""

    id: str
    game: Game
    raised: Cards
    helped: bool
    begun: bool = False
    owes_ending: bool = False
    known: bool = False
    counted: bool = False
    hinted: str = ""

    def opened(self, kind: Kind, name: str, is_counted: bool = False) -> OpenGame:
        game, first = self.game, self.game.rounds[0]
        has_moved = bool(first.passes) or any(seat == PLAYER for seat, _card in first.plays)
        is_shown = game.round.is_over and not self.owes_ending
        return OpenGame(
            kind,
            name,
            plain(Match(game, Seating.of(game.rules.shape), self.id)),
            raised=self.raised,
            help=Help(self.helped, self.known, _hinted(self.hinted)),
            is_begun=self.begun or has_moved,
            is_over=game.is_over,
            rounds_shown=len(game.rounds) if is_shown else len(game.rounds) - 1,
            filed=(self.id,) if game.is_over and (self.counted or is_counted) else (),
        )


class OldDaily(NamedTuple):
    """One of the `games` at `dailies`."""

    name: str
    saved: str
    challenge: str
    is_on_time: bool
    earlier: tuple[str, ...] = ()


class OldPerson(NamedTuple):
    """Whose key is the device's, or on a shared device, the seat."""

    key: str
    name: str
    face: str


class OldMatch(NamedTuple):
    """The `game` in a room, from its first deal."""

    id: str
    record: Game
    passes: list[Cards]
    ready: set[int]
    former_seats: dict[str, int]
    missed: dict[str, tuple[str, ...]]  # by device: the game's id, and then its rounds


class OldRoom(NamedTuple):
    """The referee's share of a table."""

    level: Level
    rules: Rules
    seats: tuple[OldPerson | None, ...]
    covered: set[str]
    away: set[str]
    game: OldMatch | None = None

    def match(self, is_linked: bool) -> Match:
        """As the referee now holds it."""
        seats: list[Person | None] = []
        for old in self.seats:
            if old and is_linked and seats:
                seats.append(
                    Person(old.key, 0, old.name, old.face, is_held=old.key in self.covered)
                )
            else:
                seats.append(old and Person(HOST_DEVICE, sum(map(bool, seats)), old.name, old.face))
        guests = {each.device for each in seats if each}
        seating, table = Seating(seats, away=self.away & guests), TableCard(new_id())
        if self.game is None:
            seating.stage = Stage.LOBBY
            return Match(Game.start(secret_deal(), self.level, self.rules), seating, table=table)
        game_id, game, passes, ready, former_seats, _missed = self.game
        seating.former_seats = {Person(key).key: seat for key, seat in former_seats.items()}
        return Match(game, seating, game_id, passes, ready, table=table)

    def missed_games(
        self, match: Match, find: Callable[[str], PastGame | None]
    ) -> Iterator[PastGame]:
        """Those that a guest has yet to get. They now go with the table's standings."""
        seats = [*map(match.seating.occupant, match.seating.seats)]
        for game_id, *packed in filter(None, self.game.missed.values() if self.game else ()):
            moves = ".".join(packed)
            rounds = unpack_open_rounds(moves, self.rules)
            if rounds and (own := find(game_id)):
                people = (p._replace(is_elsewhere=p.seat > 0) for p in participants(rounds, seats))
                yield own._replace(
                    people=tuple(people),
                    rounds=len(rounds),
                    moves=moves,
                    table=match.table.id,
                    is_in_balance=False,
                )


class OldTable(NamedTuple):
    """One of the `tables`."""

    code: str
    secret_key: str
    opened: int
    company: tuple[str, ...]
    room: OldRoom | None = None


class OldPastGame(NamedTuple):
    """One of the `history`, seen from seat 0."""

    time: int
    day: str
    id: str
    deal: str
    level: Level
    rules: Rules
    moves: str
    total: int
    place: int
    helped: bool
    known: bool = False
    kind: str = ""
    names: tuple[str, ...] = ()
    hinted: str = ""

    def past(self) -> PastGame:
        """As a past game. It is not replayed, so only the player's own result is known."""
        is_daily = self.kind == Kind.DAILY or (not self.kind and self.deal.startswith("daily-"))
        kind = {"friends": Kind.FRIENDS}.get(self.kind, Kind.DAILY if is_daily else Kind.SOLO)
        own, *others = self.names or [""]
        people = (
            Participant(PLAYER, own, total=self.total, place=self.place),
            *(Participant(seat, name, is_elsewhere=True) for seat, name in enumerate(others, 1)),
        )
        past = PastGame(
            self.id, self.time, self.day, kind, self.level, self.rules, people
        )._replace(
            deal="" if kind is Kind.FRIENDS else self.deal,
            moves=self.moves,
            help=Help(self.helped, self.known, _hinted(self.hinted)),
            is_in_balance=True,
        )
        past.check()
        return past


class OldLists(NamedTuple):
    """Any of the old keys that hold a list, and the record's note of what it counted last."""

    games: tuple[OldDaily, ...] = ()
    tables: tuple[OldTable, ...] = ()
    history: tuple[OldPastGame, ...] = ()
    last_counted: str = ""


def upgraded(fields: Json) -> tuple[Json, list[PastGame]]:
    """An old record, with any progress in it: as today's progress, and past games."""
    inner = fields.get("progress", {})
    require(isinstance(inner, dict), "the progress is not an object")
    fields = fields | cast(Json, inner)
    games = [each.past() for each in read(OldLists, fields).history]
    seen = SeenDeals()
    for game in games:
        if game.deal and "seen" not in fields:  # before version 3, only the history tells
            seen = seen.merged(SeenDeals.of(game.deal, game.id, game.moves.count(".") + 1))
    played = read(Played, fields).merged(Played(bool(fields.get("tallies"))))
    times = [each.time for each in games] + [
        each.time for each in read(OpeningBalance, fields).tallies
    ]
    return plain(seen) | fields | plain(played._replace(last_finish=max(times, default=0))), games


class Migration:
    """Moves all that is at the old keys to the new ones, with the copies that were set aside."""

    def __init__(self, store: Store, games: Games, progress: Progress) -> None:
        self._store, self._games, self._progress = store, games, progress
        self._counted: set[str] = set()  # games' ids

    def run(self, outside: str | None, is_wanted: Callable[[Game], bool]) -> None:
        """`outside` is the text at `game` where the page is not embedded."""
        store = self._store
        for key in ("record", "progress"):
            self._each_copy(key, self._take_progress)
        self._counted.update(each.id for each in self._progress.balance.value.recent)
        for key in ("game", *sorted(store.keys("game:waiting"))):
            self._each_copy(key, self._take_own_game)
        with suppress(ParseError):
            # Up to version 2, an embedded game was stored there too.
            is_unclaimed = outside and _fields(outside)["version"] in (1, 2)
            if outside and is_unclaimed and not self._games.find(Kind.SOLO, CURRENT):
                game = parse(outside, OldGame).game
                if is_wanted(game) and not game.is_over:
                    self._take_own_game(outside)
        self._each_copy("dailies", self._take_dailies)
        self._each_copy("tables", self._take_tables)
        for key in store.keys("settings:unreadable:"):
            with suppress(ParseError):
                _fields(text := store.text(key) or "")
                store.save_text("settings", text)
                store.save_text(key, None)
        store.save_text("game", MIGRATED)

    def _each_copy(self, key: str, take: Callable[[str], None]) -> None:
        """An old key is deleted only behind the writes that take its place."""
        for name in (*sorted(self._store.keys(f"{key}:unreadable:")), key):
            text = self._store.text(name)
            try:
                if text is not None:
                    if text != MIGRATED:
                        take(text)
                    self._store.save_text(name, None)
            except LaterVersionError:
                if name == key:
                    self._store.leave_alone(key)
            except ParseError:
                if name == key:
                    self._store.set_aside(key)

    def _take_progress(self, text: str) -> None:
        fields, games = upgraded(_fields(text))
        parts = [read(each.kind, fields) for each in self._progress.parts]
        for kept, part in zip(self._progress.parts, parts, strict=True):
            kept.add(part)
        for game in games:
            self._games.file(game, is_news=False)
        self._counted.add(read(OldLists, fields).last_counted)

    def _take_own_game(self, text: str) -> None:
        """The first that was begun stays the player's own. Any other under way waits."""
        old, current = parse(text, OldGame), self._games.find(Kind.SOLO, CURRENT)
        game = old.opened(Kind.SOLO, CURRENT, old.id in self._counted)
        if current and current.is_begun and not (current.filed and not game.is_over):
            is_same = current.load_match().id == old.id
            if game.is_begun and not (game.filed or is_same):
                self._games.save(game._replace(id=old.id))
        elif game.is_begun or not current:
            self._games.save(game)

    def _take_dailies(self, text: str) -> None:
        for name, saved, challenge, is_on_time, earlier in parse(text, OldLists).games:
            with suppress(ParseError):  # one that cannot be replayed was never opened either
                game = parse(saved, OldGame).opened(Kind.DAILY, name)
                challenges = (*earlier, challenge) if challenge else ()
                self._keep(game._replace(challenges=challenges, is_on_time=is_on_time))

    def _take_tables(self, text: str) -> None:
        for order, (code, key, opened, company, room) in enumerate(parse(text, OldLists).tables):
            match = room and room.match(is_linked=bool(key))
            game = OpenGame(Kind.FRIENDS, code, plain(match), order, is_begun=True, company=company)
            filed = (match.id,) if match and match.game.is_over else ()
            self._keep(game._replace(ticket=Ticket(key, opened) if key else None, filed=filed))
            for missed in room.missed_games(match, self._games.find_past) if room and match else ():
                self._games.file(missed, is_news=False)

    def _keep(self, game: OpenGame) -> None:
        if not self._games.find(game.kind, game.id):
            self._games.save(game)


def _fields(text: str) -> Json:
    fields = Fields.parse(text, "a record", MAX_LENGTH)
    fields.check_version(VERSION)
    return fields.values


def _hinted(text: str) -> frozenset[str]:
    """From a number in hex for each round, with a bit for each step."""
    require(re.fullmatch(r"([0-9a-f]{1,4}(\.|$))*", text), "the list of hints is damaged")
    masks = enumerate((int(each, 16) for each in text.split(".") if each), 1)
    return frozenset(
        f"{at}.{step}"
        for at, mask in masks
        for step in range(mask.bit_length())
        if mask >> step & 1
    )
