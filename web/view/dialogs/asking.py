"""What the hint's dialog and the review share: cards to ask about, and the figures of an answer."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from hearts.app.core.intents import name_of
from hearts.coach.hinting import Answer
from hearts.engine.cards import Card, Cards
from hearts.text.formats import Number
from hearts.text.message import _, ngettext, with_commas
from hearts.text.names import card_name, signs
from web.markup import Child, Html, symbol, tag


def card_buttons(
    ask: Callable[[Any, str], object],
    cards: Cards,
    legal: Cards,
    chosen: Cards,
    best: Cards,
    costs: Mapping[Card, float],
) -> Html:
    """A hand by suit. A card that is `legal` can be pressed, and shows its cost if it has one."""

    def button(card: Card) -> Html:
        cost = costs.get(card)
        points = None if cost is None else round(cost)
        price = points and ngettext("costs {count} point", "costs {count} points", points)
        looks = ["button.ask", f"suit-{card.suit.value}", *["best"] * (card in best)]
        return tag(
            ".".join(looks),
            symbol(f"corner-{card}", "svg"),
            tag("small", f"+{Number(points, 0)}") if points and cost and cost >= 1 else None,
            id=f"ask-{card}",
            data_action=name_of(ask),
            value=card,
            data_cost=cost,
            data_card=None if cost is None else card,
            disabled=card not in legal,
            aria_pressed=str(card in chosen).lower(),
            aria_label=with_commas(
                [card_name(card), _("the best choice") if card in best else "", price or ""]
            ),
        )

    suits = (
        tag("span", map(button, each)) for _suit, each in groupby(cards, lambda card: card.suit)
    )
    return tag("div.asks", suits)


def figures_table(answer: Answer) -> Child:
    """How the round is likely to end after a choice, beside the best one."""
    columns = 1 if answer.is_best else 2
    heads = (tag("th", signs(each), scope="col") for each in (answer.cards, answer.best)[:columns])
    rows = (
        tag(
            "tr",
            tag("th", label, scope="row"),
            (tag("td", str(each)) for each in figures[:columns]),
        )
        for label, *figures in answer.figures
    )
    head = tag("tr", tag("th", _("This round"), scope="col"), heads)
    return tag("table.odds", tag("thead", head), tag("tbody", rows))
