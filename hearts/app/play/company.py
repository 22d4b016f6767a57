"""What the people at a table are called and how they look. It is the same on every screen."""

from typing import NamedTuple

from hearts.app.core.intents import Action
from hearts.app.settings.values import FACES, USUAL_FACES
from hearts.engine.shape import turned
from hearts.match.people import Occupant
from hearts.match.view import PLAYER, DeviceView
from hearts.text.message import Message, Names, Text, _
from hearts.text.names import USUAL_NAMES, YOU, as_another, distinct_name, name_key

Offer = tuple[Action, Text]  # a button
# By seat, for a computer whose face is taken. So a late arrival changes only one.
SPARE_FACES = ("5", "7", "8", "6", "4", "1")


class Company(NamedTuple):
    """What the table shows of the people at it. The tuples are by seat, from the viewer's."""

    names: Names
    faces: tuple[str, ...]
    is_shared: bool = False  # nobody is "You", for several people are here, or none of the players
    first_column: int = 0  # of the scoreboard, which keeps its order as a shared device goes round
    bubbles: Names = ()  # what each has just said, or that they are away
    away: tuple[int, ...] = ()
    news: Text = ""  # of a lost connection, or of someone who wants a seat
    offer: Offer | None = None  # for that
    talk: Action | None = None  # opens the remarks, where there is anyone elsewhere to hear them
    helped: tuple[int, ...] = ()  # the seats that get hints
    watching: Text = ""  # how a device with no seat stands
    last_offers: tuple[Offer, ...] = ()  # on a game's last scoreboard

    @staticmethod
    def of(view: DeviceView, seat: int) -> "Company":
        """As one of the device's seats sees it."""
        players = view.players
        is_own = players[seat].is_person and players[seat].device == view.device
        is_shared = len(view.own) != 1 or not is_own
        names = turned(names_of(players), seat)
        if not (is_shared or players[seat].name):
            names = (YOU, *names[1:])
        first = (min(view.own[:1], default=0) - seat) % len(names)
        return Company(names, turned(faces_of(players), seat), is_shared, first)

    @property
    def names_in_sentences(self) -> Names:
        """There, someone alone at a device is "You"."""
        return self.names if self.is_shared else (YOU, *self.names[PLAYER + 1 :])


def nameless(index: int) -> Message:
    """What someone who gave no name is called, by their order among the people."""
    return _("Player {number}").format(number=index + 1)


def names_of(occupants: tuple[Occupant, ...]) -> Names:
    """By seat. A name that was typed comes first, and any other that is like it gets a number."""
    people = [seat for seat, each in enumerate(occupants) if each.is_person]
    names: dict[int, Text] = {}
    for seat in sorted(range(len(occupants)), key=lambda seat: not occupants[seat].name):
        usual = nameless(people.index(seat)) if seat in people else USUAL_NAMES[seat]
        name = as_another(occupants[seat].name) or usual
        distinct = distinct_name(str(name), {name_key(str(each)) for each in names.values()})
        names[seat] = name if distinct == str(name) else distinct
    return tuple(names[seat] for seat in sorted(names))


def faces_of(occupants: tuple[Occupant, ...]) -> tuple[str, ...]:
    """By seat. People have the faces that they chose, and the other seats take what is left."""
    faces = {seat: each.face for seat, each in enumerate(occupants) if each.face in FACES}
    for seat in sorted({*range(len(occupants))} - {*faces}):
        wanted = USUAL_FACES[seat], SPARE_FACES[seat], *FACES
        faces[seat] = next(each for each in wanted if each not in faces.values())
    return tuple(faces[seat] for seat in sorted(faces))
