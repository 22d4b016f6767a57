"""Play with friends: the ways in, and the people at a table. This folder is downloaded late."""

from collections.abc import Iterator

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Intent, do, name_of
from hearts.app.features.friends import dialogs, news
from hearts.app.features.friends.dialogs import FriendsDialog, JoinDialog, NamesDialog, PeopleDialog
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.friends.network import Relay
from hearts.app.features.friends.tables import NO_RELAY
from hearts.app.features.game.feature import GameFeature
from hearts.app.play.company import faces_of, nameless, names_of
from hearts.app.play.sharing import SharingDialog
from hearts.app.state import AppState
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.engine.shape import turned
from hearts.match.relay.wire import Purpose
from hearts.match.seating import Admission, Presence, Seating
from hearts.match.view import PLAYER
from hearts.text import house_rules
from hearts.text.message import Text, _, listed, pgettext, sentences, with_commas
from hearts.text.names import LEVELS, YOU, as_another, where
from web.markup import Child, Html, classes, tag
from web.view.dialogs import fields
from web.view.dialogs.contents import contents
from web.view.dialogs.menu_page import menu_page
from web.view.dialogs.parts import (
    button,
    frame,
    icon,
    image,
    main_button,
    prompt,
    question,
    round_button,
)

QUIET_ZONE = 4  # squares round a QR code, which scanners need
PRESENCES = {
    Presence.COMPUTER: _("computer"),
    Presence.AWAY: _("away"),
    Presence.COVERED: _("away, so the computer plays"),
}
ADMISSIONS = {
    Admission.FULL: _("This table is full."),
    Admission.WAITING: _("Waiting for the host to give you a seat."),
    Admission.REFUSED: _("The host cannot give you a seat just now. You can ask again."),
}
SILENCE = _(
    "The host is not answering. Their page must be open, or they may have ended the "
    "table. Still trying…"
)


@contents.register(FriendsDialog)
def friends(dialog: FriendsDialog, state: AppState) -> list[Html]:
    """The two ways to play together, under any table to go back to."""
    relay, settings = dialog.relay, state.settings
    apart = _("Everyone plays on their own device.")
    here = _("Pass it round. It needs no connection.")
    body = [_names(dialog, state, may_add=relay is Relay.READY)]
    for table in dialog.tables:
        names = [as_another(name) for name in table.company if name]
        back = do(FriendsFeature.resume, table.id)
        body.append(_way(back, "undo", _("Back to your table"), listed(names) if names else ""))
    body += [
        relay is Relay.READY and _way(FriendsDialog.invite, "deals", _("Send a link"), apart),
        relay is Relay.UNKNOWN and tag("div.way.pending"),
        _way(FriendsDialog.share_device, "device", _("Share this device"), here),
        relay in NO_RELAY and tag("p.note.line", NO_RELAY[relay]),
        tag("p.note.line", _terms(settings.level, settings.rules)),
        button(GameFeature.ask_for_rules, _("Change the rules"), "link-like"),
    ]
    return menu_page(dialog, body)


def _terms(level: Level, rules: Rules) -> Text:
    """What a table plays by, in full."""
    lines = house_rules.table_line(rules), *house_rules.differences(rules)
    computer = _("The computer plays any empty seats, at the {level} level.")
    return sentences([house_rules.goal(rules), *lines, computer.format(level=LEVELS[level])])


def _names(dialog: NamesDialog, state: AppState, may_add: bool = True) -> Child:
    """The player's, and those of any others at this device."""
    rows = [fields.person(PLAYER, _("Your name"), state.settings, "", data_name=True)]
    for at, typed in enumerate(dialog.others, 1):
        label, rename = nameless(at), fields.field_name(NamesDialog.rename, at - 1)
        field = fields.name_field(at, label, typed, "", name=rename, data_name=True)
        remove = may_add and round_button(
            do(NamesDialog.remove_person, str(at - 1)), "close", _("Remove")
        )
        rows.append(tag("div.person", remove, tag("label", tag("span.note", label), field)))
    if may_add and len(rows) < dialog.most:
        rows.append(button(NamesDialog.add_person, _("Add someone at this device"), "link-like"))
    return rows


