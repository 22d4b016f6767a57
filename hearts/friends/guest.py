"""A guest's end: keeps asking for what the guest wants until the host's view shows it."""

from collections.abc import Callable

from hearts.errors import ParseError
from hearts.friends.host import TICKS_TO_ASK, TICKS_TO_MISS
from hearts.friends.post import MAX_NUMBER, OtherProtocolError, Post
from hearts.friends.view import Remark, RoomView, Standing
from hearts.friends.wire import Request, Wish, view_from_fields
from hearts.match.moves import Move
from hearts.match.view import PLAYER


class Guest:
    """`changed` is called when the view changes, or whether the host can be heard."""

    def __init__(self, post: Post, request: Request, changed: Callable[[], None]) -> None:
        self.view: RoomView | None = None
        self.is_other_release = False
        self._post, self._request, self._changed = post, request, changed
        self._silence = 0

    @property
    def wish(self) -> Wish:
        """What the guest is asking for."""
        return self._request.wish

    @property
    def is_host_silent(self) -> bool:
        """Whether the host has not answered for a while."""
        return self._silence >= TICKS_TO_MISS

    def ask(self, wish: Wish, name: str = "", face: str = "") -> None:
        """Ask to sit down, or say goodbye."""
        self._request = self._request._replace(wish=wish, name=name, face=face)
        self._send()

    def move(self, move: Move) -> None:
        """Answer the present view. The move is sent again until a view shows that it is settled."""
        if self.view:
            self._request = self._request._replace(step=self.view.step, move=move)
            self._send()

    def say(self, remark: Remark) -> None:
        """Make a remark. One that is lost is not sent again."""
        self._send(self._request._replace(remark=remark))

    def receive(self, envelope: bytes) -> None:
        """A message has come. One that is not the host's own latest changes nothing."""
        try:
            sender, fields, is_fresh = self._post.open(envelope)
            if sender != self._post.invitation.host_key:
                return
            if not is_fresh:
                self._send()
                return
            revision, wants_answer = (
                fields.number("revision", MAX_NUMBER),
                fields.get("wants_answer", bool),
            )
            view = view_from_fields(fields.child("view")) if "view" in fields.values else None
        except OtherProtocolError as error:
            if error.sender == self._post.invitation.host_key:
                self.is_other_release = True
                self._changed()
            return
        except ParseError:
            return
        before = self.view, self.is_host_silent, self.is_other_release
        self._silence, self.is_other_release = 0, False
        if view:
            self._take(view, revision)
        if wants_answer or revision != self._request.revision:
            self._send(self._request._replace(wants_answer=False))
        if (self.view, self.is_host_silent, self.is_other_release) != before:
            self._changed()

    def tick(self) -> None:
        """Call this every TICK_MILLISECONDS while the relay can be reached."""
        self._silence += 1
        is_unseated = self.view is None or self.view.standing is Standing.WELCOME
        if self._silence >= TICKS_TO_ASK or self._request.move is not None or is_unseated:
            self._send()
        if self._silence == TICKS_TO_MISS:
            self._changed()

    def connected(self) -> None:
        """The relay can be reached again, and anything may have been lost."""
        self._send()

    def _take(self, view: RoomView, revision: int) -> None:
        self.view, request = view, self._request._replace(revision=revision)
        is_owed = view.match and view.step == request.step and PLAYER in view.match.awaited
        self._request = request if is_owed else request._replace(step="", move=None)

    def _send(self, request: Request | None = None) -> None:
        self._post.send(self._post.invitation.host_key, (request or self._request).to_fields())
