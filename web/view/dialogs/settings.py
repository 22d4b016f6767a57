"""The menu's page for the settings."""

from hearts.app.settings.feature import SettingsDialog
from hearts.app.settings.values import FULL_VOLUME, Back, Felt, Shading
from hearts.app.state import AppState
from hearts.app.table.preferences import Speed, SuitOrder
from hearts.engine.cards import SUIT_LETTERS, SUITS
from hearts.engine.shape import FOUR_SEATS
from hearts.text.message import Message, _, pgettext, with_commas
from hearts.text.names import COURT_LETTERS, SUIT_LABELS, USUAL_NAMES
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import choice, person, setting, switch
from web.view.tiles import suit_sign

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
SEAT_LABELS = (_("Your name"), _("On your left"), _("Across from you"), _("On your right"))
FROM_THE_ADDRESS = _("The link that you opened overrides this.")


@contents.register(SettingsDialog)
def settings(dialog: SettingsDialog, state: AppState) -> list[Html]:
    """Every choice, on one page."""
    chosen = state.settings
    large = switch("large_print", _("Large print"), chosen.large_print)
    speeds = {s: SPEEDS[s] for s in Speed if s is not Speed.INSTANT or s is chosen.speed}
    pace = choice(setting("speed"), _("Speed"), speeds, chosen.speed)
    return menu_page(dialog, [large, pace, _play(state), _names(state), _look(state)])


def _play(state: AppState) -> Child:
    chosen = state.settings
    volume = tag(
        "input",
        type="range",
        name=setting("volume"),
        id="volume",
        min=10,
        max=FULL_VOLUME,
        step=10,
        value=chosen.volume,
    )
    return [
        tag("h3", pgettext("a heading in the settings", "Playing")),
        (switch(name, label, getattr(chosen, name)) for name, label in HABITS.items()),
        switch(
            "counter",
            _("Card counter"),
            chosen.counter,
            _("Keeps count of the cards that have not been played"),
        ),
        warning_switch(state),
        switch("letter_keys", _("Keyboard shortcuts"), chosen.letter_keys),
        tag("h3", tag("label", _("Volume"), for_="volume")),
        volume,
    ]


def _look(state: AppState) -> Child:
    def swatch(look: str, name: Message, picture: Child = None) -> Child:
        return [tag(f"i.{look}", picture), tag("span.spoken", name)]

    def pips(order: SuitOrder) -> Child:
        suits = [SUITS[SUIT_LETTERS.index(letter)] for letter in order.value]
        name = tag("span.spoken", with_commas(SUIT_LABELS[suit] for suit in suits))
        return [
            tag("i.order", (tag(f"i.suit-{suit.value}", suit_sign(suit)) for suit in suits)),
            name,
        ]

    chosen = state.settings
    felts = {felt: swatch(f"swatch.felt-{felt}", name) for felt, name in FELTS.items()}
    backs = {
        back: swatch(f"back.back-{back}", name, symbol("back", "svg"))
        for back, name in BACKS.items()
    }
    return [
        choice(
            setting("shading"), _("Darken cards that cannot be played"), SHADINGS, chosen.shading
        ),
        choice(
            setting("four_colours"),
            _("Suit colours"),
            DECKS,
            "on" if chosen.four_colours else "off",
        ),
        switch(
            "english_letters", _("English letters on the cards: J, Q, K, A"), chosen.english_letters
        )
        if chosen.english_letters or any(str(each) != rank for rank, each in COURT_LETTERS.items())
        else None,
        choice(
            setting("suit_order"),
            _("Suit order"),
            {order: pips(order) for order in SuitOrder},
            chosen.suit_order,
        ),
        choice(setting("felt"), _("Table colour"), felts, chosen.felt),
        tag("p.note", FROM_THE_ADDRESS) if state.options.felt else None,
        choice(setting("back"), _("Card back"), backs, chosen.back),
    ]


def _names(state: AppState) -> Child:
    people = (
        person(seat, SEAT_LABELS[seat], state.settings, USUAL_NAMES[seat])
        for seat in FOUR_SEATS.seats
    )
    note = tag("p.note", FROM_THE_ADDRESS) if any(state.options.names) else None
    return [tag("h3", _("Names and faces")), people, note]


def warning_switch(state: AppState) -> Html:
    """Here, and at the end of the lessons."""
    note = _("The game asks first, and says why. Your statistics count that as help.")
    return switch("warns", _("Warn me before a big mistake"), state.settings.warns, note)
