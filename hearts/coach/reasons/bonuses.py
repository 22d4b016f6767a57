"""Facts about the house rules' bonuses that favour one card over another, most telling first."""

from collections.abc import Iterator

from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import JACK_OF_DIAMONDS as JACK
from hearts.engine.cards import Card
from hearts.engine.rules import JACK_BONUS, NO_TRICKS_BONUS
from hearts.text.message import Message, _


def jack(c: Contrast) -> Iterator[Message]:
    """How the best card wins the jack of diamonds, or keeps the chance of him."""

    def takes_him(card: Card) -> bool:
        return (card == JACK or c.view.is_in_trick(JACK)) and c.wins(card)

    if takes_him(c.best) and not takes_him(c.other):
        own = _("Your {best} is sure to win this trick, and is worth −{points} points.")
        him = _("The {best} is sure to win the jack of diamonds, which is worth −{points} points.")
        yield (own if c.best == JACK else him).format(points=JACK_BONUS)
    may_come = c.later_holders(JACK) and c.best.beats(JACK)
    cannot = c.loses(c.other) or (may_come and JACK.beats(c.other))
    if (c.view.is_in_trick(JACK) or may_come) and cannot and not c.loses(c.best):
        yield _("The {best} could win the jack of diamonds in this trick, and the {other} cannot.")
    if c.other == JACK and not c.wins(JACK):
        yield _(
            "Keep the {other}, which is worth −{points} points: here someone else could win it."
        ).format(points=JACK_BONUS)
    if JACK in c.view.unseen and c.other.beats(JACK) and not c.best.beats(JACK):
        yield _("Keep the {other} to win the jack of diamonds later.")


def no_tricks(c: Contrast) -> Iterator[Message]:
    """How the best card keeps the bonus for taking no trick in reach."""
    if c.loses(c.best) and not c.loses(c.other) and not c.view.takings.tricks[c.view.seat]:
        yield _(
            "Taking no trick is worth −{points} points, and you have none yet. The {other} could "
            "win this one, and the {best} cannot."
        ).format(points=NO_TRICKS_BONUS)
