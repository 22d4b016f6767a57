"""The people at a table, what the host can do about them, and what they can say."""

from collections.abc import Iterator

from hearts.app.core.dialogs import Dialogs
from hearts.app.core.intents import Intent, do, name_of
from hearts.app.features.friends import chat, news
from hearts.app.features.friends.at_table import END, LEAVE
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.friends.game import TAKE_OVER, FriendsGame
from hearts.app.features.friends.people import (
    AS_NEEDED,
    LobbyDialog,
    PeopleDialog,
    PersonDialog,
    RemarksDialog,
    TableRulesDialog,
    WhoIsHereDialog,
)
from hearts.app.play.company import faces_of, names_of
from hearts.app.play.sharing import SharingDialog
from hearts.app.settings.values import FACES
from hearts.app.state import AppState
from hearts.match.people import HOST_DEVICE, HOST_SEAT, Occupant, Person, Presence
from hearts.match.seating import Seating, Stage
from hearts.match.talk import MAX_TYPED
from hearts.match.view import DeviceView
from hearts.text import house_rules
from hearts.text.message import Text, _, listed, pgettext, sentences, with_commas
from hearts.text.names import MAX_TITLE_LENGTH, YOU
from web.markup import Child, Html, classes, tag
from web.view.dialogs import fields, game
from web.view.dialogs.contents import contents
from web.view.dialogs.friends.ways_in import STANDINGS, names, terms
from web.view.dialogs.parts import button, frame, heading, icon, image, main_button, question

QUIET_ZONE = 4  # squares round a QR code, which scanners need
PRESENCES = {
    Presence.COMPUTER: _("computer"),
    Presence.AWAY: _("away"),
    Presence.COVERED: _("the computer plays for them"),
}
CHANGE_TERMS, WHO_IS_HERE = _("Change seats or rules"), _("Who is at this device?")


@contents.register(PeopleDialog)
def people(dialog: PeopleDialog, state: AppState) -> list[Html]:
    """Before a deal the invitation comes first, and afterwards the seats."""
    table = dialog.table
    view, match, link = table.connection.view, table.connection.match, table.link
    is_lobby = isinstance(dialog, LobbyDialog)
    is_inviting, count = is_lobby and bool(match), sum(each.is_person for each in view.occupants)
    seats = tag("div.sitters", _rows(dialog), data_people=is_lobby and count)
    arrivals = [*_arrivals(match.seating, view)] if match and not is_lobby else []
    invitation = _invitation(dialog, link.reach) if link and (match or not is_lobby) else None
    status = (link and link.trouble) or news.absence(view, table.connection.is_host_silent)
    if is_lobby and not (match or status):
        host = names_of(view.occupants)[HOST_SEAT]
        status = _("Waiting for {name} to deal.").format(name=host)
    if not (status or is_lobby or arrivals):
        status = news.watching(view)
    is_waiting = is_lobby and not match
    body = [
        arrivals,
        tag("div.lobby", [invitation, seats] if is_inviting else [seats, invitation]),
        _table_name(view) if is_inviting and link else None,
        is_waiting and fields.switch(state.settings, "large_print", _("Large print")),
        tag("p.note.line", terms(view.level, view.rules)),
        tag("div.links.spread", (button(*each, "link-like") for each in _links(dialog))),
    ]
    is_held = not view.own and all(each.is_held for each in news.own_watchers(view))
    foot = [
        tag("p.answer.status", state.reply or ("" if arrivals else status), role="status"),
        is_inviting
        and tag(
            "div.links.spread.whole", button(LobbyDialog.open_rules, CHANGE_TERMS, "link-like")
        ),
        is_held and button(PeopleDialog.ask_again, _("Ask for a seat"), "quiet"),
        button(do(FriendsFeature.show_standings, view.table.id), STANDINGS),
        is_inviting and button(LobbyDialog.start, pgettext("a verb", "Deal"), "primary"),
    ]
    title = news.table_name(view) if link else news.WITH_FRIENDS
    if is_inviting and link and not view.table.name:
        title = _("Invite your friends")
    # A guest who pressed a cross would be left in a solo game that looks like the table's.
    return frame(
        title, body, foot, "body", head=tag("div.head", heading(title)) if is_waiting else None
    )


def _links(dialog: PeopleDialog) -> Iterator[tuple[Intent, Text]]:
    is_host = dialog.table.connection.match is not None
    if isinstance(dialog, LobbyDialog):
        yield LobbyDialog.open_names, WHO_IS_HERE
        if not is_host:
            yield Dialogs.close, _("Step away")
    elif is_host:
        yield FriendsGame.ask_for_game, _("New game")
    yield PeopleDialog.leave, END if is_host else LEAVE


