"""A row for a past game."""

from hearts.app.core.intents import do
from hearts.app.features.statistics.feature import StatisticsFeature
from hearts.app.play.challenge import day_of
from hearts.app.play.company import nameless
from hearts.app.storage.saved_games import Kind, Participant, PastGame
from hearts.engine.rules import STANDARD
from hearts.text.formats import Date, DateStyle
from hearts.text.house_rules import length_name, of_usual_length, rules_name
from hearts.text.message import Text, _, listed, pgettext, with_commas
from hearts.text.names import LEVELS, tidy_name
from web.markup import Html, tag
from web.view.dialogs.menu_page import CARDS_SEEN, PAGES, points
from web.view.dialogs.parts import button

PLACES = (
    pgettext("a place", "First"),
    pgettext("a place", "Second"),
    pgettext("a place", "Third"),
    pgettext("a place", "Fourth"),
)


def past_game(game: PastGame) -> list[Html]:
    """One for each person who played here. It opens the game, if its moves are still kept."""
    return [_row(game, person) for person in game.own]


def _row(game: PastGame, person: Participant) -> Html:
    what = with_commas([*_what_was_played(game, person), CARDS_SEEN if game.help.is_known else ""])
    when = tag("span", tag("b", str(Date(game.day, DateStyle.SHORT))), tag("span.note", what))
    place = tag("b" if person.place else "b.won", PLACES[person.place])
    how = tag("span", place, tag("span.note", points(person.total)))
    revisit = do(StatisticsFeature.revisit, f"{game.id} {person.seat}")
    return button(revisit, [when, how], "entry.past", disabled=not game.moves)


def _what_was_played(game: PastGame, person: Participant) -> list[Text]:
    if game.kind is Kind.FRIENDS:
        names = {each: tidy_name(each.name) or nameless(at) for at, each in enumerate(game.people)}
        own = names.pop(person)
        company = _("{name}, with {names}") if game.is_shared else _("With {names}")
        return [
            company.format(name=own, names=listed(names.values())) if names else _("With friends")
        ]
    if day_of(game):
        return [PAGES["calendar"][0]]
    house = rules_name(game.rules) if of_usual_length(game.rules) != STANDARD else ""
    return [LEVELS[game.level], length_name(game.rules), house]
