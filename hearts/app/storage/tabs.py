"""Only one tab plays at a time, so that nothing is played or counted twice."""

from collections.abc import Callable

from hearts.app.core.dialogs import Dialog, Dialogs
from hearts.app.core.intents import Action, Scope, do, intent
from hearts.app.storage.store import Store
from hearts.signals import Signal


class OtherTabDialog(Dialog):
    """Shown while another tab has the game. To close it is to play here."""

    name = "other-tab"
    is_overlay = is_urgent = ignores_back = True

    def __init__(self, play_here: Callable[[], None]) -> None:
        self._play_here = play_here

    def closed(self) -> None:
        """Take the game back."""
        self._play_here()


class Tabs:
    """`reclaimed` signals that this tab has the storage again, and must show what is in it."""

    def __init__(self, store: Store, dialogs: Dialogs) -> None:
        self.reclaimed = Signal[None]()
        self._store, self._dialogs = store, dialogs

    def yield_if_claimed(self) -> bool:
        """Tell the player if another tab has the game, and say whether one has."""
        if is_elsewhere := self._store.is_claimed_elsewhere:
            self._dialogs.open(OtherTabDialog(self._reclaim))
        return is_elsewhere

    def admits(self, action: Action) -> bool:
        """Whether an action may go ahead. One that finds another tab playing does not."""
        is_told = isinstance(self._dialogs.top, OtherTabDialog)
        return is_told or action == do(Tabs.page_restored) or not self.yield_if_claimed()

    @intent("check-storage", Scope.ALWAYS)
    def check_storage(self) -> None:
        """Another tab or frame may have written, or this one may be closing or coming back."""
        if not self._store.is_claimed_elsewhere:
            self._store.stale.emit(None)
            self._store.flush()

    @intent("page-restored", Scope.ALWAYS)
    def page_restored(self) -> None:
        """The browser has brought the page back from its history."""
        if self._store.is_claimed_elsewhere:
            self._reclaim()
        self.check_storage()

    def _reclaim(self) -> None:
        self._store.claim()
        self.reclaimed.emit(None)
