"""Sealed messages over a relay that anyone may read and write.

An envelope is the sender's public key and then a box, which only the two keys' owners can open or
make. Inside is JSON. That much, and its `protocol`, `to` and `number`, are the same in every
release, so that two releases can tell each other to reload.

Once two pages know each other, a brief envelope does: the start of the sender's key, and then a box
with a header of 15 bytes before the JSON.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from hearts.errors import ParseError
from hearts.fields import Fields, to_json
from hearts.match.relay.invitation import KEY_BYTES, Invitation

PROTOCOL = 3
MAX_BYTES = 32_000  # of an envelope: enough for a game of 500 rounds
# Messages are numbered from the time of the page's start, so that a reload never reuses a number.
NUMBERS_A_SECOND, MAX_NUMBER = 1_000_000, 2**56 - 1
PREFIX_BYTES, NUMBER_BYTES = 2, 7
MAX_CONTACTS = 64
TICK_MILLISECONDS = 2000
# After so many ticks with no word and no card, the host asks a guest for a sign of life. At the
# next the guest is away, or else asks the host for one. At the one after, the host is away.
TICKS_TO_ASK = 5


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
    body: object  # as JSON
    # If not, it may have been recorded before this page opened: answer it, and do not act on it.
    is_fresh: bool


class Contact(NamedTuple):
    """What is remembered of another browser."""

    since: int  # a fresh message quotes a later number of ours than this
    heard: int = 0  # the number of their last message
    knows_us: bool = False  # that quoted one of ours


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

    def send(self, to: bytes, body: object, is_brief: bool = False) -> None:
        """Publish a message, which may never arrive. A page that reloaded drops a brief one."""
        contact = self._contact(to)
        self.number += 1
        if is_brief and contact.knows_us:
            numbers = (each.to_bytes(NUMBER_BYTES) for each in (self.number, contact.heard))
            data = b"".join([self._direction(self.key), *numbers, to_json(body).encode()])
            sender = self.key[:PREFIX_BYTES]
        else:
            fields = {"protocol": PROTOCOL, "from": self.key.hex(), "body": body}
            fields |= {"to": self.invitation.password(to), "number": self.number}
            sender, data = self.key, to_json(fields | {"heard": contact.heard}).encode()
        box = self._boxes.seal(data, to, self._secret_key)
        self._publish(self.invitation.inbox(to), sender + box)

    def open(self, envelope: bytes) -> Letter:
        """What is in an envelope. One that is forged, altered or repeated raises ParseError."""
        if not KEY_BYTES < len(envelope) <= MAX_BYTES:
            raise ParseError(f"a message has up to {MAX_BYTES:,} bytes")
        sender, number, heard, body = self._open_brief(envelope) or self._open_full(envelope)
        self._require_latest(sender, number)
        contact = self._contact(sender)._replace(heard=number, knows_us=heard > 0)
        self._contacts[sender] = contact
        return Letter(sender, body, heard > contact.since)

    def _open_brief(self, envelope: bytes) -> tuple[bytes, int, int, object] | None:
        prefix, box = envelope[:PREFIX_BYTES], envelope[PREFIX_BYTES:]
        for sender, contact in self._contacts.items():
            is_possible = contact.heard and sender.startswith(prefix)
            if is_possible and (data := self._boxes.unseal(box, sender, self._secret_key)):
                # A box opens both ways, so one's own could be sent back.
                if not data.startswith(self._direction(sender)):
                    raise ParseError("the message is not a brief one from its sender")
                middle, end = 1 + NUMBER_BYTES, 1 + 2 * NUMBER_BYTES
                body = _parsed(b'{"body":%b}' % data[end:]).values["body"]
                return (
                    sender,
                    int.from_bytes(data[1:middle]),
                    int.from_bytes(data[middle:end]),
                    body,
                )
        return None

    def _open_full(self, envelope: bytes) -> tuple[bytes, int, int, object]:
        sender, box = envelope[:KEY_BYTES], envelope[KEY_BYTES:]
        if (data := self._boxes.unseal(box, sender, self._secret_key)) is None:
            raise ParseError("the message was not sealed by its sender")
        fields = _parsed(data)
        # This also stops one's own message being sent back.
        if fields.get("to", str) != self.invitation.password(self.key):
            raise ParseError("the message is for someone else")
        self._require_latest(sender, number := fields.number("number", MAX_NUMBER))
        if fields.get("protocol", int) != PROTOCOL:
            raise OtherProtocolError(sender)
        # Several keys open the same box, so only the one inside it can name the sender.
        if fields.get("from", str) != sender.hex():
            raise ParseError("the message is from someone else")
        return sender, number, fields.number("heard", MAX_NUMBER), fields.values.get("body")

    def _require_latest(self, sender: bytes, number: int) -> None:
        if sender in self._contacts and number <= self._contacts[sender].heard:
            raise ParseError("the message is not its sender's latest")

    def _direction(self, sender: bytes) -> bytes:
        return b"h" if sender == self.invitation.host_key else b"g"

    def _contact(self, key: bytes) -> Contact:
        """The one used longest ago makes way, and is a new contact if it comes back."""
        self._contacts[key] = self._contacts.pop(key, Contact(since=self.number))
        if len(self._contacts) > MAX_CONTACTS:
            del self._contacts[next(iter(self._contacts))]
        return self._contacts[key]


def _parsed(data: bytes) -> Fields:
    return Fields.parse(data.decode("utf-8", "replace"), "a message", MAX_BYTES)
