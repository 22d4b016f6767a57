"""The review of a round, step by step, and the report on a whole game."""

from collections.abc import Iterator

from hearts.app.core.intents import do, name_of
from hearts.app.features.review.dialog import ReportDialog, ReviewDialog
from hearts.app.features.review.feature import ReviewFeature
from hearts.app.state import AppState
from hearts.app.table import narration
from hearts.app.table.preferences import SuitOrder, arranged
from hearts.coach import verdicts
from hearts.coach.review import LEVEL_LOSSES, OVERVIEW, PASS, GameReport, Review
from hearts.engine.cards import Card, Cards
from hearts.engine.level import Level
from hearts.engine.shape import FOUR_SEATS, Shape
from hearts.engine.tricks import Plays, takings, winning_play
from hearts.match.view import PLAYER
from hearts.text.formats import Number
from hearts.text.message import Names, _, pgettext, sentences, with_commas
from hearts.text.names import card_name, rank_sign, signs
from web.markup import Child, Html, classes, tag
from web.view.dialogs import fields, parts
from web.view.dialogs.charts import race
from web.view.dialogs.contents import contents
from web.view.dialogs.hints import card_buttons
from web.view.dialogs.parts import LED, arrow, button, chip, frame, icon, image, picture
from web.view.tiles import suit_sign, suits_in

SHORT_PASS = pgettext("short for the pass, in 1 letter", "P")
WORKING = _("Looking at your choices…")
ASK = _(
    "At any trick, choose one of your cards to ask about it. The best is blue, and under a card is "
    "how many more points it risks."
)


@contents.register(ReviewDialog)
def review_page(dialog: ReviewDialog, state: AppState) -> list[Html]:
    """The heading, the hands, the steps, the words for this step, and the buttons."""
    review = dialog.review
    names, step, number = review.names(state.table.names), review.step, review.number
    trick = review.shown.tricks[step - 1] if step > PASS else ()
    head = tag(
        "div.head",
        arrow(do(ReviewDialog.turn_round, "-1"), _("Previous round"), number > 1),
        parts.heading(verdicts.title(review)),
        arrow(do(ReviewDialog.turn_round, "1"), _("Next round"), number < len(dialog.rounds)),
        parts.close_button(),
    )
    if step != OVERVIEW:
        words: Child = _step(dialog)
    else:
        words = tag("div", _story(dialog), id="story") if review.choices else tag("p.note", WORKING)
        words = [_viewpoints(dialog, state), words, tag("p.note.line", ASK)]
    is_last = step == review.steps[-1]
    foot = [
        arrow(do(ReviewDialog.turn_step, "-1"), _("Previous step"), step != OVERVIEW),
        _buttons(dialog),
        arrow(do(ReviewDialog.turn_step, "1"), _("Next step"), not is_last, first=True),
    ]
    top, *below = frame(verdicts.step_name(step), words, foot, head=head)
    table = _open_table(dialog, trick, names, state.settings.suit_order)
    return [top, table, _steps(review, names), *below]


def _viewpoints(dialog: ReviewDialog, state: AppState) -> Child:
    """Where several people's play can be reviewed, the choice of whose."""
    size = len(state.seat_names)
    names = {
        str(at): state.seat_names[(at - dialog.seat) % size] for at in sorted(dialog.viewpoints)
    }
    field, title = name_of(ReviewFeature.review_as), _("Review whose play?")
    return len(names) > 1 and fields.choice(field, title, names, str(dialog.seat))


def _open_table(dialog: ReviewDialog, trick: Plays, names: Names, order: SuitOrder) -> Html:
    """Each hand is as it was when its seat chose, so it still has the card that was played."""
    position, step = dialog.review.shown, dialog.review.step
    shape = position.shape
    taken = position.rules.without_moon(takings(position.plays[: shape.size * max(step, 0)], shape))
    later, seats = position.plays[shape.size * max(step - 1, 0) :], []
    for seat in shape.seats:
        hand = arranged((card for by, card in later if by == seat), order)
        chosen = tuple(card for by, card in trick if by == seat)
        if step == PASS:
            hand, chosen = arranged(position.dealt[seat], order), position.passes[seat]
        led = trick and trick[0].seat == seat and tag("small", LED)
        total = tag("span", trick and seat < shape.sides and parts.points(taken[seat]))
        caption = tag("p", tag("b", tag("bdi", names[seat])), " ", led, " ", total)
        cards = _own_hand(dialog, hand, chosen) if seat == PLAYER else _rows(hand, chosen, order)
        look = f"div.open-hand.at-{seat}"
        seats.append(tag(look, caption, cards, role="group", aria_label=names[seat]))
    return tag(classes("div.open-table", at_rest=step == OVERVIEW), seats, trick and _trick(trick))


def _own_hand(dialog: ReviewDialog, hand: Cards, chosen: Cards) -> Html:
    choice = dialog.review.choice
    if choice is None:
        return card_buttons(ReviewDialog.ask, hand, (), chosen, (), {})
    legal = hand if choice.step == PASS else tuple(choice.costs)
    best = choice.best if choice.is_open else ()
    return card_buttons(ReviewDialog.ask, hand, legal, dialog.in_question, best, choice.costs)


