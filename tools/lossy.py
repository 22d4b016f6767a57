"""A host and guests on a relay that drops, repeats, delays and reorders, with no browser in it."""

import heapq
import hmac
import json
import random
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from itertools import count
from operator import add

from hearts.ai import normal
from hearts.app.features.friends.standings import standings
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.engine.cards import parse_cards
from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.rules import Rules
from hearts.engine.shape import PASS_SIZE
from hearts.engine.view import SeatView
from hearts.fields import to_json
from hearts.match.connection import Connection, LocalConnection
from hearts.match.match import Match, secret_deal
from hearts.match.moves import Move, PassCards, PlayCard, Ready
from hearts.match.people import HOST_DEVICE, Person
from hearts.match.relay.guest import Guest
from hearts.match.relay.host import Host
from hearts.match.relay.invitation import KEY_BYTES, SECRET_BYTES, Invitation
from hearts.match.relay.post import (
    NUMBER_BYTES,
    NUMBERS_A_SECOND,
    PREFIX_BYTES,
    TICK_MILLISECONDS,
    Boxes,
    Post,
)
from hearts.match.relay.wire import Answer, Json
from hearts.match.seating import Seating, Stage
from hearts.match.view import TableCard
from hearts.typed_json import plain, read

TAG_BYTES = 40  # as long as a real box's nonce and tag
# All that a view may have. A new field could hide a card from the search for leaks.
VIEW_FIELDS = {"admission", "level", "rules", "occupants", "table", "own", "device", "asks"}
VIEW_FIELDS |= {"watchers", "talk", "lost_seat", "namesakes_seat", "game_id", "result", "hands"}
VIEW_FIELDS |= {"awaited", "finished", "leader", "plays", "ledger"}
TABLE_ID = "family"
LONGEST_GAME = 10**8  # milliseconds


class PlainBoxes:
    """Signed but not hidden, so that what a guest is sent can be read. Not for real use."""

    def public_key(self, secret_key: bytes) -> bytes:
        """A digest of it."""
        return sha256(secret_key).digest()

    def seal(self, data: bytes, their_key: bytes, secret_key: bytes) -> bytes:
        """The data, after a tag that depends on both keys."""
        shared = b"".join(sorted([their_key, self.public_key(secret_key)]))
        return hmac.digest(shared, data, "sha512")[:TAG_BYTES] + data

    def unseal(self, box: bytes, their_key: bytes, secret_key: bytes) -> bytes | None:
        """The data, if its tag is right."""
        return box[TAG_BYTES:] if box == self.seal(box[TAG_BYTES:], their_key, secret_key) else None


class MemoryLedger(dict[str, PastGame]):
    """One device's finished games, by id."""

    def ids(self, table_id: str) -> list[str]:
        return [*self]

    def copy_of(self, game_id: str) -> Json:
        return dict(plain(self[game_id].as_anothers()))

    def take(self, table_id: str, copies: Iterable[Json]) -> None:
        for game in (read(PastGame, each) for each in copies):
            self.setdefault(game.id, game)


def any_move(view: SeatView, chance: random.Random) -> Move:
    """A legal one, for the seat whose view this is."""
    if view.is_over:
        return Ready()
    if view.is_passing:
        return PassCards(tuple(chance.sample(view.hand, PASS_SIZE)))
    return PlayCard(chance.choice(legal_plays(view)))


