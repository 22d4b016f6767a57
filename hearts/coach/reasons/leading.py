"""Facts that favour one lead over another."""

from collections.abc import Iterator

from hearts.coach.reasons import following, keeping
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import HEARTS, SPADES
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.text.message import Message, _


def facts(c: Contrast) -> Iterator[Message]:
    yield from _against_other(c)
    if c.best.beats(c.other) and c.higher(c.other):
        yield from _higher_first(c)
    yield from keeping.guard(c)
    yield from _for_best(c)
    if not c.is_stronger(c.other, c.best):
        yield from keeping.low_card(c)
    yield from _lesser_risks(c)


def _higher_first(c: Contrast) -> Iterator[Message]:
    if c.queen_is_out and QUEEN.beats(c.best):
        yield _("Any spade below the queen helps to force her out, so use the higher {best} first.")
    elif c.share_higher(c.best) >= 1 / 2:
        yield _("The higher {best} will probably lose too, so lead that first.")
    yield _("Keep the lower {other} to lose a later trick with.")


def _for_best(c: Contrast) -> Iterator[Message]:
    out, is_weak = len(c.out[c.best.suit]), c.share_higher(c.best) > 1 / 2
    if c.queen_is_out and QUEEN.beats(c.best):
        yield _("Lead the {best} to force out the queen: it is below her, so it cannot take her.")
    if c.best == QUEEN and c.is_exit(QUEEN):
        yield _("Lead the {best}: only higher spades are out, so someone else must take her.")
    if c.is_exit(c.best):
        yield _("The {best} gets you out of the lead: all the others’ {suit} beat it.")
    if QUEEN in c.view.hand:
        yield from keeping.running_out(c)
    if is_weak and c.is_stronger(c.other, c.best):
        yield _(
            "The {best} will probably lose: {higher} of the others’ {out} {suit} beat it."
        ).format(higher=c.higher(c.best), out=out)
    is_hunt = c.queen_is_out and QUEEN.beats(c.best)
    if not (is_weak or is_hunt) and c.is_stronger(c.best, c.other):
        if c.can_follow(c.best) and not c.best.points:
            yield _(
                "Get rid of the {best} now: the others have {out} {suit}, so they can "
                "probably all follow."
            ).format(out=out)
        elif out:
            yield _("The {best} may take points now, but kept for later it often does more harm.")
    yield from keeping.running_out(c)
    if is_weak and c.best.suit is HEARTS:
        yield _("The {best} will probably be beaten, and give its point to someone else.")
    elif c.share_higher(c.best) >= 1 / 2 and c.higher(c.best) > 1:
        yield _("The {best} may well lose: at least half of the others’ {suit} beat it.")
    if c.can_follow(c.best) and c.best.suit not in (HEARTS, SPADES):
        yield _("The others can probably all follow the {best}, so it should not cost you points.")


def _against_other(c: Contrast) -> Iterator[Message]:
    if c.is_exit(c.other):
        return
    if c.other == QUEEN:
        yield following.queen_wins(c)
    if c.queen_is_out and c.other.beats(QUEEN):
        yield _("If you lead the {other}, whoever has the queen can give her to you.")
    if not c.out[c.other.suit]:
        yield _("Nobody else has {other_suit}, so the {other} would take whatever they discard.")
    if c.share_higher(c.other) <= 2 / 3:
        yield from following.known_void(c)
        if c.throwers(c.other) and len(c.out[c.other.suit]) < len(c.view.others):
            yield _("Someone has no {other_suit} left, and could discard points on the {other}.")
    if not c.higher(c.other):
        yield _("Nobody can beat the {other}, so you would have to lead again.")


def _lesser_risks(c: Contrast) -> Iterator[Message]:
    theirs = len(c.out[c.other.suit])
    if c.is_exit(c.other):
        return
    if c.other.suit is HEARTS:
        yield _("The {other} could win, and a trick of hearts is all points.")
    if c.is_stronger(c.other, c.best) and c.other.suit is not c.best.suit:
        yield _(
            "The {other} is likelier to win: it beats {lower} of the others’ {out} {other_suit}."
        ).format(lower=theirs - c.higher(c.other), out=theirs)
    if c.throwers(c.other) and not c.can_follow(c.other) and theirs < len(c.out[c.best.suit]):
        yield _("Few {other_suit} are left, so someone may discard points on the {other}.")
    if c.other.suit is c.best.suit and c.higher(c.best) > c.higher(c.other):
        yield _("The higher {other} is likelier to win the trick.")
    if c.other.suit is SPADES and QUEEN in c.view.hand and c.other != QUEEN:
        yield _("Leading the {other} would use up the spades that protect your queen.")
