"""One page for all that the player has played."""

from collections.abc import Iterator
from itertools import product

from hearts.app.core.intents import Action, Intent
from hearts.app.features.statistics.feature import ResetDialog, StatisticsDialog, StatisticsFeature
from hearts.app.features.statistics.figures import Statistics
from hearts.app.state import AppState
from hearts.app.storage.balance import Tally
from hearts.engine.level import Level
from hearts.text.formats import Number, percent
from hearts.text.message import Message, _
from hearts.text.names import LEVELS
from web.markup import CHOOSE_FILE, Child, Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page, page_button
from web.view.dialogs.parts import button, figures, question
from web.view.dialogs.progress import progress_notes
from web.view.dialogs.statistics.charts import costs, trend
from web.view.dialogs.statistics.past_games import PLACES, past_game

KEEPING = _("All this is kept only in this browser. Export it to a file to be safe.")
IN_SAFARI = _(
    "Safari deletes it after a week without a visit. A copy of the game on your Home Screen keeps "
    "it, but starts empty: export here, and import there."
)
# By whether the games had house rules, and then whether they had help.
CAPTIONS = {
    (False, False): _("Standard rules, without help"),
    (False, True): _("Standard rules, with help or cards seen before"),
    (True, False): _("House rules, without help"),
    (True, True): _("House rules, with help or cards seen before"),
}


@contents.register(StatisticsDialog)
def statistics_page(dialog: StatisticsDialog, state: AppState) -> list[Html]:
    """Whether the player is getting better, what costs them most, and their past games."""
    counted, games = dialog.statistics.figures, dialog.statistics.figures.past
    notes = progress_notes(dialog.progress, dialog.today, in_full=True)
    empty = tag("p.note", _("Finish a game to see how you are doing."))
    past = [
        tag("h3", _("Past games")),
        map(past_game, reversed(games[-dialog.games_shown :])),
        _opener(StatisticsDialog.show_earlier_games, _("Earlier games"), is_open=False)
        if len(games) > dialog.games_shown
        else None,
    ]
    levels = _opener(StatisticsDialog.toggle_levels, _("Results by level"), dialog.shows_levels)
    buttons = [
        button(StatisticsFeature.export, _("Export"))
        if games or dialog.progress.played.value.begun
        else None,
        button(Action(CHOOSE_FILE), _("Import")),
        button(StatisticsFeature.ask_before_reset, _("Reset")) if counted.games or games else None,
    ]
    body = [
        [_summary(counted), trend(counted.losses), costs(counted.slips)] if counted.games else None,
        [levels, _by_level(counted) if dialog.shows_levels else None] if counted.games else None,
        past if games else None,
        None if games or counted.games else empty,
        tag("h3", _("Besides games")),
        (page_button(page, note) for page, note in notes.items()),
        tag("p.note.line", KEEPING),
        tag("p.note.line", IN_SAFARI) if dialog.is_in_safari else None,
        tag("div.buttons", buttons),
    ]
    return menu_page(dialog, body, tag("p.answer", state.reply) if state.reply else None)


@contents.register(ResetDialog)
def reset(dialog: ResetDialog, state: AppState) -> list[Html]:
    """Before the statistics are cleared."""
    return question(
        _("Reset your statistics?"),
        _("Your results and past games will be deleted. Lessons, puzzles and daily results stay."),
        _("Keep them"),
        button(ResetDialog.confirm, _("Reset")),
    )


def _opener(wanted: Intent, label: Message, is_open: bool) -> Html:
    return button(
        wanted, [label, symbol("icon-onward")], "opener", aria_expanded=str(is_open).lower()
    )


def _summary(counted: Statistics) -> Html:
    won = str(percent(counted.wins / counted.games))
    return figures([(_("Games"), counted.games), (_("Wins"), counted.wins), (_("Win rate"), won)])


def _by_level(counted: Statistics) -> Iterator[Child]:
    for house, helped in product((False, True), repeat=2):
        tallies = {level: counted.tallies.get((level, helped, house), Tally()) for level in Level}
        if levels := [_level(level, tally) for level, tally in tallies.items() if tally.games]:
            yield [tag("h3", CAPTIONS[house, helped]), levels]


def _level(level: Level, tally: Tally) -> Html:
    rows: list[tuple[Message, int | str]] = [
        (_("Games"), tally.games),
        *zip(PLACES, tally.places, strict=False),
        (_("Points per round"), str(Number(tally.points / tally.rounds))),
        (_("Moons shot"), tally.moons),
        (_("Wins in a row, now"), tally.streak),
        (_("Wins in a row, at best"), tally.best_streak),
    ]
    cells = (tag("tr", tag("th", name, scope="row"), tag("td", value)) for name, value in rows)
    return tag("table.record", tag("caption", LEVELS[level]), tag("tbody", cells))
