"""Positions from played deals in which one card looks much the best, with a theme and a grade."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import torch

from hearts import Round, SeatView, legal_plays
from hearts.ai import expert, hard, normal
from hearts.ai.expert.encoding import pack_play, stand_in
from hearts.ai.expert.forecast import ALL_HEARTS, LOGIT_SCALE, Forecast
from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import costs_file, policy_file
from hearts.app.storage.puzzle import Puzzle, Theme
from hearts.coach.advice import Advice, advise_play
from hearts.coach.assessment import assess
from hearts.coach.review import MISTAKE
from hearts.coach.stakes import FAR_ALONG, risks_game
from hearts.engine.cards import DECK, Card
from hearts.engine.rules import QUICK, STANDARD
from hearts.engine.shape import FOUR_SEATS, PASS_SIZE
from hearts.match.view import PLAYER
from hearts.text.names import USUAL_NAMES
from training.arrays import Array
from training.export import restored
from training.model import Scorer, padded
from training.observe import Inputs, observe
from training.positions import DIRECTIONS, cards_in, view_of
from training.puzzles.set_up import set_up
from training.puzzles.themes import by_plan, fits_theme, narrowed
from training.simulator import (
    Deals,
    Standing,
    choose,
    new_deals,
    random_hands,
    round_scores,
)

BATCH = 1500
# A forecast must put the next best card this far behind, in points or in the chance of winning.
LIKELY_POINTS, LIKELY_WIN = 2.4, 0.14
# The forecasts make too little of another seat's moon, so there this share of that is enough.
LIKELY_STOP = 0.15
# With fewer wrong cards than this to choose from, a guess does too well.
FEWEST_WRONG = 2
# By the first four parts of a forecast. Each is a share of 13 points, which a moon also moves.
_THEMES = (Theme.QUEEN, None, Theme.STOP, Theme.SHOOT)
_SIGNS = torch.tensor(
    [*Forecast(1, ALL_HEARTS, 1, 1, 0, 0, 0, FOUR_SEATS.sides).losses.values()][:4]
)

IsWanted = Callable[[Theme, int], bool]


def candidates(seed: int, is_wanted: IsWanted) -> Iterator[Puzzle]:
    """Without end. Expert's network plays the deals, with its second choices now and then."""
    random = np.random.default_rng([3, seed])
    policy, coach = restored(loaded(policy_file(STANDARD))), restored(loaded(costs_file(STANDARD)))
    standings = _standings(random, None)
    while True:
        hands = random_hands(random, BATCH, FOUR_SEATS)
        passes = [DIRECTIONS.index(each.rules.direction(each.number)) for each in standings]
        deals, used = new_deals(hands, np.array(passes), standings), set()
        while len(rows := np.flatnonzero(deals.options)):
            inputs = observe(deals, rows)
            for row, best, theme in _clear_choices(coach, inputs, deals, rows, standings):
                view = view_of(deals, row, standings[row])
                theme = narrowed(view, best, theme)
                if theme and row not in used and is_wanted(theme, grade := grade_of(view, best)):
                    position = _rotated(deals, row, hands[row], standings[row])
                    given = cards_in(int(deals.passed[row, view.seat])) * position.is_passing
                    if puzzle := _puzzle(theme, position, best, given):
                        used.add(row)
                        yield puzzle._replace(grade=grade)
            with torch.inference_mode():
                scores = policy(inputs).scores.numpy()
            choices = (scores + random.gumbel(size=scores.shape)).argmax(1)
            choose(deals, rows, inputs.card_ids[inputs.starts + choices])
        standings = _standings(random, round_scores(deals, standings))


def rare_candidates(seed: int, theme: Theme) -> Iterator[Puzzle]:
    """Without end, for a theme whose positions are set up."""
    for position, best in set_up(str(seed), theme):
        if puzzle := _puzzle(theme, position, best, ()):
            yield puzzle._replace(grade=grade_of(position.view(PLAYER), best))


