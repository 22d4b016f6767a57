"""The scoreboard."""

from hearts.app import wording
from hearts.app.narration import Narrator
from hearts.app.sitting import PLAYER, players_place
from hearts.app.state import AppState
from hearts.app.wording import dialogs as words
from hearts.app.wording.coach import REVIEW
from hearts.cards import parse_cards
from hearts.game import Game
from hearts.round import Round
from hearts.rules import moon_shooter
from web.markup import Html, join, symbol, tag
from web.panels.parts import button, heading, picture, scrolling


def scoreboard(state: AppState) -> Html:
    game = state.table.game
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
    answer = tag("p.answer", state.panel_note) if state.panel_note else None
    onward = button(
        "continue", words.NEW_GAME if game.is_over else words.NEXT_ROUND, "primary", True
    )
    return join(
        [
            _headline(game, Narrator(state.names)),
            scrolling(scores, words.SCORES),
            tag("div.foot", answer, button("review", REVIEW), onward),
        ]
    )


def _headline(game: Game, narrator: Narrator) -> Html:
    title = heading(narrator.outcome(game))
    if not game.is_over:
        return tag("div.head.centred", tag("div", title, tag("p.note", words.GOAL)))
    trophy = (
        tag("div.trophy", map(picture, parse_cards("QH KH AH")), aria_hidden="true")
        if PLAYER in game.winners
        else None
    )
    notes = [
        words.placing(players_place(game), wording.LEVELS[game.level]),
        narrator.moon(game.round),
    ]
    return tag(
        "div.head.centred.final",
        tag("div", trophy, title, (tag("p.note", note) for note in notes if note)),
    )


def _row(number: int, position: Round) -> Html:
    shooter = moon_shooter(position.points)
    moon = tag("span.moon", symbol("icon-moon"), tag("span", words.MOON))
    cells = (
        tag("td", moon if seat == shooter else score) for seat, score in enumerate(position.scores)
    )
    return tag("tr", tag("th", number, scope="row"), cells)
