"""The player's own game. It lasts as long as the page, and may follow the address."""

from contextlib import suppress

from hearts.app.address import NewGame
from hearts.app.core.ids import new_id
from hearts.app.core.progress import Begun
from hearts.app.core.store import GAME
from hearts.app.features.game import embedding
from hearts.app.features.game.handover import Handover
from hearts.app.features.game.preview import preview
from hearts.app.features.game.waiting import WaitingGames
from hearts.app.play.activity import StartPosition
from hearts.app.play.context import Context
from hearts.app.play.kept_game import KeptGame
from hearts.app.play.saved_game import SavedGame
from hearts.engine.game import Game
from hearts.engine.record import MAX_LENGTH
from hearts.errors import ParseError
from hearts.fields import Fields
from hearts.text.message import _

# Up to this version, an embedded game was stored where the usual one is.
LAST_WITHOUT_FRAMES = 2


class OwnGame(KeptGame):
    """Call `load` before anything else."""

    name = "game"
    exit_label = ""
    onward_label = _("Play again")
    has_winner = True
    waiting: WaitingGames

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._address, self._settings = context.address, context.settings
        self._is_preview_due = False
        context.settings.changed.listen(self._save_preview_soon)

    def load(self, shown: NewGame | None = None) -> None:
        """Take up the stored game, or a new one: the one that is on show, if there is one."""
        saved = self._stored()
        if saved is None or (shown and not saved.is_begun):
            saved = self._new(shown or NewGame())
        self._replace(saved)
        if saved.game.is_over:
            self.announce_finish()

    def keep_early_pass(self, handover: Handover) -> None:
        """Keep the cards that the player raised, or passed, before Python started."""
        saved = self.saved
        if handover.fits(saved.game.round) and handover.is_passed:
            # The pass begins the game, under the address that it was made at.
            self.change_unbegun(handover.terms)
            game = self.saved.game.pass_cards(handover.raised)
            self._replace(self.note_cards_seen(saved._replace(game=game, raised=(), is_begun=True)))
        elif handover.fits(saved.game.round):
            self._replace(saved._replace(raised=handover.raised))

    @property
    def linked_game(self) -> NewGame | None:
        """The game that the address names, unless it is this one."""
        linked = self._address.linked_game
        return None if linked is None or linked.describes(self.saved.game) else linked

    def follow_address(self) -> NewGame | None:
        """Start the game that the address asks for. If that would lose one, only give it."""
        linked, saved = self.linked_game, self.saved
        if linked is None:
            return None
        if linked.deal and self._settings.was_overruled("deal"):
            self._address.drop_game()
        elif saved.is_under_way:
            return None if saved.game.is_over else linked
        elif saved.is_begun or linked.deal not in (None, saved.game.deal):
            self.start_new(linked)
        else:
            self.change_unbegun(linked)
        return None

    def start_new(self, wanted: NewGame) -> StartPosition:
        """Put a new game in this one's place."""
        saved, linked = self._new(wanted), self._address.linked_game
        # Or a reload would offer the address's game in place of this one.
        if not (linked and linked.describes(saved.game)):
            self._settings.overrule("deal")
        for name in ("level", "rules"):
            if getattr(saved.game, name) != getattr(self._address.options, name):
                self._settings.overrule(name)
        self._replace(saved)
        return StartPosition(saved.game, is_dealt=True)

    def take_up(self, game_id: str) -> None:
        """Go on with a waiting game. If this one is under way, it waits in its turn."""
        others = [each for each in self.waiting.games if each.id != game_id]
        for chosen in [each for each in self.waiting.games if each.id == game_id]:
            # In this order, so that each game is stored somewhere at every moment.
            left = [self.saved] * self.saved.is_under_way
            self.waiting.put([*others, *left, chosen])
            self._replace(chosen)
            self.waiting.put([*others, *left])

    def change_unbegun(self, wanted: NewGame) -> None:
        """Give the game another level or other rules, if the player has yet to move."""
        game = self.saved.game
        level, rules = wanted.level or game.level, wanted.rules or game.rules
        if self.saved.is_begun or (level, rules) == (game.level, game.rules):
            return
        game = Game.start(game.deal, level, rules)
        raised = self.saved.raised if game.round.is_passing else ()
        self._replace(self.saved._replace(game=game, raised=raised))

    def after_game(self) -> StartPosition:
        """Another game like this one, unless a link is waiting to be dealt."""
        game = self.saved.game
        return self.start_new(self.linked_game or NewGame(None, game.level, game.rules))

    def save(self) -> None:
        """Store the game, and soon its preview."""
        self._text = self.saved.dump()
        self._context.store.save(GAME, self._text)
        self._context.progress.add(Begun(self.saved.is_begun))
        self._save_preview_soon()

    def ending_shown(self) -> None:
        """Tell the page that embeds the game."""
        embedding.tell_round_over(self._context.site, self.saved.game, self.is_known)

    def _stored(self) -> SavedGame | None:
        """A game that an earlier release set aside comes first, if it is under way.

        Those that it displaces wait, and one is taken up at a start that finds no game begun.
        """
        store = self._context.store
        games = store.load(GAME, SavedGame.load) or self._from_before_frames()
        self.waiting = waiting = WaitingGames(store, self._context.notices)
        under_way = [*{each.id: each for each in games if each.is_under_way}.values()]
        if under_way[1:]:
            waiting.add(under_way[1:])
        elif waiting.games and not any(each.is_begun for each in games):
            first, *others = waiting.games
            store.save(GAME, first.dump())
            waiting.put(others)
            return first
        return next(iter(under_way or games), None)

    def _from_before_frames(self) -> list[SavedGame]:
        """The game that an earlier release stored, if it may have been this frame's."""
        frame = self._context.site.frame
        is_first_of_its_kind = frame and "-" not in frame
        text = self._context.store.read_outside_frame(GAME) if is_first_of_its_kind else None
        with suppress(ParseError):
            Fields.parse(text or "", "the game", MAX_LENGTH).check_version(LAST_WITHOUT_FRAMES)
            saved = SavedGame.load(text or "")
            if saved.is_under_way and NewGame(*self._address.options[:3]).describes(saved.game):
                return [saved]
        return []

    def _new(self, wanted: NewGame) -> SavedGame:
        settings = self._settings.in_force
        level, rules = wanted.level or settings.level, wanted.rules or settings.rules
        return SavedGame(new_id(), Game.start(wanted.deal or new_id(), level, rules))

    def _replace(self, saved: SavedGame) -> None:
        self.saved = saved
        self.save()

    def _save_preview_soon(self, _news: object = None) -> None:
        def save() -> None:
            self._is_preview_due = False
            text = preview(self.saved, self._text, self._settings.stored, context.language.tag)
            context.store.save_preview(text)

        context = self._context
        if not self._is_preview_due:
            self._is_preview_due = True
            context.tasks.after(0, save)
