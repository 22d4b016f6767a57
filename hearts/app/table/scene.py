"""The picture of the table: every card's place and look."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.app.table import placement
from hearts.app.table.layout import Layout
from hearts.app.table.placement import Place, Slot
from hearts.app.table.seats import Seat, mover, seats
from hearts.app.table.state import Beat, TableState
from hearts.engine.cards import JACK_OF_DIAMONDS, Card, Cards
from hearts.engine.rules import JACK_BONUS
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Text, pgettext, with_commas
from hearts.text.names import card_name

# Where a card can be: the player's hand, the middle, some other seat's hand, or a past trick.
HAND, TRICK, HELD, TAKEN = "hand", "trick", "held", "taken"
_SPOKEN_MARKS = {
    "bonus": pgettext("a card", "worth −{points} points").format(points=JACK_BONUS),
    "received": pgettext("a card", "received"),
    "hinted": pgettext("a card", "suggested"),
}


class Sprite(NamedTuple):
    """How one card is drawn."""

    zone: str
    place: Place | Slot
    layer: int  # higher covers lower
    marks: tuple[str, ...] = ()  # its looks, which are also its CSS classes
    origin: int | None = None  # the seat that it flies from, if it was hidden until now


class Scene(NamedTuple):
    """The whole table, ready to draw."""

    phase: str  # `data-phase`
    turn: str  # `data-turn`
    sprites: dict[Card, Sprite]
    seats: tuple[Seat, ...]


def compose(
    table: TableState, layout: Layout, marked: Cards = (), waits_for_guide: bool = False
) -> Scene:
    """The picture of a table. A guide may have `marked` cards, and may hold up the play."""
    sprites = dict([*_taken(table, layout), *_held(table, layout), *hand_sprites(table)])
    sprites.update(_trick(table, layout))
    for card in marked:
        if sprites[card].zone in (HAND, TRICK):
            sprites[card] = sprites[card]._replace(marks=(*sprites[card].marks, "hinted"))
    # The hook is the player's seat only while a card or a pass is wanted.
    turn = mover(table)
    if turn == PLAYER and (waits_for_guide or table.beat is not Beat.WAITING):
        turn = None
    return Scene(_phase(table), "" if turn is None else str(turn), sprites, tuple(seats(table)))


def card_label(card: Card, sprite: Sprite) -> Text:
    """What a screen reader calls a card in the hand."""
    return with_commas([card_name(card), *map(_SPOKEN_MARKS.get, sprite.marks)])


def _phase(table: TableState) -> str:
    if table.beat is Beat.SCORING:
        return "game-over" if table.match.winners else "round-over"
    return "passing" if table.view.is_passing else "playing"


def hand_sprites(table: TableState) -> Iterator[tuple[Card, Sprite]]:
    """The player's cards, from the left."""
    view, hand, choices = table.view, table.hand, table.choices
    received = view.received if len(hand) == FOUR_SEATS.hand_size else ()
    gone = tuple(card for seat, card in table.settled_plays if seat == PLAYER)
    front = placement.front_row(table.slots, gone)
    for index, (card, slot) in enumerate(placement.in_hand(hand, front)):
        looks = {
            "raised": card in table.raised,
            "shaded": card not in choices,
            "received": card in received,
            "hinted": table.hint is not None and card in table.hint.cards,
            "bonus": view.rules.jack and card == JACK_OF_DIAMONDS,
            "cursor": card == table.cursor,
        }
        marks = tuple(mark for mark, applies in looks.items() if applies)
        giver = view.giver if card in view.received else None
        yield card, Sprite(HAND, slot, 30 + index, marks, giver)


def _held(table: TableState, layout: Layout) -> Iterator[tuple[Card, Sprite]]:
    """The unseen cards all wait in one place, out of sight. The seats' fans are only a picture."""
    view = table.view
    hidden = Sprite(HELD, placement.at_seat(layout, 2), 1, ("unseen",))
    yield from ((card, hidden) for card in view.unseen)
    marks = ("unseen", "leaving") if table.beat is Beat.EXCHANGING else ("unseen",)
    passed = Sprite(HELD, placement.at_seat(layout, view.receiver), 1, marks)
    yield from ((card, passed) for card in view.passed if view.is_passing or card in view.unseen)


def _trick(table: TableState, layout: Layout) -> Iterator[tuple[Card, Sprite]]:
    for index, (seat, card) in enumerate(table.trick):
        marks = ("winning",) * (card == winning_play(table.trick).card)
        marks += ("bonus",) * (table.view.rules.jack and card == JACK_OF_DIAMONDS)
        yield card, Sprite(TRICK, placement.in_trick(layout, seat), 60 + index, marks, seat)


def _taken(table: TableState, layout: Layout) -> Iterator[tuple[Card, Sprite]]:
    piles = [
        Sprite(TAKEN, placement.at_seat(layout, seat), 20, ("unseen",)) for seat in FOUR_SEATS.seats
    ]
    for trick in table.view.tricks:
        pile = piles[winning_play(trick).seat]
        for _seat, card in trick:
            yield card, pile
