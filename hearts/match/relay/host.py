"""The host's end: takes the guests' requests to the referee, and sends each device its own view.

A view is always whole, so a message that is lost, repeated or late needs no special case. Moves are
made as messages come, and never on a timer, for a hidden tab's timers hardly run.
"""

from contextlib import suppress

from hearts.errors import IllegalMoveError, ParseError
from hearts.match.connection import LocalConnection
from hearts.match.relay.post import TICKS_TO_ASK, TICKS_TO_MISS, OtherProtocolError, Post
from hearts.match.relay.wire import Answer, Purpose, Request, SentView
from hearts.match.seating import HOST_DEVICE
from hearts.match.view import DeviceView
from hearts.typed_json import plain, read


class Host:
    """Lets other devices into a match on this one. Whatever saves the match must listen first."""

    def __init__(self, connection: LocalConnection, post: Post) -> None:
        self._connection, self._match, self._post = connection, connection.match, post
        self._revision = post.number
        self._silence: dict[str, int] = {}  # in ticks, by device
        self._has_spoken: set[str] = set()  # in this tick
        self._told = self._views()
        connection.changed.listen(self._tell_everyone)

    def receive(self, envelope: bytes) -> None:
        """A message has come. One that is not a guest's own latest changes nothing."""
        try:
            sender, fields, is_fresh = self._post.open(envelope)
            request, device = read(Request, fields.values), sender.hex()
        except OtherProtocolError as error:
            self._post.send(error.sender, {})
            return
        except ParseError:
            return
        if not is_fresh:
            self._tell(device, wants_answer=True)
            return
        revision = self._revision
        self._grant(device, request)
        self._settle()
        is_behind = request.revision != self._revision
        was_told = self._revision != revision and device in self._told
        if not was_told and (request.wants_answer or is_behind):
            self._tell(device, is_whole=is_behind or device not in self._told)

    def tick(self) -> None:
        """Call this every TICK_MILLISECONDS while the relay can be reached."""
        seating = self._match.seating
        self._has_spoken.clear()
        self._silence = {device: self._silence.get(device, 0) + 1 for device in seating.guests}
        for device, ticks in self._silence.items():
            if ticks >= TICKS_TO_MISS:
                seating.miss(device)
            # A guest whose timers have stopped can still answer.
            if ticks > TICKS_TO_ASK:
                self._tell(device, is_whole=False, wants_answer=True)
        self._settle()

    def connected(self) -> None:
        """The relay can be reached again, and anything may have been lost."""
        self._silence = {}
        for device in self._match.seating.guests:
            self._tell(device, wants_answer=True)

    def _grant(self, device: str, request: Request) -> None:
        match, seating = self._match, self._match.seating
        if request.purpose is Purpose.LOOK:
            seating.refused.discard(device)
        elif request.purpose is Purpose.LEAVE:
            seating.leave(device)
        elif request.purpose is Purpose.STEP_AWAY:
            seating.miss(device)
        elif not seating.is_ended:
            self._silence[device] = 0
            seating.arrive(device, request.people_at(device))
            for sent in request.moves:
                if sent.step == match.view(device).step:
                    with suppress(IllegalMoveError):
                        match.take(device, sent.seat, sent.move)
            may_speak = request.speaker in seating.seats_of(device)
            if request.remark and may_speak and device not in self._has_spoken:
                self._has_spoken.add(device)
                seating.say(request.speaker, request.remark)

    def _settle(self) -> None:
        self._match.deal_if_ready()
        self._connection.play_computer()
        if self._views() != self._told:
            self._connection.tell()

    def _views(self) -> dict[str, DeviceView]:
        return {each: self._match.view(each) for each in (HOST_DEVICE, *self._match.seating.guests)}

    def _tell_everyone(self, _news: None) -> None:
        before, self._told = self._told, self._views()
        if self._told != before:
            self._revision = self._post.number = self._post.number + 1
            # Those who have just been turned away are told too.
            for device in sorted({*before, *self._told} - {HOST_DEVICE}):
                self._tell(device)

    def _tell(self, device: str, is_whole: bool = True, wants_answer: bool = False) -> None:
        view = SentView.of(self._match.view(device)) if is_whole else None
        self._post.send(bytes.fromhex(device), plain(Answer(self._revision, wants_answer, view)))
