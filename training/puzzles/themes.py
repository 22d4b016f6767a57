"""Which idea a position is about, as a player would see it at the table."""

from hearts import SeatView, legal_plays
from hearts.app.storage.puzzle import Theme
from hearts.coach.advice import advise_play
from hearts.coach.plan import THREAT_POINTS, Plan, plan_of
from hearts.engine.cards import QUEEN_OF_SPADES as QUEEN
from hearts.engine.cards import SPADES, Card
from hearts.engine.certainty import has_every_point, rival_shooter
from hearts.text.names import USUAL_NAMES


def narrowed(view: SeatView, best: Card, theme: Theme | None) -> Theme | None:
    """From the main cause of points to the skill that avoids them."""
    if theme is Theme.END:
        return Theme.LEADER if _hunts_the_leader(view, best) else theme
    if theme not in (Theme.QUEEN, Theme.LEAD, None):
        return theme
    if reads_the_pass(view):
        return Theme.READ
    if view.trick or not any(other.beats(best) for other in view.unseen):
        return theme
    return Theme.LEAD if all(view.out[card.suit] for card in legal_plays(view)) else Theme.COUNT


def reads_the_pass(view: SeatView) -> bool:
    """Whether the player has spades above and below the queen, and passed her to a later seat."""
    legal = legal_plays(view)
    is_spade_trick = bool(view.trick) and view.trick[0].card.suit is SPADES
    is_either_side = is_spade_trick and legal[-1].beats(QUEEN) and QUEEN.beats(legal[0])
    return (
        is_either_side
        and QUEEN in view.passed
        and QUEEN in view.unseen
        and view.receiver in view.yet_to_play
    )


def _hunts_the_leader(view: SeatView, best: Card) -> bool:
    if not (view.trick and any(card.points for card in legal_plays(view))):
        return False
    wrong = (card for card in legal_plays(view) if card.points != best.points)
    reasons = (str(advise_play(view, USUAL_NAMES, card).reason) for card in wrong)
    return any("best-placed rival" in reason for reason in reasons)


def by_plan(view: SeatView, theme: Theme) -> Theme:
    """Where the coach's plan is about a moon, so is the theme."""
    if theme in (Theme.END, Theme.LEADER):
        return theme
    return {Plan.SHOOT: Theme.SHOOT, Plan.STOP: Theme.STOP}.get(plan_of(view), theme)


def fits_theme(view: SeatView, theme: Theme) -> bool:
    """Whether the player can see what the theme is about."""
    match theme:
        case Theme.STOP:
            return rival_shooter(view) is not None and max(view.points) >= THREAT_POINTS
        case Theme.SHOOT:
            return has_every_point(view, view.seat)
        case Theme.QUEEN:
            return all(card != QUEEN for trick in view.tricks for _seat, card in trick)
    return True
