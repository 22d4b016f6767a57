"""Sealed messages over a relay that anyone may read and write.

An envelope is the sender's public key and then a box, which only the two keys' owners can open or
make. Inside is JSON. That much, and its `protocol`, `to` and `number`, are the same in every
release, so that two releases can tell each other to reload.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from hearts.errors import ParseError
from hearts.fields import Fields, to_json
from hearts.match.relay.invitation import KEY_BYTES, Invitation

PROTOCOL = 2
MAX_BYTES = 32_000  # of an envelope: enough for a game of 500 rounds
# Messages are numbered from the time of the page's start, so that a reload never reuses a number.
NUMBERS_A_SECOND, MAX_NUMBER = 1_000_000, 10**18
MAX_CONTACTS = 64
TICK_MILLISECONDS = 2000
# After so many ticks of silence, the other end is asked for a sign of life; and then is away.
TICKS_TO_ASK, TICKS_TO_MISS = 2, 5


class Boxes(Protocol):
    """Public-key authenticated encryption. A secret key is any 32 random bytes."""

    def public_key(self, secret_key: bytes) -> bytes:
        """The one that goes with a secret key."""

    def seal(self, data: bytes, their_key: bytes, secret_key: bytes) -> bytes:
        """A box for the owner of `their_key`."""

    def unseal(self, box: bytes, their_key: bytes, secret_key: bytes) -> bytes | None:
        """What is in a box from the owner of `their_key`, or None if it is not one."""


class OtherProtocolError(ParseError):
    """A genuine message from another release. `sender` is its public key."""

    def __init__(self, sender: bytes) -> None:
        super().__init__("the message is in another version of the protocol")
        self.sender = sender


class Letter(NamedTuple):
    """A message that its sender did write, and their latest."""

    sender: bytes
    fields: Fields
    # If not, it may have been recorded before this page opened: answer it, and do not act on it.
    is_fresh: bool


class Contact(NamedTuple):
    """What is remembered of another browser."""

    since: int  # a fresh message quotes a later number of ours than this
    heard: int = 0  # the number of their last message


class Post:
    """One browser's end. `after` is the highest number that it can have used before."""

    def __init__(
        self,
        invitation: Invitation,
        secret_key: bytes,
        boxes: Boxes,
        publish: Callable[[str, bytes], None],
        after: int,
    ) -> None:
        self.invitation, self.number = invitation, after
        self.key = boxes.public_key(secret_key)
        self._secret_key, self._boxes, self._publish = secret_key, boxes, publish
        self._contacts: dict[bytes, Contact] = {}

    @property
    def inbox(self) -> str:
        """The topic to listen on."""
        return self.invitation.inbox(self.key)

    def send(self, to: bytes, contents: dict[str, object]) -> None:
        """Publish a message, which may never arrive."""
        heard = self._contact(to).heard
        self.number += 1
        header = {
            "protocol": PROTOCOL,
            "from": self.key.hex(),
            "to": self.invitation.password(to),
            "number": self.number,
            "heard": heard,
        }
        box = self._boxes.seal(to_json(header | contents).encode(), to, self._secret_key)
        self._publish(self.invitation.inbox(to), self.key + box)

    def open(self, envelope: bytes) -> Letter:
        """What is in an envelope. One that is forged, altered or repeated raises ParseError."""
        if not KEY_BYTES < len(envelope) <= MAX_BYTES:
            raise ParseError(f"a message has up to {MAX_BYTES:,} bytes")
        sender, box = envelope[:KEY_BYTES], envelope[KEY_BYTES:]
        if (data := self._boxes.unseal(box, sender, self._secret_key)) is None:
            raise ParseError("the message was not sealed by its sender")
        fields = Fields.parse(data.decode("utf-8", "replace"), "a message", MAX_BYTES)
        # This also stops one's own message being sent back, for a box opens both ways.
        if fields.get("to", str) != self.invitation.password(self.key):
            raise ParseError("the message is for someone else")
        number, known = fields.number("number", MAX_NUMBER), self._contacts.get(sender)
        if known and number <= known.heard:
            raise ParseError("the message is not its sender's latest")
        if fields.get("protocol", int) != PROTOCOL:
            raise OtherProtocolError(sender)
        # Several keys open the same box, so only the one inside it can name the sender.
        if fields.get("from", str) != sender.hex():
            raise ParseError("the message is from someone else")
        contact = self._contacts[sender] = self._contact(sender)._replace(heard=number)
        return Letter(sender, fields, fields.number("heard", MAX_NUMBER) > contact.since)

    def _contact(self, key: bytes) -> Contact:
        """The one used longest ago makes way, and is a new contact if it comes back."""
        self._contacts[key] = self._contacts.pop(key, Contact(since=self.number))
        if len(self._contacts) > MAX_CONTACTS:
            del self._contacts[next(iter(self._contacts))]
        return self._contacts[key]
