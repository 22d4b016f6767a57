"""Pieces that dialogs share."""

from hearts.app import wording
from hearts.app.sitting import PLAYER
from hearts.app.wording.dialogs import LED
from hearts.cards import Card
from hearts.tricks import Plays, trick_points, winning_play
from web.markup import Child, Html, join, symbol, tag


def button(action: str, label: Child, look: str = "plain", first: bool = False) -> Html:
    """`first` marks the control that gets the focus as the dialog opens."""
    return tag(f"button.{look}", label, id=f"do-{action}", data_action=action, data_first=first)


def close_button(first: bool = False) -> Html:
    return tag(
        "button.round",
        symbol("icon-close"),
        id="do-close",
        data_action="close",
        data_first=first,
        aria_label=wording.BUTTONS["close"],
    )


def heading(text: Child) -> Html:
    return tag("h2", text, id="dialog-title")


def sheet(header: Child, body: Child, footer: Child = None) -> Html:
    return join(
        [tag("div.head", header), tag("div.body", body), footer and tag("div.foot", footer)]
    )


def scrolling(content: Child, label: str, first: bool = False) -> Html:
    """Something long, which keys can scroll."""
    return tag(
        "div.body",
        content,
        id="dialog-body",
        tabindex=0,
        role="group",
        aria_label=label,
        data_first=first,
    )


def picture(card: Card, *marks: str) -> Html:
    selector = ".".join(["span.picture", f"suit-{card.suit.value}", *marks])
    return tag(
        selector, symbol(f"face-{card}", "svg"), role="img", aria_label=wording.card_name(card)
    )


def trick_figures(trick: Plays, names: tuple[str, ...]) -> Child:
    """A full trick in the order played, and who took it."""
    best = winning_play(trick)
    cards = (
        tag(
            "figure",
            picture(card, *["winning"] * (card == best.card)),
            tag("figcaption", names[seat], tag("small", LED) if place == 0 else None),
        )
        for place, (seat, card) in enumerate(trick)
    )
    winner = None if best.seat == PLAYER else names[best.seat]
    return [tag("div.row", cards), tag("p.centred", wording.takes(winner, trick_points(trick)))]
