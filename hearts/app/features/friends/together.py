"""A game with friends at the table. It has no hint, undo or warning."""

from collections import deque
from collections.abc import Callable

from hearts.app.features.friends import company
from hearts.app.features.friends.feature import NAME
from hearts.app.features.friends.party import DeviceParty, Party
from hearts.app.play.activity import Company, Ending, Guide, NextStep, StartPosition, Title
from hearts.app.play.context import Context, FinishedGame
from hearts.app.play.endings import ScoredActivity
from hearts.app.play.history import Kind
from hearts.app.play.saved_game import SavedGame
from hearts.app.table import narration
from hearts.app.table.sounds import Sound
from hearts.app.table.state import Beat, TableState
from hearts.engine.game import Game
from hearts.engine.packing import unpack_open_rounds
from hearts.engine.shape import FOUR_SEATS
from hearts.friends.view import Presence, RoomView
from hearts.match.moves import Move, Ready
from hearts.match.view import PLAYER, MatchView
from hearts.text.message import Text, _, sentences
from hearts.text.names import YOU

REMARK_MILLISECONDS = 4000
# A table that is further behind than this, as after a lost connection, skips to the present.
MOST_PLAYS_BEHIND = 8


class Together(ScoredActivity):
    """It is also the table's connection. `stop` is called when the player turns away."""

    name = bookmark = NAME
    title = Title(detail=_("With friends"), opens="people")
    onward_label = _("Play again")
    allows_help = is_shared = False
    has_winner = True

    def __init__(
        self, context: Context, party: Party, view: RoomView, stop: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.connection, self.party, self._view, self._stop = self, party, view, stop
        self._listener: Callable[[MatchView], None] = lambda _match: None
        self._bubbles: dict[int, tuple[Text, int]] = {}  # by seat: a remark, and its number
        self._recorded = deque[str](maxlen=2 * len(FOUR_SEATS.seats))  # games' ids
        self._describe()
        self._record()

    def listen(self, listener: Callable[[MatchView], None]) -> MatchView:
        """The seat's view now. `listener` gets each later one."""
        self._listener = listener
        assert self._view.match
        return self._view.match

    def send(self, move: Move) -> None:
        """Make a move."""
        self.party.send(move)

    def take(self, view: RoomView) -> None:
        """There is a new view, or news of the connection."""
        context, before, self._view = self._context, self._view, view
        assert view.match
        self._hear_remarks(before)
        self._describe()
        self._record()
        if context.session.activity is not self:
            return
        context.table.refresh()
        if not self._follows(before):
            is_new_game = (
                view.game_id != before.game_id
                and len(view.match.round.hand) == FOUR_SEATS.hand_size
            )
            context.session.reopen(self.start_position()._replace(is_dealt=is_new_game))
        elif view.match != before.match:
            self._listener(view.match)

    def start_position(self) -> StartPosition:
        """As it stands. The game in it has only the finished rounds."""
        return StartPosition(_game_of(self._view))

    def ending(self, game: Game) -> Ending:
        """The scoreboard of the rounds that the table has shown."""
        played, shown = _game_of(self._view), self._context.table.state.match.number
        return super().ending(Game(played.deal, played.level, played.rounds[:shown]))

    def go_on(self, table: TableState) -> NextStep:
        """Say that the player is ready, for the next round or for another game."""
        return Ready()

    def stalled(self) -> NextStep:
        """Tell a screen reader who is awaited."""
        self.party.wait_for_computer()
        self._context.narrator.say(narration.waiting_for(self._context.table.state))
        return None

    def left(self) -> None:
        """The seat is kept."""
        self._stop()

    def _follows(self, before: RoomView) -> bool:
        """Whether the table can get from what it shows to the latest view by showing moves."""
        view, shown = self._view, self._context.table.state.match
        latest, old = view.match, before.match
        if not (latest and old) or (view.game_id, view.place) != (before.game_id, before.place):
            return False
        if latest.number != shown.number:
            is_next = (
                latest.number == shown.number + 1 and self._context.table.state.beat is Beat.SCORING
            )
            return is_next and len(latest.round.plays) <= MOST_PLAYS_BEHIND
        played = len(shown.round.plays)
        is_undone = latest.round.plays[:played] != shown.round.plays or (
            shown.round.passed and not latest.round.passed
        )
        return not is_undone and len(latest.round.plays) - played <= MOST_PLAYS_BEHIND

    def _describe(self) -> None:
        view, before = self._view, self.company
        names, (news, offer) = company.names_of(view), company.news_of(self.party, view)
        self.names = (YOU, *names[1:])
        self.company = Company(
            (names[PLAYER] if view.sitters[PLAYER].name else YOU, *names[1:]),
            company.faces_of(view),
            tuple(self._bubbles.get(seat, ("", 0))[0] for seat in FOUR_SEATS.seats),
            company.away_seats(self.party, view),
            news,
            offer,
            can_talk=True,
            covered=tuple(
                at for at in FOUR_SEATS.seats if view.sitters[at].presence is Presence.COVERED
            ),
        )
        if news and news != (before and before.news):
            self._context.narrator.say(news)

    def _hear_remarks(self, before: RoomView) -> None:
        context, names = self._context, company.names_of(self._view)
        for seat, (old, new) in enumerate(zip(before.sitters, self._view.sitters, strict=True)):
            is_heard = seat == PLAYER or context.settings.stored.shows_remarks
            if new.remark and new.remarks > old.remarks and is_heard:
                words = company.REMARKS[new.remark]
                self._show_remark(seat, (words, new.remarks))
                context.narrator.say(
                    _("{name}: {remark}").format(name=names[seat], remark=words), Sound.RAISE
                )

    def _show_remark(self, seat: int, bubble: tuple[Text, int]) -> None:
        def fade() -> None:
            if self._bubbles.get(seat) == bubble:
                del self._bubbles[seat]
                self._describe()
                self._context.tasks.redraw()

        self._bubbles[seat] = bubble
        self._context.tasks.after(REMARK_MILLISECONDS, fade)

    def _record(self) -> None:
        view = self._view
        if view.missed:
            self._keep(view.missed[0], view._replace(finished=view.missed[1:]), "")
        if view.match and view.match.winners:
            for game_id, seen, own_name in self._seats_to_record():
                self._keep(game_id, seen, own_name)

    def _keep(self, game_id: str, view: RoomView, own_name: str) -> None:
        if game_id not in self._recorded:
            self._recorded.append(game_id)
            names = (own_name, *map(str, company.names_of(view)[1:]))
            saved = SavedGame(game_id, _game_of(view))
            self._context.finished.emit(FinishedGame(saved, Kind.FRIENDS, names))

    def _seats_to_record(self) -> list[tuple[str, RoomView, str]]:
        """For the history: an id, a view, and the name of its person if that is not the player."""
        return [(self._view.game_id, self._view, "")]


class OnOneDevice(Together):
    """Nobody is "You". Between two people's turns the table shows no hand."""

    party: DeviceParty

    def guide(self, table: TableState) -> Guide | None:
        """Who is to take the device."""
        if not self.party.is_covered:
            return None
        name, tricks = self.names[PLAYER], table.view.tricks
        last = narration.trick_taken(tricks[-1], self.names, table.view.rules) if tricks else ""
        text = sentences(
            [
                last if not table.view.trick else "",
                _("Pass the device to {name}.").format(name=name),
            ]
        )
        return Guide(text, button=_("Show my cards"), covers_hand=True)

    def go_on(self, table: TableState) -> NextStep:
        """Lift the cover, or leave the scoreboard."""
        if not self.party.is_covered:
            return Ready()
        self.party.is_covered = False
        return self._turned()

    def stalled(self) -> NextStep:
        """Cover the hand if another person is to move."""
        self.party.wait_for_computer()
        if self.party.next_person is None:
            return None
        self.party.hand_on()
        return self._turned()

    def _turned(self) -> StartPosition:
        self._view = self.party.view
        self._describe()
        return self.start_position()

    def _follows(self, before: RoomView) -> bool:
        return not self.party.is_covered and super()._follows(before)

    def _describe(self) -> None:
        self.names = company.names_of(self._view)
        self.company = Company(
            self.names, company.faces_of(self._view), first_column=self._view.host
        )

    def _hear_remarks(self, before: RoomView) -> None:
        """They are made aloud."""

    def _seats_to_record(self) -> list[tuple[str, RoomView, str]]:
        views = (
            self.party.view_of(seat) for seat in FOUR_SEATS.seats if self.party.room.seats[seat]
        )
        return [
            (f"{each.game_id}-{each.place}", each, str(company.names_of(each)[PLAYER]))
            for each in views
        ]


def _game_of(view: RoomView) -> Game:
    return Game(
        NAME,
        view.level,
        tuple(
            each.turned(view.place)
            for each in unpack_open_rounds(".".join(view.finished), view.rules)
        ),
    )
