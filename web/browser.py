"""The clock, the storage and the address, as the table wants them."""

from collections.abc import Callable
from itertools import count
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from hearts.app.ports import StorageError
from hearts.fields import to_json
from web.dom import IS_FRAMED, or_none


class Callbacks:
    """One-shot callbacks through a single proxy, so that none is made or leaked for each."""

    def __init__(self) -> None:
        self._waiting: dict[int, Callable[..., None]] = {}
        self._numbers = count()
        self.proxy = create_proxy(lambda number, *values: self._waiting.pop(number)(*values))

    def keep(self, action: Callable[..., None]) -> int:
        number = next(self._numbers)
        self._waiting[number] = action
        return number


CALLBACKS = Callbacks()


def when_settled(promise: Any, done: Callable[[Any], None]) -> None:
    """Call `done` with the promise's value, or with None if it fails."""
    number = CALLBACKS.keep(lambda value=None: done(or_none(value)))
    window.heartsLoader.settle(promise, CALLBACKS.proxy, number)


class BrowserClock:
    def after(self, milliseconds: float, action: Callable[[], None]) -> None:
        window.setTimeout(CALLBACKS.proxy, milliseconds, CALLBACKS.keep(action))

    def now(self) -> int:
        return int(window.Date.now() // 1000)

    def today(self) -> str:
        date = window.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


class LocalStorage:
    """Keys carry the folder, so that copies of the site on one origin keep separate saves."""

    def __init__(self) -> None:
        self._prefix = f"hearts:{window.location.pathname.rpartition('/')[0]}/:"

    def read(self, key: str) -> str | None:
        try:
            text: str | None = or_none(self._storage().getItem(self._prefix + key))
        except JsException as error:
            raise StorageError from error
        return text

    def write(self, key: str, text: str) -> None:
        try:
            self._storage().setItem(self._prefix + key, text)
        except JsException as error:
            raise StorageError from error

    def _storage(self) -> Any:
        storage = or_none(getattr(window, "localStorage", None))
        if storage is None:
            raise StorageError
        return storage


class BrowserSite:
    def parameters(self) -> dict[str, str]:
        return dict(window.URLSearchParams.new(window.location.search).entries())

    def drop_parameter(self, name: str) -> None:
        address = window.URL.new(window.location.href)
        spellings = [key for key in self.parameters() if key.strip().lower() == name]
        for key in spellings:
            address.searchParams.delete(key)
        try:
            if spellings:
                window.history.replaceState(None, "", address.href)
        except JsException:
            # A sandboxed frame may not change its address. It has no saves to clash with either.
            return

    def link(self, parameters: dict[str, str]) -> str:
        address = window.URL.new(window.location.href)
        address.search = address.hash = ""
        for name, value in parameters.items():
            address.searchParams.set(name, value)
        return str(address.href)

    def tell_host(self, message: dict[str, object]) -> None:
        if IS_FRAMED:
            window.parent.postMessage(window.JSON.parse(to_json(message)), "*")

    def fetch(self, name: str, done: Callable[[bytes | None], None]) -> None:
        def arrived(buffer: Any) -> None:
            done(None if buffer is None else buffer.to_bytes())

        when_settled(window.heartsLoader.gameFile(name), arrived)
