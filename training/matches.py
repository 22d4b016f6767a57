"""Has trained networks play their best cards in the simulator."""

from collections.abc import Sequence

import numpy as np
import torch

from hearts.cli.matches import Estimate, duplicate_seatings
from hearts.engine.rules import Rules
from hearts.engine.shape import Direction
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


def every_card_played_out(scorer: Scorer, positions: Deals) -> tuple[Inputs, Array, Deals]:
    """The positions' inputs; and for each card on offer, its position and the round's end."""
    every = np.arange(len(positions.turn))
    inputs = observe(positions, every)
    owners = np.repeat(every, inputs.counts)
    branches = positions.copies(owners)
    choose(branches, np.arange(len(owners)), inputs.card_ids)
    play_out(scorer, branches)
    return inputs, owners, branches


def scores_after(scorer: Scorer, deals: Deals, standing: Standing, cards: Sequence[int]) -> Array:
    """By card, deal and seat: the round's scores if it is chosen and the network plays on."""
    count = len(deals.turn)
    branches = deals.copies(np.tile(np.arange(count), len(cards)))
    choose(branches, np.arange(count * len(cards)), np.repeat(cards, count))
    play_out(scorer, branches)
    return round_scores(branches, [standing]).reshape(len(cards), count, -1)


def edge(scorer: Scorer, rival: Scorer, count: int, rules: Rules, seed: int = 0) -> Estimate:
    """The points a round by which `scorer` beats `rival`, on duplicate deals as in the arena."""
    shape, seatings = rules.shape, np.array(duplicate_seatings(rules.shape))
    hands = np.tile(random_hands(np.random.default_rng(seed), count, shape), (len(seatings), 1))
    passes = [[*Direction].index(rules.direction(number + 1)) for number in range(count)]
    standings = [Standing(rules, shape.zeros, 1)] * len(hands)
    deals = new_deals(hands, np.tile(passes, len(seatings)), standings)
    _play_against(scorer, rival, deals, np.repeat(~seatings, count, axis=0))
    scores = round_scores(deals, standings).reshape(len(seatings), count, -1).swapaxes(0, 1)
    return Estimate.of((scores[:, ~seatings].mean(1) - scores[:, seatings].mean(1)).tolist())


def games_won(scorer: Scorer, rival: Scorer, count: int, rules: Rules, seed: int = 0) -> Estimate:
    """The share of games that `scorer` wins from seat 0, at a table of `rival`."""
    random, wins = np.random.default_rng(seed), []
    standings = [Standing(rules, rules.shape.zeros, 1)] * count
    while left := len(standings):
        passes = [[*Direction].index(rules.direction(each.number)) for each in standings]
        deals = new_deals(random_hands(random, left, rules.shape), np.array(passes), standings)
        _play_against(
            scorer,
            rival,
            deals,
            np.tile(np.arange(rules.shape.size) % rules.shape.sides > 0, (left, 1)),
        )
        played, standings = after_round(standings, round_scores(deals, standings)), []
        for each in played:
            if winners := rules.winners(each.totals, each.number - 1):
                wins.append((0 in winners) * rules.shape.side_size / len(winners))
            else:
                standings.append(each)
    return Estimate.of(wins)


def _play_against(scorer: Scorer, rival: Scorer, deals: Deals, is_rival: Array) -> None:
    while len(rows := np.flatnonzero(deals.options)):
        rivals = is_rival[rows, deals.turn[rows]]
        play_best(scorer, deals, rows[~rivals])
        play_best(rival, deals, rows[rivals])
