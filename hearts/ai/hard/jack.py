"""Goes for the jack of diamonds, in a game where it takes points off."""

from math import prod

from hearts.ai.hard.knowledge import Knowledge
from hearts.engine.cards import DIAMONDS, QUEEN_OF_SPADES, Card, Cards, without
from hearts.engine.cards import JACK_OF_DIAMONDS as JACK
from hearts.engine.rules import JACK_BONUS
from hearts.engine.tricks import trick_points

# What it is worth, in points, to keep a card that can catch the jack,
CATCHER = 3.5
# a low diamond that saves the jack or a catcher from being played too soon,
GUARD = 1.0
# and a winner in another suit, to gain the lead or to take the last trick.
WINNER = 2.0
# What the lead is worth when the jack is ready to cash.
LEAD = 4.0
# What a diamond lead costs: it lets the last seat cash the jack, or it spends a guard.
DIAMOND_LEAD = 2.5
# A jack that waits is won by its holder less often than this.
GOOD_CHANCE = 0.6
# Nobody throws the jack by choice, so one that lasts until so few tricks remain falls on the last.
LAST_TRICKS = 5


def playable(know: Knowledge) -> Cards:
    """The choices without the jack, unless it can be cashed or is the only way under the queen."""
    if not know.view.rules.jack or JACK not in know.choices or _can_cash(know):
        return know.choices
    others = without(know.choices, JACK)
    has_queen = trick_points(know.trick) >= QUEEN_OF_SPADES.points
    return know.choices if has_queen and all(map(know.view.takes_over, others)) else others


def play(know: Knowledge) -> Card | None:
    """A card that cashes or captures the jack, if it is worth the points that come with it."""
    if not know.view.rules.jack:
        return None
    winners = [card for card in know.choices if know.view.takes_over(card)]
    if know.view.is_in_trick(JACK):
        takers = [card for card in winners if know.risk(card) < JACK_BONUS]
        return max(takers, default=None)
    if JACK not in winners or not _can_cash(know):
        return None
    # With no way to duck, the trick's points come whichever card is played.
    is_forced = bool(know.trick) and len(winners) == len(know.choices)
    return JACK if is_forced or know.risk(JACK) < JACK_BONUS else None


def worth_keeping(know: Knowledge, card: Card) -> float:
    """What `card` adds to the chance of winning the jack later, in points."""
    if not _is_at_stake(know):
        return 0
    diamonds = know.mine[DIAMONDS]
    if card.suit is not DIAMONDS:
        is_late = len(know.view.hand) <= LAST_TRICKS and not know.queen_is_out
        is_wanted = (is_late or _is_ready(know)) and card != QUEEN_OF_SPADES
        return WINNER * know.height(card) ** 2 if is_wanted else 0
    if JACK in diamonds:
        return 0 if _is_ready(know) else GUARD
    if card > JACK:
        return CATCHER
    return GUARD if len(diamonds) == 2 and diamonds[-1] > JACK else 0


def worth_winning(know: Knowledge, card: Card) -> float:
    """What it adds to the chance of winning the jack to take this trick with `card`, in points."""
    if not _is_at_stake(know):
        return 0
    if _is_ready(know):
        return LEAD
    rest = without(know.view.hand, card)
    if not all(map(know.view.is_top, rest)):
        return 0
    # From the lead it would take every trick, and the points with the jack.
    return max(0, JACK_BONUS - sum(each.points for each in (*rest, *know.view.unseen)))


def lead_cost(know: Knowledge, card: Card) -> float:
    """What leading `card` takes from the chance of winning the jack, in points."""
    return DIAMOND_LEAD if card.suit is DIAMONDS and _is_at_stake(know) else 0


def _is_at_stake(know: Knowledge) -> bool:
    """Whether the jack counts, and has yet to be played."""
    return know.view.rules.jack and JACK in know.mine[DIAMONDS] + know.out[DIAMONDS]


def _is_ready(know: Knowledge) -> bool:
    """Whether this seat holds the jack, and no other seat can beat it."""
    return JACK in know.mine[DIAMONDS] and know.view.is_top(JACK)


def _can_cash(know: Knowledge) -> bool:
    """Whether the jack is likely enough to take this trick. Whoever can beat it will."""
    higher = [card for card in know.out[DIAMONDS] if card > JACK]
    chance = prod(
        1 - sum(know.chance_holds(seat, card) for seat in know.view.yet_to_play) for card in higher
    )
    return know.view.takes_over(JACK) and chance >= GOOD_CHANCE
