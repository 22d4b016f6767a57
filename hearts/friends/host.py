"""The host's end: takes the guests' requests into the room, and sends each their own view.

A view is always whole, so a message that is lost, repeated or late needs no special case. Moves are
made as messages come, and never on a timer, for a hidden tab's timers hardly run.
"""

from collections.abc import Callable
from contextlib import suppress

from hearts.errors import IllegalMoveError, ParseError
from hearts.friends.post import OtherProtocolError, Post
from hearts.friends.room import Person, Room
from hearts.friends.view import RoomView
from hearts.friends.wire import Request, Wish, view_to_fields

TICK_MILLISECONDS = 2000
# After so many ticks of silence, the other end is asked for a sign of life; and then is away.
TICKS_TO_ASK, TICKS_TO_MISS = 2, 5


class Host:
    """`changed` is called after any change to the room, before the guests hear of it."""

    def __init__(self, room: Room, post: Post, changed: Callable[[], None]) -> None:
        self.room, self.key = room, post.key.hex()
        self._post, self._changed = post, changed
        self._revision = post.number
        self._silence: dict[str, int] = {}
        self._has_spoken: set[str] = set()  # in this tick
        self._told = self._views()

    def receive(self, envelope: bytes) -> None:
        """A message has come. One that is not a guest's own latest changes nothing."""
        try:
            sender, fields, is_fresh = self._post.open(envelope)
            request, key = Request.from_fields(fields), sender.hex()
        except OtherProtocolError as error:
            self._post.send(error.sender, {})
            return
        except ParseError:
            return
        if not is_fresh:
            self._tell(key, wants_answer=True)
            return
        if request.wish is not Wish.LOOK:
            self._silence[key] = 0
            self._grant(key, request)
        was_told = self.announce() and key in self._told
        if not was_told and (request.wants_answer or request.revision != self._revision):
            self._tell(key, is_whole=request.revision != self._revision or key not in self._told)

    def tick(self) -> None:
        """Call this every TICK_MILLISECONDS while the relay can be reached."""
        self._has_spoken.clear()
        self._silence = {key: self._silence.get(key, 0) + 1 for key in self._guests()}
        for key, ticks in self._silence.items():
            if ticks >= TICKS_TO_MISS:
                self.room.miss(key)
            # A guest whose timers have stopped can still answer.
            if ticks > TICKS_TO_ASK:
                self._tell(key, is_whole=False, wants_answer=True)
        self.announce()

    def connected(self) -> None:
        """The relay can be reached again, and anything may have been lost."""
        self._silence = {}
        for key in self._guests():
            self._tell(key, wants_answer=True)

    def announce(self) -> bool:
        """Let the computer move, and tell everyone of any change. Say whether there was one."""
        self.room.move_for_computer()
        before, self._told = self._told, self._views()
        if self._told == before:
            return False
        self._revision = self._post.number = self._post.number + 1
        self._changed()
        for key in self._guests():
            self._tell(key)
        return True

    def _grant(self, key: str, request: Request) -> None:
        room = self.room
        if request.wish is Wish.LEAVE:
            room.leave(key)
        elif request.wish is Wish.STEP_AWAY:
            room.miss(key)
        elif not room.is_ended:
            room.arrive(Person(key, request.name, request.face))
            if request.move is not None and request.step == room.view(key).step:
                with suppress(IllegalMoveError):
                    room.take(key, request.move)
            if request.remark and key not in self._has_spoken:
                self._has_spoken.add(key)
                room.say(key, request.remark)

    def _guests(self) -> list[str]:
        return [each.key for each in (*self.room.seats[1:], *self.room.waiting) if each]

    def _views(self) -> dict[str, RoomView]:
        return {key: self.room.view(key) for key in (self.key, *self._guests())}

    def _tell(self, key: str, is_whole: bool = True, wants_answer: bool = False) -> None:
        contents: dict[str, object] = {"revision": self._revision, "wants_answer": wants_answer}
        if is_whole:
            contents["view"] = view_to_fields(self._told.get(key) or self.room.view(key))
        self._post.send(bytes.fromhex(key), contents)
