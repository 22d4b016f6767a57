"""Keeps the player's own game in step with the address, and starts new ones."""

from collections.abc import Callable
from contextlib import suppress

from hearts.app.address import NewGame
from hearts.app.core.intents import intent
from hearts.app.features.game.dialogs import (
    AbandonDialog,
    DealsDialog,
    NewGameDialog,
    RulesDialog,
    WhichDealDialog,
)
from hearts.app.features.game.game import OwnGame
from hearts.app.features.game.handover import Handover
from hearts.app.features.game.preview import Preview
from hearts.app.links import MAX_PASTED
from hearts.app.play.session import Feature, Session
from hearts.app.storage.saved_games import CURRENT, Kind, OpenGame
from hearts.app.table.events import Change
from hearts.engine.game import Game
from hearts.errors import ParseError
from hearts.match.match import Match, new_id
from hearts.match.moves import PassCards
from hearts.match.view import PLAYER
from hearts.text.message import Text, _
from hearts.typed_json import plain


class GameFeature(Feature):
    """`follow_link` opens a challenge or an invitation, and says whether the text had one."""

    own: OwnGame

    def __init__(self, session: Session, follow_link: Callable[[str], bool]) -> None:
        super().__init__(session)
        self._follow_link = follow_link
        self._address, self._settings = self._context.address, self._context.settings
        Preview(self._context, lambda: self.own)

    def load(self, handover: Handover) -> None:
        """Take up the stored game or a new one, with what the player did before Python started."""
        saved = self._context.games.find(Kind.SOLO, CURRENT)
        if saved is None or (handover.game and not saved.is_begun):
            saved = self._new(handover.game or NewGame())
        try:
            self._replace(saved)
        except ParseError:
            self._replace(self._new(NewGame()))
        if handover.fits(self.own.game.round) and handover.isPassed:
            # The pass begins the game, under the address that it was made at.
            self._change_unbegun(handover.terms)
            self.own.before_move()
            self.own.connection.send(PLAYER, PassCards(handover.raised))
        elif handover.fits(self.own.game.round):
            self.own.raised = handover.raised
            self.own.save()

    @property
    def linked_game(self) -> NewGame | None:
        """The game that the address asks for, unless it is this one."""
        linked = self._address.linked_game
        return None if linked is None or linked.describes(self.own.game) else linked

    def follow_address(self) -> WhichDealDialog | None:
        """Start the game that the address asks for. If that would lose one, give the question."""
        linked, own = self.linked_game, self.own
        if linked is None or own.has_unseen_result:
            return None
        if linked.deal and self._settings.was_overruled("deal"):
            self._address.drop(*NewGame._fields)
        elif own.is_under_way:
            return WhichDealDialog(linked, self._deal, own.game, self._decline_link)
        elif own.saved.is_begun or linked.deal not in (None, own.game.deal):
            self._start(linked)
        else:
            self._change_unbegun(linked)
        return None

    @intent("new-game")
    def ask_for_game(self) -> None:
        if self._shows_unseen_result():
            return
        games, waiting = self._context.games, {}
        for each in games.open_games(Kind.SOLO):
            if each.id != CURRENT:
                with suppress(ParseError):
                    waiting[each.id] = games.match_of(each).game
        self._context.dialogs.open(
            NewGameDialog(self._context, self._deal, self._at_stake, waiting)
        )

    @intent("rules-for-friends")
    def ask_for_rules(self) -> None:
        """The same questions, which start no game."""
        dialogs = self._context.dialogs
        dialogs.open(RulesDialog(self._context, lambda _wanted: dialogs.close()))

    @intent("take-up-game")
    def take_up(self, game_id: str) -> None:
        """Go on with a game that an earlier version left waiting. This one waits in its turn."""
        games, before = self._context.games, self.own
        if chosen := games.find(Kind.SOLO, game_id):
            if before.is_under_way:
                games.save(before.saved._replace(id=new_id()))
            self._replace(chosen._replace(id=CURRENT))
            games.forget(chosen)
            self._decline_link()
            self._session.go_home()

    @intent("deals")
    def open_deals(self) -> None:
        """Offer this game's link, and a place to enter a friend's."""
        self._context.dialogs.open(DealsDialog(self._context.site, self.own.game, self._enter_deal))

    @property
    def _at_stake(self) -> Game | None:
        return self.own.game if self.own.is_under_way else None

    def _enter_deal(self, code: str) -> Text | None:
        if len(code) > MAX_PASTED:
            return _("That is too long to be a deal code or a link.")
        if self._follow_link(code):
            return None
        wanted = self._address.read_code(code)
        if not isinstance(wanted, NewGame):
            return wanted
        if not self._at_stake:
            self._deal(wanted)
        elif not self._shows_unseen_result():
            self._context.dialogs.open(AbandonDialog(wanted, self._deal, self._at_stake))
        return None

    def _shows_unseen_result(self) -> bool:
        """No new game skips the last one's result. Say whether there was one to show."""
        if has_result := self.own.has_unseen_result:
            self._session.go_home()
        return has_result

    def _play_again(self) -> None:
        self._deal(self.linked_game or NewGame(None, self.own.game.level, self.own.game.rules))

    def _deal(self, wanted: NewGame) -> None:
        self._start(wanted)
        self._session.go_home(change=Change.DEALT)

    def _start(self, wanted: NewGame) -> None:
        self._replace(self._new(wanted))
        # Or a reload would offer the address's game in place of this one.
        if self.linked_game or not self._address.linked_game:
            self._settings.overrule("deal")
        for name in ("level", "rules"):
            if getattr(self.own.game, name) != getattr(self._address.options, name):
                self._settings.overrule(name)

    def _change_unbegun(self, wanted: NewGame) -> None:
        game = self.own.game
        if not (self.own.saved.is_begun or wanted.describes(game)):
            saved = self._new(
                NewGame(game.deal, wanted.level or game.level, wanted.rules or game.rules)
            )
            self._replace(saved._replace(raised=self.own.raised))

    def _decline_link(self) -> None:
        for name in NewGame._fields:
            self._settings.overrule(name)

    def _new(self, wanted: NewGame) -> OpenGame:
        settings = self._settings.in_force
        level, rules = wanted.level or settings.level, wanted.rules or settings.rules
        match = Match.solo(Game.start(wanted.deal or new_id(), level, rules))
        return OpenGame(Kind.SOLO, CURRENT, plain(match))

    def _replace(self, saved: OpenGame) -> None:
        own = OwnGame(self._context, saved, self._play_again)
        if hasattr(self, "own"):
            self.own.connection.close()
        self.own = own
        self._session.set_home(own)
        own.save()
