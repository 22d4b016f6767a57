"""Decides what the table shows at the start, and starts new games."""

from hearts.app.address import NewGame, linked_action
from hearts.app.core.intents import Action, handles
from hearts.app.features.game import embedding
from hearts.app.features.game.dialogs import (
    AbandonDialog,
    DealsDialog,
    Loss,
    NewGameDialog,
    WhichDealDialog,
)
from hearts.app.features.game.game import OwnGame
from hearts.app.features.game.handover import Handover
from hearts.app.links import MAX_PASTED
from hearts.app.play.context import Context, Feature
from hearts.app.table.controls import PointAt
from hearts.text.message import Text, _


class GameFeature(Feature):
    """Loaded at the start."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game, self._session = OwnGame(context), context.session
        context.session.set_home(self.game)
        context.tabs.reclaimed.listen(self._reload)

    def start(self, handover: Handover) -> None:
        """Show what the address asks for, or else what the player left."""
        context, game = self._context, self.game
        game.load(handover.game)
        # A pass begins its game, which the address may then not replace.
        game.keep_early_pass(handover)
        before, left_at = game.saved.id, self._session.bookmark.load()
        linked = game.follow_address()
        embedding.tell_ready(context.site)
        asked = context.address.take_activity()
        if asked and linked and not linked.deal:
            linked = None  # its level and rules are for what it opens
        has_other_game = linked or game.saved.id != before
        self._resume(asked or (None if has_other_game else left_at))
        if self._session.activity is game:
            question = linked and WhichDealDialog(
                linked, self._deal, Loss(game.saved.game, self._decline_link)
            )
            self._session.go_home((question,) if question else context.dialogs.stack)
            if handover.cursor in context.table.state.choices:
                context.router.send(PointAt(handover.cursor))

    @handles("new-game")
    def _ask_for_rules(self) -> None:
        self._ask(self._usual)

    @handles("rules-for-friends")
    def _ask_for_friends_rules(self) -> None:
        self._context.dialogs.open(
            NewGameDialog(self._context, self._usual, self._go_to_friends, None, [], None)
        )

    @property
    def _usual(self) -> NewGame:
        settings = self._context.settings.in_force
        return NewGame(level=settings.level, rules=settings.rules)

    def _go_to_friends(self, _wanted: NewGame) -> None:
        self._context.router.send(Action("friends"))

    @handles("take-up-game")
    def _take_up(self, game_id: str) -> None:
        self.game.take_up(game_id)
        self._decline_link()
        self._session.go_home()

    @handles("deals")
    def _open_deals(self) -> None:
        self._context.dialogs.open(
            DealsDialog(self._context.site, self.game.saved.game, self._enter_deal)
        )

    def _enter_deal(self, code: str) -> Text | None:
        if len(code) > MAX_PASTED:
            return _("That is too long to be a deal code or a link.")
        if action := linked_action(code):
            return self._context.router.send(action)
        wanted = self._context.address.read_code(code)
        if not isinstance(wanted, NewGame):
            return wanted
        self._ask(wanted)
        return None

    @handles("address-changed")
    def _follow_fragment(self) -> None:
        self._resume(self._context.address.take_activity())

    def _resume(self, wanted: Action | None) -> None:
        """Begin what the address or the storage names. A fault is a notice, as no one asked."""
        router = self._context.router
        # A later release may have stored an activity that this one does not have.
        if wanted and router.handler(wanted.name) and (fault := router.send(wanted)):
            self._context.notices.add(fault)

    def _ask(self, wanted: NewGame) -> None:
        """Ask for a fresh game's rules, or before a given deal loses a game. Skip no result."""
        if self.game.saved.is_ending_unseen:
            self._session.go_home()
            if self.game.saved.game.is_over:
                return
        dialogs, saved = self._context.dialogs, self.game.saved
        # The question is about the player's own game, so that is what shows behind it.
        loss = Loss(saved.game, self._session.glance_home()) if saved.is_under_way else None
        if wanted.deal is None and wanted.rules:
            waiting = self.game.waiting.games
            dialogs.open(
                NewGameDialog(self._context, wanted, self._deal, loss, waiting, self._go_to_friends)
            )
        elif loss:
            dialogs.open(AbandonDialog(wanted, self._deal, loss))
        else:
            self._deal(wanted)

    def _deal(self, wanted: NewGame) -> None:
        self._session.go_home(position=self.game.start_new(wanted))

    def _decline_link(self) -> None:
        for name in NewGame._fields:
            self._context.settings.overrule(name)

    def _reload(self, _news: None) -> None:
        """Show what another tab has been playing, whatever this tab's address names."""
        self.game.load()
        if self.game.linked_game:
            self._context.address.drop_game()
        left_at = self._session.bookmark.load()
        self._session.go_home()
        self._resume(left_at)
