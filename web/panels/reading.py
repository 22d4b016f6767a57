"""Dialogs that only show something: the help, and the last trick with the pass."""

from hearts.app import wording
from hearts.app.sitting import PLAYER
from hearts.app.state import AppState
from hearts.app.wording import dialogs as words
from hearts.app.wording import manual
from hearts.cards import Cards
from hearts.tricks import Direction, full_tricks
from web.markup import Child, Html, join, tag
from web.panels.parts import close_button, heading, picture, scrolling, trick_figures


def manual_page(_state: AppState) -> Html:
    sections = (
        [
            tag("h3", title),
            tag("dl", ([tag("dt", term), tag("dd", text)] for term, text in entries.items())),
        ]
        for title, entries in manual.SECTIONS.items()
    )
    head = tag("div.head", heading(manual.TITLE), close_button())
    contents = (
        tag("button.tab", title, data_action="section", value=number)
        for number, title in enumerate(manual.SECTIONS)
    )
    return join(
        [head, tag("div.contents", contents), scrolling(sections, manual.TITLE, first=True)]
    )


def look_back(state: AppState) -> Html:
    head = tag("div.head", heading(words.LAST_TRICK), close_button(first=True))
    return join([head, scrolling([_last_trick(state), _the_pass(state)], words.LAST_TRICK)])


def _last_trick(state: AppState) -> Child:
    tricks = full_tricks(state.table.game.round.plays)
    return trick_figures(tricks[-1], state.names) if tricks else tag("p.note", words.NO_TRICK_YET)


def _the_pass(state: AppState) -> Child:
    view = state.table.game.round.view(PLAYER)
    if view.direction is Direction.NONE:
        return tag("p.note.centred", wording.NO_PASS)

    def three(title: str, cards: Cards) -> Child:
        return cards and tag("div", tag("h3", title), tag("div.row", map(picture, cards)))

    return tag(
        "div.exchange",
        three(words.you_passed(state.names[view.direction.receiver(PLAYER)]), view.passed),
        three(words.you_received(state.names[view.direction.giver(PLAYER)]), view.received),
    )
