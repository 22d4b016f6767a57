"""How to play together, and a guest's way in."""

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Intent, do
from hearts.app.features.friends.dialogs import (
    DeviceDialog,
    FriendsDialog,
    JoinDialog,
    NamesDialog,
    NoTableDialog,
)
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.friends.network import Relay
from hearts.app.features.friends.tables import NO_RELAY
from hearts.app.features.game.feature import GameFeature
from hearts.app.play.company import nameless
from hearts.app.state import AppState
from hearts.app.storage.saved_games import OpenGame
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.match.relay.wire import Purpose
from hearts.match.seating import Admission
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
    field_name,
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


def _names(dialog: NamesDialog, state: AppState, may_add: bool = True) -> Child:
    """The player's, and those of any others at this device."""
    others = (
        name_field(
            at,
            nameless(at),
            name,
            nameless(at),
            name=field_name(NamesDialog.rename, at - 1),
            data_name=True,
        )
        for at, name in enumerate(dialog.others, 1)
    )
    add = button(NamesDialog.add_person, _("Add someone at this device"), "link-like")
    own = person(PLAYER, _("Your name"), state.settings, "", data_name=True)
    return [own, others, add if may_add and len(dialog.others) + 1 < dialog.most else None]


def _way(action: Intent, icon: str, title: Text, note: Text) -> Html:
    words = tag("span", tag("b", title), tag("span.note", note))
    return button(action, [symbol(f"icon-{icon}"), words], "way")


@contents.register(FriendsDialog)
def friends(dialog: FriendsDialog, state: AppState) -> list[Html]:
    """The two ways to play together, under any table to go back to."""
    relay, settings = dialog.relay, state.settings
    invite = _way(
        FriendsDialog.invite, "deals", _("Send a link"), _("Everyone plays on their own device.")
    )
    one_device = _way(
        FriendsDialog.share_device,
        "device",
        _("Share this device"),
        _("Pass it round. It needs no connection."),
    )
    body: Child = [
        _names(dialog, state, may_add=relay is Relay.READY),
        map(_way_back, dialog.tables),
        invite if relay is Relay.READY else None,
        tag("div.way.pending") if relay is Relay.UNKNOWN else None,
        one_device,
        tag("p.note.line", NO_RELAY[relay]) if relay in NO_RELAY else None,
        tag("p.note.line", terms(settings.level, settings.rules)),
        button(GameFeature.ask_for_rules, _("Change the rules"), "link-like"),
    ]
    return menu_page(dialog, body)


def _way_back(table: OpenGame) -> Html:
    names, back = (
        [as_another(name) for name in table.company if name],
        do(FriendsFeature.resume, table.id),
    )
    return _way(back, "undo", _("Back to your table"), listed(names) if names else "")


@contents.register(DeviceDialog)
def one_device(dialog: DeviceDialog, state: AppState) -> list[Html]:
    """How many people, and their names in the order of play."""
    options = {str(count): count for count in range(2, dialog.most + 1)}
    count = str(len(dialog.others) + 1)
    counts = choice(field_name(DeviceDialog.count_people), _("How many people?"), options, count)
    deal = button(DeviceDialog.deal, pgettext("a verb", "Deal"), "primary", first=True)
    body = [counts, _names(dialog, state, may_add=False)]
    return sheet([heading(_("Share this device")), close_button()], body, deal)


@contents.register(JoinDialog)
def join(dialog: JoinDialog, state: AppState) -> list[Html]:
    """A name to give, or what keeps the guest from a seat."""
    view, trouble = dialog.guest.view, _trouble(dialog)
    host = as_another(view.occupants[0].name) if view.occupants else ""
    title = heading(
        _("{name} invites you to play Hearts").format(name=host) if host else _("Join the table")
    )
    if dialog.guest.request.purpose is not Purpose.LOOK or view.admission is Admission.FULL:
        status = tag("p.answer", trouble or _("Connecting…"), role="status")
        return sheet(title, status, button(Dialogs.close, _("Cancel"), first=True))
    body = [
        _names(dialog, state),
        tag("p.note", terms(view.level, view.rules)) if view.occupants else None,
        tag("p.answer", trouble, role="status"),
    ]
    return sheet(
        [title, close_button()], body, button(JoinDialog.join, _("Join"), "primary", first=True)
    )


def _trouble(dialog: JoinDialog) -> Text:
    silence = _(
        "The host is not answering. Their page must be open, or they may have ended the "
        "table. Still trying…"
    )
    answers = {
        Admission.FULL: _("This table is full."),
        Admission.WAITING: _("Waiting for the host to give you a seat."),
        Admission.REFUSED: _("The host cannot give you a seat just now. You can ask again."),
    }
    answer = (
        silence if dialog.guest.is_host_silent else answers.get(dialog.guest.view.admission, "")
    )
    return dialog.link.trouble or answer


@contents.register(NoTableDialog)
def no_table(dialog: NoTableDialog, state: AppState) -> list[Html]:
    """Why there is no table to sit at."""
    return question(dialog.title, dialog.text, _("Close"))
