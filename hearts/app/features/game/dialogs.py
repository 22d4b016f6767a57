"""The dialogs that start a game, and the one that shares its deal."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.app.address import NewGame
from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import handles
from hearts.app.core.ports import Site
from hearts.app.links import CHECK, check_of
from hearts.app.play.context import Context
from hearts.app.play.saved_game import SavedGame
from hearts.app.play.sharing import SharingDialog
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import STANDARD, Rules
from hearts.text.message import Text

OTHER = "other"  # in place of rules: the choice that opens its group


class Loss(NamedTuple):
    """The game that a new one would replace, and what to do if the player keeps it."""

    game: Game
    keep: Callable[[], None]


class StartsGame(Dialog):
    """It starts the game that is `wanted`, if the player agrees."""

    def __init__(
        self, wanted: NewGame, start: Callable[[NewGame], None], loss: Loss | None
    ) -> None:
        self.wanted, self._start, self.loss = wanted, start, loss

    def closed(self) -> None:
        """The player keeps their own game."""
        if self.loss:
            self.loss.keep()

    @handles("confirm-new-game")
    def _confirm(self) -> None:
        self._start(self.wanted)


class NewGameDialog(StartsGame):
    """Asks for a fresh game's opponents, length and rules, and offers any `waiting` games."""

    name = "choose-rules"

    def __init__(
        self,
        context: Context,
        wanted: NewGame,
        start: Callable[[NewGame], None],
        loss: Loss | None,
        waiting: list[SavedGame],
        with_friends: Callable[[NewGame], None] | None,
    ) -> None:
        super().__init__(wanted, start, loss)
        self._context, self.waiting, self.can_send = context, waiting, context.site.is_on_web
        self.opened: set[str] = set()  # which of `length` and `house` show every choice
        self.with_friends = with_friends  # None if it was opened from there

    @handles("rules")
    def _choose_rules(self, group: str, words: str) -> None:
        if words == OTHER:
            self.opened.add(group)
        else:
            # A field within a group keeps it open, even if it comes back to one of the few.
            within = {"length"} if group == "any" else {"house"} if group != "length" else set()
            self.opened = (self.opened | within) - {group}
            self.wanted = self.wanted._replace(rules=Rules.parse(words))
            self._remember("rules")

    @handles("opponents")
    def _choose_level(self, name: str) -> None:
        self.wanted = self.wanted._replace(level=Level.parse(name))
        self._remember("level")

    def _remember(self, name: str) -> None:
        """At once, so that a choice is there next time however the dialog is left."""
        settings = self._context.settings
        if name in self._context.address.overrides:
            settings.overrule("deal")  # without its level or its rules, it would be another link
        settings.choose(name, getattr(self.wanted, name))

    def _confirm(self) -> None:
        for name in ("level", "rules"):
            if getattr(self.wanted, name) != getattr(self._context.settings.stored, name):
                self._remember(name)
        super()._confirm()

    @handles("these-with-friends")
    def _play_with_friends(self) -> None:
        if self.with_friends:
            self.closed()
            self.with_friends(self.wanted)

    @handles("send-rules")
    def _send(self) -> None:
        self._context.dialogs.open(RulesLinkDialog(self._context.site, self.wanted))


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
        """The link."""
        return self._site.link({CHECK: check_of(self._parameters)} | self._parameters)


class AbandonDialog(StartsGame):
    """Asks before an entered deal takes the place of a game under way."""

    name = "abandon"


class WhichDealDialog(StartsGame):
    """Asks when the address names another deal than the game under way."""

    name = "which-deal"
    is_urgent = True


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

    @handles("type-code")
    def _type_code(self, code: str) -> None:
        self.code = code

    @handles("play-code")
    def _play_code(self) -> Text | None:
        return self._enter(self.code)
