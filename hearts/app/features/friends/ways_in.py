"""The dialogs that lead to a table of friends."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import do, intent
from hearts.app.features.friends.link import Link
from hearts.app.features.friends.network import Network, Relay
from hearts.app.features.friends.reach import reach_of
from hearts.app.play.context import Context
from hearts.app.settings.values import FACES
from hearts.app.storage.saved_games import Kind, OpenGame
from hearts.engine.rules import PLAYER_COUNTS, STANDARD
from hearts.match.people import Person
from hearts.match.relay.guest import Guest
from hearts.match.view import PLAYER, TableCard
from hearts.text.message import Text
from hearts.text.names import tidy_name

MOST_PEOPLE = max(PLAYER_COUNTS)
# The games that are played on one device all count for the same standings, which never leave it.
DEVICE_TABLE = TableCard("device")
# Is given the people at this device besides the player.
SitDown = Callable[[list[Person]], None]


class NamesDialog(Dialog):
    """Asks who is at this device. The player's own name is a setting, and `others` are the rest."""

    def __init__(self, context: Context, others: Sequence[str] = ()) -> None:
        self._context, self.others, self._chosen_face = context, [*others], ""

    @property
    def taken_faces(self) -> set[str]:
        """Those of the people at other devices."""
        return set()

    @property
    def face(self) -> str:
        """The player's. Until they choose, it is their usual one, unless someone else has that."""
        faces = self._context.settings.stored.faces[PLAYER], *FACES
        return self._chosen_face or min(faces, key=lambda face: face in self.taken_faces)

    @intent("own-face")
    def choose_face(self, face: str) -> None:
        self._chosen_face = face if face in FACES else ""

    @intent("add-person")
    def add_person(self) -> None:
        self.others = [*self.others, ""][: MOST_PEOPLE - 1]

    @intent("remove-person")
    def remove_person(self, index: str) -> None:
        del self.others[int(index)]

    @intent("person-name")
    def rename(self, index: str, name: str) -> None:
        self.others[int(index)] = tidy_name(name)

    @property
    def companions(self) -> list[Person]:
        """The others, each with a face that is free."""
        taken = self.taken_faces | {self.face}
        faces = sorted(FACES, key=lambda face: face not in taken)[::-1]
        return [
            Person(face=face, typed=name) for name, face in zip(self.others, faces, strict=False)
        ]

    def _confirmed(self) -> list[Person]:
        self._chosen_face = self.face
        self._context.settings.wear(self.face)
        return self.companions


class KnownTable(NamedTuple):
    """One to go back to, or one of which only the standings are left."""

    card: TableCard
    saved: OpenGame | None
    has_standings: bool


def known_tables(context: Context) -> list[KnownTable]:
    """The open ones first."""
    results = context.games.by_table()
    saved = [each for each in context.games.open_games(Kind.FRIENDS) if not each.is_ended]
    tables = [KnownTable(each.table, each, each.table.id in results) for each in saved]
    for table_id, games in reversed(results.items()):
        if all(each.table.id != table_id for each in saved):
            tables.append(KnownTable(TableCard(table_id, games[-1].table_name), None, True))
    return tables


class FriendsDialog(NamesDialog):
    """The choice of how to play together. `carried` is a table whose standings are to go on."""

    name = "friends"

    def __init__(
        self,
        context: Context,
        network: Network,
        carried: TableCard | None,
        sit_down: Callable[[list[Person], TableCard, bool], None],
    ) -> None:
        super().__init__(context)
        self.relay, self.carried = Relay.UNKNOWN, carried
        self._network, self._sit_down = network, sit_down

    @property
    def tables(self) -> list[KnownTable]:
        return [] if self.carried else known_tables(self._context)

    @property
    def reach(self) -> Text:
        return reach_of(self._network) if self.relay is Relay.READY else ""

    @intent("invite")
    def invite(self) -> None:
        """Open a table that others join from their own devices."""
        if self.relay is Relay.READY:
            card = (self.carried or TableCard())._replace(follows_people=self._has_no_size)
            self._sit_down(self._confirmed(), card, True)

    @intent("one-device")
    def share_device(self) -> None:
        card = (self.carried or DEVICE_TABLE)._replace(follows_people=self._has_no_size)
        self._confirmed()
        self._context.dialogs.open(DeviceDialog(self._context, self.others, card, self._sit_down))

    @property
    def _has_no_size(self) -> bool:
        return self._context.settings.in_force.rules.table == STANDARD


class DeviceDialog(NamesDialog):
    """Who is to share this device."""

    name = "one-device"
    is_overlay = True

    def __init__(
        self,
        context: Context,
        others: list[str],
        card: TableCard,
        sit_down: Callable[[list[Person], TableCard, bool], None],
    ) -> None:
        self.most = MOST_PEOPLE if card.follows_people else context.settings.in_force.rules.players
        super().__init__(context, others[: self.most - 1] or [""])
        self._card, self._sit_down, self.has_fourth = card, sit_down, False

    @property
    def offers_fourth(self) -> bool:
        """Three people may want the usual game."""
        return self._card.follows_people and len(self.others) + 1 == min(PLAYER_COUNTS)

    @intent("people-count")
    def count_people(self, count: str) -> None:
        """The player is one of them."""
        self.others = [*self.others, *[""] * self.most][: int(count) - 1]

    @intent("computer-fourth")
    def choose_fourth(self, state: str) -> None:
        self.has_fourth = state == "on"

    @intent("deal-on-device")
    def deal(self) -> None:
        card = self._card
        if self.offers_fourth and self.has_fourth:
            card = card._replace(follows_people=False)
        self._sit_down(self._confirmed(), card, False)

    on_enter = do(deal)


class JoinDialog(NamesDialog):
    """A guest's way in: their name, once the host has answered."""

    name = "join"
    hides_table = True

    def __init__(
        self,
        context: Context,
        guest: Guest,
        link: Link,
        saved: OpenGame,
        join: SitDown,
        give_up: Callable[[], None],
    ) -> None:
        super().__init__(context, saved.ticket.companions if saved.ticket else ())
        self.guest, self.link, self.saved, self.language = guest, link, saved, context.language
        self._join, self._give_up = join, give_up
        self.has_standings = saved.table.id in context.games.by_table()
        self.is_known = bool(guest.request.people)  # they have joined before

    @property
    def taken_faces(self) -> set[str]:
        return {each.face for each in self.guest.view.occupants}

    def closed(self) -> None:
        self._give_up()

    @intent("join")
    def join(self) -> None:
        if self.guest.view.occupants:
            self._join(self._confirmed())

    on_enter = do(join)


class NoTableDialog(Dialog):
    """Says why a table cannot be joined, or is over. It may have standings to show."""

    name = "no-table"

    def __init__(self, title: Text, text: Text, standings: str = "") -> None:
        self.title, self.text, self.standings = title, text, standings


class QuestionDialog(Dialog):
    """Asks before something is lost."""

    name = "leave-table"
    is_overlay = True

    def __init__(self, title: Text, text: Text, label: Text, go_ahead: Callable[[], None]) -> None:
        self.title, self.text, self.label, self._go_ahead = title, text, label, go_ahead

    @intent("confirm-leave")
    def confirm(self) -> None:
        self._go_ahead()
