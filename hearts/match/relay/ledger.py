"""How two pages give each other the games of their table that either has missed."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from hearts.fields import to_json

# A list of that many ids, and games up to so many bytes, fit in one message.
MAX_GAMES, MAX_GAME_BYTES = 2000, 12_000
ID_DIGITS, WANTED_AT_ONCE = 8, 10


class Ledger(Protocol):
    """A browser's finished games, by their table's id. The app keeps them."""

    def ids(self, table_id: str) -> Sequence[str]:
        """Oldest first."""

    def copy_of(self, game_id: str) -> dict[str, object]:
        """One of them as JSON, with nothing in it that is only this browser's."""

    def take(self, table_id: str, copies: Iterable[dict[str, object]]) -> None:
        """Keep those that are sound, and new here."""


class Exchange(NamedTuple):
    """A guest lists all that it has. The host answers with some that the guest lacks, or has."""

    ids: str = ""  # shortened, with spaces between
    games: tuple[dict[str, object], ...] = ()


def listing(ledger: Ledger, table_id: str) -> dict[str, str]:
    """The latest games' ids, by their short forms."""
    return {each[:ID_DIGITS]: each for each in ledger.ids(table_id)[-MAX_GAMES:]}


def digest(ledger: Ledger, table_id: str) -> str:
    """Two pages that have the same games have the same digest."""
    ids = sorted(listing(ledger, table_id))
    return f"{crc32(to_json(ids).encode()):08x}" if ids else ""


def offer(ledger: Ledger, table_id: str, wanted: str) -> Exchange:
    """The guest's half. `wanted` has the ids in the host's last answer."""
    own = listing(ledger, table_id)
    return Exchange(" ".join(own), _copies(ledger, (own[at] for at in wanted.split() if at in own)))


def answer(ledger: Ledger, table_id: str, offered: Exchange, in_play: str) -> Exchange:
    """The host's half. Only the referee gives the result of the game whose id is `in_play`."""
    ledger.take(table_id, (each for each in offered.games if each.get("id") != in_play))
    own, theirs = listing(ledger, table_id), {*offered.ids.split()}
    wanted = sorted(theirs - {*own})[:WANTED_AT_ONCE]
    return Exchange(" ".join(wanted), _copies(ledger, (own[at] for at in own if at not in theirs)))


def _copies(ledger: Ledger, ids: Iterable[str]) -> tuple[dict[str, object], ...]:
    copies, room = [], MAX_GAME_BYTES
    for copy in map(ledger.copy_of, ids):
        if len(to_json(copy).encode()) > MAX_GAME_BYTES:
            copy["moves"] = ""  # a game of hundreds of rounds counts, but has no review
        room -= len(to_json(copy).encode())
        if room < 0:
            break
        copies.append(copy)
    return tuple(copies)
