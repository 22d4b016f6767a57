"""The dialogs that start a game, and the one that shares its deal."""

from collections.abc import Callable, Sequence

from hearts.app.address import NewGame
from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.core.ports import Site
from hearts.app.links import CHECK, check_of
from hearts.app.play.context import Context
from hearts.app.play.sharing import SharingDialog
from hearts.app.storage.saved_games import OpenGame
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.text.message import Text

OTHER = "other"  # in place of rules: the choice that opens its group


class StartsGame(Dialog):
    """It starts the game that is `wanted`, in place of any `at_stake`, if the player agrees."""

    def __init__(
        self, wanted: NewGame, start: Callable[[NewGame], None], at_stake: Game | None
    ) -> None:
        self.wanted, self._start, self.at_stake = wanted, start, at_stake

    @intent("confirm-new-game")
    def confirm(self) -> None:
        self._start(self.wanted)


class NewGameDialog(StartsGame):
    """Asks for a fresh game's opponents, length and rules, and offers any `waiting` games."""

    name = "choose-rules"
    deals = True  # or else it only sets the rules, for the dialog under it

    def __init__(
        self,
        context: Context,
        start: Callable[[NewGame], None],
        at_stake: Game | None = None,
        waiting: Sequence[OpenGame] = (),
    ) -> None:
        settings = context.settings.in_force
        super().__init__(NewGame(None, settings.level, settings.rules), start, at_stake)
        self._context, self.can_send = context, context.site.is_on_web
        self.waiting = {each.id: each.load_match().game for each in waiting}
        self.opened: set[str] = set()  # which of `length` and `house` show every choice

    @intent("rules")
    def choose_rules(self, group: str, words: str) -> None:
        if words == OTHER:
            self.opened.add(group)
        else:
            # A field within a group keeps it open, even if it comes back to one of the few.
            within = {"length" if group == "any" else "house"} if group != "length" else set()
            self.opened = (self.opened | within) - {group}
            self.wanted = self.wanted._replace(rules=Rules.parse(words))
            self._remember("rules")

    @intent("opponents")
    def choose_level(self, name: str) -> None:
        self.wanted = self.wanted._replace(level=Level.parse(name))
        self._remember("level")

    def _remember(self, name: str) -> None:
        """At once, so that a choice is there next time however the dialog is left."""
        settings = self._context.settings
        if name in self._context.address.overrides:
            settings.overrule("deal")  # without its level or its rules, it would be another link
        settings.choose(name, getattr(self.wanted, name))

    def confirm(self) -> None:
        """The address's level and rules become the player's too."""
        for name in ("level", "rules"):
            if getattr(self.wanted, name) != getattr(self._context.settings.stored, name):
                self._remember(name)
        super().confirm()

    @intent("send-rules")
    def send_rules(self) -> None:
        self._context.dialogs.open(RulesLinkDialog(self._context.site, self.wanted))


class RulesDialog(NewGameDialog):
    """The same questions, for a table of friends."""

    is_overlay, deals = True, False


class RulesLinkDialog(SharingDialog):
    """A link to the chosen opponents and rules, with cards of its own."""

    name = "rules-link"
    is_overlay = True

    def __init__(self, site: Site, wanted: NewGame) -> None:
        super().__init__(site)
        # The standard rules have no word, and a link with none would leave the friend's own.
        rules = str(wanted.rules or "") or f"to-{STANDARD.end_total}"
        self._parameters = {"level": str(wanted.level), "rules": rules}

    @property
    def text(self) -> str:
        return self._site.link({CHECK: check_of(self._parameters)} | self._parameters)


class AbandonDialog(StartsGame):
    """Asks before an entered deal takes the place of a game under way."""

    name = "abandon"


class WhichDealDialog(StartsGame):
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


class DealsDialog(SharingDialog):
    """A link to the player's own game, and a place to enter a friend's."""

    name = "deals"

    def __init__(self, site: Site, game: Game, enter: Callable[[str], Text | None]) -> None:
        super().__init__(site)
        self._game, self._enter, self.code = game, enter, ""

    @property
    def text(self) -> str:
        """A link that deals the game, or off the web, a deal code."""
        rules = {"rules": str(self._game.rules)} if self._game.rules.words else {}
        parameters = {"deal": self._game.deal, "level": self._game.level.value} | rules
        return self._site.link({CHECK: check_of(parameters)} | parameters)

    @intent("type-code")
    def type_code(self, code: str) -> None:
        self.code = code

    @intent("play-code")
    def play_code(self) -> Text | None:
        return self._enter(self.code)
