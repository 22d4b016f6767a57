"""A host's or a guest's line to the relay, and the clock that keeps it alive."""

from collections.abc import Callable

from hearts.app.features.friends.network import LineState, Network
from hearts.app.features.friends.reach import reach_of
from hearts.app.links import TABLE
from hearts.app.play.context import Context
from hearts.app.storage.saved_games import Ticket
from hearts.engine.packing import from_base64
from hearts.match.connection import Connection
from hearts.match.relay.guest import TICKS_TO_MISS, Guest
from hearts.match.relay.host import Host
from hearts.match.relay.invitation import KEY_BYTES, Invitation
from hearts.match.relay.post import NUMBERS_A_SECOND, TICK_MILLISECONDS, Post
from hearts.text.message import Text, _
from hearts.typed_json import require

# Most breaks mend before anyone could read of them, so the player is told only after so many.
TICKS_TO_TELL = 2
TICKS_BETWEEN_RECONNECTS = 30
CUT_OFF = _("No connection. Trying again…")
REFUSED = _("The relay does not accept this site’s user name or password. Tell the site’s owner.")
OTHER_RELEASE = _(
    "You and the host have different versions of the game. Both of you should reload the page."
)


class Link:
    """Make a `Host` or a `Guest` with its `post`, and then call `start`."""

    def __init__(self, context: Context, network: Network, code: str, ticket: Ticket) -> None:
        self.address, self._context, self._network = network.link(TABLE + code), context, network
        # Each opening numbers its messages from a later second than the last.
        self.ticket = ticket._replace(opened=max(context.clock.now(), ticket.opened + 1))
        secret_key, after = from_base64(ticket.secret_key), self.ticket.opened * NUMBERS_A_SECOND
        require(len(secret_key) == KEY_BYTES, "a table's key is damaged")
        self.post = Post(Invitation.load(code), secret_key, network, self._publish, after)
        self._state, self._ticks_cut_off, self._is_listening = LineState.CLOSED, 0, True

    @property
    def trouble(self) -> Text:
        """What keeps this device from the others, if anything does."""
        if self._connection.is_other_release:
            return OTHER_RELEASE
        if self._state is LineState.REFUSED:
            return REFUSED
        return CUT_OFF if self._ticks_cut_off >= TICKS_TO_TELL else ""

    @property
    def reach(self) -> Text:
        """How far the invitation works, and through whom."""
        return reach_of(self._network, self.address)

    def qr_code(self) -> list[list[bool]]:
        return self._network.qr_code(self.address)

    def start(self, end: Host | Guest, connection: Connection) -> None:
        """Connect. News of the line is given out as a change of `connection`."""
        self._end, self._connection = end, connection
        self._line = self._network.connect(
            self.post.inbox,
            lambda envelope: self._run(lambda: end.receive(envelope)),
            lambda state: self._run(lambda: self._line_changed(state)),
        )
        self._tick_later()

    def hang_up(self) -> None:
        """Close the line, once what was sent has gone."""
        if self._is_listening:
            self._is_listening = False
            self._line.close()

    def _publish(self, topic: str, envelope: bytes) -> None:
        self._line.publish(topic, envelope)

    def _run(self, action: Callable[[], None]) -> None:
        def task() -> None:
            before = self.trouble
            action()
            if self.trouble != before:
                self._connection.changed.emit(None)

        if self._context.store.is_claimed_elsewhere:
            self.hang_up()  # a tab that another has taken over must not answer for the table
        elif self._is_listening:
            self._context.tasks.run(task)

    def _line_changed(self, state: LineState) -> None:
        self._state = state
        if state is LineState.OPEN:
            self._ticks_cut_off = 0
            self._end.connected()

    def _tick_later(self) -> None:
        self._context.tasks.after(TICK_MILLISECONDS, lambda: self._run(self._tick))

    def _tick(self) -> None:
        self._tick_later()
        if self._state is not LineState.OPEN:
            self._ticks_cut_off += 1
            return
        self._end.tick()
        # A silent host may be a line that is dead without knowing it.
        if (
            isinstance(self._end, Guest)
            and self._end.silence % TICKS_BETWEEN_RECONNECTS == TICKS_TO_MISS
        ):
            self._line.reconnect()
