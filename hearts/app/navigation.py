"""Decides what the table shows when the page opens, its address changes, or a tab takes over."""

from hearts.app import links
from hearts.app.address import NewGame
from hearts.app.core.intents import Action, do, intent
from hearts.app.features.daily.feature import DailyFeature
from hearts.app.features.friends.feature import FriendsFeature
from hearts.app.features.game.feature import GameFeature
from hearts.app.features.game.game import tell_embedder
from hearts.app.features.game.handover import Handover
from hearts.app.features.lessons.feature import LessonsFeature
from hearts.app.features.puzzles.feature import PuzzlesFeature
from hearts.app.play.session import Bookmark, Session
from hearts.app.router import Router
from hearts.app.storage.store import MIGRATED
from hearts.app.table.controls import Controls
from hearts.app.table.events import Change

# By the value of `open=`.
OPENINGS = {
    "lesson": do(LessonsFeature.begin),
    "puzzle": do(PuzzlesFeature.begin),
    "daily": do(DailyFeature.play_day),
    "friends": do(FriendsFeature.offer),
}
# Only versions 1 to 3 wrote at these keys.
OLD_KEYS = ("game", "record", "progress", "dailies", "tables")


class Navigation:
    """It stands above the features, since it leads into any of them."""

    def __init__(self, session: Session, router: Router, friends: FriendsFeature) -> None:
        self._session, self._context, self._router = session, session.context, router
        self.game, self._friends = GameFeature(session, self._follow_pasted), friends

    def start(self, handover: Handover) -> None:
        """Show what the address asks for, or else what the player left."""
        context, session, game = self._context, self._session, self.game
        self._migrate()
        game.load(handover)
        own, left_at = game.own.game.deal, session.load_bookmark()
        question = game.follow_address()
        tell_embedder(context, "ready")
        asked = self._asked_by_address()
        if asked and question and not question.wanted.deal:
            question = None  # the link's level and rules are for what it opens
        if asked:
            self._attempt(asked)
        elif not question and game.own.game.deal == own:
            self._resume(left_at)
        if not context.table.beats:
            session.go_home((question,) if question else context.dialogs.stack)
            for card in {*handover.cursor} & {*context.table.state.choices}:
                self._router.send(do(Controls.point_at, card))

    def take_over(self, _news: None) -> None:
        """Show what another tab has been playing, whatever this tab's address names."""
        if self._friends.tables:
            self._friends.tables.drop()
        self._migrate()
        self.game.load(Handover())
        if self.game.linked_game:
            self._context.address.drop(*NewGame._fields)
        left_at = self._session.load_bookmark()
        self._session.go_home()
        self._resume(left_at)

    @intent("address-changed")
    def follow_address(self) -> None:
        """A link was opened in this very page."""
        if asked := self._asked_by_address():
            self._attempt(asked)

    def _migrate(self) -> None:
        context, store = self._context, self._context.store
        # Up to version 2, frames had no keys of their own. A "-" marks a second one at an address.
        outside = store.text_outside_frame("game") if "-" not in context.site.frame else None
        if {outside, *map(store.text, OLD_KEYS)} - {None, MIGRATED}:
            from hearts.app.storage.migration import Migration

            wanted = context.address.linked_game or NewGame()
            Migration(store, context.games, context.progress).run(outside, wanted.describes)

    def _asked_by_address(self) -> Action | None:
        address = self._context.address
        linked, opening = _linked_in(address.fragment), address.take_opening()
        # An invitation stays, so that "Open in browser" in a chat app still has it.
        if links.code_in(address.fragment, links.CHALLENGE) is not None:
            address.drop_fragment()
        return linked or OPENINGS.get(opening or "")

    def _follow_pasted(self, text: str) -> bool:
        linked = _linked_in(text)
        if linked and (fault := self._router.send(linked)):
            self._context.narrator.answer(fault)
        return linked is not None

    def _resume(self, bookmark: Bookmark | None) -> None:
        if bookmark is None:
            return
        ways = {
            "lesson": do(LessonsFeature.begin, bookmark.which),
            "puzzle": do(PuzzlesFeature.begin, bookmark.which),
            "daily": do(DailyFeature.resume, bookmark.which),
            "friends": do(FriendsFeature.resume, bookmark.which),
        }
        # A later release may have stored an activity that this one does not have.
        if bookmark.name in ways:
            self._attempt(ways[bookmark.name])
        table = self._context.table
        if bookmark.raised and table.beats and self._session.activity is not self._session.home:
            table.open(table.state.match, Change.OPENED, bookmark.raised)

    def _attempt(self, action: Action) -> None:
        """A fault is a notice, as no one asked."""
        if fault := self._router.send(action):
            self._context.notices.add(fault)


def _linked_in(text: str) -> Action | None:
    if links.code_in(text, links.CHALLENGE) is not None:
        return do(DailyFeature.accept, text)
    if links.code_in(text, links.TABLE) is not None:
        return do(FriendsFeature.accept, text)
    return None
