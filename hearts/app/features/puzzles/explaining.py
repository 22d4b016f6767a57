"""Why a puzzle's answer is right, by the puzzle's own idea."""

from hearts.app.storage.puzzle import Puzzle, Theme
from hearts.coach.advice import advise_pass, advise_play, against_pass
from hearts.coach.assessment import assess, assess_pass
from hearts.coach.reasons import plans
from hearts.coach.reasons.contrast import Contrast
from hearts.coach.review import MISTAKE
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import SPADES, Card, Cards
from hearts.engine.certainty import has_every_point
from hearts.engine.view import SeatView
from hearts.text.message import Message, Names, Text, _, sentences
from hearts.text.names import after_the


def is_good(view: SeatView, cards: Cards) -> bool:
    """Whether the review would find no mistake in this pass or card."""
    if view.is_passing:
        return assess_pass(view, cards).cost < MISTAKE
    judged, card = assess(view), cards[0]
    risks_game = plans.risks_game(view, judged.forecasts, card, judged.best)
    return judged.cost(card) < MISTAKE and not risks_game


def fits_theme(view: SeatView, theme: Theme, best: Card) -> bool:
    """Whether the player can see, at the table, what the theme is about."""
    is_gone = any(card == QUEEN for _seat, card in view.plays[: len(view.plays) - len(view.trick)])
    match theme:
        case Theme.STOP:
            return plans.rival_shooter(view) is not None and max(view.points) >= plans.THREAT_POINTS
        case Theme.SHOOT:
            return has_every_point(view, view.seat)
        case Theme.QUEEN:
            return not is_gone
        case Theme.LEAD:
            return not view.trick and any(card.beats(best) for card in view.unseen)
    return True


def explanation(puzzle: Puzzle, view: SeatView, chosen: Cards, names: Names) -> Text:
    """Against the player's choice if it was wrong, and otherwise against the most tempting one."""
    if view.is_passing:
        if not is_good(view, chosen):
            return against_pass(view, chosen)
        return advise_pass(view)[1] if {*chosen} == {*assess_pass(view).best} else ""
    judged = assess(view)
    if judged.best not in puzzle.answers:
        return ""  # it was made before the coach was last trained
    is_right = chosen[0] in puzzle.answers or is_good(view, chosen)
    advice = advise_play(view, names, None if is_right else chosen[0])
    if advice.other is None:
        return ""
    contrast = Contrast(view, judged.best, advice.other, judged.forecasts, names)
    fits = fits_theme(view, puzzle.theme, judged.best)
    reason = _by_theme(puzzle.theme, contrast, advice.reason) if fits else advice.reason
    same = _("Your {chosen} is as good as the {best}.")
    same = same.format(chosen=after_the(chosen[0]), best=after_the(judged.best))
    return sentences([same if is_right and chosen[0] != judged.best else None, reason])


def _by_theme(theme: Theme, c: Contrast, reason: Message) -> Text:
    best, other = c.forecasts[c.best], c.forecasts[c.other]
    rival = plans.rival_shooter(c.view)
    if theme is Theme.SHOOT and best.own_moon > other.own_moon:
        return sentences([_("Nobody else has taken a point."), c.first(plans.shooting(c))])
    if theme is Theme.STOP and rival is not None and other.their_moon > best.their_moon:
        return c.say(next(plans.stopping(c, rival)), name=c.names[rival])
    if theme is Theme.END and best.win > other.win:
        return sentences([plans.for_the_win(c), reason if "game" not in reason.english else None])
    is_bare = c.held[SPADES] == (QUEEN,) and c.best != QUEEN and other.queen > best.queen
    bare = _("The queen is your only spade, so you must play her as soon as spades are led.")
    return sentences([bare if is_bare and c.out[SPADES] else None, reason])
