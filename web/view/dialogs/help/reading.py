"""Dialogs that only show something: the help, and the last trick with the pass."""

from hearts.app.features.help.feature import HelpDialog, LookBackDialog
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.state import AppState
from hearts.app.table import narration
from hearts.engine.cards import Card, Cards
from hearts.engine.rules import JACK_BONUS
from hearts.engine.shape import FOUR_SEATS, Direction
from hearts.engine.tricks import full_tricks
from hearts.text import manual
from hearts.text.manual import EXAMPLES
from hearts.text.message import Message, Text, _
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import (
    button,
    chip,
    close_button,
    heading,
    picture,
    scrolling,
    trick_figures,
)


@contents.register(HelpDialog)
def help_page(dialog: HelpDialog, state: AppState) -> list[Html]:
    """The whole help on one page, under tabs that scroll to its sections."""
    help_title, entries_by_title = (
        _("How to play"),
        manual.sections(
            state.table.view.rules,
            state.is_framed,
            state.settings.letter_keys,
            state.settings.one_tap,
        ),
    )
    sections = (
        [
            tag("h3", title),
            tag(
                "dl",
                (
                    [tag("dt", term), _meaning(text, EXAMPLES.get(term, ""))]
                    for term, text in entries.items()
                ),
            ),
        ]
        for title, entries in entries_by_title.items()
    )
    head = tag("div.head", heading(help_title), close_button())
    tabs = (
        tag("button.tab", title, data_action="section", value=number)
        for number, title in enumerate(entries_by_title)
    )
    learn = button(LessonsFeature.begin, _("Learn by playing"), "quiet.wide")
    body = scrolling([learn, sections], help_title, first=True)
    return [head, tag("div.contents", tabs), body]


def _meaning(text: Text | list[Message], example: str) -> Html:
    words = tag("ul", (tag("li", line) for line in text)) if isinstance(text, list) else text
    cards = (_sample(*each.split(".")) for each in example.split())
    return tag("dd", tag("span.samples", cards, aria_hidden="true") if example else None, words)


def _sample(code: str, *marks: str) -> Html:
    """A card as the table would draw it."""
    card = Card.parse(code)
    worth = tag("b.worth", f"−{JACK_BONUS}") if "bonus" in marks else None
    paper = tag("span.paper", symbol(f"face-{card}", "svg"), worth)
    return tag(".".join(["span.sample", f"suit-{card.suit.value}", *marks]), paper)


@contents.register(LookBackDialog)
def look_back(dialog: LookBackDialog, state: AppState) -> list[Html]:
    """The last trick, or in a puzzle all of them; and what the player passed and received."""
    title = _("Earlier tricks") if dialog.shows_every_trick else _("Last trick")
    head = tag("div.head", heading(title), close_button(first=True))
    return [head, scrolling([_tricks(dialog, state), _the_pass(state)], title)]


def _tricks(dialog: LookBackDialog, state: AppState) -> Child:
    tricks, rules = full_tricks(state.table.settled_plays, FOUR_SEATS), state.table.view.rules
    if not tricks:
        return tag("p.note", _("No trick has been taken yet."))
    if not dialog.shows_every_trick:
        return trick_figures(tricks[-1], state.table.names, rules)
    names = tag("tr", tag("td"), (tag("th", name, scope="col") for name in state.seat_names))
    rows = (
        tag(
            "tr",
            tag("th", number, scope="row"),
            (tag("td", chip(play, trick)) for play in sorted(trick)),
        )
        for number, trick in enumerate(tricks, 1)
    )
    key = _("A dot marks the card that was led, and a gold edge the one that won.")
    return [tag("table.tricks", tag("thead", names), tag("tbody", rows)), tag("p.note.line", key)]


def _the_pass(state: AppState) -> Child:
    view = state.table.view
    if view.direction is Direction.NONE:
        return tag("p.note.centred", narration.NO_PASS)

    def three(title: Message, seat: int, cards: Cards) -> Child:
        return cards and tag(
            "div",
            tag("h3", title.format(name=state.table.names[seat])),
            tag("div.row", map(picture, cards)),
        )

    return tag(
        "div.exchange",
        three(_("Passed to {name}"), view.receiver, view.passed),
        three(_("From {name}"), view.giver, view.received),
    )
