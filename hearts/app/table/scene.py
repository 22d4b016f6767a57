"""The picture of the table: every card's place and look."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.app.table.layout import Layout, Place, Slot, front_row, in_hand
from hearts.app.table.seats import Seat, mover, seats
from hearts.app.table.state import Beat, TableState
from hearts.engine.cards import JACK_OF_DIAMONDS, Card, Cards
from hearts.engine.rules import JACK_BONUS
from hearts.engine.tricks import winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Text, pgettext, with_commas
from hearts.text.names import card_name

# Where a card can be: the player's hand, the middle, some other seat's hand, or a past trick.
HAND, TRICK, HELD, TAKEN = "hand", "trick", "held", "taken"
MOST_UNNUMBERED = 4  # in a larger trick, each card says when it was played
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
    sprites = dict([*_hidden(table, layout), *hand_sprites(table), *_trick(table, layout)])
    for card in marked:
        if sprites[card].zone in (HAND, TRICK):
            sprites[card] = sprites[card]._replace(marks=(*sprites[card].marks, "hinted"))
    # The hook is the player's seat only while a card or a pass is wanted.
    turn = mover(table)
    is_wanted = table.beat is Beat.WAITING and not (waits_for_guide or table.match.sent)
    if turn == PLAYER and not is_wanted:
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
    view, hand, choices = table.view, table.hand, table.match.sent or table.choices
    received = view.received if len(hand) == view.shape.hand_size else ()
    gone = tuple(card for seat, card in table.settled_plays if seat == PLAYER)
    for index, (card, slot) in enumerate(in_hand(hand, front_row(table.slots, gone))):
        looks = {
            "raised": card in (table.match.sent or table.raised),
            "shaded": card not in choices,
            "received": card in received,
            "hinted": table.hint is not None and card in table.hint.cards,
            "bonus": view.rules.jack and card == JACK_OF_DIAMONDS,
            "cursor": card == table.cursor,
        }
        marks = tuple(mark for mark, applies in looks.items() if applies)
        giver = view.giver if card in view.received else None
        yield card, Sprite(HAND, slot, 30 + index, marks, giver)


def _hidden(table: TableState, layout: Layout) -> Iterator[tuple[Card, Sprite]]:
    view = table.view
    piles = [Sprite(TAKEN, layout.at_seat(seat), 20, ("unseen",)) for seat in view.shape.seats]
    for trick in view.tricks:
        pile = piles[winning_play(trick).seat]
        yield from ((card, pile) for _seat, card in trick)
    # The unseen cards all wait across the table, out of sight. The seats' fans are only a picture.
    held = Sprite(HELD, layout.at_seat(view.shape.size // 2), 1, ("unseen",))
    yield from ((card, held) for card in (*view.unseen, *view.shape.removed))
    marks = ("unseen", "leaving") if table.beat is Beat.EXCHANGING else ("unseen",)
    passed = Sprite(HELD, layout.at_seat(view.receiver), 1, marks)
    yield from ((card, passed) for card in view.passed if view.is_passing or card in view.unseen)


def _trick(table: TableState, layout: Layout) -> Iterator[tuple[Card, Sprite]]:
    for index, (seat, card) in enumerate(table.trick):
        marks = ["winning"] if card == winning_play(table.trick).card else []
        if table.view.rules.jack and card == JACK_OF_DIAMONDS:
            marks.append("bonus")
        if table.view.shape.size > MOST_UNNUMBERED:
            marks.append(f"order-{index + 1}")
        yield card, Sprite(TRICK, layout.in_trick(seat), 60 + index, tuple(marks), seat)
