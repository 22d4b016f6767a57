"""The host's end: takes the guests' requests to the referee, and sends each device its own view.

Moves are made as messages come, and never on a timer, for a hidden tab's timers hardly run.
"""

from contextlib import suppress

from hearts.errors import IllegalMoveError, ParseError
from hearts.match.connection import LocalConnection
from hearts.match.people import HOST_DEVICE
from hearts.match.relay import ledger
from hearts.match.relay.ledger import Exchange, Ledger
from hearts.match.relay.post import TICKS_TO_ASK, OtherProtocolError, Post
from hearts.match.relay.sent_view import SentView
from hearts.match.relay.wire import Answer, Json, Purpose, Request, in_short
from hearts.match.seating import Stage
from hearts.match.view import DeviceView
from hearts.typed_json import plain, read


class Host:
    """Lets other devices into a match on this one. Whatever saves the match must listen first."""

    def __init__(self, connection: LocalConnection, post: Post, games: Ledger) -> None:
        self._connection, self._match = connection, connection.match
        self._post, self._games = post, games
        self._silence: dict[str, int] = {}  # in ticks, by device
        self._has_spoken: set[str] = set()  # in this tick
        self._told = self._views()
        self._sent: dict[str, Json] = {}  # the fields of each guest's last view
        connection.changed.listen(self._tell_of_changes)

    def receive(self, envelope: bytes) -> None:
        """A message has come. One that is not a guest's own latest changes nothing."""
        try:
            sender, body, is_fresh = self._post.open(envelope)
            request, device = read(Request, body), sender.hex()
        except OtherProtocolError as error:
            self._post.send(error.sender, [])
            return
        except ParseError:
            return
        if not is_fresh:
            self._tell(device, is_whole=True, wants_answer=True)
            return
        self._grant(device, request)
        self._settle()
        if request.exchange and device in self._told:
            self._exchange(device, request.exchange)
        elif request.wants_answer or request.wants_whole or device not in self._told:
            self._tell(device, is_whole=request.wants_whole)

    def tick(self) -> None:
        """Call this every TICK_MILLISECONDS while the relay can be reached."""
        seating = self._match.seating
        self._has_spoken.clear()
        self._silence = {device: self._silence.get(device, 0) + 1 for device in seating.guests}
        for device, ticks in self._silence.items():
            if ticks > TICKS_TO_ASK:
                seating.miss(device)
            # A guest whose timers have stopped can still answer.
            if ticks == TICKS_TO_ASK + 1 or ticks % TICKS_TO_ASK == 0:
                self._tell(device, wants_answer=True)
        self._settle()

    def connected(self) -> None:
        """The relay can be reached again, and anything may have been lost."""
        self._silence = {}
        for device in self._match.seating.guests:
            self._tell(device, wants_answer=True)

    def _grant(self, device: str, request: Request) -> None:
        match, seating = self._match, self._match.seating
        if seating.stage is Stage.ENDED:
            return
        if request.purpose is Purpose.LEAVE:
            seating.leave(device)
        elif request.purpose is Purpose.STEP_AWAY:
            seating.miss(device)
        elif request.purpose is Purpose.SIT:
            self._silence[device] = 0
            seating.arrive(device, request.people_at(device))
            for sent in request.moves:
                if sent.step == match.view(device).step:
                    with suppress(IllegalMoveError):
                        match.take(device, sent.seat, sent.move(match.game.round.is_over))
            if request.said and device not in self._has_spoken:
                self._has_spoken.add(device)
                match.say(device, request.said)

    def _exchange(self, device: str, offered: Exchange) -> None:
        table_id = self._match.table.id
        before = ledger.digest(self._games, table_id)
        self._tell(device, exchange=ledger.answer(self._games, table_id, offered, self._match.id))
        if ledger.digest(self._games, table_id) != before:
            for other in self._match.seating.guests:
                self._tell(other)

    def _settle(self) -> None:
        self._match.settle()
        self._connection.play_computer()
        if self._views() != self._told:
            self._connection.tell()

    def _views(self) -> dict[str, DeviceView]:
        return {each: self._match.view(each) for each in (HOST_DEVICE, *self._match.seating.guests)}

    def _tell_of_changes(self, _news: None) -> None:
        before, self._told = self._told, self._views()
        # While the cards keep coming, nobody holds the table up, so nobody need be asked.
        if before[HOST_DEVICE].step != self._told[HOST_DEVICE].step:
            self._silence = {}
        # Those who have just been removed are told too.
        for device in sorted({*before, *self._told} - {HOST_DEVICE}):
            if before.get(device) != self._told.get(device):
                self._tell(device)

    def _tell(
        self,
        device: str,
        is_whole: bool = False,
        wants_answer: bool = False,
        exchange: Exchange | None = None,
    ) -> None:
        view = self._match.view(device)
        digest = ledger.digest(self._games, view.table.id) if view.table.id else ""
        before, fields = self._sent.pop(device, {}), plain(SentView.of(view, digest))
        if device in self._told:
            self._sent[device] = fields
        answer = Answer.between({} if is_whole else before, fields)
        wants_answer = wants_answer or device in self._match.seating.away
        answer = answer._replace(wants_answer=wants_answer, exchange=exchange)
        self._post.send(bytes.fromhex(device), in_short(answer), is_brief=not answer.is_whole)
