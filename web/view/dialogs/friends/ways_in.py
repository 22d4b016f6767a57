"""The ways to a table: opening one, joining one, and going back to one."""

from collections.abc import Iterator

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Intent, do, name_of
from hearts.app.features.friends import news
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.friends.network import Relay
from hearts.app.features.friends.tables import NO_RELAY
from hearts.app.features.friends.ways_in import (
    DEVICE_TABLE,
    MOST_PEOPLE,
    DeviceDialog,
    FriendsDialog,
    JoinDialog,
    KnownTable,
    NamesDialog,
    NoTableDialog,
    QuestionDialog,
)
from hearts.app.features.game.feature import GameFeature
from hearts.app.play.company import nameless
from hearts.app.settings.values import FACES
from hearts.app.state import AppState
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.match.people import HOST_SEAT
from hearts.match.relay.wire import Purpose
from hearts.match.seating import Admission
from hearts.match.view import PLAYER
from hearts.text import house_rules
from hearts.text.message import Text, _, listed, pgettext, sentences
from hearts.text.names import LEVELS, as_another
from web.markup import Child, Html, tag
from web.view.dialogs import fields
from web.view.dialogs.contents import contents
from web.view.dialogs.game import ENTER_DEAL
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import button, frame, icon, main_button, prompt, question, round_button

STANDINGS, CARRY_ON = _("Standings"), _("Open a new table with these standings")
NO_HOST = _(
    "Waiting for the host, who is not here. The table appears as soon as they open the link, "
    "unless they have ended it."
)
FULL = _("This table is full, and has no room for more watchers.")
REMOVED = _("The host has removed you from the table. You can ask to join again.")


@contents.register(FriendsDialog)
def friends(dialog: FriendsDialog, state: AppState) -> list[Html]:
    """The two ways to play together, under any tables to go back to."""
    relay, settings, tables = dialog.relay, state.settings, dialog.tables
    apart = sentences([_("Everyone plays on their own device."), dialog.reach])
    links = (GameFeature.ask_for_rules, _("Change the rules")), (GameFeature.open_deals, ENTER_DEAL)
    here = _("Pass it round. It needs no connection.")
    body = [
        map(_known_table, tables),
        bool(tables) and tag("h3", _("A new table")),
        dialog.carried
        and tag(
            "p.answer.line",
            _("The standings go on at this new table. It has a new link, which you must send."),
        ),
        names(dialog, state, may_add=relay is Relay.READY),
        relay is Relay.READY and _way(FriendsDialog.invite, "deals", _("Send a link"), apart),
        relay is Relay.UNKNOWN and tag("div.way.pending"),
        _way(FriendsDialog.share_device, "device", _("Share this device"), here),
        relay in NO_RELAY and tag("p.note.line", NO_RELAY[relay]),
        tag("p.note.line", terms(settings.level, settings.rules)),
        tag("div.links.spread", (button(*each, "link-like") for each in links)),
    ]
    return menu_page(dialog, body)


def _known_table(table: KnownTable) -> Child:
    card, saved = table.card, table.saved
    standings = do(FriendsFeature.show_standings, card.id)
    forget = button(
        do(FriendsFeature.forget, saved.id if saved else card.id), _("Forget"), "link-like"
    )
    if saved is None:
        usual = _("On this device") if card.id == DEVICE_TABLE.id else news.WITH_FRIENDS
        return [_way(standings, "record", STANDINGS, card.name or usual), tag("div.links", forget)]
    people = [as_another(name) for name in saved.company if name]
    back, title = do(FriendsFeature.resume, saved.id), card.name or _("Back to your table")
    results = table.has_standings and button(standings, STANDINGS, "link-like")
    way = _way(back, "undo", title, listed(people) if people else "")
    return [way, tag("div.links", results, forget)]


def terms(level: Level, rules: Rules) -> Text:
    """How a table differs from the usual game."""
    is_usual = (rules.rounds, rules.end_total) == (STANDARD.rounds, STANDARD.end_total)
    lines = house_rules.table_line(rules), *house_rules.differences(rules)
    computer = _("The computer plays any empty seats, at the {level} level.")
    return sentences(
        ["" if is_usual else house_rules.goal(rules), *lines, computer.format(level=LEVELS[level])]
    )


