"""Which of a device's seats is on show. Between two people's turns, a cover hides the hand."""

from dataclasses import replace

from hearts.match.connection import Connection
from hearts.match.moves import Move, Ready
from hearts.match.view import MatchView


class Device:
    """With one person at it, there is never a cover."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.seat, self.is_covered = -1, False
        self._round = ("", 0)  # the game's id and the round's number, when the seat was last shown
        self.update()

    @property
    def view(self) -> MatchView:
        """From the seat of whoever holds the device, or is to take it next."""
        view = self._connection.view.seen_from(self.seat)
        if not self.is_covered:
            return view
        return view._replace(round=replace(view.round, hand=(), passed=(), received=()), awaited=())

    def send(self, move: Move) -> None:
        """Make the holder's move. One press at a scoreboard makes everyone here ready."""
        for seat in self._awaited if isinstance(move, Ready) else [self.seat]:
            self._connection.send(seat, move)

    def update(self) -> None:
        """Take in a new view. A new deal is covered, for everyone was looking at the scores."""
        view = self._connection.view
        before, self._round = self._round, (view.game_id, view.views[0].number)
        if self.is_covered or self._round != before or self.seat not in view.own:
            self.seat = [*self._awaited, *view.own][0]
            self.is_covered = len(view.own) > 1 and not view.views[0].is_over

    def hand_on(self) -> bool:
        """If someone else here is to move, cover the hand and turn to them. Say if so."""
        if not self._awaited or self.seat in self._awaited:
            return False
        self.is_covered = True
        self.update()
        return True

    @property
    def _awaited(self) -> list[int]:
        view = self._connection.view
        return [seat for seat in view.own if seat in view.awaited]
