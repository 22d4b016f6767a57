"""The menu's pages: the settings and the record."""

from collections.abc import Mapping

from hearts.app import wording
from hearts.app.settings import Speed
from hearts.app.state import AppState, Panel
from hearts.app.stats import Record, Tally
from hearts.app.wording import dialogs as words
from hearts.game import Level
from web.markup import Child, Html, join, tag
from web.panels.parts import button, close_button, scrolling

PAGES = {Panel.SETTINGS: words.SETTINGS, Panel.RECORD: words.RECORD}


def menu_page(current: Panel, body: Child) -> Html:
    tabs = (
        tag(
            "button.tab",
            title,
            id=f"do-{page}",
            data_action=page,
            data_first=page is current,
            aria_current="page" if page is current else None,
        )
        for page, title in PAGES.items()
    )
    title = tag("h2.spoken", PAGES[current], id="dialog-title")
    head = tag("div.head", title, tag("div.tabs", tabs), close_button())
    return join([head, scrolling(body, PAGES[current])])


def settings(state: AppState) -> Html:
    chosen, playing = state.settings, state.table.game.level
    note = words.LEVEL_NOTES[chosen.level]
    if chosen.level is not playing:
        note += " " + words.level_waits(wording.LEVELS[playing])
    speeds = {
        s.value: words.SPEEDS[s] for s in Speed if s is not Speed.INSTANT or s is chosen.speed
    }
    levels = {level.value: name for level, name in wording.LEVELS.items()}
    return menu_page(
        Panel.SETTINGS,
        [
            _choice("level", words.OPPONENTS, levels, chosen.level),
            tag("p.note.two-lines", note),
            _choice("speed", words.SPEED, speeds, chosen.speed),
            _choice("deck", words.DECK, words.DECKS, "four" if chosen.four_colours else "two"),
        ],
    )


def _choice(name: str, title: str, options: Mapping[str, str], chosen: str) -> Html:
    labels = (
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=name,
                value=value,
                id=f"{name}-{value}",
                checked=value == chosen,
            ),
            tag("span", label),
        )
        for value, label in options.items()
    )
    return tag("fieldset", tag("legend", title), tag("div.options", labels))


def record(state: AppState) -> Html:
    tables = [_tallies(state.record, helped) for helped in (False, True)]
    reset = button("reset", words.RESET) if state.record.games else None
    return menu_page(
        Panel.RECORD,
        [
            tables if state.record.games else tag("p", words.NO_GAMES),
            tag("div.buttons", reset),
            tag("p.note", words.RECORD_NOTE),
        ],
    )


def _tallies(record: Record, helped: bool) -> Child:
    tallies = {level: record.tally(level, helped) for level in Level}
    columns = {
        wording.LEVELS[level]: _figures(tally) for level, tally in tallies.items() if tally.games
    }
    rows = (
        tag(
            "tr",
            tag("th", title, scope="row"),
            (tag("td", figures[key]) for figures in columns.values()),
        )
        for key, title in words.RECORD_ROWS.items()
    )
    names = tag("tr", tag("td"), (tag("th", name, scope="col") for name in columns))
    caption = tag("caption", words.HELPED if helped else words.UNAIDED)
    return (
        tag("table.record", caption, tag("thead", names), tag("tbody", rows)) if columns else None
    )


def _figures(tally: Tally) -> dict[str, str]:
    return {
        "games": str(tally.games),
        "wins": words.wins_share(tally.wins, tally.games),
        "places": " · ".join(map(str, tally.places)),
        "points": f"{tally.points / tally.rounds:.1f}",
        "moons": str(tally.moons),
        "streak": f"{tally.streak} ({tally.best_streak})",
    }
