"""The store of games, as the relay's ends use it to fill each other's gaps."""

import re
from collections.abc import Iterable
from contextlib import suppress

from hearts.app.features.friends.ways_in import DEVICE_TABLE
from hearts.app.storage.games import Games
from hearts.app.storage.saved_games import Kind, PastGame
from hearts.errors import ParseError
from hearts.match.people import device_tag
from hearts.match.relay.ledger import MAX_GAMES
from hearts.match.relay.wire import MAX_WORD
from hearts.text.names import tidy_name, tidy_title
from hearts.typed_json import plain, read, require


class TableLedger:
    """`device` is this one's key, by which it knows a game that it played and missed the end of."""

    def __init__(self, games: Games, device: str) -> None:
        self._games, self._tag = games, device_tag(device)

    def ids(self, table_id: str) -> list[str]:
        games = [] if table_id == DEVICE_TABLE.id else self._games.by_table().get(table_id, [])
        return [game.id for game in games]

    def copy_of(self, game_id: str) -> dict[str, object]:
        game = self._games.find_past(game_id)
        return plain(game.as_anothers()) if game else {}

    def take(self, table_id: str, copies: Iterable[dict[str, object]]) -> None:
        known, news = {*self.ids(table_id)}, []
        for copy in copies:
            with suppress(ParseError):
                game = self._checked(read(PastGame, copy), table_id)
                if game.id not in known and len(known) < MAX_GAMES:
                    news.append(game)
        if news:
            self._games.take_in(news)

    def _checked(self, game: PastGame, table_id: str) -> PastGame:
        is_result = game.rounds > 0 and not (game.is_unfinished or game.is_in_balance or game.deal)
        is_tables = game.kind is Kind.FRIENDS and game.table == table_id != DEVICE_TABLE.id
        seats = {each.seat for each in game.people}
        require(
            is_result and is_tables and 0 < len(seats) == len(game.people), "it is another game"
        )
        require(re.fullmatch(f"[0-9a-z]{{1,{MAX_WORD}}}", game.id), "it has no id")
        people = (
            each._replace(name=tidy_name(each.name), is_elsewhere=each.device != self._tag)
            for each in game.people
        )
        name = tidy_title(game.table_name)
        return game.as_anothers()._replace(people=tuple(people), table_name=name)
