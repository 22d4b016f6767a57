"""Facts about a partner, whose points are the player's too."""

from collections.abc import Iterator

from hearts.ai.partner import partner_is_winning
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from hearts.engine.certainty import possible_takers
from hearts.text.message import Message, _


def facts(c: Contrast) -> Iterator[Message]:
    """How the best card allows for a partner who is taking the trick, or yet may."""
    view = c.view
    if not view.rules.partners:
        return
    is_ours = possible_takers(view, c.best) <= {*view.side}
    if partner_is_winning(view):
        if view.rules.jack and c.best == JACK_OF_DIAMONDS and is_ours and c.loses(c.best):
            yield _("Your partner takes this trick, so the {best} counts for you both.")
        if c.other.points > c.best.points and c.loses(c.other):
            yield _("Your partner is winning, so the {other} would count against you both.")
        costs_nothing = c.best.points <= c.other.points and c.higher(c.best) < c.higher(c.other)
        if is_ours and c.is_following and costs_nothing:
            yield _("Your pair takes this trick either way, so spend the {best}, not the {other}.")
    elif c.other == QUEEN_OF_SPADES and c.loses(c.other) and not c.gives_away(c.other):
        yield _("Keep the {other}: your partner plays after you, and might have to take her.")
