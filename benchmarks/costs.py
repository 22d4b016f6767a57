"""Checks the coach's forecasts by playing choices out: python -m benchmarks.costs

Weaker levels play fresh games. Each card shown as costing 2 or more is played out twice on the true
deal, with Expert in every seat: once as chosen, and once as hinted. The same rounds show how often
the stated chances come true.
"""

from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from hearts import Card, Game, Level, Round, Rules, legal_plays, opponent, play_game, play_round
from hearts.ai import expert
from hearts.ai.expert.forecast import Cause, Forecast, forecast_plays
from hearts.cli.matches import Estimate
from hearts.cli.progress import ProgressBar
from hearts.coach.assessment import assess
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES
from hearts.engine.chance import Chance
from hearts.engine.tricks import winning_play

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
COSTLY, BANDS = 2, 5
CHANCES = ("queen", "their_moon", "own_moon", "jack")


class Checked(NamedTuple):
    """What one game's round showed."""

    costs: list[tuple[Cause, float, float]]  # a costly card's main cause: its cost shown, and found
    chances: list[tuple[str, float, bool]]  # a chance that is not certain: stated, and come true


def outcome(position: Round, card: Card) -> Forecast:
    """How the round really ends for the seat to play, after this card."""
    seat, ended = position.turn, play_round(position.play(card), [expert] * position.shape.size)
    (_points, tricks, jack), rules, side = ended.takings, ended.rules, ended.shape.side_of(seat)
    mine = [card for trick in ended.tricks if winning_play(trick).seat in side for _, card in trick]
    kept = [] if ended.shooters else mine
    return Forecast(
        queen=QUEEN_OF_SPADES in kept,
        hearts=sum(card.suit is HEARTS for card in kept),
        their_moon=bool(ended.shooters) and seat not in ended.shooters,
        own_moon=seat in ended.shooters,
        jack=rules.jack and jack in side,
        no_tricks=rules.no_tricks and not (ended.shooters or tricks[seat]),
        sides=ended.shape.sides,
        win=0,
    )


def check_game(seed: str, table: Rules, number: int) -> Checked:
    """Play one game, a quarter of them with the jack, and check one round's costly cards."""
    rules, level = replace(table, jack=number % 4 == 0), LEVELS[number % len(LEVELS)]
    game = play_game(Game.start(f"{seed}:{number}", rules=rules), [opponent(level)] * rules.players)
    played, checked = Chance(game.deal).choice(game.rounds), Checked([], [])
    for index, (seat, card) in enumerate(played.plays):
        position = played.rewound(index)
        view = position.view(seat)
        if len(legal_plays(view)) == 1:
            continue
        best, forecasts = assess(view).best, forecast_plays(view)
        if forecasts[card].cost_over(forecasts[best]) >= COSTLY:
            ends = {each: outcome(position, each) for each in (card, best)}
            cause = forecasts[card].main_cause(forecasts[best])
            shown, found = (of[card].costs_over(of[best])[cause] for of in (forecasts, ends))
            checked.costs.append((cause, shown, found))
            for each, end in ends.items():
                checked.chances.extend(
                    (name, getattr(forecasts[each], name), getattr(end, name)) for name in CHANCES
                )
    return checked._replace(chances=[each for each in checked.chances if 0 < each[1] < 1])


def main() -> None:
    """Print the costs shown against those found, and the chances stated against what happened."""
    parser = ArgumentParser(description="Checks the coach's forecasts by playing choices out.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="costs")
    parser.add_argument("--table", type=Rules.parse, default="", help="such as players-5")
    options = parser.parse_args()
    costs, chances = defaultdict(list), defaultdict(list)
    progress = ProgressBar(options.games, "games")
    with ProcessPoolExecutor() as pool:
        for checked in pool.map(
            partial(check_game, options.seed, options.table), range(options.games), chunksize=10
        ):
            for cause, shown, found in checked.costs:
                costs[cause].append((shown, found))
            for name, chance, happened in checked.chances:
                chances[name, int(BANDS * chance)].append((chance, happened))
            progress.advance()
    print("| Main cause | Cards | Shown | Found | Found ÷ shown |")
    for cause, pairs in sorted(costs.items(), key=lambda item: -len(item[1])):
        shown, (found, margin) = fmean(a for a, _ in pairs), Estimate.of([b for _, b in pairs])
        print(
            f"| {cause} | {len(pairs):,} | {shown:.2f} | {found:.2f} ± {margin:.2f} "
            f"| {found / shown:.2f} |"
        )
    print("| Chance | Said → happened, in % (cases), by band |")
    for name in CHANCES:
        bands = filter(None, (chances[name, band] for band in range(BANDS)))
        cells = (
            f"{100 * fmean(a for a, _ in b):.0f} → {100 * fmean(h for _, h in b):.0f} ({len(b):,})"
            for b in bands
        )
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