def _way(action: Intent, picture: str, title: Text, note: Text) -> Html:
    words = tag("span", tag("b", title), tag("span.note", note))
    return button(action, [icon(picture), words], "way")


@contents.register(dialogs.DeviceDialog)
def one_device(dialog: dialogs.DeviceDialog, state: AppState) -> list[Html]:
    """How many people, and their names in the order of play."""
    options = {str(count): count for count in range(2, dialog.most + 1)}
    field, count = name_of(dialogs.DeviceDialog.count_people), str(len(dialog.others) + 1)
    counts = fields.choice(field, _("How many people?"), options, count)
    body = [counts, _names(dialog, state, may_add=False)]
    deal = main_button(dialogs.DeviceDialog.deal, pgettext("a verb", "Deal"))
    return frame(_("Share this device"), body, deal, focus="own", is_long=False)


@contents.register(JoinDialog)
def join(dialog: JoinDialog, state: AppState) -> list[Html]:
    """A name to give, or what keeps the guest from a seat."""
    guest, view = dialog.guest, dialog.guest.view
    answer = SILENCE if guest.is_host_silent else ADMISSIONS.get(view.admission, "")
    trouble = dialog.link.trouble or answer
    title = _("Join the table")
    if view.occupants and (host := as_another(view.occupants[0].name)):
        title = _("{name} invites you to play Hearts").format(name=host)
    if guest.request.purpose is not Purpose.LOOK or view.admission is Admission.FULL:
        status = tag("p.answer", trouble or _("Connecting…"), role="status")
        forget = dialog.hides_table and trouble and button(JoinDialog.leave, _("Leave the table"))
        return prompt(title, status, forget, button(Dialogs.close, _("Cancel"), first=True))
    terms = view.occupants and tag("p.note", _terms(view.level, view.rules))
    body = [_names(dialog, state), terms, tag("p.answer", trouble, role="status")]
    return frame(title, body, main_button(JoinDialog.join, _("Join")), focus="own", is_long=False)


@contents.register(dialogs.NoTableDialog)
def no_table(dialog: dialogs.NoTableDialog, state: AppState) -> list[Html]:
    return question(dialog.title, dialog.text, _("Close"))


@contents.register(PeopleDialog)
def people(dialog: PeopleDialog, state: AppState) -> list[Html]:
    """Before the deal the invitation comes first, and afterwards the seats."""
    view, match = dialog.connection.view, dialog.connection.match
    is_lobby = isinstance(dialog, dialogs.LobbyDialog)
    is_inviting, count = is_lobby and bool(match), sum(each.is_person for each in view.occupants)
    order = turned(tuple(view.rules.shape.seats), view.own[0])
    rows = (
        _seat(dialog, seat, where(at, view.rules.shape) if at else YOU)
        for at, seat in enumerate(order)
    )
    seats = tag("div.sitters", rows, data_people=is_lobby and count)
    arrivals = [*_arrivals(dialog, match.seating)] if match else []
    invitation = _invitation(dialog) if dialog.link and (match or not is_lobby) else None
    status = (dialog.link and dialog.link.trouble) or news.absence(dialog.connection)
    if is_lobby and not (match or status):
        status = _("Waiting for {name} to deal.").format(
            name=names_of(view.occupants)[news.HOST_SEAT]
        )
    body = [
        arrivals,
        tag("div.lobby", [invitation, seats] if is_inviting else [seats, invitation]),
        tag("p.note.line", _terms(view.level, view.rules)),
    ]
    foot = [
        tag("p.answer", state.reply or ("" if arrivals else status), role="status"),
        button(PeopleDialog.leave, _("End the table") if match else _("Leave the table")),
        is_inviting and button(PeopleDialog.start, pgettext("a verb", "Deal"), "primary"),
    ]
    return frame(_("Invite your friends") if is_inviting else _("At the table"), body, foot, "body")