def _table_name(view: DeviceView) -> Html:
    label, rename = _("The table’s name"), name_of(LobbyDialog.rename)
    more = {"placeholder": news.table_name(view), "maxlength": MAX_TITLE_LENGTH}
    field = fields.text_field("input.typed", label, view.table.name, id=rename, name=rename, **more)
    return tag("label.titled", tag("span.note", label), field)


def _rows(dialog: PeopleDialog) -> Iterator[Html]:
    """The seats in the order of play, and then the watchers."""
    connection = dialog.table.connection
    view, match = connection.view, connection.match
    everyone, seats = (*view.occupants, *view.watchers), len(view.occupants)
    called = (
        *names_of(view.occupants),
        *(news.name_or_someone(each.name) for each in view.watchers),
    )
    faces = (*faces_of(view.occupants), *(each.face for each in view.watchers))
    presences = news.presences(view, connection.is_host_silent)
    known = (*match.seating.seats, *match.seating.watchers) if match else (None,) * len(everyone)
    for at, (each, name, person) in enumerate(zip(everyone, called, known, strict=True)):
        role = PRESENCES.get(presences[at]) if at < seats else _("watching")
        notes = [role, *_notes(view, at, everyone, called, dialog.table.link is not None)]
        if match and person and match.seating.namesakes_seat(person) is not None:
            notes.append(_("gave a name that someone here has"))
        face = faces[at] in FACES and fields.portrait(faces[at])
        words = [
            face,
            tag("span", tag("b", tag("bdi", name)), tag("span.note", with_commas(notes))),
        ]
        row = tag("div", words)
        if person:
            row = button(do(PeopleDialog.open_person, person.key), [words, icon("onward")], "opens")
        may_move = person and isinstance(dialog, LobbyDialog) and HOST_SEAT < at < seats
        move = may_move and person and _move_button(person, at, name)
        yield tag(classes("div.sitter", computer=not each.is_person), row, move)


def _notes(
    view: DeviceView,
    at: int,
    everyone: tuple[Occupant, ...],
    called: tuple[Text, ...],
    is_linked: bool,
) -> Iterator[Text]:
    each, shape = everyone[at], view.rules.shape
    if each.is_person and is_linked:
        owner = next(n for n, p in enumerate(everyone) if p.is_person and p.device == each.device)
        if owner != at:
            yield _("shares a device with {names}").format(names=called[owner])
        elif each.device == view.device:
            yield YOU
        if at == HOST_SEAT:
            yield _("host")
    if shape.has_partners and at < shape.size:
        partner = next(seat for seat in shape.side_of(at) if seat != at)
        yield pgettext("under a name", "{name}’s partner").format(name=called[partner])
    if each.is_helped:
        yield _("gets hints")


def _move_button(person: Person, seat: int, name: Text) -> Html:
    label = _("Move {name} to the next seat").format(name=name)
    move = do(LobbyDialog.move_on, str(seat))
    return button(move, _("Change seat"), id=f"move-{person.key}", aria_label=label)


def _arrivals(seating: Seating, view: DeviceView) -> Iterator[Child]:
    for person in seating.hopeful:
        yield tag("p.answer", news.arrival(person.name))
        yield _why_not_now(seating, person)
        gives = (
            button(
                do(PeopleDialog.give_seat, f"{person.key}-{seat}"), _in_place(view, seat), "quiet"
            )
            for seat in seating.seats_for(person)
        )
        yield tag(
            "div.buttons", gives, button(do(PeopleDialog.turn_away, person.key), _("Not now"))
        )


def _why_not_now(seating: Seating, person: Person) -> Html:
    why = _("Some seats cannot be given until this round ends, so that nobody sees two hands.")
    is_held_back = seating.stage is Stage.ROUND and {*seating.vacant} - {*seating.seats_for(person)}
    later = _("Otherwise they watch, and are dealt in at the next game if there is room.")
    if not seating.seats_for(person):
        later = _("They watch, and are dealt in at the next game if there is room.")
    return tag("p.note", sentences([why if is_held_back else "", later]))


def _in_place(view: DeviceView, seat: int) -> Text:
    return _("In place of {name}").format(name=names_of(view.occupants)[seat])


def _invitation(dialog: PeopleDialog, reach: Text) -> Html:
    link = fields.link_field("input", _("The invitation"), dialog.text, data_invite=dialog.text)
    copy = button(SharingDialog.copy, _("Copy the link"), "plain" if dialog.can_share else "quiet")
    share = dialog.can_share and button(SharingDialog.share, _("Share"), "quiet")
    note = tag("p.note", _("Friends scan this, or open the link. It works next week too."))
    words = tag("div", note, tag("div.buttons", copy, share))
    more = reach and tag("p.note", reach)
    return tag("div.invitation", _qr_code(dialog.qr_code), words, link, more)


