"""How each person has done at a table, worked out from its games."""

from collections.abc import Iterable
from typing import NamedTuple

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.play.company import nameless
from hearts.app.play.revisit import Revisit
from hearts.app.play.session import Session
from hearts.app.storage.saved_games import PastGame
from hearts.match.people import Participant
from hearts.text.message import Text
from hearts.text.names import as_another, name_key, tidy_name

TONIGHT_SECONDS = 12 * 3600
GAMES_AT_A_PRESS = 10


class Standing(NamedTuple):
    """One person's."""

    name: Text = ""
    face: str = ""
    games: int = 0
    wins: int = 0  # a shared one counts
    rounds: int = 0
    points: int = 0
    moons: int = 0

    @property
    def points_a_round(self) -> float:
        return self.points / max(self.rounds, 1)


def name_in(game: PastGame, person: Participant) -> Text:
    return as_another(tidy_name(person.name)) or nameless(game.people.index(person))


def standings(games: Iterable[PastGame]) -> list[Standing]:
    """The most wins first. People go by their names, and look as they did in their last game."""
    found: dict[str | int, Standing] = {}
    for game in games:
        for index, person in enumerate(game.people):
            key = name_key(person.name) or index
            before = found.get(key, Standing())
            found[key] = Standing(
                name_in(game, person),
                person.face,
                before.games + 1,
                before.wins + (person.place == 0),
                before.rounds + game.rounds,
                before.points + person.total,
                before.moons + person.moons,
            )
    return sorted(found.values(), key=lambda each: (-each.wins, each.points_a_round))


class StandingsDialog(Dialog):
    """With each game's winner."""

    name = "standings"
    is_overlay = True

    def __init__(self, session: Session, table_id: str, can_carry_on: bool) -> None:
        self._session, self.table_id, self.can_carry_on = session, table_id, can_carry_on
        self.is_tonight, self.games_shown = False, GAMES_AT_A_PRESS

    @property
    def games(self) -> list[PastGame]:
        """Those of the chosen time, oldest first."""
        context = self._session.context
        since = context.clock.now() - TONIGHT_SECONDS if self.is_tonight else 0
        games = context.games.by_table().get(self.table_id, [])
        return [game for game in games if game.time >= since]

    @intent("standings-time")
    def choose_time(self, which: str) -> None:
        self.is_tonight = which == "tonight"

    @intent("earlier-games")
    def show_earlier_games(self) -> None:
        self.games_shown += GAMES_AT_A_PRESS

    @intent("table-game")
    def revisit(self, game_id: str) -> None:
        """Open a game at its last scoreboard, to be reviewed from anyone's seat."""
        context = self._session.context
        if game := context.games.find_past(game_id):
            self._session.begin(Revisit(context, game, None, None))
