"""The scoreboard."""

from hearts.app.narration import Narrator
from hearts.app.state import AppState
from hearts.app.wording import dialogs as words
from hearts.round import Round
from hearts.rules import moon_shooter
from web.markup import Html, join, symbol, tag
from web.panels.parts import button, heading, scrolling


def scoreboard(state: AppState) -> Html:
    game, narrator = state.table.game, Narrator(state.names)
    names = tag(
        "tr", tag("th", words.ROUND, scope="col"), (tag("th", n, scope="col") for n in state.names)
    )
    totals = (
        tag("td.lowest" if total == min(game.totals) else "td", total, data_total=seat)
        for seat, total in enumerate(game.totals)
    )
    scores = tag(
        "table.scores",
        tag("thead", names),
        tag("tbody", (_row(number, each) for number, each in enumerate(game.rounds, 1))),
        tag("tfoot", tag("tr", tag("th", words.TOTAL, scope="row"), totals)),
    )
    note = narrator.moon(game.round) if game.is_over else words.GOAL
    onward = button(
        "continue", words.NEW_GAME if game.is_over else words.NEXT_ROUND, "primary", True
    )
    return join(
        [
            tag(
                "div.head.centred", tag("div", heading(narrator.outcome(game)), tag("p.note", note))
            ),
            scrolling(scores, words.SCORES),
            tag("div.foot", onward),
        ]
    )


def _row(number: int, position: Round) -> Html:
    shooter = moon_shooter(position.points)
    moon = tag("span.moon", symbol("icon-moon"), tag("span", words.MOON))
    cells = (
        tag("td", moon if seat == shooter else score) for seat, score in enumerate(position.scores)
    )
    return tag("tr", tag("th", number, scope="row"), cells)
