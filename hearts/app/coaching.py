"""The coach's part of the controller: hints, undo, the review and practice."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hearts.app import wording
from hearts.app.downloads import COSTS, POLICY
from hearts.app.reviewing import Review
from hearts.app.sitting import PLAYER, Sitting
from hearts.app.slicing import in_slices
from hearts.app.state import Hint, Panel

if TYPE_CHECKING:
    from hearts.app.coach.reviewer import Reviewer
    from hearts.app.controller import Controller


class Coach:
    """It imports `coach` only when asked for something, to keep the start fast."""

    def __init__(self, controller: "Controller") -> None:
        self._controller = controller
        self._table = controller.table
        self._reviewer: Reviewer | None = None
        self.is_practising = False

    @property
    def review(self) -> Review | None:
        return self._reviewer.review if self._reviewer else None

    def hint(self) -> None:
        if self._controller.panel is None and self._table.state.can_hint:
            self._say_if_waiting(POLICY)
            self._controller.downloads.need(POLICY, self._if_still_wanted(self._give_hint))

    def undo(self) -> None:
        if self._controller.panel is None and self._table.state.can_undo:
            self._controller.note_help()
            self._table.undo()

    def open_review(self) -> None:
        if self._controller.panel is Panel.SCOREBOARD:
            self._say_if_waiting(COSTS)
            self._controller.downloads.need_both(self._if_still_wanted(self._begin_review))

    def go_to(self, step: int) -> None:
        if self._reviewer:
            self._reviewer.go_to(step)

    def step_by(self, steps: int) -> None:
        if self._reviewer:
            self._reviewer.step_by(steps)

    def turn_round(self, rounds: int) -> None:
        if self._reviewer:
            self._reviewer.turn_round(rounds)

    def practise(self) -> None:
        if self._reviewer and (game := self._reviewer.practice_game()):
            self.is_practising = True
            self._table.open(game, remark=wording.PRACTICE_BEGINS)
            self._controller.close_panel()

    def end_practice(self) -> None:
        if self._reviewer and self.is_practising:
            self._controller.open_panel(Panel.REVIEW)
            self.is_practising = False
            self._table.open(self._reviewer.game)

    def forget(self) -> None:
        """Another game has the table."""
        self._reviewer, self.is_practising = None, False

    def study_finished_game(self, sitting: Sitting) -> None:
        """Add the points lost to the record's chart, unless they are there."""
        controller = self._controller

        def note(lost: int) -> None:
            controller.profile.set_record(controller.profile.record.with_loss(sitting.id, lost))
            controller.show()

        def begin(ready: bool) -> None:
            from hearts.app.coach.reviewer import count_losses

            if ready:
                in_slices(controller.ports.clock, count_losses(sitting.game, note))

        if any(g.id == sitting.id and g.lost is None for g in controller.profile.record.recent):
            controller.downloads.need_both(begin)

    def _say_if_waiting(self, network: str) -> None:
        if not self._controller.downloads.has(network):
            self._controller.remark(wording.COACH_COMING)

    def _if_still_wanted(self, action: Callable[[], None]) -> Callable[[bool], None]:
        """For after a download, by when the game may have moved on."""
        asked_at = self._table.moment, self._controller.panel

        def arrived(ready: bool) -> None:
            if self._table.state.remark == wording.COACH_COMING:
                self._table.remark("")
            if asked_at != (self._table.moment, self._controller.panel):
                return
            if ready:
                action()
            else:
                self._controller.remark(wording.COACH_UNAVAILABLE)

        return arrived

    def _give_hint(self) -> None:
        from hearts.ai import expert
        from hearts.app.coach import reasons
        from hearts.app.wording.coach import spoken_hint

        position = self._table.state.game.round
        view = position.view(PLAYER)
        if position.is_passing:
            cards = expert.choose_pass(view)
            reason = reasons.pass_reason(view, cards)
        else:
            cards = (expert.choose_play(view),)
            reason = reasons.play_reason(view, cards[0], self._controller.state.names)
        self._controller.note_help()
        self._table.show_hint(Hint(cards, reason), spoken_hint(cards, reason))

    def _begin_review(self) -> None:
        from hearts.app.coach.reviewer import Reviewer

        clock = self._controller.ports.clock
        self._reviewer = Reviewer(self._table.state.game, clock, self._review_changed)
        self._controller.open_panel(Panel.REVIEW)

    def _review_changed(self, is_news: bool) -> None:
        from hearts.app.wording import coach as words

        review = self.review
        if review is None or self._controller.panel is not Panel.REVIEW:
            return
        self._controller.show()
        if not is_news or not review.choices:
            return
        if choice := review.choice:
            news = f"{words.step_name(choice.step)}. {words.verdict(choice)}"
        else:
            news = f"{words.title(review.number)}. {words.summary(review.mistakes)}"
        self._controller.ports.screen.announce(news)
