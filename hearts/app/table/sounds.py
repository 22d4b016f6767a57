"""Every sound, as a score for the page's synthesizer: noise for cards, notes for events."""

from enum import Enum
from typing import NamedTuple, Protocol


class Voice(NamedTuple):
    """A tone, or noise filtered around `pitch`, that swells and then dies. Times are seconds."""

    wave: str
    pitch: float
    start: float
    length: float
    volume: float
    attack: float = 0.006
    glide: float = 1.0  # the last pitch over the first


def _tune(wave: str, semitones: tuple[int, ...], gap: float, length: float) -> tuple[Voice, ...]:
    """Notes counted from the A above middle C."""
    return tuple(
        Voice(wave, 440 * 2 ** (note / 12), index * gap, length, 0.13)
        for index, note in enumerate(semitones)
    )


_SNAP = (Voice("noise", 2100, 0, 0.09, 0.5, 0.003), Voice("sine", 190, 0, 0.07, 0.1, glide=0.6))


class Sound(Enum):
    """Something that the player hears. Its value is its voices."""

    DEAL = tuple(Voice("noise", 2800 + 90 * n, 0.06 * n, 0.06, 0.25) for n in range(9))
    RAISE = (Voice("noise", 4600, 0, 0.05, 0.22, 0.003),)
    PASS = (Voice("noise", 900, 0, 0.34, 0.3, 0.1, glide=3),)
    CARD = _SNAP
    GATHER = (Voice("noise", 1500, 0, 0.28, 0.3, 0.06, glide=0.35),)
    REFUSED = _tune("triangle", (-10, -12), 0.08, 0.11)
    HEARTS_BROKEN = (*_SNAP, *_tune("sine", (19, 14), 0.1, 0.45))
    QUEEN = (*_SNAP, *_tune("triangle", (-7, -13, -19), 0.1, 0.6))
    JACK = (*_SNAP, *_tune("sine", (22, 26, 29, 34), 0.06, 0.4))
    MOON = _tune("sine", (0, 7, 12, 16, 19, 24), 0.1, 0.8)
    TURN = _tune("sine", (12, 19), 0.09, 0.35)
    NUDGE = _tune("triangle", (12, 19, 12, 19), 0.11, 0.35)
    ROUND_OVER = _tune("sine", (-2, 3), 0.13, 0.45)
    WON = _tune("triangle", (3, 7, 10, 15), 0.13, 0.7)
    LOST = _tune("sine", (1, -2, -6), 0.2, 0.6)


class Speaker(Protocol):
    """The loudspeaker. The page provides it, and so do the tests."""

    def play(self, sound: Sound, volume: float) -> None:
        """Play a sound now, at a share of its full volume."""
