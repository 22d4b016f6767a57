"""What the people at a table are called, how they look, and what there is to say of them."""

from hearts.app.features.friends.party import Party
from hearts.app.settings.values import FACES, USUAL_FACES
from hearts.engine.shape import FOUR_SEATS
from hearts.friends.view import Presence, Remark, RoomView
from hearts.text.message import Message, Names, Text, _, listed
from hearts.text.names import USUAL_NAMES, as_another

REMARKS = {
    Remark.HELLO: _("Hello!"),
    Remark.WELL_PLAYED: _("Well played"),
    Remark.OUCH: _("Ouch"),
    Remark.SORRY: _("Sorry!"),
    Remark.THANKS: _("Thanks"),
    Remark.ONE_MOMENT: _("One moment"),
}
# By place, for someone whose face is taken. So a late arrival changes nobody else's.
SPARE_FACES = ("5", "7", "8", "6")
CUT_OFF = _("No connection. Trying again…")
REFUSED = _("The relay does not accept this site’s user name or password. Tell the site’s owner.")
OTHER_RELEASE = _(
    "You and the host have different versions of the game. Both of you should reload the page."
)


def nameless(index: int) -> Message:
    """What someone who gave no name is called, by their order among the people."""
    return _("Player {number}").format(number=index + 1)


def _people_first(view: RoomView) -> list[tuple[int, int]]:
    """Each seat and its place, in an order that is the same on every screen."""
    places = [(seat, (seat + view.place) % 4) for seat in FOUR_SEATS.seats]
    return sorted(places, key=lambda each: (not view.sitters[each[0]].is_person, each[1]))


def names_of(view: RoomView) -> Names:
    """By seat. Where two have one name, the later gets a number."""
    names: dict[int, Text] = {}
    taken: list[str] = []
    for index, (seat, place) in enumerate(_people_first(view)):
        sitter = view.sitters[seat]
        name = as_another(sitter.name) or (
            nameless(index) if sitter.is_person else USUAL_NAMES[place]
        )
        taken.append(str(name).casefold())
        count = taken.count(taken[-1])
        names[seat] = f"{name} {count}" if count > 1 else name
    return tuple(names[seat] for seat in FOUR_SEATS.seats)


def faces_of(view: RoomView) -> tuple[str, ...]:
    """By seat. No two are alike."""
    faces: dict[int, str] = {}
    for seat, place in _people_first(view):
        wanted = view.sitters[seat].face or USUAL_FACES[place], SPARE_FACES[place], *FACES
        faces[seat] = next(each for each in wanted if each in FACES and each not in faces.values())
    return tuple(faces[seat] for seat in FOUR_SEATS.seats)


def away_seats(party: Party, view: RoomView) -> tuple[int, ...]:
    """Those whose connection is lost."""
    away = {
        at
        for at in FOUR_SEATS.seats
        if view.sitters[at].presence in (Presence.AWAY, Presence.COVERED)
    }
    return tuple(sorted(away | ({view.host} if party.is_unanswered else set())))


def news_of(party: Party, view: RoomView) -> tuple[Text, tuple[str, Text] | None]:
    """What holds up the table, if anything does; and for the host, a button that helps."""
    names = names_of(view)
    if party.is_other_release:
        return OTHER_RELEASE, None
    if party.is_refused:
        return REFUSED, None
    if party.is_cut_off:
        return CUT_OFF, None
    if view.host in away_seats(party, view):
        return _("{name} is the host, and is away. The game goes on when they are back.").format(
            name=names[view.host]
        ), None
    # Someone who wants a seat comes first only while the game is not held up.
    is_held_up = view.match and any(
        view.sitters[at].presence is Presence.AWAY for at in view.match.awaited
    )
    is_asked = party.room and party.room.waiting and not is_held_up
    if (
        away := [names[at] for at in FOUR_SEATS.seats if view.sitters[at].presence is Presence.AWAY]
    ) and not is_asked:
        news = _("{names} are away.") if away[1:] else _("{names} is away.")
        offer = ("computer-plays", _("Let the computer take over")) if party.room else None
        return news.format(names=listed(away)), offer
    if party.room and party.room.waiting:
        name = as_another(party.room.waiting[0].name) or _("Someone")
        return _("{name} wants to join.").format(name=name), ("people", _("Give a seat"))
    return "", None
