"""Facts about winning and losing tricks that favour one card over another, most telling first.

A trick that is won brings hearts or the queen, now or by the lead, so these serve both causes.
"""

from collections.abc import Iterator

from hearts.ai.expert.forecast import Cause
from hearts.ai.partner import partner_is_winning
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card
from hearts.engine.tricks import trick_points
from hearts.text.message import Message, _, ngettext

# With this many of a suit out for each other hand, they can usually all follow it.
PLENTY_OUT = 2
# One card is likelier to win than another if the shares of cards that beat them differ by this.
APART = 0.15
_KEEP_LOW = _(
    "Play a higher card now, such as the {best}, and keep the {other} to lose a later trick with."
)


def facts(c: Contrast) -> Iterator[Message]:
    """Whichever fit a lead, a follow or a discard."""
    if not c.view.trick:
        return _leading(c)
    return _following(c) if c.is_following else _discarding(c)


def hearts_thrown(c: Contrast) -> Iterator[Message]:
    """How hearts could be thrown on the other card."""

    def throwers(card: Card) -> list[int]:
        seats = {seat for heart in c.out[HEARTS] for seat in c.later_holders(heart)} - {
            *c.view.side
        }
        return [] if c.loses(card) else [s for s in sorted(seats) if card.suit in c.view.voids[s]]

    is_safer = not (throwers(c.best) or c.wins(c.best) or (c.best.points and not c.loses(c.best)))
    if (seats := throwers(c.other)) and is_safer:
        void = _(
            "{name} has no {other_suit} and could discard a heart if the {other} wins. The "
            "{best} is safer."
        )
        sure = _(
            "The {other} is sure to win, and {name} has no {other_suit} and may discard a heart "
            "on it. The {best} is safer."
        )
        yield (sure if c.wins(c.other) else void).format(name=c.names[seats[0]])


def _following(c: Contrast) -> Iterator[Message]:
    points = trick_points(c.view.trick)
    if c.best > c.other:
        yield from _spending(c)
    elif not c.loses(c.best):
        is_beatable = c.higher(c.best) > c.higher(c.other) and not c.wins(c.best)
        if is_beatable and c.view.points_may_be_thrown:
            yield _(
                "The {best} is likelier than the {other} to be beaten, so you may not have to "
                "take this trick."
            )
    elif c.loses(c.other):
        return
    elif points and not partner_is_winning(c.view):
        sure = ngettext(
            "The {other} would take this trick, with {count} point in it. The {best} cannot.",
            "The {other} would take this trick, with {count} points in it. The {best} cannot.",
            points,
        )
        maybe = ngettext(
            "The {other} could take this trick, with {count} point in it. The {best} cannot.",
            "The {other} could take this trick, with {count} points in it. The {best} cannot.",
            points,
        )
        yield sure if c.wins(c.other) else maybe
    else:
        sure = _(
            "Play the {best}, which cannot win. The {other} would win, and then you would have "
            "to lead."
        )
        maybe = _(
            "Play the {best}, which cannot win. The {other} could win, and then you would have "
            "to lead."
        )
        yield sure if c.wins(c.other) else maybe


def _spending(c: Contrast) -> Iterator[Message]:
    """Why the higher card of a suit should go first."""
    is_clean = not trick_points(c.view.trick) + c.best.points
    # The last card that could beat it may have to be played to this very trick.
    is_drawn = len(c.out[c.other.suit]) == 1 and c.later_holders(c.out[c.other.suit][0])
    if is_drawn or not c.higher(c.other) or c.other not in c.held[c.other.suit][:2]:
        return
    if _holds_back_a_higher(c):
        if c.loses(c.best) or is_clean:
            yield _KEEP_LOW
    elif c.loses(c.best) and c.view.trick:
        yield _(
            "The {best} cannot win this trick, so play it now and keep the {other} to lose a "
            "later trick with."
        )
    elif c.wins(c.other):
        yield _(
            "Even the {other} would win this trick, so play the {best} and keep the {other} "
            "to lose a later trick with."
        )
    elif is_clean:
        yield from _spending_on_a_clean_trick(c)
    elif c.queen_is_out and c.cause is Cause.QUEEN:
        yield _(
            "A few hearts now are better than the queen later: play the {best}, and keep the "
            "{other} to lose a later trick with."
        )


def _spending_on_a_clean_trick(c: Contrast) -> Iterator[Message]:
    view, suit = c.view, c.best.suit
    if not view.yet_to_play:
        yield _(
            "You play last and the trick has no points, so play the {best} and keep the "
            "{other} for later."
        )
    elif not c.view.points_may_be_thrown:
        yield _(
            "The first trick almost never has points, so play the {best} and keep the "
            "{other} for later."
        )
    elif suit is SPADES and QUEEN_OF_SPADES in view.hand:
        yield _(
            "You have the queen yourself, so the {best} cannot take her. Play it, and keep "
            "the {other} for later."
        )
    elif suit is SPADES and QUEEN_OF_SPADES.beats(c.best) and c.queen_is_out:
        yield _("The {best} is below the queen, so play it now and keep the {other} for later.")
    elif _can_probably_follow(c, c.best):
        yield _(
            "The others have {out} {suit} between them, so they can probably follow suit. Play "
            "the {best}, and keep the {other} for later."
        ).format(out=len(c.out[suit]))
    elif seats := [seat for seat in _point_throwers(c, c.best) if suit in view.voids[seat]]:
        yield _(
            "{name} has no {suit} and may discard points. Even so, play the {best} now, and keep "
            "the {other} to lose a later trick with."
        ).format(name=c.names[seats[0]])
    else:
        yield _("Play the {best} now, and keep the {other} to lose a later trick with.")


