"""The clock, the storage and the address, as `hearts.app.core.ports` describes them."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import window
from pyscript.ffi import to_js

from hearts.app.core.ports import StorageError
from hearts.fields import to_json
from web.platform.dom import IS_FRAMED, or_none

LINK_LIFE_MILLISECONDS = 60_000
LATE_CODE = "late.zip"
# Browsers that also call themselves Safari.
NOT_SAFARI = ("Chrom", "CriOS", "FxiOS", "EdgiOS", "OPT/", "Android")


def when_settled(promise: Any, done: Callable[[Any], None] = lambda _unread: None) -> None:
    """Call `done` with the promise's value, or with None if it fails."""
    window.heartsLoader.settle(promise, create_once_callable(lambda value: done(or_none(value))))


class BrowserClock:
    """The page's timers and date."""

    def after(self, milliseconds: float, action: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(action), milliseconds)

    def now(self) -> int:
        return int(window.Date.now() // 1000)

    def milliseconds(self) -> float:
        return float(window.performance.now())

    def today(self) -> str:
        date = window.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


class LocalStorage:
    """Keys carry the folder, so that copies of the site on one origin keep separate saves."""

    def __init__(self) -> None:
        self._prefix = f"hearts:{window.location.pathname.rpartition('/')[0]}/:"

    def read(self, key: str) -> str | None:
        text: str | None = or_none(_call_storage("getItem", self._prefix + key))
        return text

    def write(self, key: str, text: str) -> None:
        _call_storage("setItem", self._prefix + key, text)

    def remove(self, key: str) -> None:
        _call_storage("removeItem", self._prefix + key)

    def keys(self) -> list[str]:
        try:
            # As one text, since each value that crosses from JavaScript costs.
            names = json.loads(window.JSON.stringify(window.Object.keys(window.localStorage)))
        except JsException as error:
            raise StorageError from error
        return [name.removeprefix(self._prefix) for name in names if name.startswith(self._prefix)]


def _call_storage(method: str, *arguments: str) -> Any:
    # Where storage is blocked, even reading `window.localStorage` raises, or gives null.
    try:
        return getattr(window.localStorage, method)(*arguments)
    except (JsException, AttributeError) as error:
        raise StorageError from error


def ask_to_keep_storage() -> None:
    """Ask the browser not to clear the saves when space is short. Firefox would ask the player."""
    manager: Any = getattr(window.navigator, "storage", None)
    if hasattr(manager, "persist") and "Firefox/" not in window.navigator.userAgent:
        when_settled(manager.persist())


def catch_back(is_wanted: bool) -> None:
    """Add or take away an entry in the history, so that Back stays on the page.

    A frame shares its history with the embedding page, and leaves that alone.
    """
    if is_wanted and not IS_FRAMED:
        window.history.pushState(to_js({"catchesBack": True}), "")
    elif getattr(window.history.state, "catchesBack", False):
        window.history.back()


class BrowserSite:
    """The page's address and files, the embedding page, and the clipboard."""

    is_framed = IS_FRAMED
    is_on_web = window.location.protocol in ("http:", "https:")
    can_share = hasattr(window.navigator, "share") and not IS_FRAMED

    def __init__(self) -> None:
        self.languages: dict[str, str] = dict(window.heartsLoader.languages.to_py())
        self.frame = str(window.heartsLoader.frame)
        agent = str(window.navigator.userAgent)
        is_safari = "Safari/" in agent and not any(name in agent for name in NOT_SAFARI)
        is_installed = getattr(window.navigator, "standalone", False)
        self.is_in_safari = is_safari and not (IS_FRAMED or is_installed)
        self.language = str(window.document.documentElement.lang)

    @property
    def region(self) -> str:
        """As the browser's first language has it, or is likeliest to."""
        # Some Linux systems give a tag such as `en-US@posix`, which is none.
        tag = re.match("[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?", window.navigator.language)
        return str(window.Intl.Locale.new(tag[0] if tag else "en").maximize().region)

    def catalogue(self) -> bytes | None:
        """The loader has fetched it."""
        buffer = or_none(window.heartsLoader.catalogue)
        return None if buffer is None else bytes(buffer.to_bytes())

    @property
    def address(self) -> str:
        return str(window.location.href)

    def parse_query(self, query: str) -> dict[str, str]:
        return dict(window.URLSearchParams.new(query).entries())

    def set_address(self, parameters: dict[str, str], keeps_fragment: bool) -> None:
        address = _address_with(parameters)
        address.hash = window.location.hash if keeps_fragment else ""
        # A sandboxed frame may not change its address. It has no saves to clash with either.
        with suppress(JsException):
            window.history.replaceState(window.history.state, "", address.href)

    def link(self, parameters: dict[str, str]) -> str:
        address = _address_with(parameters)
        link = str(address.href if self.is_on_web else address.searchParams.toString())
        return link.replace("%2C", ",")

    def tell_embedder(self, message: dict[str, object]) -> None:
        if IS_FRAMED:
            window.parent.postMessage(window.JSON.parse(to_json(message)), "*")

    def fetch(self, name: str, done: Callable[[bytes | None], None], afresh: bool) -> None:
        file = window.heartsLoader.gameFile(name, afresh)
        when_settled(file, lambda buffer: done(None if buffer is None else buffer.to_bytes()))

    def add_code(self, archive: bytes) -> None:
        with open(LATE_CODE, "wb") as file:  # noqa: PTH123
            file.write(archive)
        import_module("sitecustomize").import_from(LATE_CODE)

    def copy(self, text: str) -> bool:
        """Through the field that shows the text: unlike the clipboard API, that works in frames."""
        field = window.document.getElementById("link")
        field.value = text
        field.select()
        return bool(window.document.execCommand("copy"))

    def share(self, text: str) -> None:
        """Open the system's share sheet. The player may well close it again."""
        when_settled(window.navigator.share(to_js({"text": text})))

    def save_file(self, name: str, text: str) -> None:
        link = window.document.createElement("a")
        blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
        link.href = address = window.URL.createObjectURL(blob)
        link.download = name
        link.click()
        BrowserClock().after(LINK_LIFE_MILLISECONDS, lambda: window.URL.revokeObjectURL(address))


def _address_with(parameters: dict[str, str]) -> Any:
    address = window.URL.new(window.location.href)
    address.search = window.URLSearchParams.new(to_js(parameters)).toString()
    address.hash = ""
    return address
