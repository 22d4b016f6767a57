"""Cards in a dialog: to look at, or to ask the coach about."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from hearts.app.core.intents import do
from hearts.coach.hinting import Answer
from hearts.engine.cards import Card, Cards
from hearts.engine.tricks import Play, Plays, winning_play
from hearts.text.formats import Number
from hearts.text.message import _, ngettext, pgettext, with_commas
from hearts.text.names import card_name, card_sign, signs
from web.markup import Html, classes, symbol, tag
from web.view.dialogs.parts import button, image, table_row

LED = pgettext("under the first card of a trick, in 7 letters", "led")


def picture(card: Card, is_winning: bool = False) -> Html:
    """A whole card, with a face for each print size."""
    look = classes(f"span.picture.suit-{card.suit.value}", winning=is_winning)
    faces = (symbol(f"{size}-{card}", f"svg.in-{size}") for size in ("face", "large"))
    return image(look, card_name(card), faces)


def chip(play: Play, trick: Plays) -> Html:
    """A card's sign, marked if it was led or if it won."""
    led = LED if play == trick[0] else None
    won = pgettext("a card", "won") if play == winning_play(trick) else None
    look = classes(f"span.chip.suit-{play.card.suit.value}", led=led, won=won)
    return image(look, with_commas([card_name(play.card), led, won]), card_sign(play.card))


def card_buttons(
    ask: Callable[[Any, str], object],
    cards: Cards,
    legal: Cards,
    chosen: Cards,
    best: Cards,
    costs: Mapping[Card, float],
) -> Html:
    """A hand by suit. A card that is `legal` can be pressed, and shows its cost if it has one."""

    def card_button(card: Card) -> Html:
        cost = costs.get(card, 0)
        points = round(cost)
        price = ngettext("costs {count} point", "costs {count} points", points) if points else ""
        praise = _("the best choice") if card in best else ""
        return button(
            do(ask, str(card)),
            [symbol(f"corner-{card}", "svg"), cost >= 1 and tag("small", f"+{Number(points, 0)}")],
            classes(f"ask.suit-{card.suit.value}", best=card in best),
            id=f"ask-{card}",
            data_cost=costs.get(card),
            data_card=card in costs and card,
            disabled=card not in legal,
            aria_pressed=card in chosen,
            aria_label=with_commas([card_name(card), praise, price]),
        )

    suits = groupby(cards, lambda card: card.suit)
    return tag("div.asks", (tag("span", map(card_button, each)) for _suit, each in suits))


def figures_table(answer: Answer) -> Html:
    """How the round is likely to end after a choice, beside the best one."""
    columns = 1 if answer.is_best else 2
    names = _("This round"), *map(signs, (answer.cards, answer.best)[:columns])
    head = tag("tr", (tag("th", name, scope="col") for name in names))
    rows = (table_row(label, map(str, figures[:columns])) for label, *figures in answer.figures)
    return tag("table.odds", tag("thead", head), tag("tbody", rows))
