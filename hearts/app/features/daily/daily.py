"""Plays a daily or a challenge. It has no help, so that results can be compared."""

from collections.abc import Iterator
from contextlib import suppress

from hearts.ai.weight_files import policy_file
from hearts.app.core.intents import intent
from hearts.app.core.tasks import Work
from hearts.app.features.daily import days
from hearts.app.features.daily.attempts import Attempt
from hearts.app.features.daily.calendar import CalendarDialog
from hearts.app.play.activity import Contest, Exit, NextStep, Policy, Title
from hearts.app.play.challenge import Challenge
from hearts.app.play.company import Company
from hearts.app.play.context import Context
from hearts.app.play.saved_activity import SavedActivity
from hearts.app.storage.progress import DailyResult, DailyResults
from hearts.app.storage.saved_games import OpenGame
from hearts.app.table.state import TableState
from hearts.coach.playout import expert_plays_game
from hearts.coach.review import Rival
from hearts.engine.rules import QUICK
from hearts.errors import ParseError
from hearts.match.moves import Ready
from hearts.match.view import PLAYER, DeviceView
from hearts.text.formats import Date, DateStyle
from hearts.text.message import Text, _, with_commas
from hearts.text.names import NAMELESS, as_another

# The bookmark of today's daily until the player moves. Tomorrow it stands for tomorrow's.
TODAYS = "today"


class Daily(SavedActivity):
    """A Quick game, measured against the day's target and any friends who sent a result."""

    policy = Policy("daily", onward_label=_("Done"))

    def __init__(self, context: Context, saved: OpenGame) -> None:
        super().__init__(context, saved._replace(time=context.clock.now()))
        assert self.connection.match
        self.is_counted, today = not Attempt.GUEST.is_that_of(saved), context.clock.today()
        day = days.day_to_count(self.connection.match.game, today) if self.is_counted else ""
        rivals, is_replay = tuple(_rivals(saved.challenges)), Attempt.AGAIN.is_that_of(saved)
        self.contest = Contest(day, is_replay=is_replay, rivals=rivals)
        self.title = Title(detail=self._kind_of_game(today))
        self.greeting = "" if saved.is_begun or saved.is_over else self._aim()
        self.bookmark = TODAYS if day == today else day
        self.save()
        if day:
            context.downloads.need([policy_file(QUICK)], self._find_par)

    def company(self, view: DeviceView, seat: int) -> Company | None:
        """A guest does not sit under the player's name."""
        if self.is_counted:
            return None
        settings = self.context.settings
        return Company(settings.table_preferences.names, settings.stored.faces)

    def before_move(self) -> None:
        """Only a day that is begun on its date adds to the streak."""
        if not self.saved.is_begun:
            is_on_time = self.contest.day >= self.context.clock.today()
            self.saved = self.saved._replace(is_on_time=is_on_time)
        super().before_move()

    def save(self, _news: None = None) -> None:
        """A daily is not stored until the player has done something in it."""
        is_chosen = self.raised or self.saved.challenges or self.contest.is_replay
        if is_chosen or self.saved.is_begun or self.saved.is_over or self.bookmark == self.saved.id:
            self.bookmark = self.saved.id
            super().save()
        self._keep_result()

    def next_step(self, table: TableState) -> NextStep:
        """To the next round; or at the end of a daily, to the calendar."""
        if not table.match.winners:
            return Ready()
        return Exit(CalendarDialog(self.context) if self.contest.day else None)

    def left(self) -> None:
        """Stop the match. Coming back makes a new `Daily` from the saved game."""
        self.connection.close()

    @intent("this-game")
    def show_calendar(self) -> None:
        self.context.dialogs.open(CalendarDialog(self.context))

    def _kind_of_game(self, today: str) -> Text:
        if not self.is_counted:
            return _("Guest")
        if self.contest.is_replay:
            return _("Played again")
        if self.contest.day == today:
            return _("Daily")
        dated = _("Daily · {date}").format(date=Date(self.contest.day, DateStyle.SHORT))
        return dated if self.contest.day else _("Challenge")

    def _aim(self) -> Text:
        if not self.contest.rivals:
            return _(
                "Four rounds, with the same cards for everyone. Your target is what the best "
                "computer player scores with them."
            )
        best = min(self.contest.rivals, key=lambda each: each.game.totals[PLAYER])
        return _(
            "Over four rounds with these cards, {name} had a total of {total}. Beat that "
            "score: lower is better."
        ).format(name=best.name, total=best.game.totals[PLAYER])

    def _keep_result(self) -> None:
        """Store the day's first finish, and add its target once that is known."""
        day, clock, dailies = self.contest.day, self.context.clock, self.context.progress.dailies
        result = dailies.value.by_day.get(day)
        if day and self.saved.is_over and not result:
            total = self.connection.view.seen_from(PLAYER).totals[PLAYER]
            how = self.saved.is_on_time, self.help.is_known
            result = DailyResult(day, clock.now(), total, None, *how)
        if result:
            dailies.add(DailyResults((result._replace(par=self.contest.target),)))
            if day == clock.today():
                self.contest = self.contest._replace(streak=days.streak(dailies.value, day))

    def _find_par(self, has_expert: bool) -> None:
        def play() -> Work:
            game = yield from expert_plays_game(days.daily_game(self.contest.day))
            par = tuple(each.scores[PLAYER] for each in game.rounds)
            result = self.context.progress.dailies.value.by_day.get(self.contest.day)
            # A day keeps the target that it was finished against, even after Expert changes.
            total = result.par if result and result.par is not None else sum(par)
            self.contest = self.contest._replace(par=par if total == sum(par) else (), target=total)
            target = _("target {par}").format(par=total)
            self.title = self.title._replace(detail=with_commas([self.title.detail, target]))
            self._keep_result()
            self.context.tasks.redraw()

        if has_expert:
            self.context.tasks.in_slices(play())


def _rivals(challenges: tuple[str, ...]) -> Iterator[Rival]:
    for code in challenges:
        with suppress(ParseError):
            sent = Challenge.load(code)
            yield Rival(as_another(sent.name) or NAMELESS, sent.game, sent.had_help)
