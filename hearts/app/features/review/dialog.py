"""The review of one game's rounds, and its report. Long work is done a slice at a time."""

from collections.abc import Callable
from typing import ClassVar

from hearts.app.core.dialogs import Dialog
from hearts.app.core.intents import do, intent
from hearts.app.core.tasks import Work
from hearts.app.features.review.practice import Practice
from hearts.app.play.context import Context
from hearts.app.play.endings import Scoreboard
from hearts.app.play.session import Session
from hearts.app.table.state import with_choice
from hearts.coach import verdicts
from hearts.coach.hinting import Answer, answer_for
from hearts.coach.judging import players_choices, report_on
from hearts.coach.playout import expert_plays_round
from hearts.coach.review import OVERVIEW, GameReport, Review, Rival, Variation
from hearts.coach.story import Line, story
from hearts.engine.cards import Card, Cards
from hearts.match.view import PLAYER
from hearts.text.message import Text, _, pgettext, sentences

# How long each trick of another way stays on show before the next, in milliseconds.
TRICK_TIME = 1500


class ReviewDialog(Dialog):
    """`review` is the round on show, and `answer` is about the choice in question at its step."""

    name = "round-review"
    holds_table = True

    def __init__(
        self, session: Session, board: Scoreboard, rival: Rival | None, number: int, step: int
    ) -> None:
        self._session, self._context = session, session.context
        self.board, self.rounds, self.rival = board, board.rounds, rival
        table = session.context.table.state
        self._level, self._names = table.match.level, table.names
        self.seat, self.viewpoints = table.match.seat, session.viewpoints
        self.story: list[Line] = []
        self.answer: Answer | None = None
        self.review = self._begin(number)._replace(step=step)

    @property
    def in_question(self) -> Cards:
        """The choice that the player has asked about, or else their own."""
        choice = self.review.choice
        return self.review.asked or (choice.chosen if choice else ())

    @property
    def words(self) -> tuple[Text, Text]:
        """For a step: one verdict, and one reason."""
        review, answer = self.review, self.answer
        if review.variation:
            return "", verdicts.variation(review)
        if not (review.choice and answer):
            return "", ""
        if {*answer.cards} != {*review.choice.chosen}:
            return _("The best choice.") if answer.is_best else answer.verdict, answer.reason
        grade = verdicts.grade(review.choice, review.step in review.hinted)
        return grade, answer.reason if review.choice.is_open else ""

    @property
    def other_way(self) -> Cards:
        """Another choice than the player's, if there is one: the one asked about, or the best."""
        answer, choice = self.answer, self.review.choice
        if not (answer and choice):
            return ()
        return next((way for way in (answer.cards, answer.best) if {*way} != {*choice.chosen}), ())

    @intent("go-to")
    def go_to(self, step_text: str) -> None:
        review, step = self.review, int(step_text)
        if step in review.steps:
            variation = review.variation
            self._show_step(step, variation if variation and step >= variation.start else None)

    @intent("turn-step")
    def turn_step(self, by: str) -> None:
        """By 1 for later, or -1 for earlier."""
        steps = self.review.steps
        if 0 <= (at := steps.index(self.review.step) + int(by)) < len(steps):
            self.go_to(str(steps[at]))

    keys: ClassVar = {
        "arrowleft": do(turn_step, "-1"),
        "arrowright": do(turn_step, "1"),
        "home": do(go_to, str(OVERVIEW)),
    }

    @intent("turn-round")
    def turn_round(self, by: str) -> None:
        """By 1 for later, or -1 for earlier."""
        review = self.review
        if 1 <= (number := review.number + int(by)) <= len(self.rounds):
            self._show(self._begin(number))
            if review.is_rivals:
                self.show_rivals_way()

    @intent("ask-in-review")
    def ask(self, code: str) -> None:
        if self.review.choice:
            view = self.review.position.view(PLAYER)
            asked = with_choice(self.in_question, Card.parse(code), view)
            self._show(self.review._replace(asked=asked))

    @intent("rival-way")
    def show_rivals_way(self) -> None:
        review, start = self.review, self.review.steps[1]
        if self.rival:
            played = self.rival.game.rounds[review.number - 1]
            self._show_step(start, Variation(start, played, self.rival.name))

    @intent("other-way")
    def toggle_other_way(self) -> None:
        """Play out the other way, or go back to the player's own."""
        if variation := self.review.variation:
            self._show_step(variation.start, None)
        elif cards := self.other_way:
            self._context.tasks.in_slices(self._play_on_from(cards), self._while_unchanged())

    @intent("practice")
    def practise(self) -> None:
        """Play the round again from this step."""
        if self.review.step != OVERVIEW:
            self._session.begin(Practice(self._context, self.rounds, self.review))

    def _while_unchanged(self) -> Callable[[], bool]:
        """Gives a test of whether what is on show now is still on show."""
        review, dialogs, changes = self.review, self._context.dialogs, self._context.dialogs.changes
        return lambda: self.review is review and dialogs.changes == changes

    def _begin(self, number: int) -> Review:
        work = self._work = self._study()
        self._context.tasks.in_slices(work, lambda: self._work is work)
        self.story = []
        review = Review(number, self.rounds[number - 1], self._level)
        hinted = (at for at in review.steps if f"{number}.{at}" in self.board.activity.help.hinted)
        return review._replace(hinted=frozenset(hinted))

    def _study(self) -> Work:
        choices = yield from players_choices(self.review.round)
        review = self.review._replace(choices=choices)
        self.story = story(review, self._names)
        self._show(review)

    def _play_on_from(self, cards: Cards) -> Work:
        position = self.review.position
        chosen = position.pass_cards(cards) if position.is_passing else position.play(cards[0])
        # The others' passes stay as they were, whoever made them.
        for passed in self.review.round.passes[len(chosen.passes) :]:
            chosen = chosen.pass_cards(passed)
        ended = yield from expert_plays_round(chosen, self._level)
        variation = Variation(self.review.step, ended)
        self._show_and_go_on(self.review._replace(asked=cards, variation=variation))

    def _show_and_go_on(self, review: Review) -> None:
        def next_trick() -> None:
            if is_wanted():
                self._show_and_go_on(self.review._replace(step=review.step + 1))

        self._show(review)
        is_wanted = self._while_unchanged()
        if review.step < review.steps[-1]:
            self._context.tasks.after(TRICK_TIME, next_trick)

    def _show_step(self, step: int, variation: Variation | None) -> None:
        asked = self.review.asked if variation else ()
        self._show(self.review._replace(step=step, variation=variation, asked=asked))

    def _show(self, review: Review) -> None:
        self.review, self.answer = review, None
        if review.choice and len(self.in_question) == len(review.choice.chosen):
            self.answer = answer_for(review.position.view(PLAYER), self._names, self.in_question)
        self._context.tasks.redraw()
        if self._context.dialogs.top is self:
            self._context.narrator.say(self._spoken())

    def _spoken(self) -> Text:
        review, headed = self.review, pgettext("spoken", "{heading}. {text}")
        if review.step == OVERVIEW:
            text = sentences(line.text for line in self.story)
            return headed.format(heading=verdicts.title(review), text=text) if text else ""
        is_repeat = review.variation and review.step != review.variation.start
        return headed.format(
            heading=verdicts.step_name(review.step), text="" if is_repeat else sentences(self.words)
        )


class ReportDialog(Dialog):
    """A whole game: how the totals went, what mistakes risked, and its turning points."""

    name = "report"
    holds_table = True
    report: GameReport | None  # until the coach has looked

    def __init__(self, context: Context, board: Scoreboard, report: GameReport | None) -> None:
        def work() -> Work:
            self.report = yield from report_on(board.rounds, "")
            context.tasks.redraw()

        self.report = report
        if report is None:
            context.tasks.in_slices(work(), lambda: self in context.dialogs.stack)
