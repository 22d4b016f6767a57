"""Which of a device's seats is on show. Between two people's turns, a cover hides the hand."""

from hearts.match.connection import Connection
from hearts.match.moves import Move, Ready
from hearts.match.people import HOST_SEAT
from hearts.match.view import MatchView


class Device:
    """With one person at it, there is never a cover. `seen` is the last view that it took in."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.seat, self.is_covered = -1, False
        self._round: object = None  # which was on show, and who was here for it
        self.update()

    @property
    def view(self) -> MatchView:
        """From the seat of whoever holds the device, or is to take it next."""
        view = self.seen.seen_from(self.seat)
        return view._replace(round=view.round.in_public(), awaited=()) if self.is_covered else view

    @property
    def viewpoints(self) -> tuple[int, ...]:
        """The seats that a finished round may be looked at from."""
        people = (at for at, each in enumerate(self.seen.players) if each.is_person)
        return self.seen.own or tuple(people)

    def send(self, move: Move) -> None:
        """Make the holder's move. One press at a scoreboard makes everyone here ready."""
        for seat in self._awaited if isinstance(move, Ready) else [self.seat]:
            self._connection.send(seat, move)

    def update(self) -> None:
        """Take in a new view. A new deal is covered, for everyone was looking at the scores."""
        view = self.seen = self._connection.view
        before, self._round = self._round, (view.game_id, view.views[0].number, view.own)
        if self.is_covered or self._round != before:
            self.seat = [*self._awaited, *view.own, HOST_SEAT][0]
            self.is_covered = len(view.own) > 1 and not view.views[0].is_over

    def hand_on(self) -> bool:
        """If someone else here is to move, cover the hand and turn to them. Say if so."""
        if not self._awaited or self.seat in self._awaited:
            return False
        self.seat, self.is_covered = self._awaited[0], True
        return True

    @property
    def _awaited(self) -> list[int]:
        return [seat for seat in self.seen.own if seat in self.seen.awaited]
