"""A round's story: what happened and with which card, whether it could be helped, what to change.

What a choice brought is never mixed with what it only risked.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.ai.expert.forecast import Cause
from hearts.coach.happened import Outcome, outcome_of, tricks_won
from hearts.coach.hinting import answer_for
from hearts.coach.review import PASS, Choice, Review, position_at
from hearts.coach.stakes import FAIR_CHANCE, misses_a_moon
from hearts.engine.cards import HEARTS, without
from hearts.engine.certainty import moon_result, rival_shooter
from hearts.engine.round import Round
from hearts.engine.tricks import trick_points, winning_play
from hearts.match.view import PLAYER
from hearts.text.message import Message, Names, Text, _, sentences
from hearts.text.names import after_the

LIKELY = 0.5  # for a moon of one's own
_HARMS = Cause.QUEEN, Cause.HEARTS, Cause.THEIR_MOON
# Each pair is the sentence for a card, and the one for the pass.
_KEPT = (
    _("You could have played that {card} in trick {trick}, instead of the {chosen}."),
    _("You could have passed that {card}."),
)
_SPENT = (
    _("The {card} would have lost that trick. In trick {trick}, you could have played the {best}."),
    _("The {card} would have lost that trick, but you had passed it."),
)
_MOON = (
    _("In trick {trick}, the {best} was likelier than your {chosen} to stop the moon."),
    _("Your pass made their moon likelier."),
)
_RISK = (
    _("Your biggest risk was in trick {trick}, where the {best} was better than your {chosen}."),
    _("Your biggest risk was your pass."),
)


class Line(NamedTuple):
    """One part of the story, and the step that it is about."""

    text: Text
    step: int


def story(review: Review, names: Names) -> list[Line]:
    """Two or three lines, for a round whose choices have been judged."""
    played, choices = review.round, review.choices
    outcome = outcome_of(played, names)
    opening = Line(outcome.text, outcome.trick)
    if PLAYER in played.shooters:
        return [opening, _about_own_moon(played, outcome)]

    def with_reason(text: Text, choice: Choice) -> Line:
        answer = answer_for(position_at(played, choice.step).view(PLAYER), names, choice.chosen)
        source = "" if choice.step == PASS else _("The coach would have said:")
        return Line(sentences([text, source, answer.reason]), choice.step)

    # The last of them is the one that gave it up for good.
    if lost := next(filter(_lets_a_moon_go, reversed(choices)), None):
        text = _(
            "In trick {trick}, the {best} had a good chance of a moon. You played the {chosen}."
        )
        return [opening, with_reason(_about(lost, text), lost)]
    faults = [each for each in choices if each.is_mistake or each.risks_game]
    faults.sort(key=lambda each: each.gravity, reverse=True)
    nearest = sorted(faults, key=lambda each: each.step != outcome.trick)
    links = ((link, each) for each in nearest for link in _links(outcome, each, played))
    lines, (link, blamed) = [opening], next(links, ("", None))
    if blamed:
        lines.append(with_reason(link, blamed))
    elif excuse := sentences(_excuse(played, choices, outcome)):
        lines.append(Line(excuse, outcome.trick))
    if not faults:
        lines.append(_credit(review, outcome))
    elif (worst := faults[0]) is not blamed:
        won = (trick for number, trick in tricks_won(played) if number >= worst.step)
        is_free = not (played.shooters or any(map(trick_points, won)))
        luck = _("You got away with it.") if is_free and worst.cause in _HARMS else ""
        risk = sentences([_about(worst, *_RISK), luck])
        if worst.step == PASS and misses_a_moon(worst.forecast, worst.of_best):
            risk = _("Your pass gave up a chance to shoot the moon.")
        lines.append(with_reason(risk, worst))
    return lines


def _links(outcome: Outcome, choice: Choice, played: Round) -> Iterator[Message]:
    """How this mistake plainly brought the round's worst points, if it did."""
    if outcome.harm is Cause.THEIR_MOON and choice.cause == outcome.harm:
        yield _about(choice, *_MOON)
    if outcome.harm in (None, Cause.THEIR_MOON) or choice.step > outcome.trick:
        return
    trick, best, chosen = played.tricks[outcome.trick - 1], choice.best[0], choice.chosen[0]
    seat, card = winning_play(trick)
    others = [each.card for each in trick if each.seat != PLAYER]
    if choice.step == outcome.trick:
        is_other_lead = trick[0].seat == PLAYER and best.suit is not card.suit
        is_beaten = is_other_lead or any(each.beats(best) for each in others)
        if chosen.points > best.points or (seat == PLAYER and is_beaten):
            yield _about(choice, _("In that trick, the {best} was better than your {chosen}."))
    elif seat == PLAYER and choice.cause not in (Cause.OWN_MOON, Cause.THEIR_MOON):
        if card in without(choice.best, *choice.chosen):
            yield _about(choice, *_KEPT).format(card=after_the(card))
        for spent in without(choice.chosen, *choice.best):
            if trick[0].seat and card.beats(spent) and any(each.beats(spent) for each in others):
                yield _about(choice, *_SPENT).format(card=after_the(spent))
        is_in_lead = choice.step == outcome.trick - 1 > PASS and trick[0].seat == PLAYER
        before = played.tricks[choice.step - 1]
        if is_in_lead and before[0].seat and any(p.card.beats(best) for p in before if p.seat):
            lead = _("You had to lead because you won trick {trick}, which the {best} would lose.")
            yield _about(choice, lead)


