"""The open dialogs. They are a stack: only the top one shows, and the table waits."""

from typing import ClassVar

from hearts.app.core.intents import Action, Scope, intent
from hearts.app.core.ports import Clock
from hearts.signals import Signal


class Dialog:
    """Each kind is a subclass, with its own state and intents. `web/view/dialogs` draws them."""

    name: ClassVar[str]  # the page's `data-dialog`
    is_ending = False  # of a round: it lies at the bottom, and only its own button leaves it
    is_overlay = False  # it returns to the dialog under it, where others take that one's place
    is_urgent = False  # it must be answered, so the player can open nothing over it
    hides_table = False  # the solo game behind it could be taken for the friends'
    ignores_back = False  # a phone's Back does not close it
    holds_table = False  # it is about the game on show, so no other takes that one's place
    on_enter: ClassVar[Action | None] = None  # in one of its text fields
    keys: ClassVar[dict[str, Action]] = {}  # its own, by their names in lower case

    def closed(self) -> None:
        """The player has closed it."""


Stack = tuple[Dialog, ...]


class Dialogs:
    """`changed` gives out the new top dialog, or None when the last has closed."""

    def __init__(self, clock: Clock) -> None:
        self.changed = Signal[Dialog | None]()
        self.stack: Stack = ()
        self.changes = 0  # how often the top has changed
        self.changed_at = 0.0  # when it last did, by `Clock.milliseconds`
        self._clock = clock

    @property
    def top(self) -> Dialog | None:
        return self.stack[-1] if self.stack else None

    @property
    def endings(self) -> Stack:
        """The round's ending, if it is open."""
        return tuple(dialog for dialog in self.stack if dialog.is_ending)

    def open(self, dialog: Dialog) -> None:
        """Show a dialog, unless one of its kind is open."""
        if type(dialog) not in map(type, self.stack):
            self.replace((*(self.stack if dialog.is_overlay else self.endings), dialog))

    @intent("close", Scope.ALWAYS)
    def close(self) -> None:
        """Go back to what lies under the top dialog."""
        if (top := self.top) and not top.is_ending:
            self.replace(self.stack[:-1])
            top.closed()

    def set_ending(self, ending: Dialog | None) -> None:
        """Put an ending under the other dialogs, or with None, take it away."""
        others = tuple(dialog for dialog in self.stack if not dialog.is_ending)
        self.replace((ending, *others) if ending else others)

    def replace(self, stack: Stack) -> None:
        before, self.stack = self.top, stack
        if self.top is not before:
            self.changes, self.changed_at = self.changes + 1, self._clock.milliseconds()
            self.changed.emit(self.top)