def _discarding(c: Contrast) -> Iterator[Message]:
    out = len(c.out[c.best.suit])
    if c.best.suit is c.other.suit:
        if c.best > c.other and c.higher(c.other):
            higher = _(
                "Discard the higher {best}, and keep the {other} to lose a later trick with."
            )
            yield _KEEP_LOW if _holds_back_a_higher(c) else higher
        return
    if not c.out[c.other.suit] and out:
        yield _(
            "Discard the {best}. Nobody else has {other_suit}, so the {other} can only win a "
            "trick if you lead it."
        )
    if out and not c.higher(c.best) and c.higher(c.other):
        yield _(
            "Discard the {best}: nobody has a higher {one_of_suit}, while the {other} can "
            "still be beaten."
        )
    if _is_exit_to_keep(c):
        yield _(
            "Discard the {best} and keep the {other}: it is lower than any of the others’ "
            "{other_suit}, so it can hand over the lead later."
        )
    if out > 1 and c.share_higher(c.other) - c.share_higher(c.best) >= APART:
        yield _(
            "The {best} is likelier than the {other} to win a trick later: it beats {lower} of "
            "the others’ {out} {suit}."
        ).format(lower=out - c.higher(c.best), out=out)
    yield from _voiding(c)
    is_heart_gone = c.best.suit is HEARTS and c.gives_away(c.best)
    if c.cause is Cause.HEARTS and is_heart_gone and out and not c.other.points:
        yield _(
            "Discard the {best}: it gives a point away now, and later it could bring you "
            "more hearts."
        )


def _leading(c: Contrast) -> Iterator[Message]:
    out, theirs = len(c.out[c.best.suit]), len(c.out[c.other.suit])
    if out and not theirs:
        yield _(
            "Lead the {best}. Nobody else has {other_suit}, so the {other} would take "
            "whatever they discard."
        )
    if c.is_exit(c.best) and not c.is_exit(c.other):
        sure = _(
            "Let someone else lead: all the others’ {suit} beat the {best}, but the {other} "
            "would win."
        )
        maybe = _(
            "Let someone else lead: all the others’ {suit} beat the {best}, but the {other} "
            "could win."
        )
        yield sure if c.wins(c.other) else maybe
    if c.best.suit is c.other.suit and c.best > c.other:
        yield from _spending(c)
    if c.higher(c.best) and theirs and not c.higher(c.other):
        yield _(
            "Nobody has a higher {one_of_other_suit} than the {other}, so you would have to "
            "lead again. The {best} can be beaten."
        )
    if c.higher(c.best) > 1 and c.share_higher(c.best) - c.share_higher(c.other) >= APART:
        yield _(
            "The {best} is likelier than the {other} to be beaten: {higher} of the others’ {out} "
            "{suit} are higher."
        ).format(higher=c.higher(c.best), out=out)
    yield from _voiding(c)
    if _is_exit_to_keep(c) and not (c.best.points and c.wins(c.best)):
        yield _(
            "Play the {best} first and keep the {other}: it is lower than any of the others’ "
            "{other_suit}, so it can hand over the lead later."
        )
    is_heart_risk = c.cause is Cause.HEARTS and c.other.suit is HEARTS
    if is_heart_risk and not c.is_likely_beaten(c.other) and not c.best.points:
        yield _(
            "Leading a heart puts points in the trick, and the {other} could win them. The "
            "{best} puts none in."
        )
    is_safer = _can_probably_follow(c, c.best) and not c.best.points
    if out > theirs and is_safer and _point_throwers(c, c.other):
        yield _(
            "The others have {out} {suit} and fewer {other_suit}, so they are less likely to "
            "discard points on the {best} than on the {other}."
        ).format(out=out)


def _voiding(c: Contrast) -> Iterator[Message]:
    left = len(c.held[c.best.suit])
    if not c.void_can_pay:
        return
    if left == 1 < len(c.held[c.other.suit]):
        yield _(
            "The {best} is your last {one_of_suit}. Once it is gone, you can discard a bad "
            "card whenever {suit} are led."
        )
    elif left == 2 < len(c.held[c.other.suit]):
        yield _(
            "Try to run out of {suit}: after the {best} you have one left, and once that is "
            "gone you can discard bad cards on them."
        )


def _is_exit_to_keep(c: Contrast) -> bool:
    is_bonus = c.view.rules.jack and c.other == JACK_OF_DIAMONDS
    return c.is_exit(c.other) and not c.is_exit(c.best) and not is_bonus and len(c.view.hand) > 2


def _holds_back_a_higher(c: Contrast) -> bool:
    """Whether "use up the higher card" would argue for a third card, which does the same job."""
    return any(
        card.beats(c.best)
        and card < QUEEN_OF_SPADES
        and c.higher(card) < c.higher(c.best)
        and c.loses(card) == c.loses(c.best)
        for card in c.forecasts
    )


def _point_throwers(c: Contrast, card: Card) -> list[int]:
    """The later seats that may hold points of another suit than this card's."""
    points = (each for each in c.view.unseen if each.points and each.suit is not card.suit)
    return sorted({seat for each in points for seat in c.later_holders(each)} - {*c.view.side})


def _can_probably_follow(c: Contrast, card: Card) -> bool:
    has_void = any(card.suit in c.view.voids[seat] for seat in c.view.yet_to_play)
    return len(c.out[card.suit]) >= PLENTY_OUT * len(c.view.others) and not has_void
