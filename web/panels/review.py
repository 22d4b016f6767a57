"""The review of a round, and the end of a practice."""

from collections.abc import Mapping

from hearts.app import wording
from hearts.app.reviewing import MISTAKE, OVERVIEW, PASS, Choice, Review
from hearts.app.sitting import PLAYER
from hearts.app.state import AppState, arranged
from hearts.app.wording import coach as words
from hearts.cards import Card, Cards
from hearts.tricks import SEATS, full_tricks
from hearts.view import SeatView
from web.markup import Child, Html, join, symbol, tag
from web.panels.parts import button, close_button, heading, scrolling, sheet, trick_figures


def review_page(state: AppState) -> Html:
    review = state.review
    assert review is not None
    rounds = len(state.table.game.rounds)
    head = [
        _arrow("earlier-round", words.EARLIER_ROUND, review.number > 1),
        heading(words.title(review.number)),
        _arrow("later-round", words.LATER_ROUND, review.number < rounds),
        tag(
            "button.round",
            symbol("icon-overview"),
            id="do-overview",
            data_action="go-to",
            value=OVERVIEW,
            aria_label=words.OVERVIEW,
            title=words.OVERVIEW,
        ),
        close_button(),
    ]
    is_overview = review.step == OVERVIEW
    body = _overview(review) if is_overview else _step(review, state.names)
    stepper = [
        _arrow("earlier-step", words.EARLIER_STEP, not is_overview),
        tag("b", words.STEP_THROUGH if is_overview else words.step_name(review.step)),
        _arrow("later-step", words.LATER_STEP, review.step != review.steps[-1], first=True),
    ]
    foot = [
        tag("div.stepper", stepper),
        None if is_overview else button("practise", words.TRY_AGAIN),
    ]
    return tag(
        "div.review",
        tag("div.head", head),
        scrolling(body, words.step_name(review.step)),
        tag("div.foot", foot),
        data_review=True,
    )


def practice_over(state: AppState) -> Html:
    assert state.review is not None
    scores = {
        words.THIS_TIME: state.table.game.round.scores[PLAYER],
        words.IN_THE_GAME: state.review.round.scores[PLAYER],
    }
    body = [_figures(scores), tag("p.note.centred", words.PRACTICE_NOTE)]
    return sheet(
        heading(words.PRACTICE_OVER),
        body,
        button("continue", words.BACK_TO_REVIEW, "primary", True),
    )


def _arrow(action: str, label: str, is_open: bool, first: bool = False) -> Html:
    # Not `disabled`, which would drop the focus at the end of the row.
    return tag(
        f"button.round.{action.partition('-')[0]}",
        symbol("icon-onward"),
        id=f"do-{action}",
        data_action=action,
        data_first=first,
        aria_label=label,
        aria_disabled=str(not is_open).lower(),
    )


def _figures(scores: Mapping[str, int | None]) -> Html:
    return tag(
        "div.figures",
        (
            tag("p", tag("span", name), " ", tag("b", "…" if score is None else score))
            for name, score in scores.items()
        ),
    )


def _overview(review: Review) -> Child:
    scores = {
        words.YOUR_SCORE: review.round.scores[PLAYER],
        words.EXPERT_SCORE: review.expert_score,
    }
    if not review.choices:
        return [_figures(scores), tag("p.note.centred", words.WORKING)]
    mistakes = [_mistake(choice) for choice in review.mistakes] or tag("p", words.NO_MISTAKES)
    return tag(
        "div.halves",
        tag("div", _figures(scores), tag("h3", words.COSTLIEST), mistakes),
        tag(
            "div",
            tag("h3", words.EVERY_CHOICE),
            tag("div.timeline", map(_moment, review.choices)),
            tag("p.note", words.COST_NOTE),
        ),
    )


