"""The review of a round: its story, its steps, and what the coach says of each."""

from hearts.app.core.intents import do, name_of
from hearts.app.features.review.dialog import ReviewDialog
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.state import AppState
from hearts.app.table import narration
from hearts.coach import verdicts
from hearts.coach.review import MISTAKE, OVERVIEW, PASS, Review
from hearts.coach.story import Line
from hearts.text.message import Names, _, pgettext, sentences
from web.markup import Child, Html, symbol, tag
from web.view.dialogs.asking import figures_table
from web.view.dialogs.contents import contents
from web.view.dialogs.parts import (
    arrow,
    button,
    chip,
    close_button,
    heading,
    rival_button,
    scrolling,
)
from web.view.dialogs.review.hands import open_table, trick_on_show

WORKING = _("Looking at your choices…")
ASK = _("Choose any of your cards to ask about it. The best one is blue.")
COSTS = _("Under a card is how many more points it costs, on average.")


@contents.register(ReviewDialog)
def review_page(dialog: ReviewDialog, state: AppState) -> list[Html]:
    """The heading, the four hands, the steps, the words for this step, and the buttons."""
    review = dialog.review
    head = [
        arrow(ReviewDialog.turn_round, -1, _("Previous round"), review.number > 1),
        heading(verdicts.title(review)),
        arrow(ReviewDialog.turn_round, 1, _("Next round"), review.number < len(dialog.rounds)),
        close_button(),
    ]
    names = review.names(state.table.names)
    words = _story(dialog) if review.step == OVERVIEW else _step(dialog, names)
    return [
        tag("div.head", head),
        open_table(dialog, names, state.settings.suit_order),
        _steps(review, names),
        scrolling(words, verdicts.step_name(review.step)),
        tag("div.foot", _buttons(dialog)),
    ]


def _buttons(dialog: ReviewDialog) -> Child:
    review = dialog.review
    if review.step == OVERVIEW:
        whole_game = (
            button(ReviewFeature.report, _("Game summary")) if dialog.board.is_final else None
        )
        middle: Child = [rival_button(ReviewDialog.show_rivals_way, dialog.rival), whole_game]
    elif review.variation:
        middle = button(ReviewDialog.toggle_other_way, _("Back to your way"))
    else:
        middle = [
            button(ReviewDialog.toggle_other_way, _("Show me")) if dialog.has_other_way else None,
            button(ReviewDialog.practise, _("Replay from here")),
        ]
    return [
        arrow(ReviewDialog.turn_step, -1, _("Previous step"), review.step != OVERVIEW),
        middle,
        arrow(
            ReviewDialog.turn_step, 1, _("Next step"), review.step != review.steps[-1], first=True
        ),
    ]


def _story_lines(dialog: ReviewDialog) -> Child:
    def line(number: int, each: Line) -> Html:
        label = [tag("span", each.text), symbol("icon-onward")]
        return button(do(ReviewDialog.go_to, str(each.step)), label, "story", id=f"story-{number}")

    return map(line, range(len(dialog.story)), dialog.story)


def _story(dialog: ReviewDialog) -> Child:
    if not dialog.review.choices:
        return tag("p.note", WORKING)
    return tag("div", _story_lines(dialog), id="story")


def _step(dialog: ReviewDialog, names: Names) -> Child:
    review, answer, (grade, more) = dialog.review, dialog.answer, dialog.words
    choice, trick = review.choice, trick_on_show(review)
    if not (choice or review.variation):
        more = WORKING
    elif choice and not answer:
        more = _("Choose three cards first.")
    is_own = bool(choice) and not review.asked
    look = "b.costly" if is_own and choice and choice.is_mistake else "b"
    is_open = bool(choice and choice.is_open)
    has_costs = choice is not None and max(choice.costs.values(), default=0) >= MISTAKE
    return [
        tag("p", tag("b.step", verdicts.step_name(review.step)), " ", tag(look, grade), " ", more),
        figures_table(answer) if answer and is_open else None,
        tag("p.note", narration.trick_taken(trick, names, review.round.rules)) if trick else None,
        tag("p.note", sentences([ASK, COSTS if has_costs else None])) if is_open else None,
        # The styles show it only where there is room to spare.
        tag("div.beside-step", tag("h3", verdicts.step_name(OVERVIEW)), _story_lines(dialog))
        if choice
        else None,
    ]


def _steps(review: Review, names: Names) -> Html:
    """A row of numbers; or where there is room, every trick at a glance."""
    choices = {} if review.variation else {choice.step: choice for choice in review.choices}
    tricks = dict(enumerate(review.shown.tricks, 1))
    short: dict[int, Child] = {
        OVERVIEW: symbol("icon-overview"),
        PASS: pgettext("short for the pass, in 1 letter", "P"),
    }

    def cell(step: int) -> Html:
        choice, trick = choices.get(step), tricks.get(step, ())
        is_mistake = choice is not None and choice.is_mistake
        cards: Child = [chip(play, trick) for play in sorted(trick)] or tag(
            "em", verdicts.step_name(step)
        )
        return tag(
            "div.costly" if is_mistake else "div",
            tag("b", short.get(step, step)),
            cards,
            id=f"step-{step}",
            data_action=name_of(ReviewDialog.go_to),
            value=str(step),
            data_cost=choice.charged if choice and review.step == OVERVIEW else None,
            data_current=step == review.step,
        )

    return tag(
        "div.steps",
        tag("p", tag("b"), (tag("bdi", name) for name in names)),
        map(cell, review.steps),
        id="strip",
        role="slider",
        tabindex=0,
        aria_label=_("Step through the round"),
        aria_valuemin=review.steps[0],
        aria_valuemax=review.steps[-1],
        aria_valuenow=review.step,
        aria_valuetext=verdicts.step_name(review.step),
    )
