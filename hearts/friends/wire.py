"""Views and moves as JSON. Reading checks everything, and raises ParseError."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from hearts.engine.cards import DECK, Card, Cards, format_cards, parse_cards
from hearts.engine.level import Level
from hearts.engine.packing import unpack_open_rounds
from hearts.engine.rules import Rules, add_scores
from hearts.engine.shape import FOUR_SEATS, PASS_SIZE
from hearts.engine.tricks import Play, Plays, next_seat
from hearts.engine.view import SeatView
from hearts.errors import ParseError, excerpt
from hearts.fields import Fields, bounded
from hearts.friends.post import MAX_NUMBER
from hearts.friends.view import Presence, Remark, RoomView, Sitter, Standing
from hearts.match.moves import Move, PassCards, PlayCard, Ready
from hearts.match.view import PLAYER, MatchView, RoundResult
from hearts.text.names import tidy_name

E = TypeVar("E", bound=StrEnum)
MAX_WORD = 32  # characters, of a face's name or a game's id
READY = "ready"


class Wish(StrEnum):
    """What a guest wants of the table."""

    LOOK = auto()
    SIT = auto()
    STEP_AWAY = auto()
    LEAVE = auto()


class Request(NamedTuple):
    """All that a guest has to say, so that a lost one needs no more than the next."""

    wish: Wish
    name: str = ""
    face: str = ""
    revision: int = 0  # of the view that they have
    step: str = ""  # that the move answers
    move: Move | None = None
    remark: Remark | None = None
    wants_answer: bool = True

    def to_fields(self) -> dict[str, object]:
        """As sent."""
        return self._asdict() | {"move": _move_text(self.move), "remark": self.remark or ""}

    @staticmethod
    def from_fields(fields: Fields) -> "Request":
        """What `to_fields` wrote."""
        return Request(
            _member(Wish, fields, "wish"),
            tidy_name(fields.get("name", str)),
            fields.get("face", str)[:MAX_WORD],
            fields.number("revision", MAX_NUMBER),
            fields.get("step", str),
            _read_move(fields.get("move", str)),
            _member(Remark, fields, "remark") if fields.get("remark", str) else None,
            fields.get("wants_answer", bool),
        )


def view_to_fields(view: RoomView) -> dict[str, object]:
    """As sent. What follows from the finished rounds, such as the totals, is left out."""
    fields: dict[str, object] = {
        "standing": view.standing,
        "level": view.level,
        "rules": str(view.rules),
        "sitters": [[*each[:3], each.remark or "", each.remarks] for each in view.sitters],
        "place": view.place,
    }
    if view.match:
        seen = view.match.round
        fields["game"] = {
            "id": view.game_id,
            "finished": view.finished,
            "missed": view.missed,
            "cards": [*map(format_cards, (seen.hand, seen.passed, seen.received))],
            "leader": seen.plays[0].seat if seen.plays else 0,
            "plays": format_cards(card for _seat, card in seen.plays),
            "awaited": view.match.awaited,
        }
    return fields


def view_from_fields(fields: Fields) -> RoomView:
    """What `view_to_fields` wrote."""
    view = RoomView(
        _member(Standing, fields, "standing"),
        Level.parse(fields.get("level", str)),
        Rules.parse(fields.get("rules", str)),
        tuple(map(_read_sitter, fields.items("sitters", list))),
        fields.number("place", 3),
    )
    if len(view.sitters) != len(FOUR_SEATS.seats):
        raise ParseError("a table has four seats")
    if "game" not in fields.values:
        return view
    game = fields.child("game")
    view = view._replace(
        game_id=game.get("id", str)[:MAX_WORD], finished=tuple(game.items("finished", str))
    )
    missed = tuple(game.items("missed", str))
    if missed:
        rounds = tuple(
            each.turned(view.place) for each in unpack_open_rounds(".".join(missed[1:]), view.rules)
        )
        if not (rounds and 0 < len(missed[0]) <= MAX_WORD):
            raise ParseError("the last game has no id or no rounds")
    return view._replace(match=_read_match(game, view), missed=missed)


def _read_match(fields: Fields, view: RoomView) -> MatchView:
    plays = _in_turn(fields.number("leader", 3), parse_cards(fields.get("plays", str)))
    rounds = tuple(
        each.turned(view.place) for each in unpack_open_rounds(".".join(view.finished), view.rules)
    )
    is_over = len(plays) == len(DECK)
    if is_over and not (rounds and rounds[-1].plays == plays):
        raise ParseError("the finished round is not the one that was played")
    earlier, totals = rounds[: len(rounds) - is_over], FOUR_SEATS.zeros
    if earlier:
        totals = add_scores(earlier[-1].totals_before, earlier[-1].scores)
    cards = [*map(parse_cards, fields.items("cards", str))]
    if len(cards) != 3:
        raise ParseError("a view has a hand, a pass and the cards received")
    number, rules = len(earlier) + 1, view.rules
    hand, passed, received = cards
    direction = rules.direction(number)
    seen = SeatView(PLAYER, hand, direction, passed, received, plays, totals, rules, number)
    awaited = tuple(bounded(each, "a seat", 3) for each in fields.get("awaited", list))
    _check_cards(seen)
    results = tuple(RoundResult.of(each.view(PLAYER)) for each in earlier)
    people = tuple(seat for seat in FOUR_SEATS.seats if view.sitters[seat].is_person)
    return MatchView(view.level, results, seen, awaited, people)


def _check_cards(seen: SeatView) -> None:
    own = [*seen.hand, *(card for seat, card in seen.plays if seat == PLAYER)]
    known = [*seen.hand, *(card for _seat, card in seen.plays)]
    sizes = {len({*seen.passed}), len({*seen.received})}
    if (
        len(own) != FOUR_SEATS.hand_size
        or len({*known}) != len(known)
        or not sizes <= {0, PASS_SIZE}
    ):
        raise ParseError("the cards are not those of a round")


def _in_turn(leader: int, cards: Cards) -> Plays:
    plays: Plays = ()
    for card in cards[: len(DECK)]:
        plays += (Play(next_seat(plays, FOUR_SEATS) if plays else leader, card),)
    return plays


def _read_sitter(values: list[object]) -> Sitter:
    fields = Fields(dict(zip(Sitter._fields, values, strict=False)), "a seat")
    return Sitter(
        _member(Presence, fields, "presence"),
        tidy_name(fields.get("name", str)),
        fields.get("face", str)[:MAX_WORD],
        _member(Remark, fields, "remark") if fields.get("remark", str) else None,
        fields.number("remarks", MAX_NUMBER),
    )


def _move_text(move: Move | None) -> str:
    match move:
        case PassCards(cards):
            return format_cards(cards)
        case PlayCard(card):
            return str(card)
    return READY if isinstance(move, Ready) else ""


def _read_move(text: str) -> Move | None:
    if text in ("", READY):
        return Ready() if text else None
    return PassCards(parse_cards(text)) if " " in text else PlayCard(Card.parse(text))


def _member(kind: type[E], fields: Fields, name: str) -> E:
    if (text := fields.get(name, str)) not in tuple(kind):
        raise ParseError(f"{name} cannot be {excerpt(text)}")
    return kind(text)
