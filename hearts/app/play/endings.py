"""What a round ends in: the scoreboard, or a side activity's short summary."""

from typing import NamedTuple

from hearts.app.core.intents import handles
from hearts.app.core.progress import is_day
from hearts.app.play.activity import Activity, Ending, Exit, NextStep
from hearts.app.play.challenge import Challenge, result_lines
from hearts.app.play.context import Context
from hearts.app.play.history import DAILY_PREFIX, Kind, PastGame
from hearts.app.play.sent import SentLinks
from hearts.app.play.sharing import SharingDialog
from hearts.app.table import narration
from hearts.app.table.state import TableState
from hearts.coach.review import Rival
from hearts.engine.game import Game
from hearts.engine.level import Level
from hearts.engine.rules import QUICK
from hearts.match.moves import Ready
from hearts.match.view import PLAYER
from hearts.text.message import Message, Text, _, ngettext, pgettext, sentences

CARDS_KNOWN = _("You had seen these cards before.")


def day_of(game: Game | PastGame) -> str:
    """The day whose daily this is, or else nothing."""
    day = game.deal.removeprefix(DAILY_PREFIX)
    is_daily = (game.deal, game.level, game.rules) == (DAILY_PREFIX + day, Level.HARD, QUICK)
    was_own_game = isinstance(game, PastGame) and game.kind is not Kind.DAILY
    return day if is_daily and is_day(day) and not was_own_game else ""


def against_target(total: int, target: int) -> Message:
    """A daily's result, as a heading."""
    if total <= target:
        return _("You met the target!")
    return ngettext(
        "{count} point over the target", "{count} points over the target", total - target
    )


class Contest(NamedTuple):
    """What a game is measured against."""

    day: str = ""  # if it is a daily, as in 2031-05-17
    par: tuple[int, ...] = ()  # Expert's score in each round, once it has played them all
    is_replay: bool = False  # the day already had a result, so this one does not count
    streak: int = 0  # for today's daily, the days in a row
    target: int | None = None  # the sum of `par`, or what an earlier Expert set for a finished day


class ScoredActivity(Activity):
    """A whole game, whose rounds end in the scoreboard."""

    onward_label: Text  # for the button on its last scoreboard
    contest = Contest()
    rivals: tuple[Rival, ...] = ()  # every friend who sent a result; `rival` is one of them
    is_shared = True  # whether a Quick game's result can be sent to a friend

    def __init__(self, context: Context) -> None:
        self._context = context

    @property
    def had_help(self) -> bool:
        """Whether its result is marked as helped, where that is counted or shared."""
        return False

    @property
    def is_known(self) -> bool:
        """Whether it is marked as played on cards that the player had seen."""
        return False

    @property
    def hinted(self) -> frozenset[tuple[int, int]]:
        """As in `SavedGame`."""
        return frozenset()

    def ending(self, game: Game) -> Ending:
        """The scoreboard."""
        return Scoreboard(self._context, self, game)

    def go_on(self, table: TableState) -> NextStep:
        """The next round, if there is one."""
        return self.after_game() if table.match.winners else Ready()

    def after_game(self) -> NextStep:
        """Where the button on its last scoreboard leads."""
        return Exit()


class Scoreboard(Ending):
    """Every round so far. `rounds` has their cards, which are no secret once they are played."""

    name = "scoreboard"

    def __init__(self, context: Context, activity: ScoredActivity, game: Game) -> None:
        self._context, self.activity, self.rounds = context, activity, game.rounds
        # Its deal text fixes the later rounds, so the game itself is kept only once it is over.
        self.finished = game if game.is_over else None

    @property
    def challenge_link(self) -> str:
        """After a Quick game, the link that carries its result to a friend."""
        if self.finished is None or self.finished.rules != QUICK or not self.activity.is_shared:
            return ""
        name = self._context.settings.stored.names[PLAYER]
        is_aided = self.activity.had_help or self.activity.is_known
        return Challenge(self.finished, name, is_aided).link(self._context.site)

    @handles("share")
    def _share(self) -> None:
        if self.finished and self.challenge_link:
            self._context.dialogs.open(ResultDialog(self._context, self, self.finished))

    @property
    def has_beaten_all(self) -> bool:
        """Whether the player's total is under every friend's; or with none, meets the target."""
        total = self.finished.totals[PLAYER] if self.finished else 0
        if rivals := self.activity.rivals:
            return all(total < rival.game.totals[PLAYER] for rival in rivals)
        return (target := self.activity.contest.target) is not None and total <= target

    def result(self) -> list[Text]:
        """For a finished daily or challenge: a heading, and sentences to go under it."""
        contest, rivals = self.activity.contest, self.activity.rivals
        rival = min(rivals, key=lambda each: each.game.totals[PLAYER], default=None)
        if not (self.finished and (rival or contest.day)):
            return []
        total = self.finished.totals[PLAYER]
        lines: list[Text] = [
            ngettext("You scored {count} point", "You scored {count} points", total)
        ]
        if contest.target is not None and not rival:
            scored = ngettext("You took {count} point.", "You took {count} points.", total)
            lines = [against_target(total, contest.target), scored]
        if rival:
            ahead = rival.game.totals[PLAYER] - total
            beats = _("You beat {name}") if ahead > 0 else _("{name} wins this challenge")
            lines = [(beats if ahead else _("You tie with {name}")).format(name=rival.name)]
            if rival.had_help:
                lines.append(_("{name} had help, or knew the cards.").format(name=rival.name))
        if contest.target is not None:
            lines.append(
                ngettext(
                    "The target is {count} point or less: what the best computer player scores "
                    "with your cards.",
                    "The target is {count} points or less: what the best computer player scores "
                    "with your cards.",
                    contest.target,
                )
            )
        if self.activity.is_known and not contest.is_replay:
            lines.append(CARDS_KNOWN)
        if contest.is_replay:
            lines.append(_("Only your first finished game counts."))
        elif (streak := contest.streak) > 1:
            lines.append(
                ngettext("That is {count} day in a row.", "That is {count} days in a row.", streak)
            )
        return lines

    def spoken(self, table: TableState) -> Text:
        """As a screen reader says it."""
        match, names = table.match, table.names
        heading, *notes = self.result() or [narration.outcome(match, names)]
        headings = narration.moon(table.view, names) if match.winners else "", heading
        said = [pgettext("spoken", "{heading}.").format(heading=each) for each in headings if each]
        return sentences([*said, *notes, narration.read_totals(match, names)])


class ResultDialog(SharingDialog):
    """A Quick game's result, with its challenge."""

    name = "share"

    def __init__(self, context: Context, board: Scoreboard, game: Game) -> None:
        super().__init__(context.site)
        self._progress, self._board, self._game = context.progress, board, game

    def sent(self) -> None:
        """Remember the link as the player's own."""
        self._progress.add(SentLinks.of(self._board.challenge_link))

    @property
    def text(self) -> Text:
        """It changes as the player types their name."""
        board, contest = self._board, self._board.activity.contest
        is_known = contest.is_replay or board.activity.is_known
        return result_lines(self._game, contest.day, contest.target, is_known, board.challenge_link)


class Summary(Ending):
    """A few figures, and a button that goes on."""

    name = "summary"

    def __init__(
        self, title: Message, figures: dict[Message, int], note: Message, button: Message
    ) -> None:
        self.title, self.figures, self.note, self.button = title, figures, note, button
