"""What the player fills in: choices, switches, and people's names and faces."""

from collections.abc import Callable, Mapping
from typing import Any

from hearts.app.core.intents import do, name_of
from hearts.app.core.language import Language
from hearts.app.settings.feature import SettingsFeature
from hearts.app.settings.values import Settings
from hearts.app.table.seats import Mood
from hearts.text.message import Message, Text, _
from hearts.text.names import MAX_NAME_LENGTH
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.parts import button, icon


def field_name(method: Callable[..., object], what: object) -> str:
    """A field with this name calls the intent with `what` and its new value."""
    return f"{name_of(method)}:{what}"


def choice(name: str, title: Message, options: Mapping[Any, Child], chosen: str) -> Html:
    """A row of radio buttons. `options` has each one's label by its value."""
    labels = []
    for number, (value, label) in enumerate(options.items()):
        own_id, is_on = f"{name.rpartition(':')[2]}-{number}", value == chosen
        radio = tag("input", type="radio", name=name, value=value, id=own_id, checked=is_on)
        labels.append(tag("label", radio, tag("span", label)))
    return tag("fieldset", tag("legend", title), tag("div.options", labels))


def checkbox(label: Child, **field: object) -> Html:
    return tag("label.rule", tag("input", type="checkbox", **field), tag("span", label))


def switch(settings: Settings, name: str, label: Message, note: Text = "") -> Html:
    """A setting that is on or off."""
    field, is_on = field_name(SettingsFeature.set_field, name), getattr(settings, name)
    words = [label, note and tag("span.note", note)]
    return checkbox(words, name=field, id=f"switch-{name}", value="on", checked=is_on)


def text_field(selector: str, label: Text, value: str, **more: object) -> Html:
    return tag(selector, type="text", value=value, aria_label=label, autocomplete="off", **more)


def link_field(selector: str, label: Text, link: Text, **more: object) -> Html:
    return tag(selector, id="link", value=link, readonly=True, aria_label=label, **more)


def name_field(seat: int, label: Text, value: str, placeholder: Text, **more: object) -> Html:
    """Where a seat's name is typed."""
    field = {"name": field_name(SettingsFeature.rename, seat), "id": f"rename-{seat}"} | more
    return text_field(
        "input.typed", label, value, placeholder=placeholder, maxlength=MAX_NAME_LENGTH, **field
    )


def portrait(face: str, mood: Mood = Mood.CALM) -> Html:
    return symbol(f"portrait-{face}-{mood}", "svg.face")


def person(seat: int, label: Text, settings: Settings, placeholder: Text) -> Html:
    """A seat's name, and its face, which each press changes to the next."""
    change, tip = do(SettingsFeature.next_face, str(seat)), _("Change the face")
    picture = [portrait(settings.faces[seat]), icon("onward")]
    face = button(change, picture, "face-button", aria_label=tip, title=tip)
    field = name_field(seat, label, settings.names[seat], placeholder)
    return tag("div.person", face, tag("label", tag("span.note", label), field))


def languages(language: Language) -> Html:
    """Under a globe, and each in its own words, for someone who cannot read the rest."""
    options = (
        tag("option", name, value=each, lang=each, selected=each == language.wanted)
        for each, name in language.names.items()
    )
    change = name_of(SettingsFeature.change_language)
    field = tag("select", options, name=change, id="language", aria_label=_("Language"))
    return tag("div.entry.language", icon("language"), field)
