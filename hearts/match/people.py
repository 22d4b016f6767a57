"""The people at a table: what the referee knows of each, and what the others may."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.errors import ParseError
from hearts.text.names import name_key

# The device that holds the match and has seat 0, in solo play too. Others go by their public keys.
HOST_DEVICE = ""
HOST_SEAT = 0


def device_tag(device: str) -> str:
    """Enough of a device's key to tell it from the table's others."""
    return device[:8]


class Presence(StrEnum):
    """Who plays a seat."""

    COMPUTER = auto()
    HERE = auto()
    AWAY = auto()
    COVERED = auto()  # the computer plays until they are back


class Person(NamedTuple):
    """Someone at the table, seated or watching."""

    device: str = HOST_DEVICE
    number: int = 0  # among the people at that device
    name: str = ""  # nobody else's looks the same
    face: str = ""
    typed: str = ""  # the name that they gave
    asks: int = 0  # how often their device has asked to play
    # The host has the computer play their seat; or of a watcher, has said "Not now" for this game.
    is_held: bool = False

    @property
    def key(self) -> str:
        """How the table knows them again tonight."""
        return f"{self.device}_{self.number}"

    @property
    def identity(self) -> str:
        """How it knows them from week to week, at any device."""
        return name_key(self.name) or self.key

    def check(self) -> None:
        if not re.fullmatch("([0-9a-f]{64})?", self.device):
            raise ParseError("a device has no public key")


class Occupant(NamedTuple):
    """A seat or a watcher, as everyone sees them."""

    presence: Presence = Presence.COMPUTER
    name: str = ""
    face: str = ""
    device: str = ""  # its `device_tag`
    is_helped: bool = False  # they get hints and warnings
    is_held: bool = False  # as in `Person`, or they only watch

    @property
    def is_person(self) -> bool:
        """Whether the seat is a person's, here or not."""
        return self.presence is not Presence.COMPUTER


class Participant(NamedTuple):
    """A person who played a game, and how they did."""

    seat: int = 0
    name: str = ""
    face: str = ""
    is_elsewhere: bool = False  # at another device than the one that keeps this
    total: int = 0
    place: int = 0  # from 0
    moons: int = 0
    device: str = ""  # its `device_tag`
