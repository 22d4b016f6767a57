"""What the people at a table are called and how they look. It is the same on every screen."""

from typing import NamedTuple

from hearts.app.core.intents import Action
from hearts.app.settings.values import FACES, USUAL_FACES
from hearts.engine.shape import turned
from hearts.match.seating import Occupant
from hearts.match.view import PLAYER, DeviceView
from hearts.text.message import Message, Names, Text, _
from hearts.text.names import USUAL_NAMES, YOU, as_another

# By seat, for someone whose face is taken. So a late arrival changes nobody else's.
SPARE_FACES = ("5", "7", "8", "6", "4", "1")


class Company(NamedTuple):
    """What the table shows of the people at it. The tuples are by seat, from the viewer's."""

    names: Names
    faces: tuple[str, ...]
    is_shared: bool = False  # several people are at this device, so nobody is "You"
    first_column: int = 0  # of the scoreboard, which keeps its order as a shared device goes round
    bubbles: Names = ()  # what each has just said, or that they are away
    away: tuple[int, ...] = ()
    news: Text = ""  # of a lost connection, or of someone who wants a seat
    offer: tuple[Action, Text] | None = None  # a button for that
    talk: Action | None = None  # opens the remarks, where there is anyone elsewhere to hear them

    @staticmethod
    def of(view: DeviceView, seat: int) -> "Company":
        """As one of the device's seats sees it."""
        names, is_shared = turned(names_of(view.occupants), seat), len(view.own) > 1
        if not (is_shared or view.occupants[seat].name):
            names = (YOU, *names[1:])
        first = (view.own[0] - seat) % len(names)
        return Company(names, turned(faces_of(view.occupants), seat), is_shared, first)

    @property
    def names_in_sentences(self) -> Names:
        """There, someone alone at a device is "You"."""
        return self.names if self.is_shared else (YOU, *self.names[PLAYER + 1 :])


def nameless(index: int) -> Message:
    """What someone who gave no name is called, by their order among the people."""
    return _("Player {number}").format(number=index + 1)


def names_of(occupants: tuple[Occupant, ...]) -> Names:
    """By seat. Where two have one name, the later gets a number."""
    names: dict[int, Text] = {}
    taken: list[str] = []
    for index, seat in enumerate(_people_first(occupants)):
        usual = nameless(index) if occupants[seat].is_person else USUAL_NAMES[seat]
        name = as_another(occupants[seat].name) or usual
        taken.append(str(name).casefold())
        count = taken.count(taken[-1])
        names[seat] = f"{name} {count}" if count > 1 else name
    return tuple(names[seat] for seat in sorted(names))


def faces_of(occupants: tuple[Occupant, ...]) -> tuple[str, ...]:
    """By seat. No two are alike."""
    faces: dict[int, str] = {}
    for seat in _people_first(occupants):
        wanted = occupants[seat].face or USUAL_FACES[seat], SPARE_FACES[seat], *FACES
        faces[seat] = next(each for each in wanted if each in FACES and each not in faces.values())
    return tuple(faces[seat] for seat in sorted(faces))


def _people_first(occupants: tuple[Occupant, ...]) -> list[int]:
    return sorted(range(len(occupants)), key=lambda seat: not occupants[seat].is_person)
