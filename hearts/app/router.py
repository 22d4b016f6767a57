"""Gives each action to its owner: the dialog on top, the activity, or a part of the app."""

from hearts.app.core.intents import Action, Scope, intents_of
from hearts.app.play.session import Session
from hearts.errors import ParseError
from hearts.text.message import Text, _


class Router:
    """An action whose owner has gone, such as a closed dialog's, is ignored."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.owners: dict[str, object] = {}  # by intent; no two parts may share one

    def add(self, *parts: object) -> None:
        """From now on these get the intents that their classes declare."""
        for part in parts:
            for name in intents_of(part):
                if self.owners.setdefault(name, part) is not part:
                    raise TypeError(f"{type(self.owners[name]).__name__} already owns {name!r}")

    def send(self, action: Action) -> Text | None:
        """Call the intent if it is in scope, and give its reply."""
        top = self._session.context.dialogs.top
        for owner in (top, self._session.activity, self.owners.get(action.name)):
            method, scope = intents_of(owner).get(action.name, ("", Scope.ALWAYS))
            if method and (owner is top or self._allows(scope)):
                try:
                    reply: Text | None = getattr(owner, method)(*action.values)
                except ParseError:
                    # Stored games and puzzles are replayed only when they are opened.
                    return _("That could not be opened, because what was saved of it is damaged.")
                return reply
        return None

    def _allows(self, scope: Scope) -> bool:
        top = self._session.context.dialogs.top
        if top is None:
            return scope is not Scope.CARDS or not self._session.waits_for_guide
        return scope is Scope.ALWAYS or (scope is Scope.UNLESS_URGENT and not top.is_urgent)
