"""How to play together, and a guest's way in."""

from hearts.app.features.friends import company
from hearts.app.features.friends.dialogs import (
    DeviceDialog,
    FriendsDialog,
    JoinDialog,
    NoTableDialog,
)
from hearts.app.features.friends.network import Relay
from hearts.app.features.friends.saved import SavedTable
from hearts.app.features.friends.tables import NO_RELAY
from hearts.app.state import AppState
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.friends.view import Standing
from hearts.match.view import PLAYER
from hearts.text import house_rules
from hearts.text.message import Text, _, listed, pgettext, sentences
from hearts.text.names import LEVELS, as_another
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import (
    button,
    choice,
    close_button,
    heading,
    name_field,
    person,
    question,
    sheet,
)


def terms(level: Level, rules: Rules) -> Text:
    """What a table plays by, in full."""
    lines = house_rules.differences(rules)
    computer = _("The computer plays any empty seats, at the {level} level.")
    return sentences([house_rules.goal(rules), *lines, computer.format(level=LEVELS[level])])


def _own_name(state: AppState) -> Html:
    return person(PLAYER, _("Your name"), state.settings, "", data_name=True)


def _way(action: str, icon: str, title: Text, note: Text, value: object = None) -> Html:
    words = tag("span", tag("b", title), tag("span.note", note))
    return button(action, [symbol(f"icon-{icon}"), words], "way", value=value)


@contents.register(FriendsDialog)
def friends(dialog: FriendsDialog, state: AppState) -> list[Html]:
    """The two ways to play together, under any table to go back to."""
    relay, settings = dialog.doors.relay, state.settings
    invite = _way("invite", "deals", _("Send a link"), _("Everyone plays on their own device."))
    one_device = _way(
        "one-device", "device", _("Share this device"), _("Pass it round. It needs no connection.")
    )
    body: Child = [
        _own_name(state),
        map(_way_back, dialog.tables),
        invite
        if relay is Relay.READY
        else tag("div.way.pending")
        if relay is Relay.UNKNOWN
        else None,
        one_device,
        tag("p.note.line", NO_RELAY[relay]) if relay in NO_RELAY else None,
        tag("p.note.line", terms(settings.level, settings.rules)),
        button("rules-for-friends", _("Change the rules"), "link-like"),
    ]
    return menu_page(dialog, body)


def _way_back(table: SavedTable) -> Html:
    names = [as_another(name) for name in table.company if name]
    return _way(
        "back-to-table", "undo", _("Back to your table"), listed(names) if names else "", table.code
    )


@contents.register(DeviceDialog)
def one_device(dialog: DeviceDialog, state: AppState) -> list[Html]:
    """How many people, and their names in the order of play."""
    fields = (
        name_field(
            at,
            company.nameless(at),
            dialog.names[at],
            company.nameless(at),
            name=f"person-name:{at}",
        )
        for at in range(dialog.count)
    )
    counts = choice(
        "people-count", _("How many people?"), {str(n): n for n in (2, 3, 4)}, str(dialog.count)
    )
    deal = button("deal-on-device", pgettext("a verb", "Deal"), "primary", first=True)
    return sheet([heading(_("Share this device")), close_button()], [counts, fields], deal)


@contents.register(JoinDialog)
def join(dialog: JoinDialog, state: AppState) -> list[Html]:
    """A name to give, or what keeps the guest from a seat."""
    party, view = dialog.party, dialog.party.view
    host = view and as_another(view.sitters[0].name)
    title = (
        _("{name} invites you to play Hearts").format(name=host) if host else _("Join the table")
    )
    trouble = _trouble(dialog)
    can_ask = not party.has_asked and not (view and view.standing is Standing.FULL)
    body = [
        _own_name(state) if can_ask else None,
        tag("p.note", terms(view.level, view.rules)) if view and can_ask else None,
        tag("p.answer", trouble or ("" if can_ask else _("Connecting…")), role="status"),
    ]
    foot = (
        button("join", _("Join"), "primary", first=True)
        if can_ask
        else button("close", _("Cancel"), first=True)
    )
    return sheet([heading(title), close_button() if can_ask else None], body, foot)


def _trouble(dialog: JoinDialog) -> Text:
    party, view = dialog.party, dialog.party.view
    if party.is_other_release:
        return company.OTHER_RELEASE
    if party.is_refused:
        return company.REFUSED
    if party.is_cut_off:
        return company.CUT_OFF
    if party.is_unanswered:
        return _(
            "The host is not answering. Their page must be open, or they may have ended the "
            "table. Still trying…"
        )
    if view and view.standing is Standing.FULL:
        return _("This table is full.")
    if view and view.standing is Standing.WAITING:
        return _("Waiting for the host to give you a seat.")
    return ""


@contents.register(NoTableDialog)
def no_table(dialog: NoTableDialog, state: AppState) -> list[Html]:
    """Why there is no table to sit at."""
    return question(dialog.title, dialog.text, _("Close"))
