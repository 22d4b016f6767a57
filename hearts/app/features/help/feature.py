"""Opens the dialogs that only show something, and reads the table out on request."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import Scope, intent
from hearts.app.core.language import Language
from hearts.app.play.session import Feature
from hearts.app.storage.progress import Progress
from hearts.app.table import narration

READINGS = {
    "trick": narration.read_trick,
    "hand": narration.read_hand,
    "scores": narration.read_scores,
}


class MenuDialog(Dialog):
    """The other features' pages, with how far the player has got in each, and the languages."""

    name = "menu"

    def __init__(self, progress: Progress, today: str, language: Language) -> None:
        self.progress, self.today, self.language = progress, today, language


class HelpDialog(Dialog):
    """How to play."""

    name = "help"
    is_overlay = True


class LookBackDialog(Dialog):
    """The last trick, or every trick so far; and the pass."""

    name = "look-back"


class ScoresDialog(Dialog):
    """The score sheet in mid-round, and the cards that each seat has taken."""

    name = "scores"


class CounterDialog(Dialog):
    """The cards that the player has not seen."""

    name = "counter"


class ThisGameDialog(Dialog):
    """The opponents' level and the rules of the game on the table."""

    name = "this-game"


class HelpFeature(Feature):
    """Its intents only open dialogs and speak: they never change the game."""

    @intent("menu")
    def open_menu(self) -> None:
        context = self._context
        context.dialogs.open(MenuDialog(context.progress, context.clock.today(), context.language))

    @intent("help")
    def open_help(self) -> None:
        self._context.dialogs.open(HelpDialog())

    @intent("look-back")
    def look_back(self) -> None:
        """Show the last trick, and the pass."""
        self._context.dialogs.open(LookBackDialog())

    @intent("scores", Scope.TABLE)
    def open_scores(self) -> None:
        self._context.dialogs.open(ScoresDialog())

    @intent("counter")
    def open_counter(self) -> None:
        self._context.dialogs.open(CounterDialog())

    @intent("this-game")
    def open_this_game(self) -> None:
        """Show the rules and the level. An activity may show something else."""
        self._context.dialogs.open(ThisGameDialog())

    @intent("read", Scope.ALWAYS)
    def read_out(self, what: str) -> None:
        """Have a screen reader say one of the READINGS."""
        guide, company = self._session.guide, self._session.company
        text = READINGS[what](self._context.table.state)
        if what == "hand" and guide and guide.covers_hand:
            text = guide.text
        elif what == "hand" and company and company.watching:
            text = company.watching
        self._context.narrator.say(text)
