"""Facts that favour one discard over another."""

from collections.abc import Iterator

from hearts.coach.reasons import keeping
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import HEARTS, SPADES
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.text.message import Message, _, ngettext


def facts(c: Contrast) -> Iterator[Message]:
    if c.best == QUEEN:
        yield _("Discard the {best} while you can, or she may cost you 13 points later.")
        yield _("The {other} can wait: no other card is as costly as she is.")
    if c.queen_is_out and c.best.beats(QUEEN):
        yield _("Discard the {best}, which could take the queen later.")
    if c.best.suit is not c.other.suit:
        yield from _for_best(c)
        yield from _can_wait(c)
    elif c.best > c.other and c.higher(c.other):
        yield _("Discard the {best}: it is higher than the {other}, so likelier to win a trick.")


def _for_best(c: Contrast) -> Iterator[Message]:
    out = len(c.out[c.best.suit])
    if out and not c.higher(c.best):
        yield _("Discard the {best}: nobody can beat it, so it would win a trick later.")
    if out and c.share_higher(c.best) <= 1 / 2 and not c.guards(c.best):
        yield _("Discard the {best}: it may well win a trick, and you have no lower {one_of_suit}.")
    if out > 1 and c.is_stronger(c.best, c.other):
        yield _(
            "Discard the {best}: it beats {lower} of the others’ {out} {suit}, so it could win a "
            "trick later."
        ).format(lower=out - c.higher(c.best), out=out)
    if c.best.suit is HEARTS and c.gives_away(c.best):
        yield _("Discard the {best}, and someone else gets its point.")
    yield from keeping.running_out(c)
    if not out and c.out[c.other.suit]:
        yield _("Discard the {best}: nobody else has {suit}, so it would win if you had to lead.")


def _can_wait(c: Contrast) -> Iterator[Message]:
    if not c.out[c.other.suit]:
        yield _("The {other} can wait: nobody else has {other_suit} to lead.")
    yield from keeping.guard(c)
    is_high = c.other >= QUEEN or c.share_higher(c.other) <= 1 / 2
    below = [card for card in c.held[c.other.suit] if card < min(c.other, QUEEN)]
    lower = sum(c.higher(card) > c.higher(c.other) or c.other >= QUEEN for card in below)
    if is_high and lower > (1 if c.other >= QUEEN > c.best else c.guards(c.best)):
        yield ngettext(
            "The {other} can wait: you have {count} lower {one_of_other_suit} to play first.",
            "The {other} can wait: you have {count} lower {other_suit} to play first.",
            len(below),
        )
    yield from keeping.low_card(c)
    if c.out[SPADES] and c.other.beats(QUEEN) and not c.queen_is_out:
        yield _("The {other} can wait: nobody else has the queen to give you.")
    if c.other.suit is HEARTS and not c.view.hearts_are_open:
        yield _("The {other} would break hearts, and then anyone could lead them.")
