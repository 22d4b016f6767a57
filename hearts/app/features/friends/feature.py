"""Fetches the code for play with friends, which solo play does not pay for."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hearts.app.core.intents import do, intent
from hearts.app.play.finding import FindingDialog
from hearts.app.play.session import Bookmark, Feature, Session
from hearts.text.message import _

if TYPE_CHECKING:
    from hearts.app.features.friends.network import Network
    from hearts.app.features.friends.tables import FriendsTables

ARCHIVE = "friends.zip"


class FriendsFeature(Feature):
    """Its intents are the ways in. `network` may be called once the code is here."""

    def __init__(self, session: Session, network: Callable[[], "Network"]) -> None:
        super().__init__(session)
        self.tables: FriendsTables | None = None
        self._network, self._has_tried = network, False

    @intent("friends")
    def offer(self) -> None:
        self._with_code(lambda tables: tables.offer())

    @intent("invitation")
    def accept(self, link: str) -> None:
        self._with_code(lambda tables: tables.accept(link))

    @intent("back-to-table")
    def resume(self, code: str) -> None:
        self._session.pin(Bookmark("friends", code))
        self._with_code(lambda tables: tables.resume(code))

    @intent("standings")
    def show_standings(self, table_id: str) -> None:
        self._with_code(lambda tables: tables.show_standings(table_id))

    @intent("carry-on")
    def carry_on(self, table_id: str) -> None:
        """Open a new table, for which another's standings go on."""
        self._with_code(lambda tables: tables.carry_on(table_id))

    @intent("forget-table")
    def forget(self, which: str) -> None:
        """`which` is the id of an open table, or else of some standings."""
        self._with_code(lambda tables: tables.ask_to_forget(which))

    def _with_code(self, action: Callable[["FriendsTables"], None]) -> None:
        context = self._context
        if self.tables:
            action(self.tables)
            return

        def arrived(archive: bytes | None) -> None:
            if waiting not in context.dialogs.stack:
                return
            if archive is None:
                context.dialogs.replace(context.dialogs.endings)
                context.notices.add(
                    _("Play with friends could not be downloaded. Check the connection.")
                )
                return
            context.site.add_code(archive)
            from hearts.app.features.friends.tables import FriendsTables

            self.tables = FriendsTables(
                self._session, self._network(), lambda code: do(FriendsFeature.resume, code)
            )
            action(self.tables)

        waiting = FindingDialog(lambda: self._session.pin(None))
        context.dialogs.open(waiting)
        context.site.fetch(
            ARCHIVE, lambda data: context.tasks.run(lambda: arrived(data)), self._has_tried
        )
        self._has_tried = True
