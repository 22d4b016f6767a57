"""The tab's title and icon, the vibrator and the wake lock."""

from typing import Any

from pyscript import document, window

from web.platform.browser import when_settled
from web.platform.dom import listen, or_none

TURN_ICON = "icon-turn.png"
VIBRATION_MILLISECONDS = 120


class BrowserAttention:
    """The friends feature's `Attention`."""

    def __init__(self) -> None:
        self._icon = document.querySelector('link[rel="icon"]')
        self._usual_icon = self._icon.getAttribute("href")
        self._shown: tuple[str, bool] | None = None
        self._wants_lock = False
        self._lock: Any = None
        # The browser lets go of a lock whenever the page is hidden.
        listen(document, "visibilitychange", lambda _event: self._ask_for_lock())

    @property
    def is_hidden(self) -> bool:
        return bool(document.hidden)

    def show_title(self, title: str, is_turn: bool) -> None:
        if self._shown != (title, is_turn):
            self._shown, document.title = (title, is_turn), title
            self._icon.setAttribute("href", TURN_ICON if is_turn else self._usual_icon)

    def vibrate(self) -> None:
        """iOS cannot, and the others complain if the page has never been touched."""
        navigator = window.navigator
        activation = getattr(navigator, "userActivation", None)
        if hasattr(navigator, "vibrate") and activation and activation.hasBeenActive:
            navigator.vibrate(VIBRATION_MILLISECONDS)

    def stay_awake(self, is_wanted: bool) -> None:
        if is_wanted != self._wants_lock:
            self._wants_lock = is_wanted
            self._hold(None)
            self._ask_for_lock()

    def _ask_for_lock(self) -> None:
        """A page on plain HTTP has none."""
        locks = or_none(getattr(window.navigator, "wakeLock", None))
        if locks and self._wants_lock and not self.is_hidden:
            when_settled(locks.request("screen"), self._hold)

    def _hold(self, lock: Any) -> None:
        before, self._lock = self._lock, lock
        if before:
            when_settled(before.release())
        if lock and not self._wants_lock:
            self._hold(None)
