"""The parts that every feature and activity may use."""

from collections.abc import Callable
from functools import partial

from hearts.ai import Player
from hearts.app.address import Address
from hearts.app.core.dialogs import Dialogs
from hearts.app.core.downloads import Downloads, coach_files
from hearts.app.core.language import Language
from hearts.app.core.notices import Notices
from hearts.app.core.ports import Clock, Site, Storage
from hearts.app.core.tasks import Tasks
from hearts.app.settings.feature import SettingsFeature
from hearts.app.storage.games import Games
from hearts.app.storage.progress import Progress
from hearts.app.storage.store import Store
from hearts.app.table.narrator import Narrator
from hearts.app.table.table import Table
from hearts.match.connection import LocalConnection
from hearts.match.match import Match
from hearts.text.message import _


class Context:
    """Each is made once."""

    def __init__(
        self, storage: Storage, clock: Clock, site: Site, tasks: Tasks, narrator: Narrator
    ) -> None:
        self.clock, self.site, self.tasks, self.narrator = clock, site, tasks, narrator
        self.language, self.address = Language(site, tasks), Address(site)
        self.notices, self.dialogs, self.table = Notices(), Dialogs(clock), Table(tasks)
        self.notices.added.listen(narrator.say)
        self.store = store = Store(storage, site.frame, tasks, self.notices)
        store.claim()
        self.games, self.progress = Games(store, tasks, self.notices), Progress(store)
        self.settings = SettingsFeature(store, self.address, self.language, self.dialogs, narrator)
        self.downloads = Downloads(site, tasks, self.notices)
        self._coach_request: object = None

    def connect(self, match: Match, computer: Player | None = None) -> LocalConnection:
        """To a match on this device. Unless another is given, the computer is the level's."""
        return LocalConnection(
            match,
            lambda: computer or self.downloads.opponent(match.game),
            partial(self.tasks.after, 0),
        )

    @property
    def coach_files(self) -> tuple[str, str]:
        """Those for the table on show."""
        return coach_files(self.table.state.view.rules)

    def with_coach(self, action: Callable[[], None]) -> None:
        """Do `action` once the coach's networks are here, unless the player has moved on."""

        def arrived(is_ready: bool) -> None:
            if self._coach_request != (action, self.table.beats, self.dialogs.changes):
                return
            self._coach_request = None
            if is_ready:
                action()
            else:
                self.narrator.answer(
                    _(
                        "The coach could not be downloaded, or its file is damaged. Check the "
                        "connection."
                    )
                )

        self._coach_request = action, self.table.beats, self.dialogs.changes
        if not self.downloads.has(self.coach_files):
            self.narrator.answer(_("Loading the coach…"))
        self.downloads.need(self.coach_files, arrived)
