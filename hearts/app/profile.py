"""What outlasts a game: the settings and the record. Each change is saved at once."""

import json

from hearts.app import saves, stats
from hearts.app.settings import Settings
from hearts.app.stats import Record
from hearts.errors import ParseError


class Profile:
    def __init__(self, storage: saves.Saves) -> None:
        self._saves = storage
        self.settings = storage.load(saves.SETTINGS, Settings.load) or Settings()
        self.record = storage.load(saves.RECORD, Record.load) or Record.empty()
        self.set_settings(self.settings)
        self.set_record(self.record)

    def set_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._saves.store(saves.SETTINGS, settings.dump())

    def set_record(self, record: Record) -> None:
        self.record = record
        self._saves.store(saves.RECORD, record.dump())

    def import_record(self, data: bytes) -> int:
        """Merge in an exported record, and return how many games were new. May raise ParseError."""
        if len(data) > stats.MAX_LENGTH:
            raise ParseError(f"it is larger than {stats.MAX_LENGTH // 1000} kB")
        # An editor may have saved it again as UTF-16.
        text = data.decode(json.detect_encoding(data), "replace")
        before = self.record.games
        self.set_record(self.record.merged(Record.load(text)))
        return self.record.games - before
