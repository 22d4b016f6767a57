"""Runs one activity at a time: joins its match to the table, and follows where its buttons lead."""

from typing import NamedTuple

from hearts.app.core.dialogs import Stack
from hearts.app.core.intents import Scope, intent
from hearts.app.play.activity import Activity, Exit, Guide, NextStep
from hearts.app.play.company import Company, Offer
from hearts.app.play.context import Context
from hearts.app.play.endings import Scoreboard
from hearts.app.table import narration
from hearts.app.table.events import WITHIN_A_BEAT, Change, Event
from hearts.app.table.preferences import Speed
from hearts.app.table.state import Beat
from hearts.engine.cards import Cards
from hearts.engine.round import Round
from hearts.match.device import Device
from hearts.match.moves import Move, Ready
from hearts.match.people import HOST_DEVICE
from hearts.match.view import PLAYER, MatchView
from hearts.text.message import _, sentences

BOOKMARK = "activity"


class Bookmark(NamedTuple):
    """Which side activity has the table, and how far it has got, so that a reload returns to it."""

    name: str
    which: str
    raised: Cards = ()


class Place(NamedTuple):
    """Where a nested activity was begun from."""

    activity: Activity
    dialogs: Stack
    shown: MatchView
    device: Device


class Session:
    """Give it the player's own game by `set_home`, and then call `go_home` or `begin`."""

    home: Activity
    activity: Activity
    _device: Device

    def __init__(self, context: Context) -> None:
        self.context, self._table = context, context.table
        self.company: Company | None = None
        self.way_back: Offer | None = None  # to a table of friends that the player has left
        self.undo_to: Round | None = None
        self.pages_turned = 0  # of guides
        self._under: tuple[Place, ...] = ()
        self._kept: Bookmark | None = None  # as stored
        self._pinned: Bookmark | None = None
        context.table.moves.listen(self._send)
        context.table.stalled.listen(self._stalled)
        self._is_behind = False  # a new game waits for a review to close
        context.dialogs.changed.listen(self._catch_up)
        context.settings.changed.listen(self.refresh)
        context.downloads.arrived.listen(lambda _none: self.activity.connection.update())

    @property
    def guide(self) -> Guide | None:
        """What the cover says, or else the activity."""
        table = self._table.state
        if not self._device.is_covered:
            return self.activity.guide(table)
        view, names = table.view, table.names
        is_between_tricks = view.plays and not view.trick
        last = (
            narration.trick_taken(view.tricks[-1], names, view.rules) if is_between_tricks else ""
        )
        text = sentences([last, _("Pass the device to {name}.").format(name=names[PLAYER])])
        return Guide(text, button=_("Show my cards"), covers_hand=True)

    @property
    def waits_for_guide(self) -> bool:
        return bool((guide := self.guide) and guide.button)

    @property
    def base(self) -> Activity:
        """The activity that any nested ones were begun from."""
        return self._under[0].activity if self._under else self.activity

    @property
    def is_looking_back(self) -> bool:
        """Whether the player is in a review, or in something nested."""
        return bool(self._under) or any(each.holds_table for each in self.context.dialogs.stack)

    @property
    def allows_hints(self) -> bool:
        return self.activity.policy.allows_help or self._table.state.match.is_helped

    @property
    def viewpoints(self) -> tuple[int, ...]:
        """The seats that `turn_to` takes, as the referee numbers them."""
        return self._device.viewpoints

    def turn_to(self, seat: int) -> None:
        """Show a finished round from another person's seat."""
        if self._table.state.beat is Beat.SCORING and seat in self.viewpoints:
            self._device.seat = seat
            self._show(Change.OPENED)

    def set_home(self, home: Activity) -> None:
        """Side activities return to this one."""
        self.home = home
        if not self._table.beats:
            self.activity = home

    def go_home(self, dialogs: Stack = (), change: Change = Change.OPENED) -> None:
        """Show the player's own game under these dialogs."""
        self._leave_for(self.home)
        self._open(self.home, dialogs, change)

    def begin(self, activity: Activity, shown: MatchView | None = None) -> None:
        """Leave the player's own game waiting. `shown` is an earlier view to play on from."""
        if activity.policy.is_nested:
            on_show = self.context.dialogs.stack, self._table.state.match, self._device
            self._under = (*self._under, Place(self.activity, *on_show))
        else:
            self._leave_for(activity)
        self._open(activity, (), Change.OPENED, shown)
        self.context.narrator.greet(activity.greeting)

    def load_bookmark(self) -> Bookmark | None:
        """What a reload should return to."""
        self._kept, self._pinned = self.context.store.load(BOOKMARK, Bookmark), None
        return self._kept

    def pin(self, bookmark: Bookmark | None) -> None:
        """Return to this whatever has the table; or with None, stop doing so."""
        self._pinned = bookmark
        self.keep_bookmark()

    def keep_bookmark(self) -> None:
        base = self.base
        bookmark = self._pinned
        if base.bookmark is not None:
            bookmark = bookmark or Bookmark(base.policy.name, base.bookmark, base.raised)
        if bookmark != self._kept:
            self._kept = bookmark
            self.context.store.save(BOOKMARK, bookmark)

    def hear(self, event: Event) -> None:
        """Pass the table's news to the activity and the narrator, and show a round's ending."""
        activity, table, dialogs = self.activity, event.table, self.context.dialogs
        if table.is_choosing_pass:
            activity.raised = table.raised
        if event.change not in WITHIN_A_BEAT:
            self.undo_to = self._last_choice()
            ending = None
            if table.beat is Beat.SCORING:
                ending = activity.summary(table) or Scoreboard(activity, table.match)
            dialogs.set_ending(ending)
        activity.hear(event)
        self.keep_bookmark()
        self.context.narrator.hear(event, self.guide is not None, activity.policy.knows_breaking)
        if event.change is Change.ROUND_ENDED and isinstance(dialogs.top, Scoreboard):
            self.context.narrator.say(dialogs.top.spoken(table))

    def refresh(self, _news: None = None, is_opening: bool = False) -> None:
        """Take in a change to the settings, the policy or the company."""
        if not (self._table.beats or is_opening):
            return
        policy, chosen = self.activity.policy, self.context.settings.table_preferences
        self.company = company = self.activity.company(self._device.seen, self._device.seat)
        if policy.is_brisk:
            speed = Speed.INSTANT if chosen.speed is Speed.INSTANT else Speed.FAST
            chosen = chosen._replace(speed=speed, waits_for_tap=False)
        preferences = chosen._replace(
            names=company.names_in_sentences if company else chosen.names,
            plays_forced=chosen.plays_forced and policy.plays_forced,
            has_winner=policy.has_winner,
        )
        self._table.set_preferences(preferences, is_opening)
        self.context.tasks.redraw()

    @intent("continue")
    def go_on(self) -> None:
        """The button on an ending, or under a guide."""
        top, guide = self.context.dialogs.top, self.guide
        if top and top.is_ending:
            self.follow(self.activity.next_step(self._table.state))
        elif top is None and guide and guide.button and not guide.covers_hand:
            self.turn_page(self.activity.next_step(self._table.state))

    @intent("show-hand", Scope.TABLE)
    def lift_cover(self) -> None:
        """The next person has the device."""
        if self._device.is_covered:
            self._device.is_covered = False
            self._show(Change.OPENED)

    @intent("undo", Scope.CARDS)
    def undo(self) -> None:
        """A pass comes back with its cards raised."""
        match = self.activity.connection.match
        if match and (earlier := self.undo_to):
            self.activity.raised = match.game.round.passes[PLAYER] if earlier.is_passing else ()
            match.game = match.game.with_round(earlier)
            self.activity.connection.view = match.view(HOST_DEVICE)
            self._device.update()
            self._show(Change.UNDONE)
            self.activity.connection.update()

    @intent("back-to-game")
    def leave(self) -> None:
        """To the player's own game or friends, with any dialogs that practice was begun from."""
        if self._under and self.base.policy.is_with_friends:
            self._return_to(0)
        elif self.activity is not self.home:
            is_from_home = self._under and self.base is self.home
            self.go_home(self._under[0].dialogs if is_from_home else ())

    def turn_page(self, step: NextStep) -> None:
        """A button under a guide has been pressed, and leads here."""
        self.pages_turned += 1
        self.context.narrator.clear()
        self.follow(step)
        if step is None and not self.waits_for_guide:
            self._table.hurry()

    def follow(self, step: NextStep) -> None:
        match step:
            case Ready():
                self._table.send(step)
            case Activity():
                self.begin(step)
            case Exit() if self._under:
                self._return_to(len(self._under) - 1)
            case Exit(dialog):
                self.go_home((dialog,) if dialog else ())
            case None:
                self.keep_bookmark()

    def _leave_for(self, activity: Activity) -> None:
        before, self.activity, self._under = self.base, activity, ()
        if before is not activity:
            before.left()

    def _return_to(self, depth: int) -> None:
        (activity, dialogs, shown, device), self._under = self._under[depth], self._under[:depth]
        self._open(activity, dialogs, Change.OPENED, shown, device)

    def _open(
        self,
        activity: Activity,
        dialogs: Stack,
        change: Change,
        shown: MatchView | None = None,
        device: Device | None = None,
    ) -> None:
        self.activity, self._device = activity, device or Device(activity.connection)
        self.context.dialogs.replace(dialogs)
        self.context.downloads.end_wait()
        self._show(change, shown)
        activity.connection.changed.listen(self._view_changed)
        activity.connection.update()

    def _show(self, change: Change, shown: MatchView | None = None) -> None:
        self.refresh(is_opening=True)
        self._table.open(self._device.view, change, self.activity.raised, shown)

    def _send(self, move: Move) -> None:
        if not isinstance(move, Ready):
            self.activity.before_move()
        self._device.send(move)

    def _catch_up(self, _top: object) -> None:
        if self._is_behind:
            self.context.tasks.after(0, lambda: self._view_changed(None))

    def _view_changed(self, _news: None) -> None:
        view = self.activity.connection.view
        self._is_behind = view.game_id != self._device.seen.game_id and self.is_looking_back
        if self._is_behind or not view.views:
            return  # with no game, its feature is about to leave the table
        if view.views[0].is_over:
            self.undo_to = None  # the referee is ahead of the table, and may have filed the game
        self._device.update()
        if self._device.is_covered:
            self._show(Change.OPENED)
        else:
            self.refresh()
            self._table.hear(self._device.view)

    def _stalled(self, _news: None) -> None:
        if self._device.hand_on():
            self._show(Change.OPENED)
        elif waiting := narration.waiting_for(self._table.state):
            self.context.narrator.say(waiting)
        elif match := self.activity.connection.match:
            self.context.downloads.wait_for(match.game)

    def _last_choice(self) -> Round | None:
        match, policy = self.activity.connection.match, self.activity.policy
        return (
            match.last_choice(PLAYER, policy.undo_limit) if match and policy.allows_help else None
        )


class Feature:
    """The class in a feature's `feature.py`."""

    def __init__(self, session: Session) -> None:
        self._session, self._context = session, session.context
