"""The player's question: which card would they think of first, and so want to hear about?"""

from collections.abc import Callable

from hearts.ai import normal
from hearts.coach.plan import Plan, earlier_turns, plan_before, plan_of
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts.engine.legality import legal_plays
from hearts.engine.view import SeatView

# So many choices, all of one kind and not all Normal's, make a habit.
HABIT = 3
_HABITS: tuple[Callable[[SeatView], Card], ...] = (
    lambda view: min(legal_plays(view), key=lambda card: card.rank),
    lambda view: max(legal_plays(view), key=lambda card: card.rank),
)


def obvious_card(view: SeatView) -> Card:
    """The next card of a hunt under way; or else this player's habit so far; or else Normal's."""
    spades = [card for card in legal_plays(view) if QUEEN_OF_SPADES.beats(card)]
    if spades and not view.trick and plan_before(view) is Plan.HUNT:
        return spades[0]
    turns = [*earlier_turns(view)]
    if len(turns) >= HABIT and plan_of(view) is not Plan.SHOOT:
        for habit in _HABITS:
            is_habit = all(habit(earlier).rank == card.rank for earlier, card in turns)
            if is_habit and sum(normal.choose_play(at) != card for at, card in turns) > 1:
                return habit(view)
    return normal.choose_play(view)


def by_temptation(view: SeatView, best: Card) -> list[Card]:
    """The legal cards, the obvious one first. People throw high cards, and otherwise play low."""
    obvious = obvious_card(view)
    is_discard = bool(view.trick) and view.trick[0].card.suit is not best.suit

    def order(card: Card) -> tuple[bool, bool, bool, int]:
        is_alike = card.suit is best.suit and not view.trick
        is_feared = card >= QUEEN_OF_SPADES and QUEEN_OF_SPADES in (*view.hand, *view.unseen)
        rank = card.rank + 2 * (card.suit is HEARTS)
        return card != obvious, is_feared != is_discard, is_alike, -rank if is_discard else rank

    return sorted(legal_plays(view), key=order)
