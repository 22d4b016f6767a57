"""Shows what the referee has said, one move at a time, with a wait (a beat) after each."""

from hearts.app.core.intents import Scope, intent
from hearts.app.core.tasks import Tasks
from hearts.app.table.events import Change, Event
from hearts.app.table.preferences import TablePreferences
from hearts.app.table.state import Beat, Moment, TableState
from hearts.engine.cards import Card, Cards
from hearts.engine.legality import legal_plays
from hearts.engine.shape import PASS_SIZE
from hearts.match.moves import FinishRound, Move, PlayCard
from hearts.match.view import MatchView
from hearts.signals import Signal
from hearts.text.message import Text

# Milliseconds at normal speed. A card's flight, 250 ms, runs within the beat that follows it.
BEAT_LENGTHS = {
    Beat.DEALING: 800,
    Beat.EXCHANGING: 420,
    Beat.RECEIVING: 750,
    Beat.THINKING: 480,
    Beat.LANDING: 270,
    Beat.FULL_TRICK: 1000,
    Beat.GATHERING: 350,
    Beat.CELEBRATING: 1900,
}
# The queen, or hearts breaking, holds up the next opponent or the gathering this much more.
MOMENT_LENGTH = 550
# Further behind other people than this, as after a lost connection, it skips to the present.
MOST_TRICKS_BEHIND = 2


