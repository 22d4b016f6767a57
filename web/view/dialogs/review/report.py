"""The report on a whole game: how the totals went, what mistakes cost, and its turning points."""

from hearts.app.core.intents import name_of
from hearts.app.features.review.dialog import ReportDialog
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.state import AppState
from hearts.coach import verdicts
from hearts.coach.review import LEVEL_LOSSES, GameReport
from hearts.engine.level import Level
from hearts.text.formats import Number
from hearts.text.message import _, with_commas
from hearts.text.names import signs
from web.markup import Child, Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import close_button, heading, scrolling
from web.view.dialogs.review.panel import WORKING
from web.view.dialogs.review.race import race


@contents.register(ReportDialog)
def report_page(dialog: ReportDialog, state: AppState) -> list[Html]:
    """The coach's part comes first, as soon as it has looked."""
    title, chart = _("Game summary"), race(state.table.match, state.seat_names)
    body = [
        _findings(dialog.report) if dialog.report else tag("p.note", WORKING),
        [tag("h3", _("The totals after each round")), chart] if chart else None,
    ]
    return [tag("div.head", heading(title), close_button(first=True)), scrolling(body, title)]


def _findings(report: GameReport) -> Child:
    lost = _(
        "Your mistakes cost you about {points} points a round. For comparison, the Normal level "
        "loses {normal} and the Hard level {hard}."
    )
    figures = {
        "normal": Number(LEVEL_LOSSES[Level.NORMAL]),
        "hard": Number(LEVEL_LOSSES[Level.HARD]),
    }
    points = (
        tag(
            "button.mistake",
            tag("b", _("Round {number}").format(number=number)),
            tag("span", with_commas([verdicts.step_name(choice.step), signs(choice.chosen)])),
            tag("b.cost", verdicts.price(choice)),
            id=f"turning-{number}-{choice.step}",
            data_action=name_of(ReviewFeature.review_at),
            value=f"{number} {choice.step}",
        )
        for number, choice in sorted(report.turning_points, key=lambda each: each[1].gravity)[::-1]
    )
    turning: Child = (
        [tag("h3", _("Your costliest choices")), points] if report.turning_points else None
    )
    if not report.lost:
        return [tag("p", _("You made no real mistake in the whole game.")), turning]
    return [tag("p", lost.format(points=Number(report.lost), **figures)), turning]
