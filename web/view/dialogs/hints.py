"""Asking the coach about a card, here or in the review, and the warning before a big mistake."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from hearts.app.core.intents import do
from hearts.app.features.hints.dialogs import AskDialog, WarningDialog
from hearts.app.state import AppState
from hearts.app.table.narration import TOO_FEW
from hearts.coach.hinting import Answer
from hearts.engine.cards import Card, Cards
from hearts.text.formats import Number
from hearts.text.message import _, ngettext, sentences, with_commas
from hearts.text.names import after_the, card_name, signs
from web.markup import Html, classes, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import button, frame, question, table_row


@contents.register(AskDialog)
def ask(dialog: AskDialog, state: AppState) -> list[Html]:
    """The cards that can be chosen, and what is likely to happen with the one that is."""
    answer, best = dialog.answer, state.table.hint.cards if state.table.hint else ()
    body = [
        card_buttons(AskDialog.ask, dialog.cards, dialog.cards, dialog.chosen, best, {}),
        tag("p.note", _("Choose a card to compare with the hint, which is blue.")),
        tag("p.line", answer.text if answer else TOO_FEW),
        answer and figures_table(answer),
    ]
    show = answer and button(AskDialog.show, _("Show me"), "primary")
    return frame(_("Why not another card?"), body, [show])


@contents.register(WarningDialog)
def warning(dialog: WarningDialog, state: AppState) -> list[Html]:
    cards, why = dialog.answer.cards, sentences([dialog.answer.verdict, dialog.answer.reason])
    title, anyway = _("Play the {card}?").format(card=after_the(cards[0])), _("Play it anyway")
    if len(cards) > 1:
        title, anyway = _("Pass these cards?"), _("Pass them anyway")
    return question(title, why, _("Choose again"), button(WarningDialog.play_anyway, anyway))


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
        price = ngettext("risks {count} point", "risks {count} points", points) if points else ""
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
    # What two passes share comes first in both, so that the difference stands out.
    shared = {*answer.cards} & {*answer.best}
    both = (
        sorted(each, key=lambda card: (card not in shared, card))
        for each in (answer.cards, answer.best)[:columns]
    )
    names = _("This round"), *map(signs, both)
    head = tag("tr", (tag("th", name, scope="col") for name in names))
    rows = (table_row(label, map(str, figures[:columns])) for label, *figures in answer.figures)
    return tag("table.odds", tag("thead", head), tag("tbody", rows))
