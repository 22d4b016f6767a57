"""What the coach says on a seat's turn: its hint, and its answer about any other choice."""

from collections.abc import Container
from typing import NamedTuple

from hearts.ai.expert.forecast import Forecast
from hearts.coach.advice import advise_pass, advise_play, against_pass
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.hint import Hint
from hearts.coach.review import MISTAKE
from hearts.engine.cards import Cards
from hearts.engine.certainty import queen_is_taken
from hearts.engine.view import SeatView
from hearts.text.formats import Number, chance
from hearts.text.message import Message, Names, Text, _, ngettext, pgettext, sentences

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
# The forecasts of a moon are too rough for a number. Each word is for chances under its key.
_IN_WORDS = {
    0.0001: pgettext("a chance", "no"),
    0.15: pgettext("a chance", "unlikely"),
    0.75: pgettext("a chance", "possible"),
    1: pgettext("a chance", "likely"),
    2: pgettext("a chance", "certain"),
}


class Answer(NamedTuple):
    """One choice, beside the best."""

    cards: Cards
    best: Cards
    cost: float
    verdict: Text  # what it risks, if it is a mistake
    reason: Text
    figures: tuple[tuple[Message, object, object], ...]  # a label; with the choice; with the best

    @property
    def is_best(self) -> bool:
        """Whether the choice is the coach's own."""
        return {*self.cards} == {*self.best}

    @property
    def text(self) -> Text:
        return sentences([self.verdict, self.reason])


def hint_for(view: SeatView, names: Names, stale: Container[str] = ()) -> Hint:
    """`stale` has the lines of this round's earlier hints, which it avoids where it can."""
    if view.is_passing:
        return Hint(*advise_pass(view))
    advice = advise_play(view, names, stale=stale)
    return Hint((advice.card,), advice.reason, tuple(map(str, advice.lines)))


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
    risk = ngettext(
        "That risks about {count} more point.", "That risks about {count} more points.", round(cost)
    )
    figures = _figures(view, forecast, of_best)
    return Answer(cards, best, cost, risk if cost >= MISTAKE else "", reason, figures)


def _figures(view: SeatView, *both: Forecast) -> tuple[tuple[Message, object, object], ...]:
    rows: list[tuple[Message, object, object]] = []
    for name, label in (_PAIRS_CHANCES if view.rules.partners else _CHANCES).items():
        mine, best = (getattr(each, name) for each in both)
        is_shown = not queen_is_taken(view) if name == "queen" else max(mine, best) >= WORTH_SHOWING
        if is_shown:
            write = _in_words if name.endswith("moon") else chance
            rows.append((label, write(mine), write(best)))
    hearts = _("Points from hearts, on average"), Number(both[0].hearts), Number(both[1].hearts)
    # Hearts do not count in a moon, so beside its chance their average would mislead.
    return (*rows, hearts) if max(each.own_moon for each in both) < WORTH_SHOWING else (*rows,)


def _in_words(share: float) -> Message:
    return next(word for limit, word in _IN_WORDS.items() if share < limit)
