"""One page for all that the player has played."""

from collections.abc import Iterator
from itertools import product

from hearts.app.core.intents import Action, do
from hearts.app.features.statistics.feature import ResetDialog, StatisticsDialog, StatisticsFeature
from hearts.app.features.statistics.figures import Statistics
from hearts.app.play.challenge import day_of
from hearts.app.play.company import nameless
from hearts.app.state import AppState
from hearts.app.storage.balance import Tally
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, TABLES
from hearts.match.people import Participant
from hearts.text.formats import Date, DateStyle, Number, percent
from hearts.text.house_rules import house_part, length_name, rules_name, table_name
from hearts.text.message import Message, Text, _, listed, pgettext, with_commas
from hearts.text.names import LEVELS, tidy_name
from web.markup import CHOOSE_FILE, Child, Html, classes, tag
from web.view.dialogs.charts import costs, trend
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import CARDS_SEEN, PAGES, menu_page
from web.view.dialogs.parts import button, figures, opener, points, question, table_row
from web.view.dialogs.progress import page_button, progress_notes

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
PLACES = (
    pgettext("a place", "First"),
    pgettext("a place", "Second"),
    pgettext("a place", "Third"),
    pgettext("a place", "Fourth"),
    pgettext("a place", "Fifth"),
    pgettext("a place", "Sixth"),
)


@contents.register(StatisticsDialog)
def statistics_page(dialog: StatisticsDialog, state: AppState) -> list[Html]:
    """Whether the player is getting better, what costs them most, and their past games."""
    counted, games = dialog.statistics.figures, dialog.statistics.figures.past
    notes = progress_notes(dialog.progress, dialog.today, in_full=True)
    has_results = bool(counted.games or games)
    has_played = bool(games or dialog.progress.played.value.begun)
    buttons = [
        has_played and button(StatisticsFeature.export, _("Export")),
        button(Action(CHOOSE_FILE), _("Import")),
        has_results and button(StatisticsFeature.ask_before_reset, _("Reset")),
    ]
    latest = reversed(games[-dialog.games_shown :])
    earlier = opener(StatisticsDialog.show_earlier_games, _("Earlier games"), is_open=False)
    body = [
        _results(counted, dialog.shows_levels) if counted.games else None,
        tag("h3", _("Past games")) if games else None,
        (_past_game(game, person) for game in latest for person in game.own),
        len(games) > dialog.games_shown and earlier,
        not has_results and tag("p.note", _("Finish a game to see how you are doing.")),
        tag("h3", _("Besides games")),
        (page_button(page, note) for page, note in notes.items()),
        tag("p.note.line", KEEPING),
        dialog.is_in_safari and tag("p.note.line", IN_SAFARI),
        tag("div.buttons", buttons),
    ]
    return menu_page(dialog, body, state.reply and tag("p.answer", state.reply))


@contents.register(ResetDialog)
def reset(dialog: ResetDialog, state: AppState) -> list[Html]:
    return question(
        _("Reset your statistics?"),
        _(
            "Your results and past games will be deleted. Lessons, puzzles, daily results and the "
            "standings with friends stay."
        ),
        _("Keep them"),
        button(ResetDialog.confirm, _("Reset")),
    )


def _results(counted: Statistics, shows_levels: bool) -> Child:
    won = str(percent(counted.wins / counted.games))
    return [
        figures([(_("Games"), counted.games), (_("Wins"), counted.wins), (_("Win rate"), won)]),
        trend(counted.losses),
        costs(counted.slips),
        opener(StatisticsDialog.toggle_levels, _("Results by level"), shows_levels),
        shows_levels and _by_level(counted),
    ]


def _by_level(counted: Statistics) -> Iterator[Child]:
    tables = sorted(TABLES, key=lambda table: table != STANDARD)
    for table, (house, helped) in product(tables, CAPTIONS):
        tallies = {each: counted.tallies.get((table, each, helped, house)) for each in Level}
        if levels := [
            _level(level, tally) for level, tally in tallies.items() if tally and tally.games
        ]:
            name = table_name(table) if table.words else ""
            yield [tag("h3", with_commas([name, CAPTIONS[house, helped]])), levels]


def _level(level: Level, tally: Tally) -> Html:
    rows: list[tuple[Message, int | str]] = [
        (_("Games"), tally.games),
        *zip(PLACES, tally.places, strict=False),
        (_("Points per round"), str(Number(tally.points / tally.rounds))),
        (_("Moons shot"), tally.moons),
        (_("Wins in a row, now"), tally.streak),
        (_("Wins in a row, at best"), tally.best_streak),
    ]
    cells = (table_row(name, [value]) for name, value in rows)
    return tag("table.record", tag("caption", LEVELS[level]), tag("tbody", cells))


def _past_game(game: PastGame, person: Participant) -> Html:
    """It opens the game, if its moves are still kept."""
    what = with_commas([*_what_was_played(game, person), CARDS_SEEN if game.help.is_known else ""])
    when = tag("span", tag("b", str(Date(game.day, DateStyle.SHORT))), tag("span.note", what))
    place = tag(classes("b", won=not person.place), PLACES[person.place])
    if game.is_unfinished:
        place = tag("b", _("Unfinished"))
    how = tag("span", place, tag("span.note", points(person.total)))
    revisit = do(StatisticsFeature.revisit, f"{game.id} {person.seat}")
    return button(revisit, [when, how], "entry.past", disabled=not game.moves)


def _what_was_played(game: PastGame, person: Participant) -> list[Text]:
    if game.kind is Kind.FRIENDS:
        names = {each: tidy_name(each.name) or nameless(at) for at, each in enumerate(game.people)}
        own = names.pop(person)
        if not names:
            return [_("With friends")]
        company = _("{name}, with {names}") if game.is_shared else _("With {names}")
        return [company.format(name=own, names=listed(names.values()))]
    if day_of(game):
        return [PAGES["calendar"][0]]
    house = rules_name(game.rules) if house_part(game.rules) != STANDARD else ""
    table = table_name(game.rules) if game.rules.table != STANDARD else ""
    return [LEVELS[game.level], table, length_name(game.rules), house]