def _qr_code(rows: list[list[bool]]) -> Html:
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    path = tag("path", d="".join(f"M{x} {y}h1v1h-1z" for x, y in dark))
    size = len(rows) + 2 * QUIET_ZONE
    box = f"{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}"
    return image("svg.qr", _("The invitation as a QR code"), path, viewBox=box)


@contents.register(PersonDialog)
def person_page(dialog: PersonDialog, state: AppState) -> list[Html]:
    person, seating, seat = dialog.person, dialog.match.seating, dialog.seat
    view = dialog.match.view(HOST_DEVICE)
    if person is None:
        return question(_("At the table"), _("That person has left."), _("Close"))
    name = news.name_or_someone(person.name) if seat is None else names_of(view.occupants)[seat]
    words: Child = [_("Hints and warnings"), tag("span.note", _("Everyone sees who has them."))]
    field = {"name": name_of(PersonDialog.allow_help), "checked": person.identity in seating.helped}
    actions = (button(*each, "plain.wide") for each in _actions(dialog, person, view))
    body = [fields.checkbox(words, id="allow-help", value="on", **field), actions]
    return frame(name, body, is_long=False)


def _actions(
    dialog: PersonDialog, person: Person, view: DeviceView
) -> Iterator[tuple[Intent, Text]]:
    seating, seat = dialog.match.seating, dialog.seat
    is_guest, is_lobby = person.device != HOST_DEVICE, seating.stage is Stage.LOBBY
    if is_guest and seat in view.awaited and person.device not in seating.away:
        yield PersonDialog.nudge, _("Nudge")
    if seating.is_held(person):
        yield PersonDialog.deal_in, _("Let them play")
    elif is_guest and seat is not None and not is_lobby:
        yield PersonDialog.cover, TAKE_OVER
    if is_lobby and seat not in (None, HOST_SEAT):
        yield PersonDialog.stand_up, _("Have them only watch")
    for other in seating.seats_for(person):
        yield do(PersonDialog.give_seat, str(other)), _in_place(view, other)
    if is_guest:
        everyone = listed(
            news.name_or_someone(each.name) for each in seating.people_at(person.device)
        )
        yield PersonDialog.remove, _("Remove {names}").format(names=everyone)


@contents.register(TableRulesDialog)
def table_rules(dialog: TableRulesDialog, state: AppState) -> list[Html]:
    level, rules = dialog.match.game.level, dialog.match.game.rules
    follows = dialog.match.table.follows_people
    sizes = {AS_NEEDED: pgettext("how many seats", "As needed"), **game.table_options(rules)}
    chosen = AS_NEEDED if follows else str(rules)
    note = _("Three to six people get a table of their size. Fewer get four seats.")
    body = [
        tag(
            "div.sizes",
            fields.choice(name_of(TableRulesDialog.choose_size), _("Seats"), sizes, chosen),
        ),
        tag("p.note", note if follows else house_rules.table_line(rules)),
        game.terms(dialog, level, rules),
    ]
    done = button(Dialogs.close, _("Done"), "primary", first=True, id="done")
    return frame(CHANGE_TERMS, body, done, focus="own")


@contents.register(WhoIsHereDialog)
def who_is_here(dialog: WhoIsHereDialog, state: AppState) -> list[Html]:
    done = main_button(WhoIsHereDialog.confirm, _("Done"))
    return frame(WHO_IS_HERE, names(dialog, state), done, focus="own", is_long=False)


@contents.register(RemarksDialog)
def remarks(dialog: RemarksDialog, state: AppState) -> list[Html]:
    """One press says a remark."""
    view, is_on = dialog.table.connection.view, state.settings.shows_remarks
    buttons = (
        button(do(RemarksDialog.say, remark), words, first=not index)
        for index, (remark, words) in enumerate(chat.REMARKS.items())
    )
    label, typing = _("Type a line"), name_of(RemarksDialog.type_line)
    more = {"placeholder": label, "maxlength": MAX_TYPED, "enterkeyhint": "send"}
    field = fields.text_field("input.typed", label, dialog.typed, id=typing, name=typing, **more)
    body = [
        is_on and tag("div.talk", (tag("p", chat.line_of(each, view)) for each in view.talk)),
        tag("div.buttons.link", field, button(RemarksDialog.say_typed, _("Send"), "quiet")),
        tag("div.remarks", buttons),
        fields.switch(state.settings, "shows_remarks", _("Show what the others say")),
    ]
    return frame(_("Say something"), body, focus="own", is_long=False)