def _standings(random: np.random.Generator, scores: Array | None) -> list[Standing]:
    """Rounds from totals of zero; and last rounds of Quick games, after three of these scores."""
    standings = [Standing(STANDARD, FOUR_SEATS.zeros, row % 4 + 1) for row in range(BATCH)]
    if scores is None:
        return standings
    for row in range(BATCH // 5):
        totals = random.choice(scores, QUICK.rounds - 1).sum(axis=0)
        standings[row] = Standing(QUICK, tuple(totals.tolist()), QUICK.rounds)
    return standings


def _clear_choices(
    coach: Scorer, inputs: Inputs, deals: Deals, rows: Array, standings: list[Standing]
) -> Iterator[tuple[int, Card, Theme | None]]:
    """Each deal where the forecasts put one card far ahead, with that card and the main cause."""
    with torch.inference_mode():
        chances = (LOGIT_SCALE * coach(inputs).outputs).sigmoid()
    losses, wins = chances[:, :4] * _SIGNS, chances[:, Forecast._fields.index("win")]
    is_end = np.array([standings[row].rules == QUICK for row in rows])
    by_win, by_points = (
        padded(values, inputs.counts, -1e4).numpy()
        for values in (wins / LIKELY_WIN, -losses.sum(1) / LIKELY_POINTS)
    )
    worth = np.where(is_end[:, None], by_win, by_points)
    order, ranked = np.argsort(-worth, axis=1), np.sort(worth, axis=1)
    picks = deals.picks[rows]
    is_choice = (picks == 0) | (picks % PASS_SIZE == 1)
    leads = ranked[:, -1] - ranked[:, -2]
    for index in np.flatnonzero(is_choice & (leads >= LIKELY_STOP)):
        best, second = inputs.starts[index] + order[index, :2]
        theme = _THEMES[int((losses[second] - losses[best]).argmax())]
        theme = Theme.END if is_end[index] else Theme.PASS if picks[index] else theme
        is_late = deals.points[rows[index]].max() >= FAR_ALONG
        if leads[index] >= 1 or (theme is Theme.STOP and is_late):
            yield int(rows[index]), DECK[inputs.card_ids[best]], theme


def grade_of(view: SeatView, best: Card) -> int:
    """1 if Normal finds the card, or one that plays alike; 2 if Hard does; and otherwise 3."""
    if view.receiver != view.seat and not view.received:
        solves = [best in level.choose_pass(view) for level in (normal, hard)]
    else:
        packed = pack_play(view)
        solves = [
            stand_in(packed, level.choose_play(view)) == stand_in(packed, best)
            for level in (normal, hard)
        ]
    return [*solves, True].index(True) + 1


def idea_of(puzzle: Puzzle) -> tuple[object, ...]:
    """Puzzles of one kind that agree in this feel like the same puzzle."""
    view, best = puzzle.position().view(PLAYER), puzzle.answers[0]
    is_top = not any(card.beats(best) for card in view.unseen)
    return *puzzle[:2], best.suit, is_top, bool(view.trick)


def _rotated(deals: Deals, row: int, hands: Array, standing: Standing) -> Round:
    """The deal in the engine, turned so that the seat to move is the player's."""
    seats = [(deals.turn[row] + seat) % 4 for seat in FOUR_SEATS.seats]
    rules, totals, number = standing
    start = Round.start(
        (cards_in(int(hands[seat])) for seat in seats),
        rules.direction(number),
        tuple(totals[seat] for seat in seats),
        rules,
    )
    position = replace(start, number=number)
    for seat in seats if position.is_passing and not deals.picks[row] else ():
        position = position.pass_cards(cards_in(int(deals.passed[row, seat])))
    for play in deals.plays[row, : deals.played[row]]:
        position = position.play(DECK[play % 64])
    return position


def _puzzle(theme: Theme, position: Round, best: Card, given: tuple[Card, ...]) -> Puzzle | None:
    """None unless the real Expert agrees, for the coach's reason is about Expert's choice."""
    view = position.view(PLAYER)
    if position.is_passing:
        agrees = {*expert.choose_pass(view)} == {best, *given}
        return Puzzle.at(theme, position, (best,), given) if agrees else None
    legal, packed = legal_plays(view), pack_play(view)
    answers = tuple(card for card in legal if stand_in(packed, card) == stand_in(packed, best))
    is_fair = len(legal) - len(answers) >= max(len(answers), FEWEST_WRONG) or theme is Theme.READ
    if not (is_fair and is_explained(view, answers)):
        return None
    theme = by_plan(view, theme)
    return Puzzle.at(theme, position, answers) if fits_theme(view, theme) else None


def is_explained(view: SeatView, answers: tuple[Card, ...]) -> bool:
    """Whether the coach picks an answer, and has a reason against every other card."""
    wrong = [card for card in legal_plays(view) if card not in answers]
    advice = (advise_play(view, USUAL_NAMES, card) for card in wrong)
    judged = assess(view)
    is_clear = all(
        judged.cost(card) >= MISTAKE or risks_game(view, judged.forecasts, card, judged.best)
        for card in wrong
    )
    return is_clear and all(each.card in answers and _has_a_cause(each) for each in advice)


def _has_a_cause(advice: Advice) -> bool:
    """An average is no answer to a puzzle."""
    is_bare = re.search("On average|often|whenever you play it", str(advice.reason))
    return bool(advice.other and not is_bare)
