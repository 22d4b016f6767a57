"""Wires the app's parts together, routes each action to its owner, and draws the result."""

from collections.abc import Callable, Iterable
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any

from hearts.app.core.intents import Action
from hearts.app.core.ports import Clock, Site, Storage
from hearts.app.core.tasks import Tasks, Work
from hearts.app.features.daily.feature import DailyFeature
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.game.handover import Handover
from hearts.app.features.help.feature import HelpFeature
from hearts.app.features.hints.feature import HintsFeature
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.features.statistics.feature import StatisticsFeature
from hearts.app.navigation import Navigation
from hearts.app.play.context import Context
from hearts.app.play.session import Session
from hearts.app.router import Router
from hearts.app.state import AppState, InputEpoch, Screen
from hearts.app.storage.tabs import Tabs
from hearts.app.table.controls import Controls
from hearts.app.table.events import Change, Event
from hearts.app.table.narrator import Narrator
from hearts.app.table.sounds import Speaker
from hearts.app.table.state import Beat
from hearts.signals import Signal

if TYPE_CHECKING:
    from hearts.app.features.friends.network import Network

WARM_UP_GAP = 20  # milliseconds between two pieces
# Imported all at once, when they are first wanted, these would make a move stutter.
SLOW_IMPORTS = (
    *(f"hearts.ai.{name}" for name in ("survival", "hard", "expert.network", "expert.forecast")),
    "hearts.coach.plan",
    *(f"hearts.coach.reasons.{name}" for name in ("leading", "following", "played_out")),
    "hearts.coach.advice",
    "hearts.coach.hinting",
    "hearts.app.features.lessons.course",
    "hearts.app.features.puzzles.solving",
    "hearts.app.features.review.analyser",
)


class App:
    """Making one starts it: the table is dealt and drawn."""

    state: AppState  # what was last drawn

    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        site: Site,
        screen: Screen,
        speaker: Speaker,
        network: Callable[[], "Network"],
        handover: Handover,
    ) -> None:
        self._screen, self._tasks = screen, Tasks(clock, self._draw)
        narrator = Narrator(screen.announce, speaker)
        self._tasks.run(
            lambda: self._start(
                Context(storage, clock, site, self._tasks, narrator), network, handover
            )
        )

    def handle(self, *actions: Action) -> None:
        """Do what the player asks, if it can be done now, and draw the result."""

        def route() -> None:
            for action in filter(self._tabs.admits, actions):
                self.context.store.flush()
                if reply := self.router.send(action):
                    self.context.narrator.answer(reply)
                self._daily.catch_up()
                self._tasks.redraw()

        self._tasks.run(route)

    def warm_up(self, views: Iterable[object], done: Callable[[bool], None]) -> None:
        """Load ahead of need, a piece at a time. To go through `views` imports the page's."""

        def work() -> Work:
            for _module in chain(map(import_module, SLOW_IMPORTS), views):
                yield
            # Before `done`, when the page takes all that is loaded out of the collector's way.
            yield from self.context.games.read_ahead()
            self.context.downloads.need(self.context.coach_files, done)
            self.context.table.events.listen(self._fetch_coach)
            self._review.judge_recent()

        self._tasks.in_slices(work(), gap=WARM_UP_GAP)

    def _start(
        self, context: Context, network: Callable[[], "Network"], handover: Handover
    ) -> None:
        self.context, self.session = context, Session(context)
        session, controls = self.session, Controls(context.table)
        self.router, self._tabs = Router(session), Tabs(context.store, context.dialogs)
        self._review, self._daily = ReviewFeature(session), DailyFeature(session)
        self.statistics = StatisticsFeature(session, self._review.judge_recent)
        friends = FriendsFeature(session, network)
        navigation = Navigation(session, self.router, friends)
        self.router.add(context.dialogs, context.downloads, context.settings, context.table)
        self.router.add(session, controls, self._tabs, navigation, navigation.game)
        self.router.add(self._review, self._daily, self.statistics, friends)
        self.router.add(HelpFeature(session), LessonsFeature(session), PuzzlesFeature(session))
        context.table.events.listen(self._table_changed)
        self.router.add(HintsFeature(session, controls))
        self._tabs.reclaimed.listen(navigation.take_over)
        context.dialogs.changed.listen(context.narrator.forget_reply)
        on_show: tuple[Signal[Any], ...] = (
            *(context.table.events, context.dialogs.changed, context.narrator.queued),
            *(context.notices.withdrawn, context.games.changed),
            *(part.changed for part in context.progress.parts),
        )
        for signal in on_show:
            signal.listen(self._tasks.redraw)
        for complaint in context.address.complaints:
            context.notices.add(complaint)
        context.language.check(context.address.options.lang, context.notices)
        navigation.start(handover)

    def _table_changed(self, event: Event) -> None:
        if not self._tabs.yield_if_claimed():
            if event.table.beat is not Beat.WAITING:
                self.context.notices.drop_seen()
            self.session.hear(event)

    def _fetch_coach(self, event: Event) -> None:
        """Another table's networks come when it is first played, and the page then keeps them."""
        if event.change in (Change.DEALT, Change.OPENED):
            self.context.downloads.need(self.context.coach_files, lambda _is_ready: None)

    def _draw(self) -> None:
        context, state = self.context, self._snapshot()
        self.state = state
        context.table.set_paused(state.dialog is not None or state.waits_for_guide)
        context.narrator.guide(state.guide.text if state.guide else "")
        if state.table.beat is Beat.WAITING and state.dialog is None:
            context.notices.mark_seen()
        self._screen.show(state)
        context.narrator.perform(state.table.preferences.volume)

    def _snapshot(self) -> AppState:
        context, session, dialogs = self.context, self.session, self.context.dialogs
        activity = session.activity
        return AppState(
            table=context.table.state,
            policy=activity.policy,
            title=activity.title,
            guide=session.guide,
            company=session.company,
            rival=activity.contest.rival,
            can_undo=session.undo_to is not None,
            allows_hints=session.allows_hints,
            way_back=session.way_back if activity is session.home else None,
            dialog=dialogs.top,
            is_table_hidden=any(each.hides_table for each in dialogs.stack),
            epoch=InputEpoch(
                context.table.beats + session.pages_turned, dialogs.changes, dialogs.changed_at
            ),
            settings=context.settings.in_force,
            options=context.address.options,
            language=context.language.tag,
            is_framed=context.site.is_framed,
            is_newcomer=activity is session.home and not context.progress.played.value.begun,
            can_retry=context.downloads.is_stuck,
            reply=context.narrator.reply,
            caption=context.narrator.caption,
            notice=context.notices.unseen if dialogs.top else context.notices.text,
        )
