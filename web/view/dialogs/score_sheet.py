"""The table of scores by round, for the scoreboard and for a look in mid-round."""

from collections.abc import Sequence

from hearts.app.core.intents import do
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.play.activity import Contest
from hearts.app.state import AppState
from hearts.coach.review import OVERVIEW
from hearts.engine.cards import JACK_OF_DIAMONDS
from hearts.engine.rules import Rules
from hearts.engine.shape import BySeat, turned
from hearts.match.view import PLAYER, RoundResult
from hearts.text.formats import with_minus
from hearts.text.message import Text, _, pgettext
from hearts.text.names import card_name
from web.markup import Child, Html, classes, tag
from web.view.dialogs.fields import portrait
from web.view.dialogs.parts import button, icon, image

# A name with more letters than each of these is set a size smaller.
NAME_STEPS = (4, 6)
ROOMY_COLUMNS = 4


def score_sheet(
    state: AppState, results: Sequence[RoundResult], totals: BySeat, contest: Contest | None = None
) -> Html:
    """Once the round is over it has the page's hooks, and each row opens its review."""
    match, first = state.table.match, state.company.first_column if state.company else 0
    numbers, is_over = range(1, len(results) + 1), len(results) == match.number
    labels = [
        tag("th", pgettext("on the scoreboard, in 6 letters", "Round"), scope="col"),
        *(tag("th", _opener(number) if is_over else number, scope="row") for number in numbers),
        tag("th", pgettext("on the scoreboard, in 6 letters", "Total"), scope="row"),
    ]
    columns = []
    shape = match.rules.shape
    for seat in turned(tuple(shape.seats), first)[: shape.sides]:
        side, cells = shape.side_of(seat), (_cell(seat, result, match.rules) for result in results)
        look = classes("td", lowest=totals[seat] == min(totals) < max(totals))
        # Programs read the hook as a number, so a true minus sign stands beside it.
        total = totals[seat] < 0 and tag("span", with_minus(totals[seat]), aria_hidden=True)
        hook = classes("span", spoken=total)
        hooks = (
            tag(hook, totals[at], data_total=is_over and str(at), hidden=at != seat) for at in side
        )
        heading = tag("div.side", (_person(state, at) for at in side))
        columns.append([tag("th", heading, scope="col"), *cells, tag(look, hooks, total)])
    if contest and (contest.rival or contest.par):  # beside the player's go the scores to beat
        rival = contest.rival
        name = rival.name if rival else _("Target")
        scores = [each.scores[PLAYER] for each in rival.game.rounds] if rival else [*contest.par]
        scores = scores[: len(results)]
        cells = (tag("td.other", with_minus(each)) for each in (*scores, sum(scores)))
        columns.insert(1, [tag("th.other", _name(name), scope="col"), *cells])
    head, *rounds, foot = (tag("tr", row) for row in zip(labels, *columns, strict=True))
    look = classes("table.scores", crowded=shape.size > ROOMY_COLUMNS)
    return tag(look, tag("thead", head), tag("tbody", rounds), tag("tfoot", foot))


def _name(name: Text) -> Html:
    return tag(f"bdi.smaller-{sum(len(str(name)) > step for step in NAME_STEPS)}", name)


def _person(state: AppState, seat: int) -> Html:
    match = state.table.match
    is_ready = match.round.is_over and seat in match.people and seat not in match.awaited
    tick = image("span.ready", _("ready"), icon("done")) if state.table.awaited_people else None
    face = tag("span.sitting", portrait(state.faces[seat]), is_ready and tick)
    return tag("div", face, _name(state.seat_names[seat]))


def _opener(number: int) -> Html:
    review = do(ReviewFeature.review_at, f"{number} {OVERVIEW}")
    label = _("Review round {number}").format(number=number)
    return button(review, [number, icon("onward")], "opens-round", aria_label=label)


def _cell(seat: int, result: RoundResult, rules: Rules) -> Html:
    figure: list[Child] = [with_minus(result.scores[seat])]
    if seat in rules.shooters(result.takings):
        figure.insert(0, [image("span.moon", _("shot the moon"), icon("moon")), " "])
    if rules.jack and result.takings.jack in rules.shape.side_of(seat):
        name = card_name(JACK_OF_DIAMONDS)
        pip = tag("use", href=f"#suit-{JACK_OF_DIAMONDS.suit.value}")
        figure.append(image("svg.jack", name, tag("title", name), pip, viewBox="-11 -11 22 22"))
    return tag("td", figure)
