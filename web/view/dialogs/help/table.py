"""What a tap on a part of the table opens: on a seat, on the counter, and on the title."""

from hearts.app.features.game.feature import GameFeature
from hearts.app.features.help.feature import (
    CounterDialog,
    HelpFeature,
    ScoresDialog,
    ThisGameDialog,
)
from hearts.app.state import AppState
from hearts.app.table.seats import Seat, seats
from hearts.engine.cards import SUITS
from hearts.text import house_rules
from hearts.text.message import Text, _, listed
from hearts.text.names import LEVEL_NOTES, LEVELS, SUIT_NAMES, card_name
from web.markup import Child, Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import points
from web.view.dialogs.parts import button, close_button, heading, scrolling
from web.view.dialogs.score_sheet import score_sheet
from web.view.tiles import ranks_out, tile


def _page(title: Text, body: Child) -> list[Html]:
    return [tag("div.head", heading(title), close_button(first=True)), scrolling(body, title)]


@contents.register(ScoresDialog)
def scores(dialog: ScoresDialog, state: AppState) -> list[Html]:
    """The finished rounds, and the cards that score in this one."""
    match, all_seats = state.table.match, [*seats(state.table)]
    piles = [
        _pile(name, seat)
        for name, seat in zip(state.seat_names, all_seats, strict=True)
        if seat.taken
    ]
    body = [
        tag("p.note", house_rules.goal(match.rules)),
        score_sheet(state, match.results[: match.number - 1], match.round.scores),
        tag("h3", _("Taken in this round")),
        piles or tag("p.note", _("Nobody has taken a point yet.")),
    ]
    return _page(_("Scores"), body)


def _pile(name: Text, seat: Seat) -> Html:
    cards = tag(
        "span", map(tile, seat.taken), role="img", aria_label=listed(map(card_name, seat.taken))
    )
    return tag("div.pile", tag("p", tag("bdi", name), tag("span.note", points(seat.points))), cards)


@contents.register(CounterDialog)
def counter(dialog: CounterDialog, state: AppState) -> list[Html]:
    """All that could be remembered of the other hands."""
    voids = (
        _("{name} has no {suit}.").format(name=name, suit=SUIT_NAMES[suit])
        for name, seat in [*zip(state.seat_names, seats(state.table), strict=True)][1:]
        for suit in seat.voids
    )
    ranks = (ranks_out(suit, state.table.view.unseen) for suit in SUITS)
    body = [tag("div.counted", ranks), (tag("p.line", each) for each in voids)]
    return _page(_("Cards that you have not seen"), body)


@contents.register(ThisGameDialog)
def this_game(dialog: ThisGameDialog, state: AppState) -> list[Html]:
    """What the table's corner says in short."""
    level, rules = state.table.match.level, state.table.match.rules
    lines = house_rules.differences(rules) or [_("The standard rules, with no house rule.")]
    body = [
        tag("h3", _("Rules")),
        (tag("p.line", line) for line in (house_rules.goal(rules), *lines)),
        tag("h3", _("Opponents")),
        tag("p", tag("b", LEVELS[level])),
        tag("p.note", LEVEL_NOTES[level]),
    ]
    buttons = [
        button(HelpFeature.open_help, _("How to play")),
        None if state.policy.exit_label else button(GameFeature.open_deals, _("Send this deal")),
    ]
    return [*_page(_("This game"), body), tag("div.foot", buttons)]
