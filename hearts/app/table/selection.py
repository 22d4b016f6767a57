"""Which cards are raised, and where the keyboard's cursor is."""

from hearts.app.table.state import TableState
from hearts.engine.cards import Card, Cards
from hearts.engine.shape import PASS_SIZE
from hearts.engine.view import SeatView


def toggled(table: TableState, card: Card) -> TableState:
    """The table with a card raised for the pass, or lowered if it was raised."""
    others = tuple(other for other in table.raised if other != card)
    return table._replace(raised=others if card in table.raised else (*others, card))


def stepped(table: TableState, step: int) -> TableState:
    """The table with the cursor on the next choice to the right (1) or to the left (-1)."""
    choices, slots = table.choices, table.slots[::step]
    start = slots.index(table.cursor) + 1 if table.cursor in slots else 0
    cursor = next((card for card in slots[start:] + slots if card in choices), None)
    return table._replace(cursor=cursor, raised=() if table.is_choosing_card else table.raised)


def with_cursor_near(table: TableState, card: Card) -> TableState:
    """The table with the cursor on the choice nearest to a card; to its right, in a tie."""
    slots = table.slots
    at = slots.index(card) if card in slots else 0
    nearest = min(
        table.choices, key=lambda other: abs(slots.index(other) - at - 0.25), default=card
    )
    return table._replace(cursor=nearest)


def with_choice(chosen: Cards, card: Card, view: SeatView) -> Cards:
    """What is asked about once `card` is pressed. A fourth card for a pass replaces the first."""
    if not view.is_passing:
        return (card,)
    others = tuple(each for each in chosen if each != card)
    return others if card in chosen else (*others, card)[-PASS_SIZE:]
