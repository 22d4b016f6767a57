"""The menu's pages: the settings and the deals, and the tabs that lead to the record."""

from collections.abc import Mapping

from hearts.app import wording
from hearts.app.settings import Speed
from hearts.app.state import AppState, Panel
from hearts.app.wording import dialogs as words
from web.markup import Child, Html, join, tag
from web.panels.parts import button, close_button, scrolling

PAGES = {Panel.SETTINGS: words.SETTINGS, Panel.RECORD: words.RECORD, Panel.DEALS: words.DEALS}


def menu_page(current: Panel, body: Child, footer: Child = None) -> Html:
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
    return join([head, scrolling(body, PAGES[current]), footer and tag("div.foot", footer)])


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


def deals(state: AppState) -> Html:
    link = tag("input", id="link", value=state.link, readonly=True, aria_label=words.SHARE)
    return menu_page(
        Panel.DEALS,
        [
            tag("h3", words.DAILY),
            tag("p", words.DAILY_NOTE),
            tag("div.buttons", button("daily", words.PLAY_DAILY)),
            tag("h3", words.SHARE),
            tag("p", words.SHARE_NOTE),
            tag("div.buttons.link", link, button("copy-link", words.COPY_LINK)),
        ],
        tag("p.answer", state.panel_note) if state.panel_note else None,
    )