def _excuse(played: Round, choices: tuple[Choice, ...], outcome: Outcome) -> Iterator[Message]:
    """For the trick that cost the most, where no mistake plainly led to it."""
    choice = next(each for each in choices if each.step == outcome.trick)
    trick = played.tricks[outcome.trick - 1]
    if outcome.harm is Cause.THEIR_MOON:
        yield _("From what you could see, you had no clear chance to stop it.")
    if outcome.harm in (None, Cause.THEIR_MOON) or choice.is_mistake:
        return
    others = [play.card for play in trick if play.seat != PLAYER]
    lower = [each for each in choice.costs if any(card.beats(each) for card in others)]
    lower = [each for each in lower if each.suit is trick[0].card.suit]
    if winning_play(trick).seat != PLAYER:
        yield _("You had no clearly better card for that trick.")
    elif len(choice.costs) == 1:
        yield _("You had no other card to play to that trick.")
    elif lower:
        second = winning_play(tuple(p for p in trick if p.card.suit is lower[0].suit and p.seat))
        why = _("The {best} would have lost that trick, but keeping the {chosen} was as risky.")
        if choice.forecast.own_moon >= FAIR_CHANCE:
            why = _("The {best} would have lost that trick, but the {chosen} tried for the moon.")
        elif rival_shooter(position_at(played, choice.step).view(PLAYER)) == second.seat:
            why = _("The {best} would have lost that trick, but your {chosen} ruled out a moon.")
        yield _about(choice._replace(best=(max(lower),)), why)
    elif trick[0].seat == PLAYER:
        yield _("From what you could see, no other lead was clearly safer.")
    else:
        yield _("Any card that you could play would have won that trick.")


def _about_own_moon(played: Round, outcome: Outcome) -> Line:
    if moon_result(played.view(PLAYER), PLAYER) < 0:
        return Line(_("But it ended the game, with another player ahead of you."), outcome.trick)
    hearts = [at for at, trick in tricks_won(played) if any(p.card.suit is HEARTS for p in trick)]
    text = _("The first heart came in trick {trick}, and the last in trick {last}.")
    return Line(text.format(trick=hearts[0], last=hearts[-1]), hearts[0])


def _lets_a_moon_go(choice: Choice) -> bool:
    is_about_moon = choice.is_mistake and choice.step != PASS and choice.cause == Cause.OWN_MOON
    return is_about_moon and choice.of_best.own_moon >= LIKELY


def _credit(review: Review, outcome: Outcome) -> Line:
    finds = (each for each in review.choices if each.is_find and each.step not in review.hinted)
    if outcome.harm in (Cause.QUEEN, Cause.THEIR_MOON):
        return Line(_("That was hard to avoid: you made no real mistake."), outcome.trick)
    if find := next(finds, None):
        praise = _(
            "Well played: you made no real mistake, and your {chosen} in trick {trick} was a "
            "clever choice."
        )
        return Line(_about(find, praise), find.step)
    return Line(_("Well played: you made no real mistake."), outcome.trick)


def _about(choice: Choice, of_a_card: Message, of_the_pass: Message | None = None) -> Message:
    if of_the_pass and choice.step == PASS:
        return of_the_pass
    best, chosen = after_the(choice.best[0]), after_the(choice.chosen[0])
    return of_a_card.format(trick=choice.step, best=best, chosen=chosen)
