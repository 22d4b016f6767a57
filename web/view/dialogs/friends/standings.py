"""A table's standings, and its games."""

from hearts.app.core.intents import do, name_of
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.friends.standings import Standing, StandingsDialog, name_in, standings
from hearts.app.settings.values import FACES
from hearts.app.state import AppState
from hearts.app.storage.saved_games import PastGame
from hearts.text.formats import Date, DateStyle, Number
from hearts.text.message import _, listed, pgettext, with_commas
from web.markup import Child, Html, tag
from web.view.dialogs import fields
from web.view.dialogs.contents import contents
from web.view.dialogs.friends.ways_in import CARRY_ON, STANDINGS
from web.view.dialogs.parts import button, frame, icon

TIMES = {"all": _("All time"), "tonight": _("Tonight")}
COLUMNS = (
    pgettext("a narrow column, in 7 letters", "Games"),
    pgettext("a narrow column, in 7 letters", "Wins"),
    pgettext("a narrow column, in words of 7 letters", "Points a round"),
    pgettext("a narrow column, in 7 letters", "Moons"),
)


@contents.register(StandingsDialog)
def standings_page(dialog: StandingsDialog, state: AppState) -> list[Html]:
    games, chosen = dialog.games, "tonight" if dialog.is_tonight else "all"
    times = fields.choice(name_of(StandingsDialog.choose_time), STANDINGS, TIMES, chosen)
    head = tag("tr", tag("td"), (tag("th", name, scope="col") for name in COLUMNS))
    table = tag("table.people", tag("thead", head), tag("tbody", map(_row, standings(games))))
    body: list[Child] = [
        tag("div.times", times),
        tag(
            "div",
            table if games else tag("p.note.line", _("No game has been finished yet.")),
            data_standings=True,
        ),
        map(_game, games[::-1][: dialog.games_shown]),
        len(games) > dialog.games_shown
        and button(StandingsDialog.show_earlier_games, _("Earlier games"), "plain.wide"),
    ]
    carry_on = button(do(FriendsFeature.carry_on, dialog.table_id), CARRY_ON, "quiet")
    return frame(STANDINGS, body, dialog.can_carry_on and carry_on)


def _row(each: Standing) -> Html:
    face = each.face in FACES and fields.portrait(each.face)
    name = tag("th", tag("span", face, tag("bdi", each.name)), scope="row")
    figures = each.games, each.wins, str(Number(each.points_a_round)), each.moons
    hooks = {"data_person": each.name, "data_games": str(each.games), "data_wins": str(each.wins)}
    return tag("tr", name, (tag("td", figure) for figure in figures), **hooks)


def _game(game: PastGame) -> Html:
    """It opens the game, if its moves are still kept."""
    winners = [name_in(game, each) for each in game.people if each.place == 0]
    outcome = _("The computer won")
    if winners:
        outcome = _("{names} won together") if winners[1:] else _("{names} won")
        outcome = outcome.format(names=listed(winners))
    placed = sorted(game.people, key=lambda each: each.total)
    totals = with_commas(f"{name_in(game, each)}\u00a0{each.total}" for each in placed)
    words = tag("span", tag("b", outcome), tag("span.note", totals))
    when = tag("span.note", str(Date(game.day, DateStyle.SHORT)))
    revisit = do(StandingsDialog.revisit, game.id)
    return button(revisit, [words, when, icon("onward")], "entry.result", disabled=not game.moves)