class Table:
    """Gives out an event after every change. What it shows may be behind the latest view."""

    state: TableState
    _latest: MatchView

    def __init__(self, tasks: Tasks) -> None:
        self.events = Signal[Event]()
        self.moves = Signal[Move]()  # the player's, for the referee
        self.stalled = Signal[None]()  # another seat's move is due, and has not come
        self.beats = 0  # how many have begun
        self._tasks = tasks
        self._preferences = TablePreferences()
        self._timer = 0  # only the latest timer counts
        self._is_paused = self._is_stalled = self._skips_to_end = False

    def open(
        self, latest: MatchView, change: Change, raised: Cards = (), shown: MatchView | None = None
    ) -> None:
        """Show a game at once: as it stands, or from an earlier view of the round, to play on."""
        self._latest, match = latest, shown or latest
        beat = Beat.DEALING if change is Change.DEALT else self._beat_at(match)
        is_pass = match.round.is_passing and not match.round.passed
        fits = is_pass and {*raised} <= {*match.round.hand} and len(raised) <= PASS_SIZE
        self._begin(change, match, beat, raised if fits else ())

    def hear(self, news: MatchView) -> None:
        """There is a new view. Its moves are shown in turn, each when its beat comes."""
        state, before, self._latest = self.state, self._latest, news
        if not self._leads_to(news):
            is_new_game = news.game_id != before.game_id and not news.round.plays
            self.open(news, Change.DEALT if is_new_game else Change.OPENED)
            return
        # A person has taken their own time, so their card needs no wait before it.
        is_persons_turn = state.match == before and bool({*before.awaited} & {*before.others})
        is_due = state.beat is Beat.THINKING and is_persons_turn and not self._is_paused
        is_waiting = self._is_stalled or state.beat in (Beat.WAITING, Beat.SCORING)
        if (is_due or is_waiting) and self._show_next_move():
            return
        if (match := self._with_latest_waits(state.match)) != state.match:
            self.update(Change.POINTED, state._replace(match=match))

    def send(self, move: Move) -> None:
        """Make the player's move. It shows when the referee's answer comes."""
        self._skips_to_end = isinstance(move, FinishRound)
        self.moves.emit(move)

    def set_paused(self, is_paused: bool) -> None:
        """Stop the beats, or start the current one again. The referee is not held up."""
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._schedule()

    def set_preferences(self, preferences: TablePreferences, is_opening: bool = False) -> None:
        """Use these from now on. With `is_opening`, leave the present view alone: it is to go."""
        before, self._preferences = self._preferences, preferences
        if preferences == before or is_opening or not self.beats:
            return
        self.state = state = self.state._replace(preferences=preferences)
        beat = self._beat_at(state.match)
        if state.beat in (Beat.WAITING, Beat.THINKING) and state.beat is not beat:
            self._begin(Change.WENT_ON, state.match, beat)
        elif preferences.waits_for_tap != before.waits_for_tap:
            self._schedule()

    @intent("hurry", Scope.CARDS)
    def hurry(self) -> None:
        """Gather a full trick now, or skip a moment."""
        state = self.state
        is_lingering = state.moment and state.beat is Beat.THINKING
        if is_lingering or state.beat in (Beat.FULL_TRICK, Beat.CELEBRATING):
            self._end_beat()
        elif state.moment:
            self.update(Change.POINTED, state._replace(moment=None))

    def update(self, change: Change, state: TableState) -> None:
        """Change what is shown, within the present beat."""
        self.state = state
        self.events.emit(Event(change, state))

    def refuse(self, reason: Text) -> None:
        self.events.emit(Event(Change.REFUSED, self.state, reason))

    def _leads_to(self, news: MatchView) -> bool:
        """Whether the table can get from what it shows to this view by showing moves."""
        shown, played = self.state.match, self.state.view.plays
        if (news.game_id, news.seat) != (shown.game_id, shown.seat):
            return False
        if news.number == shown.number + 1 and self.state.beat is Beat.SCORING:
            played = ()
        elif news.number != shown.number or (shown.round.passed and not news.round.passed):
            return False
        most = MOST_TRICKS_BEHIND * news.round.shape.size
        is_far = news.others and len(news.round.plays) - len(played) > most
        return news.round.plays[: len(played)] == played and not is_far

    def _with_latest_waits(self, match: MatchView) -> MatchView:
        """The latest view, if it has the same cards: it may differ in who is awaited or present."""
        return self._latest if self._is_latest(match) else match

    def _is_latest(self, match: MatchView) -> bool:
        return (match.number, match.round) == (self._latest.number, self._latest.round)

    def _end_beat(self) -> None:
        match, beat = self.state.match, self.state.beat
        if beat is Beat.FULL_TRICK:
            self._begin(Change.TRICK_TAKEN, match, Beat.GATHERING)
        elif beat not in (Beat.THINKING, Beat.EXCHANGING):
            self._settle(match)
        elif not self._show_next_move():
            self._is_stalled = True
            if card := self._forced_card(match):
                self.send(PlayCard(card))
            else:
                self.stalled.emit(None)

    def _show_next_move(self) -> bool:
        """Show the first thing in the latest view that is not yet shown, if there is one."""
        latest, shown = self._latest, self.state.view
        if latest.number > self.state.match.number:
            self._begin(Change.DEALT, latest.before_exchange(has_passed=False), Beat.DEALING)
        elif latest.round.passed and not shown.passed:
            self._begin(Change.PASSED, latest.before_exchange(has_passed=True), Beat.EXCHANGING)
        elif latest.round.received and not shown.received:
            self._begin(Change.RECEIVED, latest.after_plays(0), Beat.RECEIVING)
        elif self._skips_to_end and latest.round.is_over:
            self._settle(latest)
        elif len(latest.round.plays) > len(shown.plays):
            match = latest.after_plays(len(shown.plays) + 1)
            beat = self._beat_at(match) if match.round.trick else Beat.FULL_TRICK
            beat = Beat.LANDING if beat is Beat.WAITING else beat
            self._begin(Change.PLAYED, match, beat, moment=Moment.after_card(match.round))
        else:
            return False
        return True

    def _settle(self, match: MatchView) -> None:
        beat, moment = self.state.beat, self.state.moment
        last = moment if beat is Beat.CELEBRATING else None
        if not match.round.is_over:
            # A card's moment would be gone as it lands, so it lasts into the player's turn.
            kept = moment if beat is Beat.LANDING else None
            self._begin(Change.WENT_ON, match, self._beat_at(match), moment=kept)
        elif moment := Moment.after_round(match, last, self._preferences.has_winner):
            self._begin(Change.CELEBRATED, match, Beat.CELEBRATING, moment=moment)
        else:
            self._begin(Change.ROUND_ENDED, match, Beat.SCORING)

    def _begin(
        self,
        change: Change,
        match: MatchView,
        beat: Beat,
        raised: Cards = (),
        moment: Moment | None = None,
    ) -> None:
        match = self._with_latest_waits(match)
        state = TableState(match, beat, self._preferences, raised, moment=moment)
        if self.beats and self.state.cursor is not None:
            state = state.with_cursor_near(self.state.cursor)
        self.beats, self.state, self._skips_to_end = self.beats + 1, state, False
        self._schedule()
        self.events.emit(Event(change, state))

    def _schedule(self) -> None:
        timer = self._timer = self._timer + 1
        state, self._is_stalled = self.state, False
        if state.beat in BEAT_LENGTHS and not (self._is_paused or state.waits_for_tap):
            lingers = state.moment and state.beat in (Beat.THINKING, Beat.FULL_TRICK)
            length = BEAT_LENGTHS[state.beat] + (MOMENT_LENGTH if lingers else 0)
            wait = length * self._preferences.speed.time_scale
            self._tasks.after(wait, lambda: self._end_beat() if timer == self._timer else None)

    def _beat_at(self, match: MatchView) -> Beat:
        if match.round.is_over:
            return Beat.SCORING
        # With friends, the computer may have moved for a player who was away.
        if self._is_latest(match) and match.is_own_move and not self._forced_card(match):
            return Beat.WAITING
        return Beat.EXCHANGING if match.round.is_passing else Beat.THINKING

    def _forced_card(self, match: MatchView) -> Card | None:
        """The player's only legal card, if it is their turn and it is to play itself."""
        view = match.round
        if view.is_passing or not match.is_own_move or not self._preferences.plays_forced:
            return None
        # A game's very first move is the player's own, for it is what begins the game.
        has_begun = view.number > 1 or view.passed or len(view.hand) < view.shape.hand_size
        card, *others = legal_plays(view)
        return card if has_begun and not others else None
