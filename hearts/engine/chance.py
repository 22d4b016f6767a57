"""Random numbers that are the same on every platform and in every version.

`random` makes no such promise, and saved games and deal links depend on it.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of choices fixed by `key`: the bytes of SHA-256(key + ":" + 0, 1, 2...)."""

    def __init__(self, key: str) -> None:
        self._key = key.encode("utf-8", "surrogatepass")
        self._blocks = 0
        self._bytes = iter(b"")

    def below(self, limit: int) -> int:
        """A number from 0 up to `limit` - 1, each equally likely. The limit is at most 256."""
        if not 0 < limit <= 256:
            raise ValueError(f"the limit must be from 1 to 256, not {limit}")
        # Bytes past the last whole multiple of the limit would favour small results.
        fair = 256 - 256 % limit
        while True:
            for byte in self._bytes:
                if byte < fair:
                    return byte % limit
            self._bytes = iter(sha256(b"%s:%d" % (self._key, self._blocks)).digest())
            self._blocks += 1

    def choice(self, items: Sequence[T]) -> T:
        """One of `items`, each equally likely. There may be at most 256."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A Fisher-Yates shuffle."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
