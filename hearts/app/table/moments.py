"""Which moves the table lingers on."""

from hearts.app.table.state import Moment
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.rules import moon_shooter
from hearts.engine.view import SeatView
from hearts.match.view import MatchView


def breaks_hearts(view: SeatView) -> bool:
    """Whether the card just played is what lets hearts be led."""
    *earlier, last = (view.rules.breaks_hearts(card) for _seat, card in view.plays)
    return last and not any(earlier) and not view.rules.lead_hearts


def after_card(view: SeatView) -> Moment | None:
    """For the card just played."""
    if view.plays[-1].card == QUEEN_OF_SPADES:
        return Moment.QUEEN
    return Moment.HEARTS if breaks_hearts(view) else None


def after_round(match: MatchView, last: Moment | None, has_winner: bool) -> Moment | None:
    """For a finished round: a moon first, and then the end of the game."""
    if last is None and moon_shooter(match.round.points) is not None:
        return Moment.MOON
    return Moment.END if has_winner and match.winners and last is not Moment.END else None
