"""Weighs the cards that could win a trick from a seat that is shooting the moon."""

from hearts.ai.hard.knowledge import Knowledge
from hearts.engine.cards import HEARTS, Card, Cards, without

# What it is worth to keep the best card of a suit from a shooter, in points.
HEART_STOPPER = 12.0
SIDE_STOPPER = 5.0
# That is multiplied by this for each higher card out that no low card is there to wait for.
UNGUARDED = 0.6
# A last heart can be given to whoever wins a trick from the shooter.
LAST_HEART = 3.0


def loss(know: Knowledge, shooter: int, card: Card) -> float:
    """How much weaker the hand is against the shooter without `card`."""
    held = know.mine[card.suit]
    rest = without(held, card)
    return _stopping_power(know, shooter, held) - _stopping_power(know, shooter, rest)


def _stopping_power(know: Knowledge, shooter: int, held: Cards) -> float:
    """What the cards held in one suit are worth against the shooter."""
    if not held:
        return 0
    best = held[-1]
    is_heart = best.suit is HEARTS
    side = {*know.view.shape.side_of(shooter)}
    theirs = [card for card in know.out[best.suit] if side & {*know.view.holders(card)}]
    higher = sum(card > best for card in theirs)
    beaten = 1 - higher / len(theirs) if theirs else 0
    power = beaten * UNGUARDED ** max(0, higher - len(held) + 1)
    return LAST_HEART + HEART_STOPPER * power if is_heart else SIDE_STOPPER * power
