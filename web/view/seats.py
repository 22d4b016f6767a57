"""Draws the seats and the card counter."""

from functools import lru_cache

from hearts.app.state import AppState
from hearts.app.table.layout import SIDES
from hearts.app.table.seats import Seat
from hearts.engine.cards import Cards, Suit
from hearts.engine.shape import Shape
from hearts.match.view import PLAYER
from hearts.text.message import Text, _, listed
from hearts.text.names import SUIT_NAMES, card_name
from web.markup import Html, join, tag
from web.platform.dom import Nodes
from web.view.tiles import ranks_out, suit_sign, tile

FIRST_WIDE = "\u2e80"  # a Chinese character counts as two letters


def arrange_seats(nodes: Nodes, shape: Shape) -> None:
    """Put each seat on its side of the table, and the rest away."""
    sides = SIDES[shape.size]
    for seat in range(1, max(SIDES)):
        side = sides[seat] if seat < shape.size else "unused"
        nodes[side].element.append(nodes[f"seat-{seat}"].element)
    nodes["board"].attribute("data-seats", shape.size)
    nodes["board"].element.toggleAttribute("data-partners", shape.has_partners)


def show_seats(nodes: Nodes, seats: tuple[Seat, ...], state: AppState) -> None:
    company = state.company
    bubbles = company.bubbles if company else ()
    for number, seat in enumerate(seats):
        node = nodes[f"seat-{number}"]
        node.flag("data-to-play", seat.has_turn)
        node.flag("data-scored", seat.points > 0)
        node.flag("data-gained", seat.points < 0)
        is_away = company and number in company.away
        node.attribute("data-away", number if is_away else None)
        nodes[f"helped-{number}"].flag("hidden", not (company and number in company.helped))
        nodes[f"bubble-{number}"].text(bubbles[number] if bubbles else "")
        taken = nodes[f"taken-{number}"]
        taken.flag("hidden", not seat.taken)
        taken.markup(_pile(seat.taken))
        taken.attribute("aria-label", str(_taken_label(seat.taken)) if seat.taken else None)
        nodes[f"portrait-{number}"].point_at(f"portrait-{state.faces[number]}-{seat.mood}")
        nodes[f"name-{number}"].style(_letters(state.seat_names[number]))
        if number != PLAYER:
            nodes[f"fan-{number}"].style(f"--held:{seat.cards}")
            voids = seat.voids if state.settings.counter else ()
            nodes[f"voids-{number}"].markup(join(map(_void, voids)))
    if state.settings.counter:
        nodes["counts"].markup(join(ranks_out(state.table.view)))


def _taken_label(cards: Cards) -> Text:
    return _("Taken: {cards}.").format(cards=listed(map(card_name, cards)))


@lru_cache(maxsize=8)
def _pile(cards: Cards) -> Html:
    """The styles show the hearts only where there is room."""
    return join(map(tile, cards))


def _void(suit: Suit) -> Html:
    label = _("Has no {suit}.").format(suit=SUIT_NAMES[suit])
    return tag("span.void", suit_sign(suit), role="img", aria_label=label)


def _letters(name: Text) -> str:
    """How wide a name and its longest word are, by which the styles shrink a long one."""
    words = [sum(1 + (each >= FIRST_WIDE) for each in word) for word in str(name).split()]
    return f"--letters:{sum(words) + len(words) - 1};--word:{max(words, default=1)}"
