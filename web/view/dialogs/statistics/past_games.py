"""A row for a past game."""

from hearts.app.play.endings import day_of
from hearts.app.play.history import Kind, PastGame
from hearts.engine.rules import STANDARD
from hearts.text.formats import Date, DateStyle
from hearts.text.house_rules import length_name, of_usual_length, rules_name
from hearts.text.message import Text, _, listed, pgettext, with_commas
from hearts.text.names import LEVELS
from web.markup import Html, tag
from web.view.dialogs.menu_page import CARDS_SEEN, PAGES, points
from web.view.dialogs.parts import begin_button

PLACES = (
    pgettext("a place", "First"),
    pgettext("a place", "Second"),
    pgettext("a place", "Third"),
    pgettext("a place", "Fourth"),
)


def past_game(game: PastGame) -> Html:
    """It opens the game at its last scoreboard."""
    when = tag(
        "span",
        tag("b", str(Date(game.day, DateStyle.SHORT))),
        tag("span.note", with_commas([*_what_was_played(game), CARDS_SEEN if game.known else ""])),
    )
    how = tag(
        "span",
        tag("b" if game.place else "b.won", PLACES[game.place]),
        tag("span.note", points(game.total)),
    )
    return begin_button("entry.past", "past-game", game.id, [when, how])


def _what_was_played(game: PastGame) -> list[Text]:
    if game.kind is Kind.FRIENDS:
        own, *others = game.names or [""]
        company = _("{name}, with {names}") if own else _("With {names}")
        return [company.format(name=own, names=listed(others)) if others else _("With friends")]
    if day_of(game):
        return [PAGES["calendar"]]
    house = rules_name(game.rules) if of_usual_length(game.rules) != STANDARD else ""
    return [LEVELS[game.level], length_name(game.rules), house]