def names(dialog: NamesDialog, state: AppState, may_add: bool = True) -> Iterator[Child]:
    """The player's name and face, and the names of any others at this device."""
    own = fields.name_field(
        PLAYER, _("Your name"), state.settings.names[PLAYER], "", data_name=True
    )
    yield _person(dialog.face, _("Your name"), own)
    faces = {
        face: [fields.portrait(face), tag("span.spoken", _("Face {number}").format(number=face))]
        for face in FACES
        if face == dialog.face or face not in dialog.taken_faces
    }
    picker = fields.choice(name_of(NamesDialog.choose_face), _("Your face"), faces, dialog.face)
    yield tag("div.faces", picker)
    for at, each in enumerate(dialog.companions):
        label, rename = nameless(at + 1), fields.field_name(NamesDialog.rename, at)
        field = fields.name_field(at + 1, label, each.typed, "", name=rename, data_name=True)
        remove = round_button(do(NamesDialog.remove_person, str(at)), "close", _("Remove"))
        yield _person(each.face, label, field, may_add and remove)
    if may_add and len(dialog.others) + 1 < MOST_PEOPLE:
        yield button(NamesDialog.add_person, _("Add someone at this device"), "link-like")


def _person(face: str, label: Text, field: Html, more: Child = None) -> Html:
    words = tag("label", tag("span.note", label), field)
    return tag("div.person", fields.portrait(face), words, more)


def _way(action: Intent, picture: str, title: Text, note: Text) -> Html:
    words = tag("span", tag("b", tag("bdi", title)), tag("span.note", note))
    return button(action, [icon(picture), words], "way")


@contents.register(DeviceDialog)
def one_device(dialog: DeviceDialog, state: AppState) -> list[Html]:
    """How many people, and their names in the order of play."""
    options = {str(count): count for count in range(2, dialog.most + 1)}
    field, count = name_of(DeviceDialog.count_people), str(len(dialog.others) + 1)
    fourth = {"name": name_of(DeviceDialog.choose_fourth), "checked": dialog.has_fourth}
    body = [
        fields.choice(field, _("How many people?"), options, count),
        dialog.offers_fourth
        and fields.checkbox(_("Add the computer as a fourth"), id="fourth", value="on", **fourth),
        names(dialog, state, may_add=False),
    ]
    deal = main_button(DeviceDialog.deal, pgettext("a verb", "Deal"))
    return frame(_("Share this device"), body, deal, focus="own", is_long=False)


@contents.register(JoinDialog)
def join(dialog: JoinDialog, state: AppState) -> list[Html]:
    """A name to give, or what keeps the guest from the table."""
    guest, view = dialog.guest, dialog.guest.view
    trouble = dialog.link.trouble or (NO_HOST if guest.is_host_silent else "")
    title: Text = dialog.saved.table.name or _("Join the table")
    if view.occupants and (host := as_another(view.occupants[HOST_SEAT].name)):
        title = _("{name} invites you to play Hearts").format(name=host)
    is_removed = view.admission is Admission.REMOVED
    is_asked = guest.request.purpose is not Purpose.LOOK and not is_removed
    if trouble or is_asked or not view.occupants or view.admission is Admission.FULL:
        status = trouble or (FULL if view.admission is Admission.FULL else _("Connecting…"))
        body = [tag("p.answer", status, role="status"), trouble and _without_host(dialog)]
        return prompt(title, body, button(Dialogs.close, _("Cancel"), first=True))
    large_print = fields.switch(state.settings, "large_print", _("Large print"))
    form = [
        view.table.name and tag("p.table-name", tag("bdi", view.table.name)),
        is_removed and tag("p.answer", REMOVED, role="status"),
        names(dialog, state),
        tag("div.comforts", large_print, fields.languages(dialog.language)),
        state.reply and tag("p.answer", state.reply),
        tag("p.note", sentences([terms(view.level, view.rules), dialog.link.reach])),
    ]
    return frame(title, form, main_button(JoinDialog.join, _("Join")), focus="own", is_long=False)


def _without_host(dialog: JoinDialog) -> Child:
    """What someone who has been at the table before can do instead."""
    table_id, forget = dialog.saved.table.id, do(FriendsFeature.forget, dialog.saved.id)
    standings = button(do(FriendsFeature.show_standings, table_id), STANDINGS, "link-like")
    return dialog.is_known and [
        dialog.has_standings and tag("p.note.line", _("Is the host not coming?")),
        dialog.has_standings
        and button(do(FriendsFeature.carry_on, table_id), CARRY_ON, "link-like"),
        tag(
            "div.links",
            dialog.has_standings and standings,
            button(forget, _("Forget"), "link-like"),
        ),
    ]


@contents.register(NoTableDialog)
def no_table(dialog: NoTableDialog, state: AppState) -> list[Html]:
    standings = [button(do(FriendsFeature.show_standings, dialog.standings), STANDINGS)]
    return question(dialog.title, dialog.text, _("Close"), *standings if dialog.standings else ())


@contents.register(QuestionDialog)
def confirm(dialog: QuestionDialog, state: AppState) -> list[Html]:
    go_ahead = button(QuestionDialog.confirm, dialog.label)
    return question(dialog.title, dialog.text, _("Cancel"), go_ahead)
