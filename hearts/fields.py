"""Reads JSON and words that cannot be trusted. Each fault is a ParseError that names its field."""

import json
import re
from enum import StrEnum
from itertools import accumulate
from typing import Self, TypeVar

from hearts.errors import Cause, LaterVersionError, ParseError, excerpt

T = TypeVar("T")

# `json.loads` recurses in C, and in a browser overflows the stack before Python can stop it.
MAX_DEPTH = 32
_KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def expect(value: object, kind: type[T], name: str) -> T:
    """`value`, if its type is exactly `kind`; so a bool does not pass for an int."""
    if type(value) is not kind:
        raise ParseError(f"{name} must be {_KINDS[kind]}, not {excerpt(value)}")
    return value


def bounded(value: object, name: str, most: int, least: int = 0) -> int:
    """`value`, if it is a whole number from `least` to `most`."""
    number = expect(value, int, name)
    if not least <= number <= most:
        raise ParseError(f"{name} must be from {least} to {most}, not {excerpt(number)}")
    return number


class Fields:
    """A JSON object. Keys that nobody asks for are ignored."""

    def __init__(self, value: object, name: str) -> None:
        self.values: dict[str, object] = expect(value, dict, name)
        self._name = name

    @staticmethod
    def parse(text: str, name: str, limit: int) -> "Fields":
        """The object in a JSON text of at most `limit` characters. Errors call it `name`."""
        if len(text) > limit:
            raise ParseError(f"{name} is longer than {limit:,} characters", cause=Cause.TOO_LARGE)
        if text.count("[") + text.count("{") > MAX_DEPTH and _depth(text) > MAX_DEPTH:
            raise ParseError(f"{name} is nested more than {MAX_DEPTH} deep")
        try:
            value = json.loads(text.lstrip("\ufeff"))
        except ValueError as error:
            where = (
                f" (at character {error.pos + 1})"
                if isinstance(error, json.JSONDecodeError)
                else ""
            )
            raise ParseError(f"{name} is damaged, cut short or not JSON{where}") from None
        return Fields(value, name)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value at `key`, which must be there unless it has a default."""
        if key in self.values:
            return expect(self.values[key], kind, key)
        if default is None:
            raise ParseError(f"{self._name} has no {key}")
        return default

    def number(self, key: str, most: int, default: int | None = None, least: int = 0) -> int:
        """The whole number at `key`, which must be from `least` to `most`."""
        return bounded(self.get(key, int, default), key, most, least)

    def items(self, key: str, kind: type[T], default: list[T] | None = None) -> list[T]:
        """The list at `key`, whose items must all be of type `kind`."""
        return [expect(item, kind, f"each of {key}") for item in self.get(key, list, default)]

    def check_version(self, current: int) -> None:
        """Refuse a `version` outside 1 to `current`; a later one raises LaterVersionError."""
        version = self.get("version", int)
        if version > current:
            raise LaterVersionError(f"{self._name} is from a later version of the game")
        if version < 1:
            raise ParseError(f"{self._name} has an unknown version, {excerpt(version)}")


def _depth(text: str) -> int:
    outside_strings = "".join(re.sub(r"(?s)\\.", "", text).split('"')[::2])
    brackets = re.findall(r"[][{}]", outside_strings)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0)


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Word(StrEnum):
    """A choice that people type, in an address or on the command line."""

    @classmethod
    def parse(cls, name: str) -> Self:
        """In any letter case."""
        try:
            return cls(name.strip().lower())
        except ValueError:
            kind = cls.__name__.lower()
            raise ParseError(f"{excerpt(name)} is not a {kind}: use {', '.join(cls)}") from None
