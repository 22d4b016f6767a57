"""The review's short words: the names of its steps, and the grade of a choice."""

from hearts.coach.review import BIG_MISTAKE, MISTAKE, OVERVIEW, PASS, SLIGHTLY_OFF, Choice, Review
from hearts.match.view import PLAYER
from hearts.text.message import Message, Text, _, ngettext, sentences
from hearts.text.names import signs


def title(review: Review) -> Message:
    return _("Round {number} review").format(number=review.number)


def step_name(step: int) -> Message:
    if step == OVERVIEW:
        return _("What happened")
    return _("The pass") if step == PASS else _("Trick {number}").format(number=step)


def price(choice: Choice) -> Text:
    """What a mistake risked."""
    if choice.loses_game:
        return _("lost the game")
    return ngettext("risked {count} point", "risked {count} points", round(choice.cost))


def grade(choice: Choice, was_hinted: bool) -> Message:
    """A choice in a few plain words."""
    if len(choice.costs) == 1:
        return _("Your only card.")
    if not choice.is_open:
        return _("No card could change the score.")
    if choice.loses_game:
        return _("This lost the game.")
    if choice.risks_game and choice.cost < MISTAKE:
        return _("This made losing the game likelier.")
    if {*choice.chosen} == {*choice.best}:
        best = _("A clever choice!") if choice.is_find else _("The best choice.")
        return _("You followed the hint.") if was_hinted else best
    if choice.cost < MISTAKE:
        return _("Slightly off.") if choice.cost >= SLIGHTLY_OFF else _("A good choice.")
    count = round(choice.cost)
    if choice.cost >= BIG_MISTAKE:
        return ngettext(
            "A big mistake, risking about {count} point.",
            "A big mistake, risking about {count} points.",
            count,
        )
    return ngettext(
        "A mistake, risking about {count} point.", "A mistake, risking about {count} points.", count
    )


def variation(review: Review) -> Text:
    """How another choice's or a rival's way ends, beside the player's."""
    assert review.variation
    theirs, yours = review.variation.round.scores[PLAYER], review.round.scores[PLAYER]
    if review.variation.by:
        rival = _(
            "{name} played it this way. Points for the round: {theirs}, against your {yours}."
        )
        return rival.format(name=review.variation.by, theirs=theirs, yours=yours)
    ends = _(
        "This is how it could go with {cards}, and strong play after that. Points for the round: "
        "{theirs}, against your {yours}."
    )
    caveat = _("That depends on cards which you could not see.") if theirs != yours else ""
    return sentences([ends.format(cards=signs(review.asked), theirs=theirs, yours=yours), caveat])