def _rows(hand: Cards, chosen: Cards, order: SuitOrder) -> Html:
    def rank(card: Card) -> Html:
        label = with_commas([card_name(card), _("chosen") if card in chosen else ""])
        return image(classes("i", chosen=card in chosen), label, rank_sign(card))

    rows = []
    for suit in suits_in(order):
        ranks = tag("span", (rank(card) for card in hand if card.suit is suit))
        rows.append(tag(f"span.suit-{suit.value}", suit_sign(suit), ranks))
    return tag("div.suit-rows", rows)


def _trick(trick: Plays) -> Html:
    cards = []
    for play in trick:
        place = classes(f"div.at-{play.seat}", led=play == trick[0])
        cards.append(tag(place, picture(play.card, play == winning_play(trick))))
    return tag("div.open-trick", cards)


def _buttons(dialog: ReviewDialog) -> Child:
    if dialog.review.step == OVERVIEW:
        label = dialog.rival and _("How {name} played").format(name=dialog.rival.name)
        whole_game = dialog.board.is_final and button(ReviewFeature.report, _("Game summary"))
        return [label and button(ReviewDialog.show_rivals_way, label), whole_game]
    if dialog.review.variation:
        return button(ReviewDialog.toggle_other_way, _("Back to your way"))
    show = dialog.other_way and button(ReviewDialog.toggle_other_way, _("Show me"))
    return [show, button(ReviewDialog.practise, _("Replay from here"))]


def _story(dialog: ReviewDialog) -> Iterator[Html]:
    for number, line in enumerate(dialog.story):
        label = [tag("span", line.text), icon("onward")]
        yield button(do(ReviewDialog.go_to, str(line.step)), label, "story", id=f"story-{number}")


def _step(dialog: ReviewDialog) -> Html:
    review, answer, (grade, more) = dialog.review, dialog.answer, dialog.words
    choice, name = review.choice, verdicts.step_name(review.step)
    if not (choice or review.variation):
        more = WORKING
    elif choice and not answer:
        more = narration.TOO_FEW
    look = classes("b", costly=choice and choice.is_mistake and not review.asked)
    return tag("p", tag("b.step", name), " ", tag(look, grade), " ", more)


def _steps(review: Review, names: Names) -> Html:
    """A row of numbers; or where there is room, every trick at a glance."""
    choices = {} if review.variation else {choice.step: choice for choice in review.choices}
    tricks = dict(enumerate(review.shown.tricks, 1))
    short: dict[int, Child] = {OVERVIEW: icon("overview"), PASS: SHORT_PASS}

    def cell(step: int) -> Html:
        choice, trick = choices.get(step), tricks.get(step, ())
        return tag(
            classes("div", costly=choice and choice.is_mistake),
            tag("b", short.get(step, step)),
            [chip(play, trick) for play in sorted(trick)] or tag("em", verdicts.step_name(step)),
            data_cost=choice.charged if choice and review.step == OVERVIEW else None,
            data_current=step == review.step,
            **parts.hooks(do(ReviewDialog.go_to, str(step))) | {"id": f"step-{step}"},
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


@contents.register(ReportDialog)
def report_page(dialog: ReportDialog, state: AppState) -> list[Html]:
    """The coach's part comes first, as soon as it has looked. One round is no race."""
    findings = (
        _findings(dialog.report, state.table.view.shape)
        if dialog.report
        else tag("p.note", WORKING)
    )
    match = state.table.match
    return frame(_("Game summary"), [findings, match.number > 1 and race(match, state.seat_names)])


def _findings(report: GameReport, shape: Shape) -> Iterator[Html]:
    """What mistakes risked, and the game's turning points."""
    risked = _(
        "Your mistakes risked about {points} points a round. That is their average over all the "
        "ways that the cards could lie, and not what you scored."
    ).format(points=Number(report.lost))
    normal, hard = Number(LEVEL_LOSSES[Level.NORMAL]), Number(LEVEL_LOSSES[Level.HARD])
    levels = _("The Normal level risks {normal}, and the Hard level {hard}.")
    # Those figures are for the usual table.
    told = sentences(
        [risked, levels.format(normal=normal, hard=hard) if shape == FOUR_SEATS else ""]
    )
    yield tag("p", told if report.lost else _("You made no real mistake in the whole game."))
    if report.turning_points:
        yield tag("h3", _("Your riskiest choices"))
    for number, choice in sorted(report.turning_points, key=lambda each: each[1].gravity)[::-1]:
        label = [
            tag("b", _("Round {number}").format(number=number)),
            tag("span", with_commas([verdicts.step_name(choice.step), signs(choice.chosen)])),
            tag("b.cost", verdicts.price(choice)),
        ]
        yield button(do(ReviewFeature.review_at, f"{number} {choice.step}"), label, "mistake")
