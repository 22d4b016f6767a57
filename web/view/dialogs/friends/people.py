"""The people at a table, the invitation, the remarks, and the question before leaving."""

from hearts.app.features.friends import company
from hearts.app.features.friends.dialogs import (
    LeaveDialog,
    LobbyDialog,
    PeopleDialog,
    RemarksDialog,
)
from hearts.app.state import AppState
from hearts.engine.shape import FOUR_SEATS
from hearts.friends.room import Person, Room
from hearts.friends.view import Presence, RoomView
from hearts.match.view import PLAYER
from hearts.text.message import Text, _, pgettext, with_commas
from hearts.text.names import as_another
from web.markup import Child, Html, tag
from web.view.dialogs.contents import contents
from web.view.dialogs.friends.choosing import terms
from web.view.dialogs.parts import (
    button,
    close_button,
    heading,
    portrait,
    question,
    scrolling,
    sheet,
    switch,
)

QUIET_ZONE = 4  # squares round a QR code, which scanners need
WHERE = (_("You"), _("On your left"), _("Across from you"), _("On your right"))
PRESENCES = {
    Presence.COMPUTER: _("computer"),
    Presence.AWAY: _("away"),
    Presence.COVERED: _("away, so the computer plays"),
}


@contents.register(PeopleDialog)
def people(dialog: PeopleDialog, state: AppState) -> list[Html]:
    """Before the deal the invitation comes first, and afterwards the seats."""
    party, view, is_lobby = dialog.party, dialog.party.view, isinstance(dialog, LobbyDialog)
    assert view
    room, news = party.room, company.news_of(party, view)[0]
    count = sum(each.is_person for each in view.sitters)
    seats = tag(
        "div.sitters",
        (_seat(dialog, view, seat) for seat in FOUR_SEATS.seats),
        data_people=is_lobby and count,
    )
    arrivals = [_arrival(room, view, each) for each in room.waiting] if room else []
    invitation = _invitation(dialog) if party.link and (room or not is_lobby) else None
    parts = [invitation, seats] if is_lobby and room else [seats, invitation]
    host = company.names_of(view)[view.host]
    if is_lobby and not (room or news):
        news = _("Waiting for {name} to deal.").format(name=host)
    foot = [
        tag("p.answer", state.reply or ("" if arrivals else news), role="status"),
        button("leave-table", _("End the table") if room else _("Leave the table")),
        button("start", pgettext("a verb", "Deal"), "primary") if is_lobby and room else None,
    ]
    title = _("Invite your friends") if is_lobby and room else _("At the table")
    body = scrolling(
        [arrivals, tag("div.lobby", parts), tag("p.note.line", terms(view.level, view.rules))],
        title,
        first=True,
    )
    return [tag("div.head", heading(title), close_button()), body, tag("div.foot", foot)]


def _seat(dialog: PeopleDialog, view: RoomView, seat: int) -> Html:
    sitter, room, name = view.sitters[seat], dialog.party.room, company.names_of(view)[seat]
    is_away = seat in company.away_seats(dialog.party, view) and sitter.presence is Presence.HERE
    status = PRESENCES.get(Presence.AWAY if is_away else sitter.presence)
    note = with_commas([WHERE[seat] if dialog.party.link else "", status])
    person = (
        room.seats[seat] if room and seat != PLAYER and isinstance(dialog, LobbyDialog) else None
    )
    control = None
    if person and sitter.presence is Presence.AWAY:
        control = button("free-seat", _("Remove"), value=person.key)
    elif person:
        label = _("Move {name} to the next seat").format(name=name)
        control = tag(
            "button.plain",
            _("Change seat"),
            id=f"move-{person.key}",
            data_action="move-seat",
            value=seat,
            aria_label=label,
        )
    words = tag("span", tag("b", tag("bdi", name)), tag("span.note", note))
    selector = "div.sitter" if sitter.is_person else "div.sitter.computer"
    return tag(selector, portrait(company.faces_of(view)[seat]), words, control)


def _arrival(room: Room, view: RoomView, person: Person) -> Child:
    names, name = company.names_of(view), as_another(person.name) or _("Someone")
    seats = (
        button(
            "give-seat",
            _("In place of {name}").format(name=names[seat]),
            "quiet",
            value=f"{person.key}-{seat}",
        )
        for seat in room.seats_for(person.key)
    )
    held_back = _(
        "Some seats cannot be given until this round ends, so that nobody sees two hands."
    )
    return [
        tag("p.answer", _("{name} wants to join.").format(name=name)),
        tag("p.note", held_back) if room.seats_for(person.key) != room.vacant_seats else None,
        tag("div.buttons", seats, button("turn-away", _("Not now"), value=person.key)),
    ]


def _invitation(dialog: PeopleDialog) -> Html:
    link = tag(
        "input",
        id="link",
        value=dialog.text,
        data_invite=dialog.text,
        readonly=True,
        aria_label=_("The invitation"),
    )
    buttons = [
        button("copy", _("Copy the link"), "plain" if dialog.can_share else "quiet"),
        button("share-sheet", _("Share"), "quiet") if dialog.can_share else None,
    ]
    words = tag(
        "div", tag("p.note", _("Friends scan this, or open the link.")), tag("div.buttons", buttons)
    )
    return tag("div.invitation", _qr_code(dialog.qr_code), words, link)


def _qr_code(rows: list[list[bool]]) -> Html:
    path = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    size = len(rows) + 2 * QUIET_ZONE
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}"
    return tag(
        "svg.qr",
        tag("path", d=path),
        viewBox=box,
        role="img",
        aria_label=_("The invitation as a QR code"),
    )


@contents.register(RemarksDialog)
def remarks(dialog: RemarksDialog, state: AppState) -> list[Html]:
    """One press says it."""
    buttons = (
        button("say", words, first=not index, value=remark)
        for index, (remark, words) in enumerate(company.REMARKS.items())
    )
    shown = switch("shows_remarks", _("Show what the others say"), state.settings.shows_remarks)
    return sheet(
        [heading(_("Say something")), close_button()], [tag("div.remarks", buttons), shown]
    )


@contents.register(LeaveDialog)
def leave(dialog: LeaveDialog, state: AppState) -> list[Html]:
    """Names what is lost."""
    title: Text = _("Leave the table?")
    text, label = (
        _("The computer takes your seat, and this game will not be among your past games."),
        _("Leave the table"),
    )
    if dialog.ends_game:
        title, label = _("End the table?"), _("End the table")
        text = _("The game ends for everyone, and cannot be continued.")
    return question(title, text, _("Keep playing"), button("confirm-leave", label))
