"""Dates and numbers, written by the browser's own formats for the page's language."""

from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from hearts.text.formats import Date, DateStyle, Number

_OPTIONS = {
    DateStyle.FULL: {"day": "numeric", "month": "long", "year": "numeric"},
    DateStyle.SHORT: {"day": "numeric", "month": "short"},
    DateStyle.MONTH: {"month": "long", "year": "numeric"},
    DateStyle.WEEKDAY: {"weekday": "short"},
}


def write_figure(figure: Date | Number) -> str:
    language = document.documentElement.lang
    if isinstance(figure, Date):
        # A bare date is parsed as midnight in UTC.
        writer = _writer("DateTimeFormat", language, timeZone="UTC", **_OPTIONS[figure.style])
        return str(writer.format(window.Date.parse(figure.day)))
    digits = {"minimumFractionDigits": figure.decimals, "maximumFractionDigits": figure.decimals}
    style = "percent" if figure.is_share else "decimal"
    return str(_writer("NumberFormat", language, style=style, **digits).format(figure.value))


@cache
def _writer(name: str, language: str, **options: object) -> Any:
    """For the browser's own kind of this language, such as en-GB or es-MX, if it has one."""
    kinds = (tag for tag in window.navigator.languages if tag.startswith(f"{language}-"))
    return getattr(window.Intl, name).new(next(kinds, language), to_js(options))
