"""Whether a puzzle's answer is right, and why."""

from hearts.app.storage.puzzle import Puzzle, Theme
from hearts.coach.advice import advise_play, against_pass
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.plan import Plan, plan_of
from hearts.coach.reasons import passes
from hearts.coach.review import MISTAKE
from hearts.coach.stakes import risks_game
from hearts.engine.cards import Cards
from hearts.engine.view import SeatView
from hearts.text.message import Names, Text, _, sentences
from hearts.text.names import after_the

_PLANS = {Theme.SHOOT: Plan.SHOOT, Theme.STOP: Plan.STOP}


def is_good(view: SeatView, cards: Cards) -> bool:
    """Whether the review would find no mistake in this pass or card."""
    if view.is_passing:
        return assess_pass(view, cards).cost < MISTAKE
    judged, card = assess(view), cards[0]
    return judged.cost(card) < MISTAKE and not risks_game(view, judged.forecasts, card, judged.best)


def explanation(puzzle: Puzzle, view: SeatView, chosen: Cards, names: Names) -> Text:
    """Against the player's choice if it was wrong, and otherwise against the most tempting one."""
    if view.is_passing:
        if not is_good(view, chosen):
            return against_pass(view, chosen, (*puzzle.given, puzzle.answers[0]))
        return passes.explained(view, chosen, plan_of(view) is Plan.SHOOT)
    best = assess(view).best
    if best not in puzzle.answers:
        return ""  # it was made before the coach was last trained
    is_right = chosen[0] in puzzle.answers or is_good(view, chosen)
    idea = _PLANS.get(puzzle.theme) or plan_of(view)
    advice = advise_play(view, names, None if is_right else chosen[0], idea=idea)
    same = _("Your {chosen} is as good as the {best}.")
    same = same.format(chosen=after_the(chosen[0]), best=after_the(best))
    return sentences([same if is_right and chosen[0] != best else None, advice.reason])
