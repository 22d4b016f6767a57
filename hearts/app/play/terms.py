"""The questions about a game's opponents, length and rules."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.engine.level import Level
from hearts.engine.rules import Rules

OTHER = "other"  # in place of rules: the choice that opens its group
# By field: the group that shows it.
_GROUPS = {"any": "length", "switch": "house", "moon": "house", "passing": "house"}


class TermsDialog(Dialog):
    """A subclass says where each answer goes."""

    name = "choose-rules"

    def __init__(self) -> None:
        self.opened: set[str] = set()  # which of `length` and `house` show every choice

    @intent("rules")
    def choose_rules(self, group: str, words: str) -> None:
        if words == OTHER:
            self.opened.add(group)
        else:
            # A field within a group keeps it open, even if it comes back to one of the few.
            self.opened = (self.opened | {_GROUPS.get(group, group)}) - {group}
            self.take(Rules.parse(words))

    @intent("opponents")
    def choose_level(self, name: str) -> None:
        self.take(Level.parse(name))

    def take(self, answer: Level | Rules) -> None:
        raise NotImplementedError
