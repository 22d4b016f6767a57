"""Ways to write a number into a row of the network's inputs.

Each writer fills `out` from index `at` and returns the next free index; `out` starts as zeros.
"""

from collections.abc import MutableSequence

ONE = 16  # inputs are whole numbers, and this one stands for 1.0

Row = MutableSequence[int]


def amount(out: Row, at: int, value: int, unit: int) -> int:
    """Write `value` as a multiple of `unit`, limited to between 0 and 4."""
    out[at] = max(0, min(value * ONE // unit, 4 * ONE))
    return at + 1


def flag(out: Row, at: int, value: int) -> int:
    """Write a one if `value` is true, or else a zero."""
    out[at] = ONE if value else 0
    return at + 1


def one_of(out: Row, at: int, value: int, size: int) -> int:
    """Write `size` inputs, with a one only at place `value`; all zeros if that is out of range."""
    if 0 <= value < size:
        out[at + value] = ONE
    return at + size


def steps(out: Row, at: int, value: int, size: int) -> int:
    """Write `size` inputs, of which the first `value` are ones."""
    for step in range(min(value, size)):
        out[at + step] = ONE
    return at + size


def ladder(out: Row, at: int, cards: int, live: int, size: int, from_top: bool) -> int:
    """Write which of a suit's top or bottom `size` unplayed (`live`) ranks are among `cards`."""
    rest = cards & live
    while rest:
        card = rest & -rest
        rest ^= card
        rung = (live & (-2 * card if from_top else card - 1)).bit_count()
        if rung < size:
            out[at + rung] = ONE
    return at + size
