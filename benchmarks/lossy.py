"""A host and guests on a relay that drops, repeats, delays and reorders, with no browser in it."""

import heapq
import hmac
import json
import random
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from itertools import count

from hearts.ai import normal
from hearts.engine.cards import parse_cards
from hearts.engine.game import Game
from hearts.engine.legality import legal_plays
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.fields import Fields, to_json
from hearts.friends.guest import Guest
from hearts.friends.host import TICK_MILLISECONDS, Host
from hearts.friends.invitation import KEY_BYTES, SECRET_BYTES, Invitation
from hearts.friends.post import NUMBERS_A_SECOND, Boxes, Post
from hearts.friends.room import Person, Room
from hearts.friends.view import RoomView
from hearts.friends.wire import Request, Wish
from hearts.match.moves import Move, PassCards, PlayCard, Ready
from hearts.match.view import PLAYER, MatchView

TAG_BYTES = 40  # as long as a real box's nonce and tag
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


def any_move(match: MatchView, chance: random.Random) -> Move:
    """A legal one, for the seat whose view this is."""
    if match.is_round_over:
        return Ready()
    if match.round.is_passing:
        return PassCards(tuple(chance.sample(match.round.hand, 3)))
    return PlayCard(chance.choice(legal_plays(match.round)))


class LossyTable:
    """One game. `faults` is how often each kind of fault strikes a message."""

    def __init__(
        self,
        seed: int,
        people: int,
        rules: Rules,
        faults: float,
        think: float = 300,
        boxes: Boxes | None = None,
    ) -> None:
        self.chance, self._faults, self._think = random.Random(seed), faults, think
        self.time, self.reloads = 0.0, 0
        self.leaks: list[str] = []
        self.traffic: dict[str, list[int]] = {}  # each message's size, by the guest's inbox
        self._events: list[tuple[float, int, Callable[[], object]]] = []
        self._order, self._boxes = count(), boxes or PlainBoxes()
        self.delivered: list[tuple[str, bytes]] = []  # each message, with its topic
        self.listeners: dict[str, Callable[[bytes], None]] = {}
        self.secrets = [self.chance.randbytes(KEY_BYTES) for _ in range(people)]
        self.keys = [*map(self._boxes.public_key, self.secrets)]
        self.invitation = Invitation(self.chance.randbytes(SECRET_BYTES), self.keys[0])
        seats = [Person(self.keys[0].hex(), "Host"), None, None, None]
        self._thinking: set[int] = set()
        self._open_host(Room(Level.NORMAL, rules, seats, lambda _level: normal))
        self.guests: dict[int, Guest] = {}
        for person in range(1, people):
            self._open_guest(person)
        self._after(TICK_MILLISECONDS, self._tick)

    def play(self) -> Game:
        """Run until everyone has seen the game end."""
        self.run_until(
            lambda: all(view and view.match and view.match.winners for view in self.views())
        )
        assert self.host.room.game
        return self.host.room.game

    def run_until(self, is_done: Callable[[], object]) -> None:
        """Let time pass."""
        while not is_done():
            self.time, _order, action = heapq.heappop(self._events)
            if self.time > LONGEST_GAME:
                raise RuntimeError("the table is stuck")
            action()

    def views(self) -> list[RoomView | None]:
        """The host's, and then each guest's."""
        return [self._hosts_view, *(each.view for each in self.guests.values())]

    def _post(self, person: int) -> Post:
        after = (int(self.time) + 1) * NUMBERS_A_SECOND
        publish = partial(self._publish, person)
        return Post(self.invitation, self.secrets[person], self._boxes, publish, after)

    def _open_host(self, room: Room) -> None:
        post = self._post(0)
        self.host = Host(room, post, self._host_changed)
        self.listeners[post.inbox] = self.host.receive
        self._host_changed()
        self.host.connected()

    def _host_changed(self) -> None:
        self._saved = self.host.room.to_fields()
        self._hosts_view = self.host.room.view(self.host.key)
        self._consider(0)

    def _open_guest(self, person: int) -> None:
        post, request = self._post(person), Request(Wish.SIT, f"Guest {person}")
        guest = self.guests[person] = Guest(post, request, partial(self._consider, person))
        self.listeners[post.inbox] = guest.receive
        guest.connected()

    def _tick(self) -> None:
        self._after(TICK_MILLISECONDS, self._tick)
        room = self.host.room
        if sum(map(bool, room.seats)) == len(self.secrets):
            room.start()
        if room.away and self.chance.random() < 0.3:
            room.cover_for_absent()
        self.host.tick()
        for guest in self.guests.values():
            guest.tick()
        if self.chance.random() < self._faults:
            self.reload(self.chance.randrange(len(self.secrets)))

    def reload(self, person: int) -> None:
        """Close a page and open it again. The host is person 0."""
        self.reloads += 1
        if person:
            self._open_guest(person)
        else:
            fields = Fields.parse(to_json(self._saved), "the table", 10**6)
            self._open_host(Room.from_fields(fields, lambda _level: normal))

    def _consider(self, person: int) -> None:
        if person not in self._thinking:
            self._thinking.add(person)
            self._after(self.chance.uniform(0, 2 * self._think), partial(self._act, person))

    def _act(self, person: int) -> None:
        self._thinking.discard(person)
        view = self.guests[person].view if person else self.host.room.view(self.host.key)
        match = view and view.match
        if not match or match.winners or PLAYER not in match.awaited:
            return
        if person:
            self.guests[person].move(any_move(match, self.chance))
        else:
            self.host.room.take(self.host.key, any_move(match, self.chance))
            self.host.announce()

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

    def _look_for_leaks(self, topic: str, envelope: bytes) -> None:
        """In the message's own text, against the referee's game."""
        room = self.host.room
        key = next(each for each in self.keys if self.invitation.inbox(each) == topic)
        text = (self._boxes.unseal(envelope[KEY_BYTES:], key, self.secrets[0]) or b"").decode()
        if room.game is None or "game" not in (view := json.loads(text).get("view", {})):
            return
        seat, position = room.seat_of(key.hex()), room.game.round
        assert seat is not None
        own = position.view(seat)
        may_know = {*position.dealt[seat], *own.received, *(card for _by, card in own.plays)}
        sent = {*parse_cards(" ".join([*view["game"]["cards"], view["game"]["plays"]]))}
        finished = sum(each.is_over for each in room.game.rounds)
        is_known_shape = view["game"].keys() == {
            "id",
            "finished",
            "missed",
            "cards",
            "leader",
            "plays",
            "awaited",
        }
        if (
            sent - may_know
            or room.game.deal in text
            or len(view["game"]["finished"]) != finished
            or not is_known_shape
        ):
            self.leaks.append(text)

    def _after(self, milliseconds: float, action: Callable[[], object]) -> None:
        heapq.heappush(self._events, (self.time + milliseconds, next(self._order), action))

    def disagreements(self) -> int:
        """How many seats ended with other scores than the referee's."""
        game = self.host.room.game
        assert game
        wrong = 0
        for view in self.views():
            assert view
            assert view.match
            scores = [each.scores[view.place :] + each.scores[: view.place] for each in game.rounds]
            wrong += scores != [each.scores for each in view.match.results]
        return wrong
