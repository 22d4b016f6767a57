"""Why it is right to take points. A hint for such a card always begins with one of these."""

from collections.abc import Iterator

from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.text.message import Message, _


def facts(c: Contrast) -> Iterator[Message]:
    is_lead = not c.view.trick
    if c.other == QUEEN and c.wins(c.other):
        yield _("The {best} takes fewer points: the {other} would win too, and add her own 13.")
    elif c.is_following and c.wins(c.other) and c.best > c.other:
        yield _("Even the {other} would take any points here, so use up the higher {best}.")
    elif c.points and c.wins(c.best):
        yield _("The {best} takes these points, but kept for later it often does more harm.")
    elif is_lead and c.higher(c.best) and QUEEN in c.view.hand:
        yield _("The {best} may take points, but if it is beaten you may get to discard the queen.")
    elif c.wins(c.other) and c.throwers(c.other) and not c.wins(c.best):
        yield _("The {best} may take points, but the {other} is sure to win, and could take more.")
    elif c.queen_is_out and c.best.beats(QUEEN):
        yield _("The {best} may take points, even the queen, but that risk grows if you keep it.")
    elif is_lead and c.share_higher(c.other) > 1 / 2 and c.other.suit is not c.best.suit:
        yield _(
            "You may never get to discard the {best}. Risk its points now, while you still have "
            "the {other} to get out of the lead afterwards."
        )
    elif c.best.points:
        yield _("The {best} may take points now, but kept for later it often does more harm.")
    else:
        yield _(
            "You may never get to discard the {best}. Risk its points now, before the others run "
            "out of more suits and can discard more."
        )
