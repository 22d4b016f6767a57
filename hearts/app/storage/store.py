"""Keeps records in storage that may be damaged, blocked, full or shared with other tabs."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from hearts.app.core.notices import Notices
from hearts.app.core.ports import Storage, StorageError
from hearts.app.core.tasks import Tasks
from hearts.errors import LaterVersionError, ParseError
from hearts.fields import Fields, to_json
from hearts.match.match import new_id
from hearts.signals import Signal
from hearts.text.message import _
from hearts.typed_json import plain, read

T = TypeVar("T")
VERSION = 4  # of every stored record; `migration` reads the earlier ones
# Stands at `game` once the old keys are taken in. An earlier version that finds it there says that
# it is out of date.
MIGRATED = '{"version":4}'
MAX_LENGTH = 600_000
MAX_FILE_LENGTH = 12_000_000  # of an export: more than any browser lets a site store
OWNER = "tab"
# What the next visit draws before Python starts, and what the player chose before it started.
PREVIEW, EARLY = "opening", "early"
# Each embedded game has its own of these keys, and of those that begin with one and a colon.
OWN_TO_A_FRAME = ("solo", "friends", "activity", PREVIEW, EARLY, OWNER, "game", "tables")
# The waits between tries. After the last, only the player's next move brings another.
RETRY_SECONDS = (1, 2, 5, 15, 60)

CANNOT_SAVE = _("This browser cannot save, so a reload will lose your progress.")
TOO_NEW = _("Some of what is saved here needs a newer version of Hearts. Reload the page.")
_GAME_DAMAGED = _("Your saved game could not be loaded, because it is damaged.")
_DAMAGED = {
    "solo": _GAME_DAMAGED,
    "game": _GAME_DAMAGED,
    "settings": _("Your settings could not be loaded, because they are damaged."),
    "record": _("Your statistics could not be loaded, because they are damaged."),
}


def dump(record: object) -> str:
    return to_json({"version": VERSION} | plain(record))


def parse(text: str, kind: type[T]) -> T:
    """What `dump` wrote. Anything else raises ParseError."""
    fields = Fields.parse(text, "a record", MAX_LENGTH)
    fields.check_version(VERSION)
    return read(kind, fields.values)


class Store:
    """Only the tab that claimed the storage last writes to it. No method raises.

    A write that is refused stays pending, in order, until storage works again. Each `frame` has its
    own claim and its own games, and shares the rest. `stale` signals that another may have written.
    """

    def __init__(self, storage: Storage, frame: str, tasks: Tasks, notices: Notices) -> None:
        self.stale = Signal[None]()
        self.make_room: Callable[[], bool] = lambda: False  # says whether it did
        self._storage, self._suffix = storage, frame and f"@{frame}"
        self._tasks, self._notices = tasks, notices
        self._pending: dict[str, str | None] = {}
        self._seen: dict[str, str | None] = {}  # what each key held when last read or written
        self._too_new: set[str] = set()  # keys that are left alone, for the version that wrote them
        self._tries = 0  # by timer, since no write was pending
        self._has_timer = self._has_warned = False

    def claim(self) -> None:
        """Become the tab that writes. What this one had yet to write of its own games is stale."""
        shared = {key: text for key, text in self._pending.items() if not _is_frames_own(key)}
        self._seen = {key: text for key, text in self._seen.items() if not _is_frames_own(key)}
        self._seen[OWNER], self._pending = self._read(OWNER), {OWNER: new_id(), **shared}
        self.flush()
        self.stale.emit(None)

    @property
    def is_claimed_elsewhere(self) -> bool:
        """Whether another tab has claimed the storage, or written to it before our claim."""
        keys = filter(_is_frames_own, self._seen) if OWNER in self._pending else [OWNER]
        return any(map(self.has_changed, keys))

    def has_changed(self, key: str) -> bool:
        """Whether someone else has written at `key` since this page last read or wrote it."""
        return key in self._seen and self._read(key) not in (self._seen[key], None)

    def is_pending(self, key: str) -> bool:
        """Whether what was last saved at `key` has yet to reach the storage."""
        return key in self._pending

    def text(self, key: str) -> str | None:
        """What is at `key`. A pending write counts, unless someone else's has overtaken it."""
        if key in self._pending and not self.has_changed(key):
            return self._pending[key]
        self._pending.pop(key, None)
        self._seen[key] = self._read(key)
        return self._seen[key]

    def text_outside_frame(self, key: str) -> str | None:
        """What the game has at `key` where it is not embedded."""
        with suppress(StorageError):
            return self._storage.read(key)
        return None

    def keys(self, prefix: str) -> list[str]:
        """Those that begin so, and that are this frame's to use."""
        stored: list[str] = []
        with suppress(StorageError):
            stored = [key for key in self._storage.keys() if key.startswith(prefix)]  # noqa: SIM118
        if _is_frames_own(prefix):
            parts = (key.partition("@") for key in stored)
            stored = [key for key, at, frame in parts if at + frame == self._suffix]
        known = dict.fromkeys(stored, "") | self._pending
        return [key for key, text in known.items() if text is not None and key.startswith(prefix)]

    def load(self, key: str, kind: type[T]) -> T | None:
        """The record at `key`. If it is damaged, it is set aside and the player is told."""
        text = self.text(key)
        try:
            return None if text is None else parse(text, kind)
        except LaterVersionError:
            self.leave_alone(key)
        except ParseError:
            self.set_aside(key)
        return None

    def leave_alone(self, key: str) -> None:
        """Never write over what a later version has stored here."""
        self._too_new.add(key)
        self._notices.add(TOO_NEW)

    def set_aside(self, key: str) -> None:
        """Move damaged text to where nothing will overwrite it."""
        text = self.text(key) or ""
        self.save_text(f"damaged:{key}:{crc32(ascii(text).encode()):08x}", text)
        self.save_text(key, None)
        unreadable = _("Some of your saved progress could not be loaded.")
        self._notices.add(_DAMAGED.get(key.partition(":")[0], unreadable))

    def save(self, key: str, record: object) -> None:
        """Write a record, or with None delete it: now if possible, or else when it is."""
        self.save_text(key, None if record is None else dump(record))

    def save_text(self, key: str, text: str | None) -> None:
        """The same, for a text."""
        if key not in self._too_new:
            self._pending.pop(key, None)
            self._pending[key] = text
            self.flush()

    def try_write(self, key: str, text: str | None) -> bool:
        """Write or delete at once, and say whether that worked. It is not tried again."""
        try:
            if text is None:
                self._storage.remove(self._named(key))
            elif self._storage.read(self._named(key)) != text:
                self._storage.write(self._named(key), text)
        except StorageError:
            return False
        if key in self._seen:
            self._seen[key] = text
        return True

    def flush(self) -> None:
        if not self._pending or self.is_claimed_elsewhere:
            return
        if any(map(self.has_changed, self._pending)):
            self.stale.emit(None)  # a document makes its changes again; any other write is too late
            self._pending = {k: v for k, v in self._pending.items() if not self.has_changed(k)}
        if OWNER not in self._pending and self._read(OWNER) is None:
            # The site's data was cleared. Without a new claim, every open tab would write.
            self._pending = {OWNER: new_id(), **self._pending}
        while self._pending:
            key, text = next(iter(self._pending.items()))
            if self.try_write(key, text):
                self._seen[key] = self._pending.pop(key)
            elif not (self._drop_preview() or self.make_room()):
                self._try_again_later()
                return
        self._tries, self._has_warned = 0, False
        self._notices.withdraw(CANNOT_SAVE)

    def _drop_preview(self) -> bool:
        return self._read(PREVIEW) is not None and self.try_write(PREVIEW, None)

    def _try_again_later(self) -> None:
        def try_again() -> None:
            self._has_timer = False
            self.flush()

        if not self._has_warned:
            self._has_warned = True
            self._notices.add(CANNOT_SAVE)
        if self._tries < len(RETRY_SECONDS) and not self._has_timer:
            self._tasks.after(1000 * RETRY_SECONDS[self._tries], try_again)
            self._tries, self._has_timer = self._tries + 1, True

    def _read(self, key: str) -> str | None:
        return self.text_outside_frame(self._named(key))

    def _named(self, key: str) -> str:
        return key + self._suffix if _is_frames_own(key) else key


def _is_frames_own(key: str) -> bool:
    return key.partition(":")[0] in OWN_TO_A_FRAME
