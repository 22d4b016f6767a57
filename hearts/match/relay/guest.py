"""A guest's end: keeps asking for what the device wants until the host's view shows it."""

from collections.abc import Sequence

from hearts.engine.level import Level
from hearts.engine.rules import STANDARD
from hearts.errors import ParseError
from hearts.match.connection import Connection
from hearts.match.moves import Move
from hearts.match.relay.post import TICKS_TO_ASK, TICKS_TO_MISS, OtherProtocolError, Post
from hearts.match.relay.wire import Answer, Purpose, Request, SentMove
from hearts.match.seating import Admission, Person, Remark
from hearts.match.view import DeviceView
from hearts.typed_json import plain, read

# Stands for the view until the host has answered.
UNANSWERED = DeviceView(Admission.WELCOME, Level.NORMAL, STANDARD, ())


class Guest(Connection):
    """It only looks at the table until it is told to ask for more."""

    def __init__(self, post: Post) -> None:
        super().__init__()
        self.view, self.request = UNANSWERED, Request(Purpose.LOOK)
        self.silence = 0  # in ticks
        self._is_refused = False  # by the host's latest word
        self._post, self._host_key = post, post.invitation.host_key

    def ask(self, purpose: Purpose, people: Sequence[Person] = ()) -> None:
        """Ask to sit down, or say goodbye."""
        self.request = self.request._replace(purpose=purpose, people=tuple(people))
        self._send()

    def send(self, seat: int, move: Move) -> None:
        """Answer the present view. The move is sent again until a view shows that it is settled."""
        others = (each for each in self.request.moves if each.seat != seat)
        moves = *others, SentMove.of(seat, self.view.step, move)
        self.request = self.request._replace(moves=moves)
        self._send()

    def say(self, seat: int, remark: Remark) -> None:
        """One that is lost is not sent again."""
        self._send(self.request._replace(speaker=seat, remark=remark))

    def receive(self, envelope: bytes) -> None:
        """A message has come. One that is not the host's own latest changes nothing."""
        try:
            sender, fields, is_fresh = self._post.open(envelope)
            if sender != self._host_key:
                return
            if not is_fresh:
                self._send()
                return
            answer = read(Answer, fields.values)
            view = answer.view and answer.view.unpacked()
        except OtherProtocolError as error:
            if error.sender == self._host_key:
                self.is_other_release = True
                self.changed.emit(None)
            return
        except ParseError:
            return
        before = self.view, self.is_host_silent, self.is_other_release
        self.silence, self.is_host_silent, self.is_other_release = 0, False, False
        if view:
            self._take(view, answer.revision)
        if answer.wants_answer or answer.revision != self.request.revision:
            self._send(self.request._replace(wants_answer=False))
        if (self.view, False, False) != before:
            self.changed.emit(None)

    def tick(self) -> None:
        """Call this every TICK_MILLISECONDS while the relay can be reached."""
        self.silence += 1
        is_unseated = self.view.admission in (Admission.WELCOME, Admission.REFUSED)
        if self.silence >= TICKS_TO_ASK or self.request.moves or is_unseated:
            self._send()
        if self.silence == TICKS_TO_MISS:
            self.is_host_silent = True
            self.changed.emit(None)

    def connected(self) -> None:
        """The relay can be reached again, and anything may have been lost."""
        self._send()

    def _take(self, view: DeviceView, revision: int) -> None:
        request = self.request
        owed = (each for each in request.moves if each.step == view.step)
        moves = tuple(each for each in owed if each.seat in view.awaited)
        # After "Not now", it is for the guest to ask again. Until they do, the answer stands.
        was_refused, self._is_refused = self._is_refused, view.admission is Admission.REFUSED
        purpose = Purpose.LOOK if self._is_refused and not was_refused else request.purpose
        if purpose is Purpose.LOOK and self.view.admission is Admission.REFUSED:
            view = self.view
        self.view = view
        self.request = request._replace(purpose=purpose, revision=revision, moves=moves)

    def _send(self, request: Request | None = None) -> None:
        # The host goes on refusing a device until it has only looked.
        request = Request(Purpose.LOOK) if self._is_refused else request or self.request
        self._post.send(self._host_key, plain(request))
