"""The menu."""

from hearts.app.core.intents import name_of
from hearts.app.features.help.feature import MenuDialog
from hearts.app.settings.feature import SettingsFeature
from hearts.app.state import AppState
from hearts.text.message import _
from web.markup import Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import PAGES, page_button
from web.view.dialogs.parts import close_button, heading
from web.view.dialogs.progress import progress_notes


@contents.register(MenuDialog)
def menu(dialog: MenuDialog, state: AppState) -> list[Html]:
    """A row for each page, the languages, and the sound's switch."""
    notes = progress_notes(dialog.progress, dialog.today)
    rows = (page_button(page, notes.get(page), page == "friends") for page in PAGES)
    is_on = state.settings.sound
    sound = tag(
        "button.round",
        symbol("icon-sound" if is_on else "icon-muted"),
        id="sound",
        data_action=name_of(SettingsFeature.toggle_sound),
        aria_label=_("Sound"),
        aria_pressed=str(is_on).lower(),
    )
    head = tag("div.head", heading(_("Menu")), sound, close_button())
    return [head, tag("div.body.entries", rows, _languages(dialog), tag("p.answer", state.reply))]


def _languages(dialog: MenuDialog) -> Html:
    """Under a globe, and each in its own words, for someone who cannot read the rest."""
    options = (
        tag("option", name, value=each, lang=each, selected=each == dialog.language.wanted)
        for each, name in dialog.language.names.items()
    )
    field = tag(
        "select",
        options,
        name=name_of(SettingsFeature.change_language),
        id="language",
        aria_label=_("Language"),
    )
    return tag("div.entry.language", symbol("icon-language"), field)
