"""What a host and a guest send each other. Reading checks everything, and raises ParseError."""

from binascii import crc32
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.engine.cards import Cards
from hearts.engine.rules import PLAYER_COUNTS
from hearts.fields import to_json
from hearts.match.moves import FinishRound, Move, PassCards, PlayCard, Ready
from hearts.match.people import Person
from hearts.match.relay.ledger import Exchange
from hearts.match.talk import Saying
from hearts.text.names import tidy_name
from hearts.typed_json import plain, require

MAX_WORD = 32  # characters, of a face's name or an id
Json = dict[str, object]


class Purpose(StrEnum):
    """What a guest's device wants of the table."""

    SIT = ""  # the usual one, which takes no room in a message
    LOOK = auto()
    STEP_AWAY = auto()
    LEAVE = auto()


class SentMove(NamedTuple):
    """A pass or a card. With no cards, it is for the round to be finished, or the next dealt."""

    seat: int
    step: str  # the `DeviceView.step` that it answers
    cards: Cards = ()

    @staticmethod
    def of(seat: int, step: str, move: Move) -> "SentMove":
        if isinstance(move, PlayCard):
            return SentMove(seat, step, (move.card,))
        return SentMove(seat, step, move.cards if isinstance(move, PassCards) else ())

    def move(self, is_round_over: bool) -> Move:
        if not self.cards:
            return Ready() if is_round_over else FinishRound()
        return PassCards(self.cards) if self.cards[1:] else PlayCard(self.cards[0])


class Request(NamedTuple):
    """All that a guest has to say, so that a lost one needs no more than the next."""

    moves: tuple[SentMove, ...] = ()
    wants_answer: bool = False
    wants_whole: bool = False  # of the view, since it has missed a change
    purpose: Purpose = Purpose.SIT
    people: tuple[Person, ...] = ()  # at that device, until the host has them
    asks: int = 0
    said: Saying | None = None
    exchange: Exchange | None = None

    def check(self) -> None:
        require(len(self.said.id if self.said else "") <= MAX_WORD, "an id is too long")

    def people_at(self, device: str) -> list[Person]:
        """As the host may seat them. It takes only their names and faces."""
        return [
            Person(device, at, "", each.face[:MAX_WORD], tidy_name(each.typed), self.asks)
            for at, each in enumerate(self.people[: max(PLAYER_COUNTS)])
        ]


class Answer(NamedTuple):
    """All that the host has to say: how the fields of a `SentView` differ from the last ones."""

    checksum: str  # of them all, as they now stand
    grown: dict[str, str]  # what to add to the end of a text
    changed: dict[str, object] | None = None  # a field that has gone is None
    is_whole: bool = False  # it starts from no fields
    wants_answer: bool = False
    exchange: Exchange | None = None

    @staticmethod
    def between(before: Json, fields: Json) -> "Answer":
        grown, changed = {}, {}
        for name in {**before, **fields}:
            old, new = before.get(name), fields.get(name)
            if old != new and isinstance(old, str) and isinstance(new, str) and new.startswith(old):
                grown[name] = new.removeprefix(old)
            elif old != new:
                changed[name] = new
        return Answer(_checksum(fields), grown, changed or None, is_whole=not before)

    def applied_to(self, before: Json) -> Json | None:
        """The fields, or None if a message was missed on the way to them."""
        fields = ({} if self.is_whole else before) | (self.changed or {})
        fields |= {name: f"{fields.get(name)}{more}" for name, more in self.grown.items()}
        fields = {name: value for name, value in fields.items() if value is not None}
        return fields if _checksum(fields) == self.checksum else None


def in_short(message: Request | Answer) -> list[object]:
    """As a list of its fields, less any empty ones at the end that `read` would fill in."""
    fields = [*message]
    while fields and not fields[-1] and message._fields[len(fields) - 1] in message._field_defaults:
        fields.pop()
    return [*map(plain, fields)]


def _checksum(fields: Json) -> str:
    return f"{crc32(to_json(sorted(fields.items())).encode()):08x}"
