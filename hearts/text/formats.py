"""Dates and numbers as values. Like a message, each becomes text only at the edge."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple


class DateStyle(Enum):
    """How much of a date is written."""

    FULL = auto()  # 17 May 2031
    SHORT = auto()  # 17 May
    MONTH = auto()  # May 2031
    WEEKDAY = auto()  # Sat


class Date(NamedTuple):
    """A day to show."""

    day: str  # as in 2031-05-17
    style: DateStyle = DateStyle.FULL

    def __str__(self) -> str:
        return _write(self)


class Number(NamedTuple):
    """A figure with a decimal point or a per cent sign, which languages write differently."""

    value: float
    decimals: int = 1
    is_share: bool = False  # written as a percentage
    bound: str = ""  # "<" or ">", if it is only a bound

    def __str__(self) -> str:
        return self.bound + _write(self)


def percent(share: float, bound: str = "") -> Number:
    """To the nearest one."""
    return Number(share, 0, is_share=True, bound=bound)


def chance(share: float) -> Number:
    """To the nearest 5%. Only what is certain is 0% or 100%."""
    rounded = round(20 * share) / 20
    if rounded in (0, 1) and share != rounded:
        return percent(0.95, ">") if rounded else percent(0.05, "<")
    return percent(rounded)


def plainly(figure: Date | Number) -> str:
    """As in 2031-05-17, 1.5 or 15%."""
    if isinstance(figure, Date):
        return figure.day
    return f"{figure.value:.{figure.decimals}{'%' if figure.is_share else 'f'}}"


_write: Callable[[Date | Number], str] = plainly


def use_formats(write: Callable[[Date | Number], str]) -> None:
    """Write figures this way from now on. The page does it with the browser's own formats."""
    global _write
    _write = write


def with_minus(number: int) -> str:
    """A hyphen is too short to read as a sign."""
    return str(number).replace("-", "−")
