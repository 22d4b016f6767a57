"""The people at a table, the invitation, the remarks, and the question before leaving."""

from hearts.app.core.intents import do
from hearts.app.features.friends import news
from hearts.app.features.friends.dialogs import (
    LeaveDialog,
    LobbyDialog,
    PeopleDialog,
    RemarksDialog,
)
from hearts.app.play.company import faces_of, names_of
from hearts.app.play.sharing import SharingDialog
from hearts.app.state import AppState
from hearts.engine.shape import turned
from hearts.match.seating import Person, Presence, Seating
from hearts.text.message import Text, _, pgettext, with_commas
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
    view, match, is_lobby = (
        dialog.connection.view,
        dialog.connection.match,
        isinstance(dialog, LobbyDialog),
    )
    is_inviting, count = is_lobby and match, sum(each.is_person for each in view.occupants)
    order = turned(tuple(view.rules.shape.seats), view.own[0])
    rows = (_seat(dialog, seat, where) for seat, where in zip(order, WHERE, strict=True))
    seats = tag("div.sitters", rows, data_people=is_lobby and count)
    arrivals = (
        [_arrival(dialog, match.seating, each) for each in match.seating.waiting] if match else []
    )
    invitation = _invitation(dialog) if dialog.link and (match or not is_lobby) else None
    status = (dialog.link and dialog.link.trouble) or news.absence(dialog.connection)
    if is_lobby and not (match or status):
        status = _("Waiting for {name} to deal.").format(name=names_of(view.occupants)[news.HOST])
    foot = [
        tag("p.answer", state.reply or ("" if arrivals else status), role="status"),
        button(PeopleDialog.leave, _("End the table") if match else _("Leave the table")),
        button(PeopleDialog.start, pgettext("a verb", "Deal"), "primary") if is_inviting else None,
    ]
    title = _("Invite your friends") if is_inviting else _("At the table")
    parts = tag("div.lobby", [invitation, seats] if is_inviting else [seats, invitation])
    body = scrolling(
        [arrivals, parts, tag("p.note.line", terms(view.level, view.rules))], title, first=True
    )
    return [tag("div.head", heading(title), close_button()), body, tag("div.foot", foot)]


def _seat(dialog: PeopleDialog, seat: int, where: Text) -> Html:
    occupants, match = dialog.connection.view.occupants, dialog.connection.match
    name, presence = names_of(occupants)[seat], news.presences(dialog.connection)[seat]
    note = with_commas([where if dialog.link else "", PRESENCES.get(presence)])
    may_change = seat != news.HOST and isinstance(dialog, LobbyDialog)
    person, control = match.seating.seats[seat] if match and may_change else None, None
    if person and presence is Presence.AWAY:
        control = button(do(PeopleDialog.remove, person.device), _("Remove"))
    elif person:
        move, label = (
            do(PeopleDialog.move_on, str(seat)),
            _("Move {name} to the next seat").format(name=name),
        )
        control = button(move, _("Change seat"), id=f"move-{person.key}", aria_label=label)
    words = tag("span", tag("b", tag("bdi", name)), tag("span.note", note))
    selector = "div.sitter" if occupants[seat].is_person else "div.sitter.computer"
    return tag(selector, portrait(faces_of(occupants)[seat]), words, control)


def _arrival(dialog: PeopleDialog, seating: Seating, person: Person) -> Child:
    names, label = names_of(dialog.connection.view.occupants), _("In place of {name}")
    seats = (
        button(
            do(PeopleDialog.give_seat, f"{person.key}-{seat}"),
            label.format(name=names[seat]),
            "quiet",
        )
        for seat in seating.seats_for(person)
    )
    refuse = button(
        do(PeopleDialog.turn_away, person.device), _("Not now"), id=f"refuse-{person.key}"
    )
    held_back = _(
        "Some seats cannot be given until this round ends, so that nobody sees two hands."
    )
    return [
        tag("p.answer", news.arrival(person.name)),
        tag("p.note", held_back) if seating.seats_for(person) != seating.vacant else None,
        tag("div.buttons", seats, refuse),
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
        button(SharingDialog.copy, _("Copy the link"), "plain" if dialog.can_share else "quiet"),
        button(SharingDialog.share, _("Share"), "quiet") if dialog.can_share else None,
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
        button(do(RemarksDialog.say, remark), words, first=not index)
        for index, (remark, words) in enumerate(news.REMARKS.items())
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
    return question(title, text, _("Keep playing"), button(LeaveDialog.confirm, label))
