"""A game that is saved after every move and filed when it ends, whoever fills its seats."""

from hearts.app.play.activity import Activity
from hearts.app.play.context import Context
from hearts.app.storage.progress import Played, SeenDeals
from hearts.app.storage.saved_games import Kind, OpenGame, PastGame
from hearts.app.table.events import Change, Event
from hearts.app.table.state import Beat
from hearts.engine.packing import pack_game
from hearts.match.connection import Connection
from hearts.typed_json import plain


class SavedActivity(Activity):
    """The player's own game, a daily, or a table of friends."""

    is_counted = True  # or else it leaves nothing among the player's games
    _noted_round = 0  # the last whose cards have been noted as seen

    def __init__(
        self, context: Context, saved: OpenGame, connection: Connection | None = None
    ) -> None:
        super().__init__(context, connection or context.connect(context.games.match_of(saved)))
        self.saved, self.raised, self.help = saved, saved.raised, saved.help
        self.connection.changed.listen(self.save)

    @property
    def deal(self) -> str:
        """The deal text, unless it is a secret of the host's."""
        match = self.connection.match
        return match.game.deal if match and self.saved.kind is not Kind.FRIENDS else ""

    def save(self, _news: None = None) -> None:
        """File a game that has ended, and then store this one as it stands."""
        view, filed = self.connection.view, self.saved.filed
        if view.result and view.game_id not in filed and self.is_counted:
            self.file()
            filed = (view.game_id,)
        self.saved = self.saved._replace(
            match=plain(self.connection.match),
            raised=self.raised,
            help=self.help,
            is_over=view.is_game_over,
            filed=filed,
        )
        self.context.games.save(self.saved)

    def before_move(self) -> None:
        """The game is begun, and its cards are seen."""
        self.saved, self.raised = self.saved._replace(is_begun=True), ()
        self._note_cards_seen()
        # A warning that does not come is help too.
        if self.policy.allows_help and self.context.settings.stored.warns:
            self.help = self.help._replace(is_helped=True)

    def hear(self, event: Event) -> None:
        """Note any help, the raised cards, and a scoreboard that has been on show."""
        table, saved = event.table, self.saved
        if event.change in (Change.HINTED, Change.WARNED):
            self._note_cards_seen()
            step = 0 if table.view.is_passing else len(table.view.tricks) + 1
            hinted = self.help.hinted | {f"{table.match.number}.{step}"}
            self.help = self.help._replace(is_helped=True, hinted=hinted)
        elif event.change is Change.UNDONE:
            self.help = self.help._replace(is_helped=True)
        if table.beat is Beat.SCORING:
            self.saved = saved._replace(rounds_shown=table.match.number)
        if self.saved._replace(raised=self.raised, help=self.help) != saved:
            self.save()

    def _note_cards_seen(self) -> None:
        view, progress = self.connection.view, self.context.progress
        number = view.views[0].number
        if self.deal and self.is_counted and number != self._noted_round:
            self._noted_round, here = number, SeenDeals.of(self.deal, view.game_id, number)
            if progress.seen.value.gives_away(here):
                self.help = self.help._replace(is_known=True)
            progress.seen.add(here)
            progress.played.add(Played(begun=True))

    def file(self) -> None:
        """Put the game among the past ones, as far as its finished rounds go."""
        context, match = self.context, self.connection.match
        # It is the latest, whatever the clock says.
        time = max(context.clock.now(), context.progress.played.value.last_finish + 1)
        past = PastGame.seen_in(self.connection.view, self.saved.kind, time, context.clock.today())
        if match and self.deal:
            past = past._replace(deal=self.deal, moves=pack_game(match.game))
        context.games.file(past._replace(help=self.help))
        context.progress.played.add(Played(begun=True, last_finish=time))
