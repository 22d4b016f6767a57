"""Long work, done a little at a time so that the page never freezes."""

from collections.abc import Callable, Iterator

from hearts.app.ports import Clock

Work = Iterator[None]


def in_slices(clock: Clock, work: Work, is_wanted: Callable[[], bool] = lambda: True) -> None:
    """Do `work` up to each of its yields in a task of its own."""

    def one_slice() -> None:
        if is_wanted() and next(work, True) is None:
            clock.after(0, one_slice)

    clock.after(0, one_slice)
