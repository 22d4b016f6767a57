"""What an event landed on, and the intent behind each button and field."""

from typing import NamedTuple

from hearts.app.core.intents import Action
from hearts.engine.cards import Card
from web.markup import CHOOSE_FILE

# The page sees to these buttons itself.
PAGE_ACTIONS = ("", "section", CHOOSE_FILE)


class Target(NamedTuple):
    """The part of the page under a pointer, or with the focus."""

    card: Card | None = None  # in the player's hand
    button: Action | None = None  # what its `data-action` asks for
    is_control: bool = False  # any button or field, other than a card
    is_text_field: bool = False  # which needs the keys itself
    is_backdrop: bool = False  # the dimmed area round a dialog


def button_intent(action: str, value: str) -> Action | None:
    """What a button asks for, from its `data-action` and its value."""
    return None if action in PAGE_ACTIONS else Action(action, (value,) if value else ())


def field_intent(name: str, value: str) -> Action:
    """What a changed field asks for. Its name is an action, or `ACTION:WHAT`."""
    action, *what = name.split(":")
    return Action(action, (*what, value))
