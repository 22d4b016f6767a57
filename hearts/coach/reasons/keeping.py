"""Facts about what is left in the hand, for a lead or a discard."""

from collections.abc import Iterator

from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import JACK_OF_DIAMONDS as JACK
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import SPADES
from hearts.text.message import Message, _
from hearts.text.names import after_the

TRICKS_TO_USE_A_VOID = 3
FEW = 3  # lower cards; with more, a high one is safe enough
RISKY = 0.4  # a card is, if no larger share of its suit's cards that are out can beat it


def running_out(c: Contrast) -> Iterator[Message]:
    """How the best card empties its suit, while there is time to discard on it."""
    left, followers = len(c.held[c.best.suit]), 0 if c.view.trick else len(c.view.others)
    has_time = len(c.view.hand) >= left + TRICKS_TO_USE_A_VOID
    if not has_time or len(c.out[c.best.suit]) <= followers or left >= len(c.held[c.other.suit]):
        return
    has_queen = QUEEN in c.view.hand and QUEEN not in (c.best, c.other) and not c.view.trick
    if left == 1 and has_queen:
        yield _(
            "The {best} is your last {one_of_suit}, so you can then discard the queen when "
            "{suit} are led."
        )
    elif left == 1:
        yield _(
            "The {best} is your last {one_of_suit}, so you can then discard a bad card when "
            "{suit} are led."
        )
    elif left <= 2 + has_queen and c.best.suit is not SPADES:
        yield _(
            "The {best} brings you nearer to having no {suit}, and then you can discard bad "
            "cards on them."
        )


def guard(c: Contrast) -> Iterator[Message]:
    """How the other card protects a dangerous one of its suit."""
    top = c.held[c.other.suit][-1]
    if c.other.suit is c.best.suit or not c.out[top.suit] or c.guards(c.other) >= FEW:
        return
    if QUEEN.beats(c.other) and (QUEEN in c.view.hand or (c.queen_is_out and top.beats(QUEEN))):
        top = QUEEN if QUEEN in c.view.hand else top
    elif c.view.rules.jack and JACK in c.view.hand and JACK.beats(c.other) and c.higher(JACK):
        top = JACK
    elif c.guards(top) > FEW or c.share_higher(top) > RISKY or c.share_higher(c.other) <= RISKY:
        return
    why = _("Keep the {other}: when {other_suit} are led, it saves you from playing your {card}.")
    yield why.format(card=after_the(top))


def low_card(c: Contrast) -> Iterator[Message]:
    """How the other card can lose a trick later on."""
    if len(c.view.hand) > 2 and c.is_exit(c.other):
        yield _("Keep the {other}: it is sure to lose, so it can get you out of the lead later.")
    if c.queen_is_out and QUEEN.beats(c.other):
        yield _("The {other} can wait: a spade below the queen can never take her.")
    if c.is_exit(c.other):
        yield _("The {other} can wait: all the others’ {other_suit} beat it.")
    elif c.share_higher(c.other) > 1 / 2 and c.is_stronger(c.best, c.other):
        yield _("The {other} can wait: most of the others’ {other_suit} beat it.")
