"""Plays a line out on the table, with no choice in it, and then puts everything back."""

from collections.abc import Callable

from hearts.app.core.intents import Scope, intent
from hearts.app.play.activity import Activity, Exit, Guide, Policy, Title
from hearts.app.play.session import Session
from hearts.app.table.state import Beat, TableState
from hearts.coach.guessing import Example
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.game import Game
from hearts.engine.round import Round
from hearts.engine.tricks import trick_points, winning_play
from hearts.match.match import Match
from hearts.match.view import PLAYER
from hearts.text.message import Text, _, ngettext, sentences
from hearts.text.names import rival_name

BACK = _("Back")
MOST_TRICKS = 3  # that are shown


class Demonstration(Activity):
    """Its match is the finished line, which the table shows from where the choice was made."""

    def __init__(
        self, session: Session, example: Example, moral: Text, then: Callable[[], None]
    ) -> None:
        context, (self._line, self._fails) = session.context, example
        choice, under = context.table.state.match, session.activity
        game = Game("", choice.level, (*choice.rounds[: choice.number - 1], self._line))
        super().__init__(context, context.connect(Match.solo(game)))
        self.policy = Policy(under.policy.name, BACK, is_nested=True, is_brisk=True)
        self.title = Title(under.title.name, _("Example"))
        self._session, self._moral, self._then, self._last_trick = session, moral, then, 0
        self._skips = False

    def show_from(self, plays: int) -> None:
        """Take the table with so many cards played, or more if the point is far off."""
        size = self._line.shape.size
        self._last_trick = _telling_trick(self._line, plays // size + 1)
        if self._last_trick - plays // size > MOST_TRICKS:
            self._skips, plays = True, (self._last_trick - MOST_TRICKS + 1) * size
        start = self.connection.view.seen_from(PLAYER).after_plays(plays)
        self._session.begin(self, shown=start._replace(awaited=()))

    def guide(self, table: TableState) -> Guide:
        """Says that the line is a guess, and at its end, how it came out."""
        if table.beat is Beat.FULL_TRICK and len(table.view.tricks) >= self._last_trick:
            return Guide(sentences([self._outcome(table), self._moral]), button=BACK)
        guess = _("One way it could go. The other hands are a guess.")
        wrong = _("One way it could go wrong. The other hands are a guess.")
        later = _("This is a few tricks later.") if self._skips else ""
        return Guide(sentences([wrong if self._fails else guess, later]), play_on=_("Stop"))

    def next_step(self, table: TableState) -> Exit:
        """Back to where it was asked for."""
        self.context.tasks.after(0, self._then)
        return Exit()

    @intent("play-on", Scope.TABLE)
    def stop(self) -> None:
        """Go back before the line has ended."""
        self._session.turn_page(self.next_step(self.context.table.state))

    @intent("back-to-game")
    def leave(self) -> None:
        """The corner's way out also goes back, and not to the player's own game."""
        self.stop()

    def _outcome(self, table: TableState) -> Text:
        shooters, trick = self._line.shooters, table.view.tricks[-1]
        has_queen = any(card == QUEEN_OF_SPADES for _seat, card in trick)
        event: Text = ""
        if PLAYER in shooters:
            event = _("Here you shoot the moon.")
        elif shooters:
            name = rival_name(shooters[0], table.view.shape, table.names)
            event = _("Here {name} shoots the moon.").format(name=name)
        elif has_queen and winning_play(trick).seat == PLAYER:
            event = _("Here you take the queen.")
        elif has_queen and winning_play(trick).seat in table.view.side:
            event = _("Here your partner takes the queen.")
        scored = ngettext(
            "Played to the end, this round gives you {count} point.",
            "Played to the end, this round gives you {count} points.",
            self._line.scores[PLAYER],
        )
        return sentences([event, scored])


def _telling_trick(line: Round, first: int) -> int:
    """From `first` on: the one that finishes a moon, or else the one that costs the player most."""
    tricks = dict(enumerate(line.tricks[first - 1 :], first))
    scoring = {
        number: trick_points(trick) for number, trick in tricks.items() if trick_points(trick)
    }
    if line.shooters:
        return max(scoring, default=first)
    side = line.shape.side_of(PLAYER)
    mine = [number for number in scoring if winning_play(tricks[number]).seat in side]
    return max(mine or scoring, key=scoring.__getitem__, default=first)
