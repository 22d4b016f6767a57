"""Plays a line out on the table, with no choice in it, and then puts everything back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hearts.app.play.activity import Activity, Exit, Guide, NextStep, StartPosition, Title
from hearts.app.play.context import Context
from hearts.app.table.state import Beat, TableState
from hearts.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts.engine.game import Game
from hearts.engine.round import Round
from hearts.engine.rules import moon_shooter
from hearts.engine.tricks import trick_points, winning_play
from hearts.engine.view import SeatView
from hearts.match.view import PLAYER
from hearts.text.message import Text, _, ngettext, sentences

if TYPE_CHECKING:
    from hearts.coach.guessing import Example

BACK = _("Back")


class Demonstration(Activity):
    """Shows an example from so many plays on. It is also the player for every seat."""

    is_nested = is_aside = is_brisk = True
    allows_help = plays_forced = False
    exit_label = BACK

    def __init__(
        self,
        context: Context,
        example: "Example",
        start: int,
        moral: Text = "",
        then: Callable[[], None] = lambda: None,
    ) -> None:
        game, (line, self._fails) = context.session.game, example
        self.title = Title(context.session.activity.title.name, _("Example"), opens="")
        self.name, self.opponent = context.session.activity.name, self
        self._line, self._moral, self._then, self._tasks = line, moral, then, context.tasks
        self._start = Game(self.name, game.level, (*game.rounds[:-1], line.rewound(start)))
        self._end = 4 * _telling_trick(line, start // 4 + 1)

    def start_position(self) -> StartPosition:
        """Where the choice was made."""
        return StartPosition(self._start)

    def choose_pass(self, view: SeatView) -> Cards:
        """As in the line."""
        return self._line.passes[view.seat]

    def choose_play(self, view: SeatView) -> Card:
        """As in the line."""
        return self._line.plays[len(view.plays)].card

    def card_for_player(self, view: SeatView) -> Card:
        """As in the line."""
        return self.choose_play(view)

    def guide(self, table: TableState) -> Guide:
        """That it is a guess; and at its end, how it came out."""
        if table.beat is Beat.FULL_TRICK and len(table.view.plays) >= self._end:
            return Guide(sentences([self._outcome(table), self._moral]), button=BACK)
        guess = _("One way it could go. The other hands are a guess.")
        wrong = _("One way it could go wrong. The other hands are a guess.")
        return Guide(wrong if self._fails else guess, play_on=_("Stop"))

    def go_on(self, table: TableState) -> NextStep:
        """Back to where it was asked for."""
        return self.play_on()

    def play_on(self) -> NextStep:
        """The same, before its end."""
        self._tasks.after(0, self._then)
        return Exit()

    def _outcome(self, table: TableState) -> Text:
        line, score = self._line, self._line.scores[PLAYER]
        shooter = moon_shooter(line.points)
        trick = table.view.plays[-4:]
        event: Text = ""
        if shooter is not None:
            moon = (
                _("Here you shoot the moon.")
                if shooter == PLAYER
                else _("Here {name} shoots the moon.")
            )
            event = moon.format(name=table.names[shooter])
        elif winning_play(trick).seat == PLAYER and any(
            card == QUEEN_OF_SPADES for _seat, card in trick
        ):
            event = _("Here you take the queen.")
        scored = ngettext(
            "Played to the end, this round gives you {count} point.",
            "Played to the end, this round gives you {count} points.",
            score,
        )
        return sentences([event, scored])


def _telling_trick(line: Round, first: int) -> int:
    """From `first` on: the one that finishes a moon, or else the one that costs the player most."""
    tricks = dict(enumerate(line.tricks[first - 1 :], first))
    scoring = {
        number: trick_points(trick) for number, trick in tricks.items() if trick_points(trick)
    }
    if moon_shooter(line.points) is not None:
        return max(scoring, default=first)
    mine = [number for number in scoring if winning_play(tricks[number]).seat == PLAYER]
    return max(mine or scoring, key=scoring.__getitem__, default=first)
