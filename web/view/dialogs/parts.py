"""A dialog's frame, and the buttons, words and tables that go in it."""

from collections.abc import Iterable
from typing import Any, Literal

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Action, Intent, as_action
from hearts.app.play.sharing import SharingDialog
from hearts.text.message import Message, Text, _, ngettext
from web.markup import Child, Html, symbol, tag

# What has the focus as a dialog opens. A control of its "own" is marked `first`.
Focus = Literal["close", "body", "own"]


def frame(
    title: Text, body: Child, foot: Child = None, focus: Focus = "close", is_long: bool = True
) -> list[Html]:
    """A dialog with a cross in its corner. Keys can scroll one that is long."""
    middle = scrolling(body, title, focus == "body") if is_long else tag("div.body", body)
    return [head(title, close_button(focus == "close")), middle, *footer(foot)]


def prompt(title: Text, body: Child, *buttons: Child) -> list[Html]:
    """A short dialog, which only its buttons leave."""
    return [head(title), tag("div.body", body), *footer(buttons)]


def question(title: Text, text: Text, safe: Message, *others: Html) -> list[Html]:
    """Asks before something is lost. The safe answer has the focus, and closes the dialog."""
    return prompt(title, tag("p", text), main_button(Dialogs.close, safe), others)


def heading(title: Text) -> Html:
    """The title that names a dialog."""
    return tag("h2", title, id="dialog-title")


def head(title: Text, *buttons: Child) -> Html:
    """The top of a dialog."""
    return tag("div.head", heading(title), buttons)


def scrolling(body: Child, label: Text, first: bool = False) -> Html:
    """A long body, which keys can scroll."""
    reachable = {"tabindex": 0, "role": "group", "aria_label": label}
    return tag("div.body", body, id="dialog-body", data_first=first, **reachable)


def footer(foot: Child) -> list[Html]:
    """The bottom of a dialog, if there is anything to go in it."""
    return [tag("div.foot", foot)] if foot else []


def hooks(wanted: Intent) -> dict[str, object]:
    """The attributes by which a press on an element asks for an intent."""
    name, values = as_action(wanted)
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
    """The cross in a dialog's corner."""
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


def points(total: int) -> Message:
    """As in "3 points"."""
    return ngettext("{count} point", "{count} points", total)


def figures(scores: Iterable[tuple[Message, int | str | None]]) -> Html:
    """Large numbers side by side, each under its name. One that is None is left out."""
    shown = ([tag("span", name), " ", tag("b", n)] for name, n in scores if n is not None)
    return tag("div.figures", (tag("p", each) for each in shown))


def table_row(name: Child, cells: Iterable[Child]) -> Html:
    """A row under its name."""
    return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
