"""Pieces that dialogs share."""

from collections.abc import Iterable, Mapping
from typing import Any

from hearts.app.play.sharing import SharingDialog
from hearts.app.settings.values import Settings
from hearts.app.table import narration
from hearts.app.table.seats import Mood
from hearts.coach.review import Rival
from hearts.engine.cards import Card
from hearts.engine.rules import Rules
from hearts.engine.tricks import Play, Plays, winning_play
from hearts.text.message import Message, Names, Text, _, pgettext, with_commas
from hearts.text.names import MAX_NAME_LENGTH, card_name, card_sign
from web.markup import Child, Html, symbol, tag

LED = pgettext("under the first card of a trick, in 7 letters", "led")


def button(
    action: str, label: Child, look: str = "plain", first: bool = False, value: object = None
) -> Html:
    """`first` marks the control that gets the focus as the dialog opens."""
    name = f"do-{action}" if value is None else f"do-{action}-{value}"
    return tag(f"button.{look}", label, id=name, data_action=action, value=value, data_first=first)


def begin_button(
    look: str, action: str, value: str, label: Child, name: Text | None = None, first: bool = False
) -> Html:
    """A button whose action begins an activity. `value` says which one, if it is not the next."""
    return tag(
        f"button.{look}",
        label,
        id=f"begin-{action} {value}".strip().replace(" ", "-"),
        data_action=action,
        value=value or None,
        aria_label=name,
        data_first=first,
    )


def rival_button(action: str, rival: Rival | None) -> Html | None:
    """It shows a friend's play of the round."""
    return rival and button(action, _("How {name} played").format(name=rival.name))


def round_button(action: str, icon: str, label: Text, look: str = "", **attributes: object) -> Html:
    """A button that is only a picture."""
    selector, picture = f"button.round{look and '.'}{look}", symbol(f"icon-{icon}")
    attributes = {"id": f"do-{action}", "data_action": action, "aria_label": label} | attributes
    return tag(selector, picture, **attributes)


def close_button(first: bool = False) -> Html:
    """The cross in a dialog's corner."""
    return round_button("close", "close", _("Close"), data_first=first)


def arrow(unit: str, by: int, label: Message, is_open: bool, first: bool = False) -> Html:
    """A button whose action is `turn-UNIT`, and whose value is 1 for later or -1 for earlier."""
    look = "later" if by > 0 else "earlier"
    # Not `disabled`, which would drop the focus at the end of the row.
    marks = {"id": f"do-{look}-{unit}", "aria_disabled": str(not is_open).lower()}
    return round_button(f"turn-{unit}", "onward", label, look, value=by, data_first=first, **marks)


def switch(name: str, label: Message, is_on: bool, note: Text = "") -> Html:
    """A setting that is on or off."""
    field = tag(
        "input",
        type="checkbox",
        name=f"setting:{name}",
        id=f"switch-{name}",
        value="on",
        checked=is_on,
    )
    return tag("label.rule", field, tag("span", label, tag("span.note", note) if note else None))


def portrait(face: str, mood: Mood = Mood.CALM) -> Html:
    """A face, in a ring."""
    return symbol(f"portrait-{face}-{mood}", "svg.face")


def face_button(seat: int, face: str) -> Html:
    """Each press gives the seat the next face."""
    return tag(
        "button.face-button",
        portrait(face),
        symbol("icon-onward"),
        id=f"face-{seat}",
        data_action="next-face",
        value=str(seat),
        aria_label=_("Change the face"),
        title=_("Change the face"),
    )


def name_field(seat: int, label: Text, name: str, placeholder: Text, /, **more: object) -> Html:
    """Where a seat's name is typed."""
    field = {"name": f"rename:{seat}", "id": f"rename-{seat}", "aria_label": label} | more
    return tag(
        "input.typed",
        type="text",
        value=name,
        placeholder=placeholder,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="off",
        **field,
    )


def person(seat: int, label: Text, settings: Settings, placeholder: Text, **more: object) -> Html:
    """A seat's face and its name, to change."""
    field = name_field(seat, label, settings.names[seat], placeholder, **more)
    return tag(
        "div.person",
        face_button(seat, settings.faces[seat]),
        tag("label", tag("span.note", label), field),
    )


def heading(text: Child) -> Html:
    """The title that names a dialog."""
    return tag("h2", text, id="dialog-title")


def sheet(header: Child, body: Child, footer: Child = None) -> list[Html]:
    """A dialog's three parts."""
    return [
        tag("div.head", header),
        tag("div.body", body),
        *([tag("div.foot", footer)] if footer else []),
    ]


def sending(dialog: SharingDialog, reply: Text) -> Child:
    """The foot of a dialog that has a text to send."""
    return [
        tag("p.answer", reply),
        button("copy", _("Copy"), "plain" if dialog.can_share else "primary", first=True),
        button("share-sheet", _("Share"), "primary") if dialog.can_share else None,
    ]


def question(title: Text, text: Text, safe: Message, *others: Html) -> list[Html]:
    """Asks before something is lost. The safe answer has the focus, and closes the dialog."""
    answers = [button("close", safe, "primary", first=True), *others]
    return sheet(heading(title), tag("p", text), answers)


def scrolling(content: Child, label: Text, first: bool = False) -> Html:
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
    """A whole card, with a face for each print size. `marks` are CSS classes."""
    selector = ".".join(["span.picture", f"suit-{card.suit.value}", *marks])
    faces = (symbol(f"{size}-{card}", f"svg.in-{size}") for size in ("face", "large"))
    return tag(selector, faces, role="img", aria_label=card_name(card))


def chip(play: Play, trick: Plays) -> Html:
    """A card's sign, marked if it was led or if it won."""
    marks = {"led": LED} if play == trick[0] else {}
    marks |= {"won": pgettext("a card", "won")} if play == winning_play(trick) else {}
    selector = ".".join(["span.chip", f"suit-{play.card.suit.value}", *marks])
    return tag(
        selector,
        card_sign(play.card),
        role="img",
        aria_label=with_commas([card_name(play.card), *marks.values()]),
    )


def trick_figures(trick: Plays, names: Names, rules: Rules) -> Child:
    """A full trick in the order played, and who took it."""
    best = winning_play(trick)
    cards = (
        tag(
            "figure",
            picture(card, *["winning"] * (card == best.card)),
            tag(
                "figcaption",
                tag("bdi", names[seat]),
                " ",
                tag("small", LED) if place == 0 else None,
            ),
        )
        for place, (seat, card) in enumerate(trick)
    )
    return [tag("div.row", cards), tag("p.centred", narration.trick_taken(trick, names, rules))]


def figures(scores: Iterable[tuple[Message, int | str | None]]) -> Html:
    """Large numbers side by side, each under its name. None is one still being worked out."""
    return tag(
        "div.figures",
        (
            tag("p", tag("span", name), " ", tag("b", "…" if score is None else score))
            for name, score in scores
        ),
    )


def choice(name: str, title: Message, options: Mapping[Any, Child], chosen: str) -> Html:
    """A row of radio buttons. `options` has each one's label by its value."""
    labels = (
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=name,
                value=value,
                id=f"{name.rpartition(':')[2]}-{number}",
                checked=value == chosen,
            ),
            tag("span", label),
        )
        for number, (value, label) in enumerate(options.items())
    )
    return tag("fieldset", tag("legend", title), tag("div.options", labels))
