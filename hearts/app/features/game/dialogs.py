"""The dialogs that start a game, and the one that shares its deal."""

from collections.abc import Callable

from hearts.app.address import NewGame
from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import do, intent
from hearts.app.core.ports import Site
from hearts.app.links import CHECK, check_of
from hearts.app.play.context import Context
from hearts.app.play.sharing import SharingDialog
from hearts.app.play.terms import TermsDialog
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.text.message import Text


class NewGameDialog(TermsDialog):
    """Asks for a fresh game's table, opponents, length and rules, and offers any `waiting` games.

    Each answer goes straight into the settings, so it is kept however the dialog is left.
    """

    deals = True  # or else it only sets the rules, for the dialog under it

    def __init__(
        self,
        context: Context,
        start: Callable[[NewGame], None],
        at_stake: Game | None = None,
        waiting: dict[str, Game] | None = None,
    ) -> None:
        super().__init__()
        self._context, self._start = context, start
        self.at_stake, self.can_send = at_stake, context.site.is_on_web
        self.waiting = waiting or {}  # by id

    def take(self, answer: Level | Rules) -> None:
        settings, name = self._context.settings, "level" if isinstance(answer, Level) else "rules"
        if name in self._context.address.overrides:
            settings.overrule("deal")  # without its level or its rules, it would be another link
        settings.choose(name, answer)

    @intent("confirm-new-game")
    def confirm(self) -> None:
        """The address's level and rules become the player's too."""
        chosen = self._context.settings.in_force
        for name in ("level", "rules"):
            if getattr(chosen, name) != getattr(self._context.settings.stored, name):
                self.take(getattr(chosen, name))
        self._start(NewGame(None, chosen.level, chosen.rules))

    @intent("send-rules")
    def send_rules(self) -> None:
        chosen = self._context.settings.in_force
        # The standard rules have no word, and a link with none would leave the friend's own.
        rules = str(chosen.rules) or f"to-{STANDARD.end_total}"
        link = {"level": chosen.level.value, "rules": rules}
        self._context.dialogs.open(LinkDialog(self._context.site, link))


class RulesDialog(NewGameDialog):
    """The same questions, for a table of friends."""

    is_overlay, deals = True, False


class AbandonDialog(Dialog):
    """Asks before the game that is `wanted` takes the place of the one `at_stake`."""

    name = "abandon"

    def __init__(self, wanted: NewGame, start: Callable[[NewGame], None], at_stake: Game) -> None:
        self.wanted, self._start, self.at_stake = wanted, start, at_stake

    @intent("confirm-new-game")
    def confirm(self) -> None:
        self._start(self.wanted)


class WhichDealDialog(AbandonDialog):
    """Asks when the address names another deal than the game under way."""

    name = "which-deal"
    is_urgent = True

    def __init__(
        self,
        wanted: NewGame,
        start: Callable[[NewGame], None],
        game: Game,
        keep: Callable[[], None],
    ) -> None:
        super().__init__(wanted, start, game)
        self._keep = keep

    def closed(self) -> None:
        """The player keeps their own game."""
        self._keep()


class LinkDialog(SharingDialog):
    """A link to a game with these parameters, such as the chosen opponents and rules."""

    name = "rules-link"
    is_overlay = True

    def __init__(self, site: Site, parameters: dict[str, str]) -> None:
        super().__init__(site)
        self._parameters = parameters

    @property
    def text(self) -> str:
        """Off the web, it is a deal code."""
        return self._site.link({CHECK: check_of(self._parameters)} | self._parameters)


class DealsDialog(LinkDialog):
    """A link to the player's own game, and a place to enter a friend's."""

    name = "deals"
    is_overlay = False

    def __init__(self, site: Site, game: Game, enter: Callable[[str], Text | None]) -> None:
        rules = {"rules": str(game.rules)} if game.rules.words else {}
        super().__init__(site, {"deal": game.deal, "level": game.level.value} | rules)
        self._enter, self.code = enter, ""

    @intent("type-code")
    def type_code(self, code: str) -> None:
        self.code = code

    @intent("play-code")
    def play_code(self) -> Text | None:
        return self._enter(self.code)

    on_enter = do(play_code)
