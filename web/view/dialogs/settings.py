"""The menu's page for the settings."""

from collections.abc import Mapping
from typing import Any

from hearts.app.settings.feature import SettingsDialog, SettingsFeature
from hearts.app.settings.values import FULL_VOLUME, Back, Felt, Settings, Shading
from hearts.app.state import AppState
from hearts.app.table.preferences import Speed, SuitOrder
from hearts.match.view import PLAYER
from hearts.text.message import Message, Text, _, pgettext, with_commas
from hearts.text.names import COURT_LETTERS, SUIT_LABELS, USUAL_NAMES, where
from web.markup import Child, Html, classes, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.fields import choice, field_name, person, switch
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import opener
from web.view.tiles import suit_sign, suits_in

SPEEDS = {
    Speed.RELAXED: pgettext("speed", "Relaxed"),
    Speed.NORMAL: pgettext("speed", "Normal"),
    Speed.FAST: pgettext("speed", "Fast"),
    Speed.INSTANT: pgettext("speed", "Instant"),
}
DECKS = {"off": _("Two colours"), "on": _("Four colours")}
SHADINGS = {
    Shading.FULL: pgettext("shading", "Full"),
    Shading.LIGHT: pgettext("shading", "Light"),
    Shading.OFF: pgettext("shading", "Off"),
}
FELTS = {
    Felt.GREEN: pgettext("a colour", "Green"),
    Felt.BLUE: pgettext("a colour", "Blue"),
    Felt.WINE: pgettext("a colour", "Wine"),
    Felt.SLATE: pgettext("a colour", "Slate"),
}
BACKS = {
    Back.RED: pgettext("a colour", "Red"),
    Back.BLUE: pgettext("a colour", "Blue"),
    Back.BLACK: pgettext("a colour", "Black"),
}
HABITS = {
    "waits_for_tap": _("Wait for a tap after each trick"),
    "plays_forced": _("Play my card when I have no choice"),
    "one_tap": _("One tap plays a card"),
}
FROM_THE_ADDRESS = _("The link that you opened overrides this.")


@contents.register(SettingsDialog)
def settings(dialog: SettingsDialog, state: AppState) -> list[Html]:
    chosen = state.settings
    speeds = {s: SPEEDS[s] for s in Speed if s is not Speed.INSTANT or s is chosen.speed}
    counter = _("Keeps count of the cards that you have not seen")
    volume = {"name": field_name(SettingsFeature.set_field, "volume"), "value": chosen.volume}
    body = [
        switch(chosen, "large_print", _("Large print")),
        _choice("speed", _("Speed"), speeds, chosen.speed),
        tag("h3", pgettext("a heading in the settings", "Playing")),
        (switch(chosen, name, label) for name, label in HABITS.items()),
        switch(chosen, "counter", _("Card counter"), counter),
        warning_switch(chosen),
        switch(chosen, "letter_keys", _("Keyboard shortcuts")),
        tag("h3", tag("label", _("Volume"), for_="volume")),
        tag("input", type="range", id="volume", min=10, max=FULL_VOLUME, step=10, **volume),
        tag(
            classes("div", unfolded=dialog.shows_looks),
            opener(SettingsDialog.toggle_looks, _("Names, faces and colours"), dialog.shows_looks),
            dialog.shows_looks and _look(state),
        ),
    ]
    return menu_page(dialog, body)


def warning_switch(chosen: Settings) -> Html:
    """Here, and at the end of the lessons."""
    note = _("The game asks first, and says why. Your statistics count that as help.")
    return switch(chosen, "warns", _("Warn me before a big mistake"), note)


def _choice(setting: str, title: Message, options: Mapping[Any, Child], chosen: str) -> Html:
    return choice(field_name(SettingsFeature.set_field, setting), title, options, chosen)


def _look(state: AppState) -> Child:
    chosen, shape, drawing = state.settings, state.table.view.shape, symbol("back", "svg")
    felts = {felt: _swatch(f"swatch.felt-{felt}", name) for felt, name in FELTS.items()}
    backs = {back: _swatch(f"back.back-{back}", name, drawing) for back, name in BACKS.items()}
    orders = {order: _pips(order) for order in SuitOrder}
    letters = switch(chosen, "english_letters", _("English letters on the cards: J, Q, K, A"))
    has_own_letters = any(str(each) != rank for rank, each in COURT_LETTERS.items())
    return [
        person(PLAYER, _("Your name"), chosen, USUAL_NAMES[PLAYER]),
        (person(seat, where(seat, shape), chosen, USUAL_NAMES[seat]) for seat in shape.seats[1:]),
        any(state.options.names) and tag("p.note", FROM_THE_ADDRESS),
        _choice("shading", _("Darken cards that cannot be played"), SHADINGS, chosen.shading),
        _choice("four_colours", _("Suit colours"), DECKS, "on" if chosen.four_colours else "off"),
        (chosen.english_letters or has_own_letters) and letters,
        _choice("suit_order", _("Suit order"), orders, chosen.suit_order),
        _choice("felt", _("Table colour"), felts, chosen.felt),
        tag("p.note", FROM_THE_ADDRESS) if state.options.felt else None,
        _choice("back", _("Card back"), backs, chosen.back),
    ]


def _swatch(look: str, name: Text, picture: Child = None) -> Child:
    return [tag(f"i.{look}", picture), tag("span.spoken", name)]


def _pips(order: SuitOrder) -> Child:
    pips = (tag(f"i.suit-{suit.value}", suit_sign(suit)) for suit in suits_in(order))
    return _swatch("order", with_commas(SUIT_LABELS[suit] for suit in suits_in(order)), pips)
