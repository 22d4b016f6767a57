"""The one store of games. Each has a key of its own, so no list has to be merged or capped."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hearts.app.core.notices import Notices
from hearts.app.core.tasks import Tasks, Work
from hearts.app.storage.document import Document
from hearts.app.storage.saved_games import Kind, OpenGame, PastGame
from hearts.app.storage.store import Store, dump
from hearts.errors import ParseError
from hearts.match.match import Match
from hearts.signals import Signal
from hearts.text.message import _

PAST = "past:"
GAMES_A_SLICE = 40
# Storage is nearly full with less room than this, which is a hundred games or more.
SPARE_CHARACTERS = 80_000
DROPPED_AT_ONCE = 10  # games whose moves make room
READING_MILLISECONDS = 15_000  # for the warning, before anything is dropped
NEARLY_FULL = _(
    "This browser’s storage is nearly full. Your results will stay, but your oldest games will "
    "no longer open for review. Export your statistics to keep them."
)


class Warned(NamedTuple):
    """Whether the player has been told NEARLY_FULL."""

    of_room: bool = False


class Games:
    """`changed` signals any change, and `finished` gives out each game that ends here."""

    def __init__(self, store: Store, tasks: Tasks, notices: Notices) -> None:
        self.changed, self.finished = Signal[None](), Signal[PastGame]()
        self._store, self._tasks, self._notices = store, tasks, notices
        self._read: dict[str, PastGame | None] = {}  # by key
        self._by_table: dict[str, list[PastGame]] | None = None
        self._warned = Document(store, "warned", Warned)
        store.make_room = self._drop_oldest_moves

    def find(self, kind: Kind, game_id: str) -> OpenGame | None:
        return self._store.load(key_of(kind, game_id), OpenGame)

    def open_games(self, kind: Kind) -> list[OpenGame]:
        """Those of one kind, the last to have been opened first."""
        games = (self._store.load(key, OpenGame) for key in self._store.keys(key_of(kind, "")))
        return sorted(filter(None, games), key=lambda game: -game.time)

    def match_of(self, game: OpenGame) -> Match:
        """Replay an open game. A damaged one is set aside, and raises ParseError."""
        try:
            return game.load_match()
        except ParseError:
            self._store.set_aside(key_of(game.kind, game.id))
            raise

    def save(self, game: OpenGame) -> None:
        """Store an open game, unless another frame has played on in it."""
        if not self.is_overtaken(game):
            self._store.save(key_of(game.kind, game.id), game)
            self.changed.emit(None)

    def is_overtaken(self, game: OpenGame) -> bool:
        """Whether another frame has saved it since this page did."""
        return self._store.has_changed(key_of(game.kind, game.id))

    def forget(self, game: OpenGame) -> None:
        self._store.save(key_of(game.kind, game.id), None)

    def kept(self) -> list[PastGame]:
        """Every past game, oldest first."""
        self._read = {key: self._past_at(key) for key in self._store.keys(PAST)}
        return sorted(filter(None, self._read.values()), key=lambda game: game.time)

    def past(self) -> list[PastGame]:
        """Those that someone played at this device."""
        return [game for game in self.kept() if game.own]

    def by_table(self) -> dict[str, list[PastGame]]:
        """Those that count for each table's standings."""
        if self._by_table is None:
            self._by_table = {}
            for game in self.kept():
                if game.table and not game.is_unfinished:
                    self._by_table.setdefault(game.table, []).append(game)
        return self._by_table

    def find_past(self, game_id: str) -> PastGame | None:
        return self._past_at(PAST + game_id)

    def read_ahead(self) -> Work:
        """Read the past games a few at a time, so that `past` is quick."""
        unread = [key for key in self._store.keys(PAST) if key not in self._read]
        for number, key in enumerate(unread):
            self._past_at(key)
            if number % GAMES_A_SLICE == 0:
                yield

    def file(self, game: PastGame, is_news: bool = True) -> None:
        """Put a game among the past ones. To do so again only adds what was missing."""
        key = PAST + game.id
        before = self._past_at(key)
        self._read[key] = before.merged(game) if before else game
        self._store.save(key, self._read[key])
        self._past_changed()
        if is_news and not game.is_unfinished and (before is None or before.is_unfinished):
            has_room = self._store.try_write("spare", "-" * SPARE_CHARACTERS)
            self._store.try_write("spare", None)
            if not (has_room or self._store.is_pending(key)):
                self._warn()
            self.finished.emit(game)

    def keep_slips(self, game_id: str, slips: tuple[int, ...]) -> None:
        """Add what the coach found to a past game, unless that has been deleted meanwhile."""
        if game := self._store.load(PAST + game_id, PastGame):
            self.file(game._replace(slips=slips))

    def take_in(self, games: Iterable[PastGame]) -> bool:
        """Add every result, and as many games' moves as fit; or else nothing. Say which."""
        news, known = sorted(games, key=lambda game: -game.time), {each.id for each in self.kept()}
        # The results first, so that no game's moves take the room of another's result.
        has_results = all(self._try_filing(game._replace(moves="")) for game in news)
        if not has_results:
            for game_id in {each.id for each in news} - known:
                self._store.try_write(PAST + game_id, None)
        elif not all(map(self._try_filing, news)):
            self._warn()
        self._past_changed()
        return has_results

    def clear_past(self) -> None:
        """Delete them, but for what a table's standings need, which is nobody's here any more."""
        kept = {PAST + game.id: game for games in self.by_table().values() for game in games}
        keys = [key for key in self._store.keys(PAST) if key not in kept]
        # At once, and not behind a write that waits for this very room.
        for key in keys:
            self._store.try_write(key, None)
        self._rewrite(dict.fromkeys(keys) | {key: kept[key].as_anothers() for key in kept})

    def forget_standings(self, table_id: str) -> None:
        """The games that were played here stay among the past ones."""
        games = self.by_table().get(table_id, [])
        self._rewrite({PAST + g.id: g._replace(table="") if g.own else None for g in games})

    def _rewrite(self, games: Mapping[str, PastGame | None]) -> None:
        for key, game in games.items():
            self._store.save(key, game)
        self._read = {}
        self._store.flush()
        self._past_changed()

    def _past_changed(self) -> None:
        self._by_table = None
        self.changed.emit(None)

    def _past_at(self, key: str) -> PastGame | None:
        if self._read.get(key) is None:
            self._read[key] = self._store.load(key, PastGame)
        return self._read[key]

    def _try_filing(self, game: PastGame) -> bool:
        before = self.find_past(game.id)
        return self._try_writing(before.merged(game) if before else game)

    def _try_writing(self, game: PastGame) -> bool:
        key = PAST + game.id
        is_written = game == self._read[key] or self._store.try_write(key, dump(game))
        if is_written:
            self._read[key], self._by_table = game, None
        return is_written

    def _warn(self) -> None:
        self._notices.add(NEARLY_FULL)
        self._tasks.after(READING_MILLISECONDS, lambda: self._warned.change(lambda _: Warned(True)))

    def _drop_oldest_moves(self) -> bool:
        stored = (game for game in self.kept() if not self._store.is_pending(PAST + game.id))
        oldest = [game for game in stored if game.moves][:DROPPED_AT_ONCE]
        if oldest and not self._warned.value.of_room:
            self._warn()
            return False
        return bool(oldest) and all(self._try_writing(game._replace(moves="")) for game in oldest)


def key_of(kind: Kind, game_id: str) -> str:
    return f"{kind}:{game_id}"
