"""Cards and suits in small, for both the table and the dialogs."""

from collections.abc import Iterator

from hearts.engine.cards import SUIT_LETTERS, SUITS, Card, Suit
from hearts.engine.view import SeatView
from hearts.text.names import SUIT_LABELS, rank_sign
from web.markup import Html, symbol, tag


def tile(card: Card) -> Html:
    """A card's corner. Its pile has the label for a screen reader."""
    return tag(f"span.tile.suit-{card.suit.value}", symbol(f"corner-{card}", "svg"))


def suit_sign(suit: Suit) -> Html:
    """A suit's pip, in the colour of the text around it."""
    pip = tag("use", href=f"#suit-{suit.value}")
    return tag("svg.pip", pip, viewBox="-11 -11 22 22", aria_hidden="true")


def suits_in(order: str) -> list[Suit]:
    """The suits that these letters stand for."""
    return [SUITS[SUIT_LETTERS.index(letter)] for letter in order]


def ranks_out(view: SeatView) -> Iterator[Html]:
    """For each suit, how many are still out, and a place for each rank that shows it if it is."""
    for suit in SUITS:
        cards = [card for card in view.shape.deck if card.suit is suit]
        yield tag(
            f"span.out.out-{suit.value}",
            tag("span.spoken", SUIT_LABELS[suit]),
            suit_sign(suit),
            tag("b", sum(card in view.unseen for card in cards)),
            (tag("i", rank_sign(card) if card in view.unseen else None) for card in cards),
        )
