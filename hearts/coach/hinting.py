"""What the coach says on a seat's turn: its hint, and its answer about any other choice."""

from typing import NamedTuple

from hearts.ai.expert.forecast import Forecast
from hearts.coach.advice import advise_pass, advise_play, against_pass
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.hint import Hint
from hearts.coach.review import MISTAKE, SLIGHTLY_OFF
from hearts.engine.cards import Cards
from hearts.engine.certainty import queen_is_taken
from hearts.engine.view import SeatView
from hearts.text.formats import Number, chance
from hearts.text.message import Message, Names, Text, _, ngettext, sentences
from hearts.text.names import after_the

# A rarer chance is shown only if one of the two choices gives it this much.
WORTH_SHOWING = 0.075
_CHANCES = {
    "queen": _("You get the queen’s 13 points"),
    "own_moon": _("You shoot the moon"),
    "their_moon": _("Someone else shoots the moon"),
    "jack": _("You win the jack of diamonds"),
    "no_tricks": _("You take no trick"),
}
_PAIRS_CHANCES = _CHANCES | {
    "queen": _("Your pair gets the queen"),
    "own_moon": _("Your pair shoots the moon"),
    "their_moon": _("The other pair shoots the moon"),
    "jack": _("Your pair wins the jack of diamonds"),
}


class Answer(NamedTuple):
    """One choice, beside the best."""

    cards: Cards
    best: Cards
    cost: float
    verdict: Text  # how it compares
    reason: Text
    figures: tuple[tuple[Message, object, object], ...]  # a label; with the choice; with the best

    @property
    def is_best(self) -> bool:
        """Whether the choice is the coach's own."""
        return {*self.cards} == {*self.best}

    @property
    def text(self) -> Text:
        return sentences([self.verdict, self.reason])


def hint_for(view: SeatView, names: Names) -> Hint:
    if view.is_passing:
        return Hint(*advise_pass(view))
    advice = advise_play(view, names)
    return Hint((advice.card,), sentences([advice.news, advice.reason, advice.aside]))


def answer_for(view: SeatView, names: Names, cards: Cards) -> Answer:
    """What is likely to happen after this card or pass, and why it is worse or as good."""
    if view.is_passing:
        choice = assess_pass(view, cards)
        best, cost, forecast, of_best = choice.best, choice.cost, choice.forecast, choice.of_best
        reason = advise_pass(view)[1] if {*cards} == {*best} else against_pass(view, cards)
    else:
        judged, advice = assess(view), advise_play(view, names, cards[0])
        best, cost, reason = (judged.best,), judged.cost(cards[0]), advice.reason
        forecast, of_best = judged.forecasts[cards[0]], judged.forecasts[judged.best]
    figures = _figures(view, forecast, of_best)
    return Answer(cards, best, cost, _verdict(cost, cards, best), reason, figures)


def _verdict(cost: float, cards: Cards, best: Cards) -> Text:
    if cost < MISTAKE:
        return _("That is slightly worse.") if cost >= SLIGHTLY_OFF and cards[1:] else ""
    if cards[1:]:
        return ngettext(
            "Your pass costs about {count} point more than the best one.",
            "Your pass costs about {count} points more than the best one.",
            round(cost),
        )
    return ngettext(
        "The {other} costs about {count} point more than the {best}.",
        "The {other} costs about {count} points more than the {best}.",
        round(cost),
    ).format(other=after_the(cards[0]), best=after_the(best[0]))


def _figures(view: SeatView, *both: Forecast) -> tuple[tuple[Message, object, object], ...]:
    rows: list[tuple[Message, object, object]] = []
    for name, label in (_PAIRS_CHANCES if view.rules.partners else _CHANCES).items():
        mine, best = (getattr(each, name) for each in both)
        is_shown = not queen_is_taken(view) if name == "queen" else max(mine, best) >= WORTH_SHOWING
        if is_shown:
            rows.append((label, chance(mine), chance(best)))
    hearts = _("Points from hearts, on average"), Number(both[0].hearts), Number(both[1].hearts)
    return (*rows, hearts)
