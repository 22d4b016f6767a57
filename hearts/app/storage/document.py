"""One record at a key of its own, which several frames may change."""

from collections.abc import Callable
from typing import Generic, TypeVar

from hearts.app.storage.store import Store
from hearts.signals import Signal

T = TypeVar("T")


class Document(Generic[T]):
    """It is read when it is first wanted. `kind`, made with no arguments, is the empty record."""

    def __init__(self, store: Store, key: str, kind: type[T]) -> None:
        self.changed = Signal[None]()
        self.key, self.kind, self._store = key, kind, store
        self._value: T | None = None
        # The changes that storage has yet to take, to make again if another frame writes first.
        self._unwritten: list[Callable[[T], T]] = []
        store.stale.listen(self._catch_up)

    @property
    def value(self) -> T:
        """As it stands, with any changes that have yet to be written."""
        if self._value is None:
            self._value = self._store.load(self.key, self.kind) or self.kind()
        return self._value

    def change(self, edit: Callable[[T], T]) -> None:
        """Replace the record by what `edit` makes of it, and save that."""
        self._catch_up(None)
        if (value := edit(self.value)) != self.value:
            earlier = self._unwritten if self._store.is_pending(self.key) else []
            self._value, self._unwritten = value, [*earlier, edit]
            self._store.save(self.key, value)
            self.changed.emit(None)

    def _catch_up(self, _news: None) -> None:
        if self._store.has_changed(self.key):
            edits = self._unwritten if self._store.is_pending(self.key) else []
            self._value = self._store.load(self.key, self.kind) or self.kind()
            for edit in edits:
                self.change(edit)
            self.changed.emit(None)