class LossyTable:
    """`people` counts those at each device, the host's first. Any beyond the seats watch.

    `faults` is how often each kind of fault strikes a message. With more `games` than one, the
    table's size follows its people, and the last device comes only once the first game is over.
    """

    def __init__(
        self,
        seed: int,
        people: tuple[int, ...],
        rules: Rules,
        faults: float,
        think: float = 300,
        boxes: Boxes | None = None,
        games: int = 1,
    ) -> None:
        self.chance, self._faults, self._think = random.Random(seed), faults, think
        self.time, self.reloads, self._people = 0.0, 0, people
        self.leaks: list[str] = []
        self.traffic: dict[str, list[int]] = {}  # each message's size, by the guest's inbox
        self._events: list[tuple[float, int, Callable[[], object]]] = []
        self._order, self._boxes = count(), boxes or PlainBoxes()
        self.delivered: list[tuple[str, bytes]] = []  # each message, with its topic
        self.listeners: dict[str, Callable[[bytes], None]] = {}
        self.secrets = [self.chance.randbytes(KEY_BYTES) for _ in people]
        self.keys = [*map(self._boxes.public_key, self.secrets)]
        self.invitation = Invitation(self.chance.randbytes(SECRET_BYTES), self.keys[0])
        self._thinking: set[int] = set()
        self.guests: dict[int, Guest] = {}
        self.ledgers, self._games = [MemoryLedger() for _ in people], games
        self.results: dict[str, tuple[Game, dict[int, str]]] = {}  # with the people's names
        self._fields: dict[str, Json] = {}  # of the last view that was sent, by inbox
        seating = Seating([None] * rules.players, Stage.LOBBY)
        seating.arrive(HOST_DEVICE, self._people_at(0))
        card = TableCard(TABLE_ID, follows_people=games > 1)
        self._open_host(Match(Game.start(secret_deal(), rules=rules), seating, table=card))
        for device in range(1, len(people) - (games > 1)):
            self._open_guest(device)
        self._after(TICK_MILLISECONDS, self._tick)

    @property
    def connections(self) -> list[Connection]:
        """The host's, and then each guest's."""
        return [self.local, *self.guests.values()]

    @property
    def is_over(self) -> bool:
        """Whether every device has seen the last game end, and has as many results."""
        has_results = all(len(each) >= self._games for each in self.ledgers)
        return has_results and all(each.view.is_game_over for each in self.connections)

    def play(self) -> Game:
        """Run until it is."""
        self.run_until(lambda: self.is_over)
        return self.match.game

    def run_until(self, is_done: Callable[[], object]) -> None:
        """Let time pass."""
        while not is_done():
            self.time, _order, action = heapq.heappop(self._events)
            if self.time > LONGEST_GAME:
                raise RuntimeError("the table is stuck")
            action()

    def reload(self, device: int) -> None:
        """Close a page and open it again. The host's is device 0."""
        self.reloads += 1
        if device:
            self._open_guest(device)
        else:
            self.local.close()
            self._open_host(read(Match, json.loads(self._saved)))

    def _people_at(self, device: int) -> list[Person]:
        name = f"Guest {device}" if device else "Host"
        return [Person(HOST_DEVICE, number, typed=name) for number in range(self._people[device])]

    def _post(self, device: int) -> Post:
        after = (int(self.time) + 1) * NUMBERS_A_SECOND
        publish = partial(self._publish, device)
        return Post(self.invitation, self.secrets[device], self._boxes, publish, after)

    def _open_host(self, match: Match) -> None:
        post, self.match = self._post(0), match
        self.local = LocalConnection(match, lambda: normal, partial(self._after, 0))
        self.local.changed.listen(self._save)
        self.host = Host(self.local, post, self.ledgers[0])
        self.listeners[post.inbox] = self.host.receive
        self.local.update()
        self.host.connected()

    def _save(self, _news: None) -> None:
        self._saved = to_json(plain(self.match))
        self._consider(0)
        if self.match.result and self.match.id not in self.results:
            names = {each.seat: each.name for each in self.match.result}
            self.results[self.match.id] = self.match.game, names

    def _open_guest(self, device: int) -> None:
        post = self._post(device)
        guest = self.guests[device] = Guest(post, self.ledgers[device])
        guest.changed.listen(lambda _none: self._consider(device))
        self.listeners[post.inbox] = guest.receive
        guest.ask(self._people_at(device), 1)

    def _tick(self) -> None:
        self._after(TICK_MILLISECONDS, self._tick)
        seating = self.match.seating
        invited = sum(self._people[: len(self.guests) + 1])
        if seating.stage is Stage.LOBBY and len(seating.everyone) == invited:
            self.match.deal()
        if self.results and len(self.guests) + 1 < len(self._people):
            self._open_guest(len(self._people) - 1)
        if self.chance.random() < 0.3:
            for person in (each for each in seating.people.values() if each.device in seating.away):
                seating.change(person.key, is_held=True)
        if self._games > 1 and self.chance.random() < 0.1:
            for person in seating.hopeful[:1]:
                for seat in seating.seats_for(person)[:1]:
                    seating.give_seat(person.key, seat)
        self.host.tick()
        for guest in self.guests.values():
            guest.tick()
        if self.chance.random() < self._faults:
            self.reload(self.chance.randrange(len(self.connections)))

    def _consider(self, device: int) -> None:
        if (view := self.connections[device].view).result:
            past = PastGame.seen_in(view, Kind.FRIENDS, int(self.time), "2031-05-17")
            self.ledgers[device].setdefault(past.id, past)
        if device not in self._thinking:
            self._thinking.add(device)
            self._after(self.chance.uniform(0, 2 * self._think), partial(self._act, device))

    def _act(self, device: int) -> None:
        self._thinking.discard(device)
        connection = self.connections[device]
        view = connection.view
        for each in view.views if len(self.results) < self._games else ():
            if each.seat in view.awaited and each.seat in view.own:
                connection.send(each.seat, any_move(each, self.chance))

    def _publish(self, sender: int, topic: str, envelope: bytes) -> None:
        inbox = self.invitation.inbox(self.keys[sender]) if sender else topic
        self.traffic.setdefault(inbox, []).append(len(envelope))
        if not sender:
            self._look_for_leaks(topic, envelope)
        is_lost, is_repeated = (self.chance.random() < self._faults for _ in range(2))
        for _ in range(1 - is_lost + is_repeated):
            delay = self.chance.uniform(5, 12_000 if self.chance.random() < self._faults else 60)
            self._after(delay, partial(self._deliver, topic, envelope))

    def _deliver(self, topic: str, envelope: bytes) -> None:
        self.delivered.append((topic, envelope))
        self.listeners[topic](envelope)

    def read(self, envelope: bytes, key: bytes) -> tuple[object, str]:
        """The body of a message between the host and the owner of a key, and its whole text."""
        if data := self._boxes.unseal(envelope[PREFIX_BYTES:], key, self.secrets[0]):
            text = data[1 + 2 * NUMBER_BYTES :].decode()
            return json.loads(text), text
        text = (self._boxes.unseal(envelope[KEY_BYTES:], key, self.secrets[0]) or b"").decode()
        return json.loads(text)["body"], text

    def _look_for_leaks(self, topic: str, envelope: bytes) -> None:
        """In the message's own text, against the referee's game."""
        game = self.match.game
        key = next(each for each in self.keys if self.invitation.inbox(each) == topic)
        body, text = self.read(envelope, key)
        if not body:
            return  # it only tells another release of this one
        answer = read(Answer, body)
        view = self._fields[topic] = answer.applied_to(self._fields.get(topic, {})) or {"?": ""}
        position, shown = game.round, json.loads(to_json(view))
        may_know = {card for _by, card in position.plays}
        for seat in self.match.seating.seats_of(key.hex()):
            may_know |= {*position.dealt[seat], *position.view(seat).received}
        cards = [each for hand in shown.get("hands", []) for each in hand.values()]
        sent = {*parse_cards(" ".join([*cards, shown.get("plays", "")]))}
        is_early = shown.get("finished", "").count("~") > sum(each.is_over for each in game.rounds)
        games = answer.exchange.games if answer.exchange else ()
        is_early |= any(each["id"] not in self.results for each in games)
        if sent - may_know or game.deal in text or is_early or view.keys() - VIEW_FIELDS:
            self.leaks.append(text)

    def _after(self, milliseconds: float, action: Callable[[], object]) -> None:
        heapq.heappush(self._events, (self.time + milliseconds, next(self._order), action))

    def disagreements(self) -> int:
        """How many seats ended with other scores than the referee's."""
        rounds, views = self.match.game.rounds, [each.view for each in self.connections]
        return sum(
            [each.scores[seat:] + each.scores[:seat] for each in rounds]
            != [each.scores for each in view.seen_from(seat).results]
            for view in views
            for seat in view.own or (0,)
        )

    def wrong_standings(self) -> int:
        """How many devices give someone other games, wins or points than the referee does."""
        right: dict[str, tuple[int, ...]] = {}
        for game, names in self.results.values():
            for seat, name in names.items():
                more = 1, game.totals[seat] == min(game.totals), game.totals[seat]
                right[name] = tuple(map(add, right.get(name, (0, 0, 0)), more))
        return sum(
            {each.name: (each.games, each.wins, each.points) for each in standings(kept.values())}
            != right
            for kept in self.ledgers
        )
