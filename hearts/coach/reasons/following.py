"""Facts that favour one card of the led suit over another."""

from collections.abc import Iterator

from hearts.ai.partner import partner_is_winning
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import SPADES
from hearts.text.message import Message, _, ngettext


def facts(c: Contrast) -> Iterator[Message]:
    yield from _about_the_queen(c)
    if c.other != QUEEN or c.loses(QUEEN):
        yield from _spending(c) if c.best > c.other else _ducking(c)


def queen_wins(c: Contrast) -> Message:
    sure = _("The {other} would win this trick, and cost you 13 points.")
    return sure if c.wins(QUEEN) else _("The {other} could win this trick, and cost you 13 points.")


def known_void(c: Contrast) -> list[Message]:
    why = _("{name} has no {other_suit}, and could discard points on the {other}.")
    return [why.format(name=c.names[seat]) for seat in c.throwers(c.other, is_known=True)[:1]]


def _about_the_queen(c: Contrast) -> Iterator[Message]:
    is_theirs = c.view.is_in_trick(QUEEN) and not partner_is_winning(c.view)
    if is_theirs and c.loses(c.best) and not c.loses(c.other):
        sure = _("The queen is in this trick. The {other} would take her, and the {best} cannot.")
        maybe = _("The queen is in this trick. The {other} could take her, and the {best} cannot.")
        yield sure if c.wins(c.other) else maybe
    if c.best == QUEEN and c.gives_away(QUEEN):
        yield _("Play the {best} now: she cannot win, so someone else gets her 13 points.")
    if c.other == QUEEN and not c.loses(QUEEN):
        yield queen_wins(c)
        yield _("The {best} keeps the queen out of this trick.")
    if (seats := c.later_holders(QUEEN)) and c.other.beats(QUEEN) and not c.loses(c.other):
        known = _(
            "{name} has the queen and plays after you, so the {other} could take her. The {best} "
            "cannot."
        )
        maybe = _(
            "Someone after you may have the queen. The {other} could take her, and the {best} "
            "cannot."
        )
        yield (maybe if c.view.holders(QUEEN)[1:] else known).format(name=c.names[seats[0]])
    if c.queen_is_out and c.best.beats(QUEEN) and (c.loses(c.best) or not c.later_holders(QUEEN)):
        yield _("The {best} could take the queen later, so play it now, while that cannot happen.")


def _ducking(c: Contrast) -> Iterator[Message]:
    """Why the lower card."""
    if c.loses(c.other):
        return
    if not c.loses(c.best):
        lead = _("The {other} is likelier than the {best} to win, and then you would have to lead.")
        points = _("The {best} is likelier than the {other} to be beaten, and so to avoid points.")
        if c.higher(c.best) > c.higher(c.other) and not c.wins(c.best):
            yield points if c.points or c.throwers(c.other) else lead
    elif c.points and not partner_is_winning(c.view):
        sure = ngettext(
            "The {other} would take this trick, with {count} point in it. The {best} cannot.",
            "The {other} would take this trick, with {count} points in it. The {best} cannot.",
            c.points,
        )
        maybe = ngettext(
            "The {other} could take this trick, with {count} point in it. The {best} cannot.",
            "The {other} could take this trick, with {count} points in it. The {best} cannot.",
            c.points,
        )
        yield sure if c.wins(c.other) else maybe
    else:
        yield _("The {best} cannot win this trick.")
        yield from _winning_a_clean_trick(c)


def _winning_a_clean_trick(c: Contrast) -> Iterator[Message]:
    yield from known_void(c)
    if c.throwers(c.other):
        yield _("The {other} could, and someone after you may discard points on it.")
    leads = [card for card in c.view.hand if card != c.other]
    if not any(map(c.is_exit, leads)):
        yield _("If the {other} wins, you must lead, and none of your cards is sure to lose.")
    yield _("If the {other} wins, you must lead, which uses up one of your safe cards.")


def _spending(c: Contrast) -> Iterator[Message]:
    """Why the higher card."""
    view, is_clean = c.view, not c.points + c.best.points
    is_outranked = any(card > c.best and c.loses(card) for card in c.forecasts)
    if c.loses(c.best) and not all(map(c.loses, c.forecasts)) and not is_outranked:
        yield _("The {best} is the highest of your cards that cannot win this trick.")
    elif c.loses(c.best):
        yield _("The {best} cannot win this trick, so this is a safe time to get rid of it.")
    elif c.wins(c.other):
        yield _("Even the {other} would win this trick, so use up the higher {best}.")
    elif not is_clean or (c.best.beats(QUEEN) and c.later_holders(QUEEN)):
        yield _("The {best} may take points now, but kept for later it often does more harm.")
    elif not view.yet_to_play:
        yield _("You play last and the trick has no points, so the {best} can win it for free.")
    elif not view.points_may_be_thrown:
        yield _("The first trick almost never has points, so get rid of the {best} now.")
    elif c.best.suit is SPADES and QUEEN in view.hand:
        yield _("You have the queen yourself, so the {best} cannot take her. Get rid of it now.")
    elif c.queen_is_out and QUEEN.beats(c.best):
        yield _("The {best} is below the queen, so it cannot take her. Get rid of it now.")
    elif not c.throwers(c.best):
        yield _("Nobody after you can put a point in this trick, so get rid of the {best} now.")
    elif c.can_follow(c.best):
        yield _("Those after you can probably follow suit, so it is safe to use up the {best} now.")
    else:
        yield _("Someone may discard points on the {best}, but that only gets likelier later on.")
    if c.share_higher(c.other) >= 1 / 3:
        yield _("Keep the lower {other} to lose a later trick with.")
