"""Facts about the queen of spades that favour one card over another, most telling first."""

from collections.abc import Iterator

from hearts.ai.expert.forecast import queen_holders
from hearts.ai.partner import partner_is_winning
from hearts.coach.reasons.contrast import Contrast
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import SPADES, Card
from hearts.text.formats import chance
from hearts.text.message import Message, _
from hearts.text.names import after_the


def in_this_trick(c: Contrast) -> Iterator[Message]:
    """How she could fall to the other card now."""
    if c.view.is_in_trick(QUEEN) and c.only_other_can_win and not partner_is_winning(c.view):
        sure = _("The queen is in this trick. The {other} would take her, and the {best} cannot.")
        maybe = _("The queen is in this trick. The {other} could take her, and the {best} cannot.")
        yield sure if c.wins(c.other) else maybe
    if c.best == QUEEN and c.loses(QUEEN) and not partner_is_winning(c.view):
        yield _("Play the queen now: she cannot win this trick, but she might win a later one.")
    if c.other == QUEEN and not c.loses(QUEEN):
        sure = _(
            "Play the {best} and keep the queen: she would win this trick, and cost you 13 points."
        )
        maybe = _(
            "Play the {best} and keep the queen: she could win this trick, and cost you 13 points."
        )
        yield sure if c.wins(QUEEN) else maybe
    if _could_catch(c, c.other) and not _could_catch(c, c.best):
        yield _catching(c)
    seats = _could_throw(c, c.other)
    if not c.loses(c.best):
        seats = [seat for seat in seats if c.best.suit not in c.view.voids[seat]]
    if seats and not (_could_throw(c, c.best) or _could_catch(c, c.best) or c.wins(c.best)):
        yield _(
            "{name} has no {other_suit} and may have the queen to discard on the {other}. The "
            "{best} is safer."
        ).format(name=c.names[seats[0]])


def catcher_goes(c: Contrast) -> Iterator[Message]:
    """That the best card is a spade above her, and safe to play now."""
    is_safe = c.loses(c.best) or (c.is_following and not c.later_holders(QUEEN))
    if c.queen_is_out and c.best.beats(QUEEN) and not c.other.beats(QUEEN) and is_safe:
        yield _("The {best} could take the queen later, so play it now, while that cannot happen.")


def later(c: Contrast) -> Iterator[Message]:
    """How the best card leaves the hand better placed against her."""
    at_risk = _spade_at_risk(c)
    if at_risk and c.out[SPADES] and QUEEN.beats(c.other) and c.best.suit is not SPADES:
        yield _(
            "Play the {best} and keep the {other}: when spades are led, a low one saves you from "
            "playing your {card}."
        ).format(card=after_the(at_risk))
    if not c.view.trick and c.queen_is_out and QUEEN.beats(c.best) and c.other.suit is not SPADES:
        if not at_risk:
            yield _(
                "Lead the {best} to force out the queen: none of your spades is high enough "
                "to take her."
            )
        elif c.loses(c.other):
            yield _(
                "Lead the {best} to force out the queen: it is below her, so it cannot take her."
            )
        else:
            yield _(
                "A low spade like the {best} cannot take the queen, but someone could "
                "discard her on the {other}."
            )
    if c.is_discarding and c.queen_is_out and QUEEN.beats(c.other) and c.best.suit is not SPADES:
        yield _(
            "Discard the {best} and keep the {other}: until the queen is played, a spade "
            "below her is a safe card."
        )


def thrown_later(c: Contrast) -> Iterator[Message]:
    """How she could be thrown on the other card, or how the best one lets this seat throw her."""
    may_be_thrown = c.view.points_may_be_thrown and c.later_holders(QUEEN)
    if c.is_following and c.other.suit is not SPADES and may_be_thrown and c.only_other_can_win:
        yield _(
            "Play the {best}, which cannot win. A later player with no {suit} could discard "
            "the queen on the {other}."
        )
    # A seat that is discarding could throw her now.
    must_wait = QUEEN in c.view.hand and not c.is_discarding
    if must_wait and c.best.suit is not SPADES and c.void_can_pay:
        left = len(c.held[c.best.suit])
        if left == 1 < len(c.held[c.other.suit]):
            yield _(
                "The {best} is your last {one_of_suit}. Once it is gone, you can discard the "
                "queen when {suit} are led."
            )
        elif left < min(len(c.held[c.other.suit]), 4):
            yield _(
                "Try to run out of {suit}: you have only {held}. Once they are gone, you can "
                "discard the queen of spades on them."
            ).format(held=left)


def _could_catch(c: Contrast, card: Card) -> bool:
    return card.beats(QUEEN) and not c.loses(card) and bool(c.later_holders(QUEEN))


def _catching(c: Contrast) -> Message:
    if not c.view.trick:
        return _(
            "Lead the {best}. If you lead the {other}, whoever has the queen can give her to you."
        )
    if len(holders := c.view.holders(QUEEN)) == 1:
        return _(
            "{name} has the queen and plays after you, so the {other} could take her. The {best} "
            "cannot."
        ).format(name=c.names[holders[0]])
    seats, chances = c.later_holders(QUEEN), queen_holders(c.view)
    one = _(
        "{name} plays after you, and the chance that they have the queen is {chance}. The "
        "{other} could take her, and the {best} cannot."
    )
    two = _(
        "{name} and {second} play after you, and the chance that one of them has the queen is "
        "{chance}. The {other} could take her, and the {best} cannot."
    )
    more = _(
        "The chance that someone who plays after you has the queen is {chance}. The {other} could "
        "take her, and the {best} cannot."
    )
    # A queen behind would fall on this card, so she is no likelier there than taking her is.
    taking = c.forecasts[c.other].queen + c.forecasts[c.other].own_moon
    behind = min(sum(chances.get(seat, 0.0) for seat in seats), taking)
    odds = chance(1.0 if {*chances} <= {*seats} else behind)
    sentence = (one, two, more)[min(len(seats), 3) - 1]
    return sentence.format(name=c.names[seats[0]], second=c.names[seats[-1]], chance=odds)


def _could_throw(c: Contrast, card: Card) -> list[int]:
    """The later seats that are known to be out of the card's suit, and may hold her."""
    if c.loses(card) or not c.view.points_may_be_thrown or c.is_likely_beaten(card):
        return []
    return [
        seat
        for seat in c.later_holders(QUEEN)
        if card.suit in c.view.voids[seat] and seat in c.view.rivals
    ]


def _spade_at_risk(c: Contrast) -> Card | None:
    """The queen in the seat's own hand, or while she is out, a spade that could catch her."""
    if QUEEN in c.view.hand:
        return QUEEN
    top = c.held[SPADES][-1:]
    return top[0] if top and c.queen_is_out and top[0].beats(QUEEN) else None
