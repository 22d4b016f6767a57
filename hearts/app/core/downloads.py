"""Fetches Expert's networks, which are not needed to show the table."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from hearts.ai import Player
from hearts.ai.weight_files import costs_file, policy_file
from hearts.app.core.intents import Scope, intent
from hearts.app.core.notices import Notices
from hearts.app.core.ports import Site
from hearts.app.core.tasks import Tasks, Work
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import Rules
from hearts.errors import ParseError
from hearts.players import opponent
from hearts.signals import Signal
from hearts.text.message import _

# How long the table waits for Expert before it says so, and then before it offers a retry.
QUIET_MILLISECONDS, PATIENT_MILLISECONDS = 700, 8000
RETRY_MILLISECONDS = 3000
EXPERT_COMING = _("Waiting for Expert to download…")
EXPERT_UNAVAILABLE = _(
    "Expert could not be downloaded, or its file is damaged. Your game is kept. Check the "
    "connection."
)

Done = Callable[[bool], None]


def coach_files(rules: Rules) -> tuple[str, str]:
    """The coach needs Expert's network, as well as its own."""
    return policy_file(rules), costs_file(rules)


class Downloads:
    """`arrived` signals that one more network can be used."""

    def __init__(self, site: Site, tasks: Tasks, notices: Notices) -> None:
        self.arrived = Signal[None]()
        self.is_stuck = False  # the table has waited too long for Expert
        self._tasks = tasks
        self._site = site
        self._notices = notices
        self._ready: set[str] = set()
        self._tried: set[str] = set()
        self._waiting: dict[str, list[Done]] = {}
        self._wait: object = None  # stands for the table's present wait for Expert, if it has one
        self._awaited = ""  # the file that it is for

    def has(self, names: Sequence[str]) -> bool:
        return self._ready.issuperset(names)

    def need(self, names: Sequence[str], done: Done) -> None:
        """Call `done` with whether these networks can be used: at once, if they already can."""
        name = next((name for name in names if name not in self._ready), None)
        if name is None:
            done(True)
            return
        waiting = self._waiting.setdefault(name, [])
        waiting.append(lambda ready: self.need(names, done) if ready else done(False))
        if len(waiting) == 1:
            self._fetch(name)

    def opponent(self, game: Game) -> Player | None:
        """The game's computer player, or None if that is Expert and its network is not here."""
        is_missing = game.level is Level.EXPERT and not self.has([policy_file(game.rules)])
        return None if is_missing else opponent(game.level)

    def wait_for(self, game: Game) -> None:
        """The table waits for the computer's move. If that is Expert's, fetch it and say so."""
        if self.opponent(game) is None and self._wait is None:
            self._awaited = policy_file(game.rules)
            self._begin_wait()

    @intent("retry-download", Scope.TABLE)
    def retry(self) -> None:
        """Fetch Expert again now, without waiting for a download that hangs."""
        if self.is_stuck:
            self.end_wait()
            self._notices.add(EXPERT_COMING)
            if self._awaited in self._waiting:
                self._fetch(self._awaited)
            self._begin_wait()

    def end_wait(self) -> None:
        self._wait, self.is_stuck = None, False
        for notice in (EXPERT_COMING, EXPERT_UNAVAILABLE):
            self._notices.withdraw(notice)

    def _begin_wait(self) -> None:
        """Keep asking for Expert until it comes, or until this wait is ended."""

        def later(milliseconds: int, action: Callable[[], None]) -> None:
            self._tasks.after(milliseconds, lambda: action() if self._wait is wait else None)

        def arrived(ready: bool) -> None:
            if ready:
                self.end_wait()
            elif self._wait is wait:
                self._give_up()
                later(RETRY_MILLISECONDS, lambda: self.need([self._awaited], arrived))

        wait = self._wait = object()
        later(QUIET_MILLISECONDS, self._say_coming)
        later(PATIENT_MILLISECONDS, self._give_up)
        self.need([self._awaited], arrived)

    def _say_coming(self) -> None:
        if not self.is_stuck:
            self._notices.add(EXPERT_COMING)

    def _give_up(self) -> None:
        self.is_stuck = True
        self._notices.withdraw(EXPERT_COMING)
        self._notices.add(EXPERT_UNAVAILABLE)

    def _fetch(self, name: str) -> None:
        afresh = name in self._tried  # a second try must not get the same bad copy from a cache
        self._site.fetch(name, lambda data: self._tasks.in_slices(self._unpack(name, data)), afresh)
        self._tried.add(name)

    def _unpack(self, name: str, data: bytes | None) -> Work:
        from hearts.ai.expert import network, weights  # too slow to import at the start

        with suppress(ParseError):
            layers = []
            for layer in network.read_layers(data or b""):
                layers.append(layer)
                yield
            weights.provide(name, network.Network(*layers))
            self._ready.add(name)
            self.arrived.emit(None)
        for done in self._waiting.pop(name, []):
            done(name in self._ready)
