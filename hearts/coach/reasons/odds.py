"""Forecasts in words and round numbers."""

from hearts.ai.expert.forecast import Cause
from hearts.coach.reasons.contrast import Contrast
from hearts.text.message import Message, _, ngettext

# For each cause that is a chance: the sentence with both odds, and the one for when the two
# round to the same words.
_CARDS = {
    Cause.QUEEN: (
        _(
            "Chance that the queen costs you 13 points this round: {worse} with the {other}, "
            "{better} with the {best}."
        ),
        _("You take the queen a little more often with the {other} than with the {best}."),
    ),
    Cause.THEIR_MOON: (
        _(
            "Chance that someone else shoots the moon: {worse} with the {other}, {better} with "
            "the {best}."
        ),
        _(
            "Someone else shoots the moon a little more often with the {other} than with the "
            "{best}."
        ),
    ),
    Cause.OWN_MOON: (
        _("Chance that you shoot the moon: {better} with the {best}, {worse} with the {other}."),
        _("You shoot the moon a little more often with the {best} than with the {other}."),
    ),
    Cause.JACK: (
        _(
            "Chance that you win the jack of diamonds: {better} with the {best}, {worse} with "
            "the {other}."
        ),
        _(
            "You win the jack of diamonds a little more often with the {best} than with the "
            "{other}."
        ),
    ),
    Cause.NO_TRICKS: (
        _("Chance that you take no trick: {better} with the {best}, {worse} with the {other}."),
        _("You take no trick a little more often with the {best} than with the {other}."),
    ),
}
# How the player's pass falls short of the best in each cause.
BETWEEN_PASSES = {
    Cause.QUEEN: _("With your pass, you take the queen more often."),
    Cause.HEARTS: _("With your pass, you take more hearts on average."),
    Cause.THEIR_MOON: _("With your pass, someone else shoots the moon more often."),
    Cause.OWN_MOON: _("With your pass, you have less chance to shoot the moon."),
    Cause.JACK: _("With your pass, you have less chance to win the jack of diamonds."),
    Cause.NO_TRICKS: _("With your pass, you have less chance to take no trick."),
}


def between_cards(c: Contrast) -> Message:
    """How the two cards differ in their main cause."""
    if c.cause is not Cause.HEARTS:
        return c.odds(c.cause, *_CARDS[c.cause])
    best, other = c.both
    extra = round(other.hearts - best.hearts)
    more = ngettext(
        "On average you take {count} more heart with the {other} than with the {best}.",
        "On average you take {count} more hearts with the {other} than with the {best}.",
        extra,
    )
    slightly = _("On average you take slightly more hearts with the {other} than with the {best}.")
    return c.say(more if extra else slightly)
