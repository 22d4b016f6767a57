"""What can be asked of the app. An intent is a method, marked with the name that the page gives it.

Code refers to the method itself, as in `do(ReviewDialog.go_to, "3")`, so that the type checker
follows it. The name only crosses the DOM, as a button's `data-action` or a field's `name`.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from hearts.text.message import Text

P = ParamSpec("P")
Method = TypeVar("Method", bound=Callable[..., Text | None])


class Action(NamedTuple):
    """An intent's name, and the arguments for its method."""

    name: str
    values: tuple[Any, ...] = ()


Intent = Action | Callable[[Any], object]  # a method with no arguments stands for its action


class Scope(Enum):
    """When an intent is taken. A dialog's own are taken only while it is on top."""

    ALWAYS = auto()
    UNLESS_URGENT = auto()  # unless a dialog must be answered first
    TABLE = auto()  # with no dialog open
    CARDS = auto()  # the same, and with no guide waiting for its button


def intent(name: str, scope: Scope = Scope.UNLESS_URGENT) -> Callable[[Method], Method]:
    """Marks a method as an intent. What it returns is a reply for the player."""

    def mark(method: Method) -> Method:
        vars(method).update(intent=name, scope=scope)
        return method

    return mark


def name_of(method: object) -> str:
    """An intent's name in the page."""
    return str(vars(method)["intent"])


def do(method: Callable[Concatenate[Any, P], object], *values: P.args, **_: P.kwargs) -> Action:
    """The action that calls an intent with these arguments."""
    return Action(name_of(method), values)


def intents_of(owner: Any) -> dict[str, tuple[str, Scope]]:
    """By each intent's name, its method's name and its scope."""
    return _declared_by(owner.__class__)


@cache
def _declared_by(kind: type) -> dict[str, tuple[str, Scope]]:
    members = (each for base in reversed(kind.__mro__) for each in vars(base).items())
    return {each.intent: (name, each.scope) for name, each in members if hasattr(each, "intent")}
