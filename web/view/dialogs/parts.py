"""Pieces that dialogs share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Intent, as_action, do, name_of
from hearts.app.play.sharing import SharingDialog
from hearts.app.settings.feature import SettingsFeature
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
    wanted: Intent, label: Child, look: str = "plain", first: bool = False, **more: object
) -> Html:
    """`first` marks the control that gets the focus as the dialog opens."""
    name, values = as_action(wanted)
    own_id = "-".join(["do", name, *values]).replace(" ", "-")
    hooks = {"id": own_id, "data_action": name, "value": "".join(values) or None}
    return tag(f"button.{look}", label, data_first=first, **hooks | more)


def rival_button(wanted: Intent, rival: Rival | None) -> Html | None:
    """It shows a friend's play of the round."""
    return rival and button(wanted, _("How {name} played").format(name=rival.name))


def round_button(wanted: Intent, icon: str, label: Text, look: str = "round", **more: Any) -> Html:
    """A button that is only a picture."""
    return button(wanted, symbol(f"icon-{icon}"), look, aria_label=label, **more)


def close_button(first: bool = False) -> Html:
    """The cross in a dialog's corner."""
    return round_button(Dialogs.close, "close", _("Close"), first=first)


def arrow(
    turn: Callable[[Any, str], object], by: int, label: Message, is_open: bool, first: bool = False
) -> Html:
    """A button whose intent is given 1 for later, or -1 for earlier."""
    look = "round.later" if by > 0 else "round.earlier"
    # Not `disabled`, which would drop the focus at the end of the row.
    is_closed = str(not is_open).lower()
    return round_button(
        do(turn, str(by)), "onward", label, look, first=first, aria_disabled=is_closed
    )


def field_name(method: Callable[..., object], what: object = None) -> str:
    """A field with this name calls the intent with `what`, if there is one, and its new value."""
    return name_of(method) if what is None else f"{name_of(method)}:{what}"


def setting(name: str) -> str:
    """The name of the field for one of the settings."""
    return field_name(SettingsFeature.set_field, name)


def switch(name: str, label: Message, is_on: bool, note: Text = "") -> Html:
    """A setting that is on or off."""
    field = tag(
        "input",
        type="checkbox",
        name=setting(name),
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
    change, label = do(SettingsFeature.next_face, str(seat)), _("Change the face")
    return button(
        change,
        [portrait(face), symbol("icon-onward")],
        "face-button",
        aria_label=label,
        title=label,
    )


def name_field(seat: int, label: Text, name: str, placeholder: Text, /, **more: object) -> Html:
    """Where a seat's name is typed."""
    field = {
        "name": field_name(SettingsFeature.rename, seat),
        "id": f"rename-{seat}",
        "aria_label": label,
    } | more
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
        button(
            SharingDialog.copy, _("Copy"), "plain" if dialog.can_share else "primary", first=True
        ),
        button(SharingDialog.share, _("Share"), "primary") if dialog.can_share else None,
    ]


def question(title: Text, text: Text, safe: Message, *others: Html) -> list[Html]:
    """Asks before something is lost. The safe answer has the focus, and closes the dialog."""
    answers = [button(Dialogs.close, safe, "primary", first=True), *others]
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
