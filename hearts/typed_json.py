"""Writes records as JSON, and reads them back by the types of their fields.

A record is a named tuple or a dataclass. One with a `check` method has it called as it is read.
"""

from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from hearts.engine.cards import Card, Cards, format_cards, parse_cards
from hearts.engine.game import Game
from hearts.engine.record import game_from_fields, game_to_fields
from hearts.engine.rules import Rules
from hearts.errors import HeartsError, ParseError, excerpt
from hearts.fields import Fields, bounded, expect

T = TypeVar("T")
# It is given a value, and the field's name for its errors.
Reader = Callable[[object, str], Any]
MAX_NUMBER, MAX_TEXT = 10**18, 30_000


def plain(value: Any) -> Any:
    """In JSON's own types. A field that is empty, and would be by default, is left out."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Card | Rules):
        return str(value)
    if isinstance(value, Game):
        return game_to_fields(value)
    if hasattr(value, "__match_args__"):
        fields = ((name, getattr(value, name)) for name in value.__match_args__)
        usual = _defaults(value.__class__)
        return {name: plain(each) for name, each in fields if each or each != usual.get(name, ...)}
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    return format_cards(value) if value and isinstance(value[0], Card) else [*map(plain, value)]


def read(kind: type[T], value: object) -> T:
    """What `plain` wrote, or a record as a list of its fields. Anything else raises ParseError."""
    record: T = _reader(kind)(value, kind.__name__)  # type: ignore[arg-type]
    return record


@cache
def _defaults(kind: Any) -> dict[str, object]:
    fields = getattr(kind, "__dataclass_fields__", {}).items()
    return getattr(kind, "_field_defaults", {name: each.default for name, each in fields})


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind == Cards:
        return lambda value, name: parse_cards(expect(value or "", str, name))
    if origin in (Union, UnionType):
        inner = _reader(parts[0])
        return lambda value, name: None if value is None else inner(value, name)
    if origin is dict:
        inner = _reader(parts[1])
        return lambda value, name: {
            key: inner(each, name) for key, each in expect(value, dict, name).items()
        }
    if origin:
        inner = _reader(parts[0])
        return lambda value, name: origin(inner(each, name) for each in expect(value, list, name))
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    return _member_reader(kind) if issubclass(kind, Enum) else _record_reader(kind)


def _member_reader(kind: type[Enum]) -> Reader:
    members = {each.value: each for each in kind}

    def read_member(value: object, name: str) -> Enum:
        if not isinstance(value, str) or value not in members:
            raise ParseError(f"{name} cannot be {excerpt(value)}")
        return members[value]

    return read_member


def _record_reader(kind: Any) -> Reader:
    readers = {name: _reader(kind.__annotations__[name]) for name in kind.__match_args__}

    def read_record(value: object, name: str) -> object:
        if isinstance(value, list):
            value = dict(zip(readers, value, strict=False))
        given = expect(value, dict, name).items()
        fields = {key: readers[key](each, key) for key, each in given if key in readers}
        try:
            record = kind(**fields)
            if hasattr(record, "check"):
                record.check()
        except (TypeError, HeartsError) as error:  # a field is missing, or the check fails
            raise ParseError(f"{name} is not sound: {error}") from None
        return record

    return read_record


def _read_text(value: object, name: str) -> str:
    if len(text := expect(value, str, name)) > MAX_TEXT:
        raise ParseError(f"{name} is longer than {MAX_TEXT:,} characters")
    return text


_parse_rules = lru_cache(Rules.parse)
_SIMPLE: dict[object, Reader] = {
    str: _read_text,
    int: lambda value, name: bounded(value, name, MAX_NUMBER, -MAX_NUMBER),
    bool: lambda value, name: expect(value, bool, name),
    object: lambda value, _name: value,  # to be read later, if it is needed
    Rules: lambda value, name: _parse_rules(expect(value, str, name)),
    Game: lambda value, name: game_from_fields(Fields(value, name)),
}


def require(condition: object, fault: str) -> None:
    """For a record's `check`."""
    if not condition:
        raise ParseError(fault)
