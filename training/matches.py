"""Has trained networks play their best cards in the simulator."""

from collections.abc import Sequence

import numpy as np
import torch

from hearts.cli.matches import Estimate
from hearts.engine.rules import Rules
from hearts.engine.shape import FOUR_SEATS, Direction
from training.arrays import Array
from training.model import Scorer
from training.observe import Inputs, observe
from training.reward import after_round
from training.simulator import Deals, Standing, choose, new_deals, random_hands, round_scores

# So many decisions at a time fit the processor's cache.
PIECE = 1024


def pieces(rows: Array) -> Sequence[Array]:
    """The rows in nearly equal pieces of at most PIECE."""
    return np.array_split(rows, -(-len(rows) // PIECE)) if len(rows) else []


def best_cards(scorer: Scorer, inputs: Inputs) -> Array:
    """For each decision, the id of the card that `scorer` rates highest."""
    with torch.inference_mode():
        choices = scorer(inputs).scores.argmax(1).numpy()
    cards: Array = inputs.card_ids[inputs.starts + choices]
    return cards


def play_best(scorer: Scorer, deals: Deals, rows: Array) -> None:
    """Make the network's best choice in each of `rows`."""
    for piece in pieces(rows):
        choose(deals, piece, best_cards(scorer, observe(deals, piece)))


def play_out(scorer: Scorer, deals: Deals) -> None:
    """Finish the deals with the network's best cards."""
    while len(rows := np.flatnonzero(deals.options)):
        play_best(scorer, deals, rows)


def scores_after(scorer: Scorer, deals: Deals, standing: Standing, cards: Sequence[int]) -> Array:
    """By card, deal and seat: the round's scores if it is chosen and the network plays on."""
    count = len(deals.turn)
    branches = deals.copies(np.tile(np.arange(count), len(cards)))
    choose(branches, np.arange(count * len(cards)), np.repeat(cards, count))
    play_out(scorer, branches)
    return round_scores(branches, [standing]).reshape(len(cards), count, 4)


def edge(scorer: Scorer, rival: Scorer, count: int, rules: Rules, seed: int = 0) -> Estimate:
    """The points a round by which `scorer` beats `rival`, on duplicate deals."""
    hands = np.tile(random_hands(np.random.default_rng(seed), count), (2, 1))
    is_rival = np.repeat([[0, 1, 0, 1], [1, 0, 1, 0]], count, axis=0) == 1
    standings = [Standing(rules, FOUR_SEATS.zeros, 1)] * (2 * count)
    deals = new_deals(hands, np.tile(np.arange(count) % 4, 2), standings)
    _play_against(scorer, rival, deals, is_rival)
    leads = np.where(is_rival, 1, -1) * round_scores(deals, standings)
    return Estimate.of((leads.reshape(2, count, 4).sum(axis=(0, 2)) / 4).tolist())


def games_won(scorer: Scorer, rival: Scorer, count: int, rules: Rules, seed: int = 0) -> Estimate:
    """The share of games that `scorer` wins from seat 0, against three of `rival`."""
    random, wins = np.random.default_rng(seed), []
    standings = [Standing(rules, FOUR_SEATS.zeros, 1)] * count
    while left := len(standings):
        passes = [[*Direction].index(rules.direction(each.number)) for each in standings]
        deals = new_deals(random_hands(random, left), np.array(passes), standings)
        _play_against(scorer, rival, deals, np.tile([False, True, True, True], (left, 1)))
        played, standings = after_round(standings, round_scores(deals, standings)), []
        for each in played:
            if winners := rules.winners(each.totals, each.number - 1):
                wins.append((0 in winners) / len(winners))
            else:
                standings.append(each)
    return Estimate.of(wins)


def _play_against(scorer: Scorer, rival: Scorer, deals: Deals, is_rival: Array) -> None:
    while len(rows := np.flatnonzero(deals.options)):
        rivals = is_rival[rows, deals.turn[rows]]
        play_best(scorer, deals, rows[~rivals])
        play_best(rival, deals, rows[rivals])
