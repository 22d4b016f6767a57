"""What a round ends in: the scoreboard, or a side activity's short summary."""

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import intent
from hearts.app.play.activity import Activity
from hearts.app.play.challenge import Challenge
from hearts.app.play.sharing import SharingDialog
from hearts.app.storage.progress import Played
from hearts.app.table import narration
from hearts.app.table.state import TableState
from hearts.engine.game import Game
from hearts.engine.rules import QUICK
from hearts.match.view import PLAYER, MatchView
from hearts.text.formats import Date
from hearts.text.message import Message, Text, _, ngettext, pgettext, sentences, with_commas
from hearts.text.names import LEVELS

CARDS_KNOWN = _("You had seen these cards before.")


def against_target(total: int, target: int) -> Message:
    """A daily's result, as a heading."""
    if total <= target:
        return _("You met the target!")
    return ngettext(
        "{count} point over the target", "{count} points over the target", total - target
    )


class Scoreboard(Dialog):
    """Every round so far. `rounds` has their cards, which are no secret once they are played."""

    name = "scoreboard"
    is_ending = ignores_back = True

    def __init__(self, activity: Activity, match: MatchView) -> None:
        self.activity, self.rounds, self.is_final = activity, match.rounds, bool(match.winners)
        self._total = match.totals[PLAYER]

    @property
    def challenge(self) -> Challenge | None:
        """After a Quick game against the computer, its result for a friend to beat."""
        activity, match = self.activity, self.activity.connection.match
        if not (match and self.is_final and match.game.rules == QUICK):
            return None
        if activity.company(activity.connection.view, PLAYER):
            return None
        name = activity.context.settings.stored.names[PLAYER]
        return Challenge(match.game, name, activity.help.is_helped or activity.help.is_known)

    @property
    def challenge_link(self) -> str:
        return challenge.link(self.activity.context.site) if (challenge := self.challenge) else ""

    @intent("share")
    def share(self) -> None:
        if challenge := self.challenge:
            self.activity.context.dialogs.open(ResultDialog(self, challenge.game))

    @property
    def has_beaten_all(self) -> bool:
        """Whether the player's total is under every friend's; or with none, meets the target."""
        contest = self.activity.contest
        if contest.rivals:
            return all(self._total < rival.game.totals[PLAYER] for rival in contest.rivals)
        return contest.target is not None and self._total <= contest.target

    def result(self) -> list[Text]:
        """For a finished daily or challenge: a heading, and sentences to go under it."""
        contest, total = self.activity.contest, self._total
        rival = min(contest.rivals, key=lambda each: each.game.totals[PLAYER], default=None)
        if not (self.is_final and (rival or contest.day)):
            return []
        lines: list[Text]
        if rival:
            ahead = rival.game.totals[PLAYER] - total
            beats = _("You beat {name}") if ahead > 0 else _("{name} wins this challenge")
            lines = [(beats if ahead else _("You tie with {name}")).format(name=rival.name)]
            if rival.had_help:
                lines.append(_("{name} had help, or knew the cards.").format(name=rival.name))
        elif contest.target is not None:
            scored = ngettext("You took {count} point.", "You took {count} points.", total)
            lines = [against_target(total, contest.target), scored]
        else:
            lines = [ngettext("You scored {count} point", "You scored {count} points", total)]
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
        if self.activity.help.is_known and not contest.is_replay:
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

    def __init__(self, board: Scoreboard, game: Game) -> None:
        super().__init__(board.activity.context.site)
        self._board, self._game = board, game

    def sent(self) -> None:
        """Remember the link as the player's own, by the check that ends it."""
        check = self._board.challenge_link.rpartition(".")[2]
        self._board.activity.context.progress.played.add(Played(sent=(check,)))

    @property
    def text(self) -> Text:
        """What was played, how it went, and the link, which changes with the player's name."""
        game, contest = self._game, self._board.activity.contest
        daily = _("Hearts daily, {date}")
        quick = _("Hearts, four rounds at the {level} level")
        if contest.is_replay or self._board.activity.help.is_known:
            daily = _("Hearts daily, {date}, played again")
            quick = _("Hearts, four rounds at the {level} level, played again")
        day, total = contest.day, game.totals[PLAYER]
        played = daily.format(date=Date(day)) if day else quick.format(level=LEVELS[game.level])
        scored = ngettext("{count} point ({rounds})", "{count} points ({rounds})", total)
        if contest.target is not None:
            scored = ngettext(
                "{count} point, target {par} ({rounds})",
                "{count} points, target {par} ({rounds})",
                total,
            )
        rounds = with_commas(str(each.scores[PLAYER]) for each in game.rounds)
        scored = scored.format(par=contest.target, rounds=rounds)
        return f"{played}\n{scored}\n{self._board.challenge_link}"


class Summary(Dialog):
    """A few figures, and a button that goes on."""

    name = "summary"
    is_ending = ignores_back = True

    def __init__(
        self, title: Message, figures: dict[Message, int], note: Message, button: Message
    ) -> None:
        self.title, self.figures, self.note, self.button = title, figures, note, button
