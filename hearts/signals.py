"""How a part gives out news without knowing who listens."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Signal(Generic[T]):
    """Hands each piece of news to its listeners, in the order that they began to listen."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], object]] = []

    def listen(self, listener: Callable[[T], object]) -> None:
        """Call `listener` with all news from now on. To ask twice is to ask once."""
        if listener not in self._listeners:
            self._listeners.append(listener)

    def emit(self, news: T) -> None:
        for listener in self._listeners:
            listener(news)
