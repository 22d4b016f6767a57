"""Plays a daily or a challenge. It has no help, so that results can be compared."""

from collections.abc import Iterator
from contextlib import suppress

from hearts.app.core.downloads import POLICY
from hearts.app.core.tasks import Work
from hearts.app.features.daily import days
from hearts.app.features.daily.calendar import CalendarDialog
from hearts.app.features.daily.results import DailyResult, DailyResults
from hearts.app.features.daily.saved import KEY, Entry, SavedDailies
from hearts.app.play.activity import Company, Exit, StartPosition, Title
from hearts.app.play.challenge import Challenge
from hearts.app.play.context import Context
from hearts.app.play.endings import Contest
from hearts.app.play.history import Kind
from hearts.app.play.kept_game import KeptGame
from hearts.app.play.saved_game import SavedGame, has_player_moved
from hearts.coach.playout import expert_plays_game
from hearts.coach.review import Rival
from hearts.engine.game import Game
from hearts.errors import ParseError
from hearts.match.view import PLAYER
from hearts.text.formats import Date, DateStyle
from hearts.text.message import Text, _, with_commas
from hearts.text.names import NAMELESS, as_another

# The bookmark of today's daily until the player moves. Tomorrow it stands for tomorrow's.
TODAYS = "today"


class Daily(KeptGame):
    """Goes on from an entry of the saved dailies, against any friends who sent a result."""

    name = "daily"
    kind = Kind.DAILY
    allows_help = False
    onward_label = _("Done")

    def __init__(self, context: Context, entries: SavedDailies, entry: Entry) -> None:
        super().__init__(context)
        self._entries, self._entry = entries, entry
        self.saved, today = SavedGame.load(entry.saved), context.clock.today()
        self.is_shared = self._is_players = not entry.is_guests
        day = days.day_to_count(self.saved.game, today) if self._is_players else ""
        self._has_begun = has_player_moved(self.saved.game)
        self.contest = Contest(day, is_replay=entry.is_replay)
        self._last_stored = self._entries.by_name.get(entry.name)
        self._looked_at = TODAYS if day == today else day
        dated = _("Daily · {date}").format(date=Date(day, DateStyle.SHORT))
        detail = _("Daily") if day == today else dated if day else _("Challenge")
        detail = _("Played again") if entry.is_replay else detail
        self.title = Title(detail=detail, opens=CalendarDialog.name)
        if not self._is_players:
            self.company = Company(
                context.settings.table_preferences.names, context.settings.stored.faces
            )
            self.title = Title(detail=_("Guest"), opens=CalendarDialog.name)
        self._keep_result()
        if day:
            context.downloads.need([POLICY], self._find_par)

    def start_position(self) -> StartPosition:
        """The game as it was left. At its start, a line says what it is."""
        self._store_entry()
        greeting: Text = _(
            "Four rounds, with the same cards for everyone. Your target is what the best "
            "computer player scores with them."
        )
        if self.rivals:
            best = min(self.rivals, key=lambda each: each.game.totals[PLAYER])
            greeting = _(
                "Over four rounds with these cards, {name} had a total of {total}. Beat that "
                "score: lower is better."
            )
            greeting = greeting.format(name=best.name, total=best.game.totals[PLAYER])
        return (
            super()
            .start_position()
            ._replace(greeting="" if has_player_moved(self.saved.game) else greeting)
        )

    def save(self) -> None:
        """Store it among the saved dailies."""
        self._entry = self._entry._replace(saved=self.saved.dump(), is_over=self.saved.game.is_over)
        self._store_entry()

    def announce_finish(self) -> None:
        """Only the day's first finish is its result."""
        if self._is_players:
            super().announce_finish()
            self._keep_result()

    def note_cards_seen(self, saved: SavedGame) -> SavedGame:
        """A guest has not seen what the player has."""
        return super().note_cards_seen(saved) if self._is_players else saved

    def after_game(self) -> Exit:
        """To the calendar, from a daily."""
        return Exit(CalendarDialog(self._context, self._entries) if self.contest.day else None)

    def overtaken_by(self) -> Entry | None:
        """This very daily, if another frame has played further in it."""
        stored = self._entries.by_name.get(self._entry.name)
        if stored is None or (self._last_stored and stored.saved == self._last_stored.saved):
            return None
        with suppress(ParseError):
            if _moves_made(SavedGame.load(stored.saved).game) > _moves_made(self.saved.game):
                return stored
        return None

    def _store_entry(self) -> None:
        """A day that is only looked at takes no room."""
        self._context.store.catch_up(KEY)
        saved, stored = self.saved, self._entries.by_name.get(self._entry.name)
        if not self._has_begun:
            self._has_begun = has_player_moved(saved.game)
            is_on_time = self.contest.day >= self._context.clock.today()
            self._entry = self._entry._replace(is_on_time=is_on_time)
        entry = self._entry = self._entry.with_rivals_of(stored or self._entry)
        if len(self.rivals) != len(entry.challenges):
            self.rivals = tuple(_rivals(entry.challenges))
            self.rival = self.rivals[-1] if self.rivals else None
        is_chosen = saved.raised or entry.challenge or entry.is_replay
        is_kept = bool(is_chosen) or has_player_moved(saved.game)
        self.bookmark = entry.name if is_kept else self._looked_at
        if (is_kept or self._last_stored) and not self.overtaken_by():
            self._entries.put(entry)
            self._last_stored = entry

    def _keep_result(self) -> None:
        """The finish, or the par for an earlier one, whichever is new."""
        day, par = self.contest.day, self.contest.target
        progress, clock, game = self._context.progress, self._context.clock, self.saved.game
        result = progress[DailyResults].by_day.get(day)
        if day and game.is_over and not result:
            result = DailyResult(
                clock.now(), game.totals[PLAYER], par, self._entry.is_on_time, self.is_known
            )
        if result:
            progress.add(DailyResults({day: result._replace(par=par)}))
        if day == clock.today():
            self.contest = self.contest._replace(streak=days.streak(progress[DailyResults], day))

    def _find_par(self, has_expert: bool) -> None:
        def play() -> Work:
            game = yield from expert_plays_game(days.daily_game(self.contest.day))
            par = tuple(each.scores[PLAYER] for each in game.rounds)
            result = self._context.progress[DailyResults].by_day.get(self.contest.day)
            # A day keeps the target that it was finished against, even after Expert changes.
            total = result.par if result and result.par is not None else sum(par)
            self.contest = self.contest._replace(par=par if total == sum(par) else (), target=total)
            target = _("target {par}").format(par=total)
            self.title = self.title._replace(detail=with_commas([self.title.detail, target]))
            self._keep_result()
            self._context.tasks.redraw()

        if has_expert:
            self._context.tasks.in_slices(play())


def _rivals(challenges: tuple[str, ...]) -> Iterator[Rival]:
    for code in challenges:
        with suppress(ParseError):
            sent = Challenge.load(code)
            yield Rival(as_another(sent.name) or NAMELESS, sent.game, sent.had_help)


def _moves_made(game: Game) -> tuple[int, int, int]:
    return len(game.rounds), len(game.round.passes), len(game.round.plays)