def _mistake(choice: Choice) -> Html:
    return tag(
        "button.mistake",
        tag("b", words.step_name(choice.step)),
        tag("span.tiles", (_tile(card) for card in choice.chosen)),
        tag("small", words.RATHER_THAN),
        tag("span.tiles", (_tile(card) for card in choice.best)),
        tag("b.cost", tag("i.spoken", words.COSTS), words.cost(choice.cost)),
        id=f"mistake-{choice.step}",
        data_action="go-to",
        value=choice.step,
        data_cost=choice.cost,
    )


def _moment(choice: Choice) -> Html:
    return tag(
        "button.costly" if choice.cost >= MISTAKE else "button",
        tag("small", words.short_step_name(choice.step)),
        tag("b", words.cost(choice.cost) if choice.is_open else "–"),
        id=f"moment-{choice.step}",
        data_action="go-to",
        value=choice.step,
        data_cost=choice.cost,
        aria_label=f"{words.step_name(choice.step)}, {words.costs(choice.cost)}",
    )


def _step(review: Review, names: tuple[str, ...]) -> Child:
    position, choice = review.round, review.choice
    chosen: list[Cards]
    if review.step == PASS:
        hands, chosen = position.dealt, list(position.passes)
        partners = position.direction.receiver(PLAYER), position.direction.giver(PLAYER)
        middle = tag("p.centred", words.passed_to(*(names[seat] for seat in partners)))
    else:
        trick = full_tricks(position.plays)[review.step - 1]
        hands = position.rewound(4 * (review.step - 1)).hands
        chosen = [(card,) for _, card in sorted(trick)]
        middle = join(trick_figures(trick, names))
    view = review.before_move_by(PLAYER).view(PLAYER)
    mine, *rows = (
        _hand(
            names[seat],
            view.points[seat],
            hands[seat],
            chosen[seat],
            choice if seat == PLAYER else None,
        )
        for seat in SEATS
    )
    verdict = tag(
        "p.verdict", [words.verdict(choice), _why(view, choice, names)] if choice else words.WORKING
    )
    return tag(
        "div.step",
        tag("div.hands", rows),
        tag("div.middle", middle),
        tag("div.mine", mine),
        verdict,
    )


def _why(view: SeatView, choice: Choice, names: tuple[str, ...]) -> Child:
    """The hint's reason for Expert's choice, where the player's cost something."""
    from hearts.app.coach import reasons

    if not choice.cost:
        return None
    if choice.step == PASS:
        reason = reasons.pass_reason(view, choice.best)
    else:
        reason = reasons.play_reason(view, choice.best[0], names)
    says_something = reason not in (words.EXPERT_PASSES, words.EXPERT_PLAYS)
    return tag("span.note", words.why(reason)) if says_something else None


def _hand(name: str, taken: int, hand: Cards, chosen: Cards, choice: Choice | None) -> Html:
    def slot(card: Card) -> Html:
        notes = [words.PLAYED] * (card in chosen)
        if choice is None or card not in choice.costs:
            return tag("span.slot", _tile(card, card in chosen, notes, is_dim=choice is not None))
        cost, is_best = choice.costs[card], choice.is_open and card in choice.best
        notes += [words.costs(cost), *[words.EXPERTS_CARD] * is_best]
        look = "best" if is_best else "costly" if cost >= MISTAKE else "cheap"
        label = tag(f"b.{look}", words.cost(cost), aria_hidden="true")
        return tag(
            "span.slot", _tile(card, card in chosen, notes), label, data_card=card, data_cost=cost
        )

    cards = tag("div.tiles", map(slot, arranged(hand)))
    return tag(
        "div.hand", tag("bdi", words.seat_line(name, taken)), cards, role="group", aria_label=name
    )


def _tile(
    card: Card, is_chosen: bool = False, notes: list[str] | None = None, is_dim: bool = False
) -> Html:
    """Just the corner of a card, so that thirteen fit across a phone."""
    return tag(
        f"span.tile.suit-{card.suit.value}" + ".chosen" * is_chosen + ".dim" * is_dim,
        symbol(f"corner-{card}", "svg"),
        role="img",
        aria_label=", ".join([wording.card_name(card), *(notes or ())]),
    )
