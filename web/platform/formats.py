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
        return str(_date_writer(language, figure.style).format(window.Date.parse(figure.day)))
    return str(_number_writer(language, figure.decimals, figure.is_share).format(figure.value))


@cache
def _date_writer(language: str, style: DateStyle) -> Any:
    # A bare date is parsed as midnight in UTC.
    options = _OPTIONS[style] | {"timeZone": "UTC"}
    return window.Intl.DateTimeFormat.new(_locale(language), to_js(options))


@cache
def _number_writer(language: str, decimals: int, is_share: bool) -> Any:
    digits = {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
    options = digits | {"style": "percent" if is_share else "decimal"}
    return window.Intl.NumberFormat.new(_locale(language), to_js(options))


def _locale(language: str) -> str:
    """The browser's own kind of this language, such as en-GB or es-MX, if it has one."""
    kinds = (tag for tag in window.navigator.languages if tag.startswith(f"{language}-"))
    return str(next(kinds, language))
