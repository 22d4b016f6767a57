"""Runs an activity: seats the player with a referee, and follows where its buttons lead."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hearts.app.core.dialogs import Dialogs, Stack
from hearts.app.core.downloads import Downloads
from hearts.app.core.intents import IntentOwner, Scope, handles
from hearts.app.core.tasks import Tasks
from hearts.app.play.activity import Activity, Ending, Exit, Guide, NextStep, StartPosition
from hearts.app.play.bookmark import Bookmark
from hearts.app.play.rewinding import as_shown, last_choice
from hearts.app.table.events import WITHIN_A_BEAT, Change, Event
from hearts.app.table.narrator import Narrator
from hearts.app.table.state import Beat
from hearts.app.table.table import Table
from hearts.engine.cards import Cards
from hearts.engine.game import Game
from hearts.engine.round import Round
from hearts.match.local import LocalConnection
from hearts.match.moves import Ready
from hearts.match.referee import Referee
from hearts.match.view import PLAYER


class Place(NamedTuple):
    """Where to come back to."""

    activity: Activity
    dialogs: Stack
    position: StartPosition


class Session(IntentOwner):
    """Call `set_home` with the player's own game, and then `go_home` or `begin`."""

    activity: Activity
    game: Game  # as far as the table has shown it
    undo_to: Round | None = None
    _local: LocalConnection | None = None  # unless the activity has a referee of its own
    _is_glancing = False  # at the player's own game, from a side activity

    def __init__(
        self,
        table: Table,
        dialogs: Dialogs,
        narrator: Narrator,
        downloads: Downloads,
        tasks: Tasks,
        bookmark: Bookmark,
    ) -> None:
        self.bookmark = bookmark
        self.pages_turned = 0  # of guides
        self._table, self._dialogs, self._narrator = table, dialogs, narrator
        self._downloads, self._tasks = downloads, tasks
        table.stalled.listen(self._stalled)
        downloads.arrived.listen(
            lambda _none: self._local.prompt_computer() if self._local else None
        )

    @property
    def guide(self) -> Guide | None:
        """What the activity has to say now."""
        return self.activity.guide(self._table.state)

    @property
    def waits_for_guide(self) -> bool:
        """Whether the table waits for the guide's button."""
        return bool((guide := self.guide) and guide.button)

    def set_home(self, home: Activity) -> None:
        """Side activities return to this one."""
        self.activity = self._home = self._base = home
        self._under: tuple[Place, ...] = ()  # what the nested activities were begun from

    def go_home(self, dialogs: Stack = (), position: StartPosition | None = None) -> None:
        """Show the player's own game under these dialogs."""
        self._under = ()
        self._open(self._home, dialogs, position)

    def glance_home(self) -> Callable[[], None]:
        """Show the player's own game for a moment. The result goes back to what was on show."""
        if self.activity.is_aside:
            self._leave()
        (activity, _dialogs, here), under = self._here(), self._under
        if activity is self._home:
            return lambda: None

        def go_back() -> None:
            self._under = under
            self._open(activity, (), here)

        self._open(self._home, (), is_glance=True)
        return go_back

    def begin(self, activity: Activity) -> None:
        """Leave the player's own game waiting."""
        self._under = (*self._under, self._here()) if activity.is_nested else ()
        self._open(activity, ())

    def reopen(self, position: StartPosition) -> None:
        """Show the activity afresh, and keep any dialog but its ending open."""
        kept = tuple(dialog for dialog in self._dialogs.stack if not dialog.is_ending)
        self._open(self.activity, kept, position)

    def hear(self, event: Event) -> None:
        """Pass the table's news to the activity and the narrator, and show a round's ending."""
        activity, is_over = self.activity, event.table.beat is Beat.SCORING
        if self._local and event.change not in WITHIN_A_BEAT:
            self.game = as_shown(self._local.referee.game, event.table.view)
            self.undo_to = last_choice(self.game.round, activity.undo_limit)
        activity.hear(event, self.game)
        self.keep_bookmark()
        if is_over != bool(self._dialogs.endings):
            self._dialogs.set_ending(*[activity.ending(self.game)] if is_over else [])
        self._narrator.hear(event, self.guide is not None, activity.knows_breaking)
        if event.change is Change.ROUND_ENDED and isinstance(top := self._dialogs.top, Ending):
            self._narrator.say(top.spoken(event.table))

    @handles("continue")
    def _go_on(self) -> None:
        top = self._dialogs.top
        if top and top.is_ending:
            self._follow(self.activity.go_on(self._table.state))
        elif top is None and (guide := self.guide) and guide.button and not guide.covers_hand:
            self._turn_page(self.activity.go_on(self._table.state))

    @handles("show-hand", Scope.TABLE)
    def _lift_cover(self) -> None:
        if (guide := self.guide) and guide.covers_hand:
            self._turn_page(self.activity.go_on(self._table.state))

    @handles("play-on", Scope.TABLE)
    def _play_on(self) -> None:
        if (guide := self.guide) and guide.play_on:
            self._turn_page(self.activity.play_on())

    @handles("undo", Scope.CARDS)
    def _undo(self) -> None:
        """A pass comes back with its cards raised."""
        if self.activity.allows_help and (earlier := self.undo_to):
            raised = self.game.round.passes[PLAYER] if earlier.is_passing else ()
            self._sit(self.game.with_round(earlier), Change.UNDONE, raised)

    @handles("back-to-game")
    def _leave(self) -> None:
        if self.activity.is_aside:
            self._follow(self.activity.play_on())
        elif self.activity is not self._home:
            first = self._under[0] if self._under else None
            self.go_home(first.dialogs if first and first.activity is self._home else ())

    def _here(self) -> Place:
        table = self._table.state
        position = StartPosition(self.game, table.raised if table.is_choosing_pass else ())
        return Place(self.activity, self._dialogs.stack, position)

    def _stalled(self, _news: None) -> None:
        if self._local:
            self._downloads.wait_for(self.game.level)
        self._follow(self.activity.stalled())

    def _turn_page(self, step: NextStep) -> None:
        self.pages_turned += 1
        self._narrator.clear()
        self._follow(step)
        if step is None and not self.waits_for_guide:
            self._table.hurry()

    def _follow(self, step: NextStep) -> None:
        match step:
            case Ready():
                self._table.send(step)
            case StartPosition():
                self._open(self.activity, (), step)
            case Exit() if self._under:
                place, self._under = self._under[-1], self._under[:-1]
                self._open(*place)
            case Exit(dialog):
                self.go_home((dialog,) if dialog else ())
            case None:
                self.keep_bookmark()

    def _open(
        self,
        activity: Activity,
        dialogs: Stack,
        position: StartPosition | None = None,
        is_glance: bool = False,
    ) -> None:
        self.activity, self._is_glancing = activity, is_glance
        if not (is_glance or activity.is_nested or activity is self._base):
            before, self._base = self._base, activity
            before.left()
        self._dialogs.replace(dialogs)
        game, raised, greeting, is_dealt = position or activity.start_position()
        kept = self.bookmark.take_raised() if activity.bookmark else ()
        raised = kept if {*raised} <= {*kept} else raised
        self._sit(game, Change.DEALT if is_dealt else Change.OPENED, raised)
        if greeting:
            self._narrator.greet(greeting)

    def _sit(self, game: Game, change: Change, raised: Cards) -> None:
        self.game, opponent, downloads = game, self.activity.opponent, self._downloads
        self._local = self.undo_to = None
        if (connection := self.activity.connection) is None:
            referee = Referee(game, [PLAYER], lambda: opponent or downloads.opponent(game.level))
            connection = self._local = LocalConnection(
                referee, PLAYER, partial(self._tasks.after, 0)
            )
        downloads.end_wait()
        self._table.open(connection, self.activity, change, raised)

    def keep_bookmark(self) -> None:
        """Store where the activity is now."""
        table = self._table.state
        raised = table.raised if table.is_choosing_pass and self.activity is self._base else ()
        if not self._is_glancing:
            self.bookmark.keep(self._base, raised)
