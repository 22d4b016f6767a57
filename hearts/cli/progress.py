"""A progress bar on standard error."""

import sys
from time import monotonic

WIDTH = 30


class ProgressBar:
    """Shows how much of `total` is done, and estimates the time left."""

    def __init__(self, total: int, unit: str) -> None:
        self._total = total
        self._unit = unit
        self._done = 0
        self._started = monotonic()

    def advance(self) -> None:
        tenth_before = 10 * self._done // self._total
        self._done += 1
        on_terminal = sys.stderr.isatty()
        # A log file gets ten lines, not thousands.
        if not on_terminal and 10 * self._done // self._total == tenth_before:
            return
        filled = WIDTH * self._done // self._total
        left = (monotonic() - self._started) * (self._total - self._done) / self._done
        print(
            f"[{'#' * filled:.<{WIDTH}}] {self._done:,}/{self._total:,} {self._unit},"
            f" {left:.0f} s left   ",
            end="\r" if on_terminal and self._done < self._total else "\n",
            file=sys.stderr,
            flush=True,
        )
