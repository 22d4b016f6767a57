"""A game that is saved after every move and counted when it ends: the player's own, or a daily."""

from hearts.app.play.activity import StartPosition
from hearts.app.play.context import FinishedGame
from hearts.app.play.endings import ScoredActivity
from hearts.app.play.history import History, Kind
from hearts.app.play.saved_game import SavedGame, has_player_moved
from hearts.app.play.seen import SeenDeals
from hearts.app.table.events import Change, Event
from hearts.app.table.state import Beat
from hearts.engine.game import Game
from hearts.match.view import PLAYER


class KeptGame(ScoredActivity):
    """A subclass says where it is stored."""

    saved: SavedGame
    kind = Kind.GAME

    @property
    def had_help(self) -> bool:
        """By a hint, an undo or warnings."""
        return self.saved.helped

    @property
    def is_known(self) -> bool:
        """Whether the player had seen some of the cards before."""
        return self.saved.is_known

    @property
    def hinted(self) -> frozenset[tuple[int, int]]:
        """As in `SavedGame`."""
        return self.saved.hinted

    def start_position(self) -> StartPosition:
        """The game as it was saved."""
        return StartPosition(self.saved.game, self.saved.raised)

    def hear(self, event: Event, game: Game) -> None:
        """Save each move, note any help, and give out each round's end once."""
        table, before = event.table, self.saved
        has_ended = before.is_ending_unseen or (
            game.round.is_over and game.round != before.game.round
        )
        saved = before._replace(
            game=game,
            raised=table.raised if table.is_choosing_pass else (),
            helped=before.helped or self._is_help(event),
            is_begun=before.is_begun or has_player_moved(game),
            is_ending_unseen=has_ended and table.beat is not Beat.SCORING,
        )
        if _is_players_move(event) or event.change is Change.HINTED:
            saved = self.note_cards_seen(saved)
        if event.change in (Change.HINTED, Change.WARNED):
            step = 0 if table.view.is_passing else len(table.view.plays) // 4 + 1
            saved = saved._replace(hinted=saved.hinted | {(len(game.rounds), step)})
        if saved != before:
            self.saved = saved
            self.save()
        if game.is_over and not before.game.is_over:
            self.announce_finish()
        if has_ended and not saved.is_ending_unseen:
            self.ending_shown()

    def save(self) -> None:
        """Store `saved`."""
        raise NotImplementedError

    def note_cards_seen(self, saved: SavedGame) -> SavedGame:
        """The player has moved, or had a hint. Mark the game if they had seen its cards before."""
        progress, deal = self._context.progress, saved.game.deal
        in_history = (past.deal == deal and past.id != saved.id for past in progress[History].games)
        is_known = saved.is_known or progress[SeenDeals].gives_away(saved) or any(in_history)
        progress.add(SeenDeals.of(saved))
        return saved._replace(is_known=is_known)

    def announce_finish(self) -> None:
        """Give out the finished game. To do so twice does no harm."""
        self._context.finished.emit(FinishedGame(self.saved, self.kind))
        self.saved = self.saved._replace(is_counted=True)
        self.save()

    def ending_shown(self) -> None:
        """A round's scoreboard is on show for the first time."""

    def _is_help(self, event: Event) -> bool:
        # A warning that does not come is help too.
        is_watched = self.allows_help and self._context.settings.stored.warns
        if event.change is Change.PLAYED:
            return is_watched and _is_players_move(event)
        return event.change in (Change.HINTED, Change.UNDONE, Change.WARNED)


def _is_players_move(event: Event) -> bool:
    if event.change is Change.PLAYED:
        return event.table.view.plays[-1].seat == PLAYER
    return event.change is Change.PASSED
