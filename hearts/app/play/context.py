"""What a feature is given to work with. Features reach each other only through this."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.app.address import Address
from hearts.app.core.dialogs import Dialogs
from hearts.app.core.downloads import COACH, Downloads
from hearts.app.core.intents import IntentOwner
from hearts.app.core.language import Language
from hearts.app.core.notices import Notices
from hearts.app.core.ports import Clock, Site, Storage
from hearts.app.core.progress import Part, Progress
from hearts.app.core.router import Router
from hearts.app.core.signal import Signal
from hearts.app.core.store import Store
from hearts.app.core.tasks import Backlog, Tasks
from hearts.app.play.bookmark import Bookmark
from hearts.app.play.history import Kind
from hearts.app.play.saved_game import SavedGame
from hearts.app.play.session import Session
from hearts.app.play.tabs import Tabs
from hearts.app.settings.feature import SettingsFeature
from hearts.app.table.controls import Controls
from hearts.app.table.narrator import Narrator
from hearts.app.table.table import Table
from hearts.coach.review import GameReport
from hearts.engine.cards import Cards
from hearts.engine.round import Round
from hearts.text.message import _


class FinishedGame(NamedTuple):
    """News of a game to count."""

    saved: SavedGame
    kind: Kind
    names: tuple[str, ...] = ()  # as the history keeps them


class ReviewInBackground(NamedTuple):
    """The intent to have the coach report on a game."""

    finished: FinishedGame


class KeepAsPuzzle(NamedTuple):
    """The intent to try a choice again some day."""

    position: Round
    answers: Cards


class Context:
    """The app's shared parts, each made once."""

    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        site: Site,
        tasks: Tasks,
        narrator: Narrator,
        progress_parts: tuple[type[Part], ...],
        load_next: Callable[[str], bool],
    ) -> None:
        self.clock, self.site, self.tasks, self.narrator = clock, site, tasks, narrator
        self.finished, self.reported = Signal[FinishedGame](), Signal[GameReport]()
        self.games_under_study = Backlog(tasks)
        self.language, self.address = Language(site, tasks), Address(site)
        self.notices, self.dialogs = Notices(), Dialogs(clock)
        self.store = store = Store(storage, site.frame, tasks, self.notices)
        self.settings = SettingsFeature(store, self.address, self.language, self.dialogs, narrator)
        self.progress = Progress(store, progress_parts)
        self.tabs = Tabs(store, self.dialogs)
        self.downloads = downloads = Downloads(site, tasks, self.notices)
        self.table = table = Table(tasks)
        self.controls = Controls(table)
        self.session = Session(table, self.dialogs, narrator, downloads, tasks, Bookmark(store))
        self.router = Router(self.dialogs, lambda: self.session.waits_for_guide, load_next)
        self.router.add(*(part for part in vars(self).values() if isinstance(part, IntentOwner)))
        self._coach_request: object = None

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
        if not self.downloads.has(COACH):
            self.narrator.answer(_("Loading the coach…"))
        self.downloads.need(COACH, arrived)


class Feature(IntentOwner):
    """The class in a feature's `feature.py`, which owns the intents that are not its dialogs'."""

    def __init__(self, context: Context) -> None:
        self._context = context
