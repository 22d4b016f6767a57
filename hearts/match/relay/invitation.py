"""The code in an invitation's link, and the topics that follow from it.

The code is the version, a dot, and then in base 64: the table's secret, the host's public key and a
CRC-32 of those two. It is in the link's fragment, so no server sees it.
"""

from binascii import crc32
from hashlib import sha256
from typing import NamedTuple

from hearts.engine.packing import from_base64, to_base64
from hearts.errors import LaterVersionError, ParseError

VERSION = "1"
SECRET_BYTES, KEY_BYTES, CHECK_BYTES = 16, 32, 4
CODE_LENGTH = 70  # after the dot
TOPIC_PREFIX = "hearts/"


class Invitation(NamedTuple):
    """Whoever has it may ask for a seat."""

    secret: bytes
    host_key: bytes

    def dump(self) -> str:
        body = self.secret + self.host_key
        return f"{VERSION}.{to_base64(body + crc32(body).to_bytes(CHECK_BYTES))}"

    @staticmethod
    def load(code: str) -> "Invitation":
        """What `dump` wrote, though other words may run on after it. Else raises ParseError."""
        version, dot, rest = code.partition(".")
        if dot and version.isdecimal() and version != VERSION:
            raise LaterVersionError("the invitation is from a later version")
        body = from_base64(rest[:CODE_LENGTH])[: SECRET_BYTES + KEY_BYTES]
        invitation = Invitation(body[:SECRET_BYTES], body[SECRET_BYTES:])
        if len(invitation.host_key) != KEY_BYTES or not code.startswith(invitation.dump()):
            raise ParseError("the invitation is cut short or altered")
        return invitation

    def password(self, key: bytes) -> str:
        """Goes inside each message to this key's owner, and shows that its sender was invited."""
        return sha256(b"to" + self.secret + key).hexdigest()[:32]

    def inbox(self, key: bytes) -> str:
        """The topic on which the owner of this public key listens. It gives away neither."""
        return TOPIC_PREFIX + sha256(self.secret + key).hexdigest()[:32]
