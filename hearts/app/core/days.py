"""Dates, as text such as 2031-05-17."""

from datetime import date, timedelta


def is_day(text: str) -> bool:
    """Whether this is a date, written as in 2031-05-17."""
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()