def _seat(dialog: PeopleDialog, seat: int, place: Text) -> Html:
    occupants, match = dialog.connection.view.occupants, dialog.connection.match
    name, presence = names_of(occupants)[seat], news.presences(dialog.connection)[seat]
    note = with_commas([place if dialog.link else "", PRESENCES.get(presence)])
    may_change = seat != news.HOST_SEAT and isinstance(dialog, dialogs.LobbyDialog)
    person, control = match.seating.seats[seat] if match and may_change else None, None
    if person and presence is Presence.AWAY:
        control = button(do(PeopleDialog.remove, person.device), _("Remove"))
    elif person:
        move = do(PeopleDialog.move_on, str(seat))
        label = _("Move {name} to the next seat").format(name=name)
        control = button(move, _("Change seat"), id=f"move-{person.key}", aria_label=label)
    words = tag("span", tag("b", tag("bdi", name)), tag("span.note", note))
    look = classes("div.sitter", computer=not occupants[seat].is_person)
    return tag(look, fields.portrait(faces_of(occupants)[seat]), words, control)


def _arrivals(dialog: PeopleDialog, seating: Seating) -> Iterator[Html]:
    names = names_of(dialog.connection.view.occupants)
    why = _("Some seats cannot be given until this round ends, so that nobody sees two hands.")
    for person in seating.waiting:
        yield tag("p.answer", news.arrival(person.name))
        if seating.seats_for(person) != seating.vacant:
            yield tag("p.note", why)
        buttons = []
        for seat in seating.seats_for(person):
            give = do(PeopleDialog.give_seat, f"{person.key}-{seat}")
            buttons.append(button(give, _("In place of {name}").format(name=names[seat]), "quiet"))
        refuse = do(PeopleDialog.turn_away, person.device)
        yield tag("div.buttons", buttons, button(refuse, _("Not now"), id=f"refuse-{person.key}"))


def _invitation(dialog: PeopleDialog) -> Html:
    link = fields.link_field("input", _("The invitation"), dialog.text, data_invite=dialog.text)
    copy = button(SharingDialog.copy, _("Copy the link"), "plain" if dialog.can_share else "quiet")
    share = dialog.can_share and button(SharingDialog.share, _("Share"), "quiet")
    note = tag("p.note", _("Friends scan this, or open the link."))
    words = tag("div", note, tag("div.buttons", copy, share))
    return tag("div.invitation", _qr_code(dialog.qr_code), words, link)


def _qr_code(rows: list[list[bool]]) -> Html:
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    path = tag("path", d="".join(f"M{x} {y}h1v1h-1z" for x, y in dark))
    size = len(rows) + 2 * QUIET_ZONE
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}"
    return image("svg.qr", _("The invitation as a QR code"), path, viewBox=box)


@contents.register(dialogs.RemarksDialog)
def remarks(dialog: dialogs.RemarksDialog, state: AppState) -> list[Html]:
    """One press says it."""
    buttons = (
        button(do(dialogs.RemarksDialog.say, remark), words, first=not index)
        for index, (remark, words) in enumerate(news.REMARKS.items())
    )
    shown = fields.switch(state.settings, "shows_remarks", _("Show what the others say"))
    body = [tag("div.remarks", buttons), shown]
    return frame(_("Say something"), body, focus="own", is_long=False)


@contents.register(dialogs.LeaveDialog)
def leave(dialog: dialogs.LeaveDialog, state: AppState) -> list[Html]:
    """Names what is lost."""
    title, label = _("Leave the table?"), _("Leave the table")
    text = _("The computer takes your seat, and this game will not be among your past games.")
    if dialog.ends_game:
        title, label = _("End the table?"), _("End the table")
        text = _("The game ends for everyone, and cannot be continued.")
    return question(title, text, _("Keep playing"), button(dialogs.LeaveDialog.confirm, label))
