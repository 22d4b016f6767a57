"""The tables that this browser has a seat at, as they are stored."""

from typing import NamedTuple

from hearts.app.core.notices import TOO_MANY_UNFINISHED, Notices
from hearts.app.core.progress import MAX_TIME
from hearts.app.core.store import VERSION, Store
from hearts.engine.packing import from_base64, to_base64
from hearts.errors import ParseError
from hearts.fields import Fields, to_json
from hearts.friends.invitation import KEY_BYTES
from hearts.text.names import tidy_name

KEY, MAX_LENGTH, MAX_TABLES = "tables", 500_000, 5


class SavedTable(NamedTuple):
    """Enough to sit down again."""

    code: str  # the invitation's; or on one device, an id
    secret_key: bytes = b""  # none on one device
    opened: int = 0  # the second from which this browser last numbered its messages
    company: tuple[str, ...] = ()  # the other people's names
    room: dict[str, object] | None = None  # only the referee's browser has it


class SavedTables:
    """The one that was used last comes last."""

    def __init__(self, store: Store, notices: Notices) -> None:
        self._store, self._notices = store, notices

    def all(self) -> dict[str, SavedTable]:
        """By code."""
        return {table.code: table for each in self._store.load(KEY, _parse) for table in each}

    def put(self, table: SavedTable) -> None:
        """Store a table, as the latest."""
        others = [each for each in self.all().values() if each.code != table.code]
        if len(others) >= MAX_TABLES:
            undealt = [each for each in others if each.room and "game" not in each.room]
            others.remove((undealt or others)[0])
            if not undealt:
                self._notices.add(TOO_MANY_UNFINISHED)
        self._save([*others, table])

    def forget(self, code: str) -> None:
        """The player has left this table for good."""
        self._save([each for each in self.all().values() if each.code != code])

    def _save(self, tables: list[SavedTable]) -> None:
        entries = [each._asdict() | {"secret_key": to_base64(each.secret_key)} for each in tables]
        self._store.save(KEY, to_json({"version": VERSION, "tables": entries}) if tables else None)


def _parse(text: str) -> list[SavedTable]:
    fields = Fields.parse(text, "the tables", MAX_LENGTH)
    fields.check_version(VERSION)
    return [_table(Fields(each, "a table")) for each in fields.get("tables", list)]


def _table(fields: Fields) -> SavedTable:
    secret_key = from_base64(fields.get("secret_key", str))
    if len(secret_key) not in (0, KEY_BYTES):
        raise ParseError("a table's key is damaged")
    return SavedTable(
        fields.get("code", str),
        secret_key,
        fields.number("opened", MAX_TIME),
        tuple(map(tidy_name, fields.items("company", str))),
        fields.get("room", dict) if fields.values.get("room") else None,
    )
