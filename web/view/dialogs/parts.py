"""A dialog's frame, and the buttons, pictures and figures that go in it."""

from collections.abc import Iterable
from typing import Any, Literal

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Action, Intent, do
from hearts.app.play.sharing import SharingDialog
from hearts.engine.cards import Card
from hearts.engine.tricks import Play, Plays, winning_play
from hearts.text.message import Message, Text, _, ngettext, pgettext, with_commas
from hearts.text.names import card_name, card_sign
from web.markup import Child, Html, classes, symbol, tag

LED = pgettext("under the first card of a trick, in 7 letters", "led")
# What has the focus as a dialog opens. A control of its "own" is marked `first`.
Focus = Literal["close", "body", "own"]


def frame(
    title: Text,
    body: Child,
    foot: Child = None,
    focus: Focus = "close",
    is_long: bool = True,
    head: Html | None = None,
) -> list[Html]:
    """Keys can scroll a long body. The usual head has the title, and a cross that closes."""
    head = head or tag("div.head", heading(title), close_button(focus == "close"))
    scrolling = {"id": "dialog-body", "tabindex": 0, "role": "group", "aria_label": title}
    middle = tag("div.body", body, data_first=focus == "body", **scrolling if is_long else {})
    return [head, middle, tag("div.foot", foot)] if foot else [head, middle]


def prompt(title: Text, body: Child, *buttons: Child, is_long: bool = False) -> list[Html]:
    """A dialog that only its buttons leave."""
    return frame(title, body, buttons, is_long=is_long, head=tag("div.head", heading(title)))


def question(title: Text, text: Text, safe: Message, *others: Html) -> list[Html]:
    """Asks before something is lost. The safe answer has the focus, and closes the dialog."""
    return prompt(title, tag("p", text), main_button(Dialogs.close, safe), others)


def heading(title: Text) -> Html:
    return tag("h2", title, id="dialog-title")


def hooks(wanted: Intent) -> dict[str, object]:
    """The attributes by which a press on an element asks for an intent."""
    name, values = wanted if isinstance(wanted, Action) else do(wanted)
    own_id = "-".join(["do", name, *values]).replace(" ", "-")
    return {"id": own_id, "data_action": name, "value": "".join(values) or None}


def button(
    wanted: Intent, label: Child, look: str = "plain", first: bool = False, **more: object
) -> Html:
    """`first` marks the control that gets the focus as the dialog opens."""
    return tag(f"button.{look}", label, data_first=first, **hooks(wanted) | more)


def main_button(wanted: Intent, label: Text) -> Html:
    """The gold one, which has the focus."""
    return button(wanted, label, "primary", first=True)


def round_button(
    wanted: Intent, picture: str, label: Text, look: str = "round", **more: Any
) -> Html:
    """A button that is only a picture."""
    return button(wanted, icon(picture), look, aria_label=label, **more)


def close_button(first: bool = False) -> Html:
    return round_button(Dialogs.close, "close", _("Close"), first=first)


def arrow(turn: Action, label: Message, is_open: bool, first: bool = False) -> Html:
    """A button whose action is given 1 for later, or -1 for earlier."""
    look = "round.later" if int(turn.values[0]) > 0 else "round.earlier"
    # Not `disabled`, which would drop the focus at the end of the row.
    return round_button(turn, "onward", label, look, first=first, aria_disabled=not is_open)


def sending(dialog: SharingDialog, reply: Text) -> Child:
    """The foot of a dialog that has a text to send."""
    look = "plain" if dialog.can_share else "primary"
    share = dialog.can_share and button(SharingDialog.share, _("Share"), "primary")
    return [tag("p.answer", reply), button(SharingDialog.copy, _("Copy"), look, first=True), share]


def icon(name: str) -> Html:
    """One of the small drawings, which a screen reader skips."""
    return symbol(f"icon-{name}")


def image(selector: str, label: Text, *drawing: Child, **more: object) -> Html:
    """An element that a screen reader reads as its label."""
    return tag(selector, drawing, role="img", aria_label=label, **more)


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


def points(total: int) -> Message:
    """As in "3 points"."""
    return ngettext("{count} point", "{count} points", total)


def figures(scores: Iterable[tuple[Message, int | str | None]]) -> Html:
    """Large numbers side by side, each under its name. One that is None is left out."""
    shown = ([tag("span", name), " ", tag("b", n)] for name, n in scores if n is not None)
    return tag("div.figures", (tag("p", each) for each in shown))


def table_row(name: Child, cells: Iterable[Child]) -> Html:
    return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))


def opener(wanted: Intent, label: Text, is_open: bool) -> Html:
    """A row that unfolds more of its dialog."""
    return button(wanted, [label, icon("onward")], "opener", aria_expanded=is_open)
