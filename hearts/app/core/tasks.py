"""Runs intents and timers as tasks. However much a task changes, the screen is drawn once."""

from collections.abc import Callable, Iterator

from hearts.app.core.ports import Clock

Work = Iterator[None]


class Tasks:
    """`draw` is called at the end of each task that asked for a `redraw`."""

    def __init__(self, clock: Clock, draw: Callable[[], None]) -> None:
        self._clock, self._draw = clock, draw
        self._is_running = self._needs_draw = False

    def run(self, action: Callable[[], object]) -> None:
        """Do `action` now, as a task or as a part of the one that is running."""
        if self._is_running:
            action()
            return
        self._is_running = True
        try:
            action()
        finally:
            self._is_running = False
        if self._needs_draw:
            self._needs_draw = False
            self._draw()

    def redraw(self, _news: object = None) -> None:
        """Something on show has changed. This can listen to any signal."""
        self._needs_draw = True
        self.run(lambda: None)

    def after(self, milliseconds: float, action: Callable[[], object]) -> None:
        self._clock.after(milliseconds, lambda: self.run(action))

    def in_slices(
        self, work: Work, is_wanted: Callable[[], bool] = lambda: True, gap: float = 0
    ) -> None:
        """Do long work up to each of its yields in a task of its own, so the page never freezes."""

        def one_slice() -> None:
            if is_wanted() and next(work, True) is None:
                self.after(gap, one_slice)

        self.after(0, one_slice)
