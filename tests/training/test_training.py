import subprocess
import sys
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
import torch

from hearts import Round, legal_plays, opponent, play_round
from hearts.ai import partner
from hearts.ai.expert import features, weights
from hearts.ai.expert.deduction import deduce
from hearts.ai.expert.encoding import card_id, mask, pack_pass, pack_play
from hearts.ai.expert.network import UNIT, Network
from hearts.ai.expert.packed import study
from hearts.ai.weight_files import costs_file, policy_file
from hearts.engine.cards import DECK
from hearts.engine.rules import QUICK, STANDARD, TABLES
from training.export import quantised, restored
from training.growing import reseated, widened
from training.matches import edge, games_won
from training.model import Critic, Scorer, Widths
from training.observe import observe
from training.optimiser import Optimiser
from training.policy import starting_point
from training.positions import DIRECTIONS, cards_in, view_of
from training.reward import rewards
from training.simulator import (
    Standing,
    choose,
    legal_cards,
    new_deals,
    offer_every_card,
    random_hands,
    round_scores,
)
from training.sparse import layer
from training.standings import random_deals, random_standings
from training.styles import Style, styled_card

ROW = np.array([0])
at_every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def side_by_side(count, table=STANDARD):
    """Random play in the simulator, with the engine's position and picks at each of its choices."""
    random = np.random.default_rng(7)
    for number in range(count):
        hands = random_hands(random, 1, table.shape)
        if number % 3 == 0:
            deck = np.array([*map(card_id, table.shape.deck)])
            deck = deck[np.argsort(deck + random.normal(0, 3, len(deck)))]
            hands = random.permutation((1 << deck).reshape(table.players, -1).sum(axis=1))[None]
        rules, totals, round_number = standing = random_standings(random, 1, table)[0]
        direction = table.direction(number)
        deals = new_deals(hands, np.array([DIRECTIONS.index(direction)]), [standing])
        position = Round.start(map(cards_in, hands[0].tolist()), direction, totals, rules)
        position, picked = replace(position, number=round_number), ()
        while True:
            for play in deals.plays[0, len(position.plays) : deals.played[0]].tolist():
                assert position.turn == play // 64
                position = position.play(DECK[play % 64])
            if not deals.options[0]:
                break
            yield deals, position, picked
            options = cards_in(int(deals.options[0]))
            card = options[random.integers(len(options))]
            if position.is_passing and len(picked := (*picked, card)) == 3:
                position, picked = position.pass_cards(picked), ()
            choose(deals, ROW, np.array([card_id(card)]))
        final = play_round(position, [opponent("easy")] * table.players)
        assert tuple(round_scores(deals, [standing])[0]) == final.scores


def shipped_view(position, picked):
    view = position.view(position.turn)
    return pack_pass(view, picked) if position.is_passing else pack_play(view)


@at_every_table
def test_the_simulator_follows_the_engine(table):
    for deals, position, picked in side_by_side(200, table):
        view, offered = (
            position.view(position.turn),
            cards_in(shipped_view(position, picked).options),
        )
        assert cards_in(int(deals.options[0])) == partner.without_gift(view, offered)
        assert view_of(deals, 0, Standing(view.rules, view.scores, view.number)) == view
        assert position.is_passing or legal_cards(deals, 0) == mask(legal_plays(view))


def described(describe, size, position, *which):
    row = [0] * size
    describe(row, position, study(position), deduce(position, study(position)), *which)
    return row


@at_every_table
def test_training_sees_the_shipped_features(table):
    for deals, position, picked in side_by_side(30, table):
        deals = deals.copies(ROW)
        offer_every_card(deals)
        inputs, seen = observe(deals, ROW), shipped_view(position, picked)
        offered = [card_id(card) for card in cards_in(seen.options)]
        assert inputs.card_ids.tolist() == offered
        assert inputs.overview[0].tolist() == described(
            features.describe_overview, features.overview_inputs(table.players), seen
        )
        suits = [
            described(features.describe_suit, features.suit_inputs(table.players), seen, n)
            for n in range(4)
        ]
        assert inputs.suits[0].tolist() == suits
        cards = [described(features.describe_card, features.CARD_INPUTS, seen, n) for n in offered]
        assert inputs.cards.tolist() == cards


def float_copy(network):
    """The shipped weights as floats, a little off the grid, as trained weights are."""
    scorer = restored(network)
    torch.manual_seed(0)
    for linear in scorer.children():
        linear.weight.data += 0.98 * (torch.rand(linear.weight.shape) - 0.5) / UNIT
    return scorer


@pytest.mark.parametrize("name", [policy_file(STANDARD), costs_file(STANDARD)])
def test_the_integer_network_matches_the_float_one(name):
    scorer = float_copy(weights.loaded(name))
    network, errors, spreads, agreed = Network.load(quantised(scorer)), [], [], []
    for deals, position, picked in side_by_side(20):
        whole = np.array([*network.scores(shipped_view(position, picked)).values()]) / UNIT
        exact = scorer(observe(deals, ROW)).scores[0, : len(whole)].detach().numpy()
        errors.append(np.ptp(whole - exact))
        spreads.append(np.ptp(exact))
        agreed.append(whole.argmax() == exact.argmax())
    # Against the spread of the cards' scores, which grows as a network becomes surer.
    assert np.mean(errors) < 0.012 * np.mean(spreads)
    assert max(errors) < 0.06 * np.mean(spreads)
    assert np.mean(agreed) > (0.98 if name == policy_file(STANDARD) else 0.9)


def test_a_widened_network_scores_as_before_and_a_four_seat_one_needs_no_reseating():
    scorer = restored(weights.loaded(policy_file(STANDARD)))
    deals, _ = random_deals(np.random.default_rng(0), 50, STANDARD)
    inputs = observe(deals, np.arange(50))
    for other in (widened(scorer, Widths(128, 128, 96, 384, 192, 128, 64)), reseated(scorer, 4)):
        torch.testing.assert_close(other(inputs).scores, scorer(inputs).scores, atol=1e-3, rtol=0)


def reward(totals, scores, rules=STANDARD, number=9):
    has_shot = np.array([scores]) + sum(scores) == 3 * 26
    return rewards([Standing(rules, totals, number)], np.array([scores]), has_shot)[0, 0]


def test_a_moon_is_rewarded_unless_it_loses_the_game():
    moon, behind = (0, 26, 26, 26), (50, 20, 84, 50)
    assert reward((0, 0, 0, 0), moon) > 0
    assert reward((52, 25, 84, 50), moon) < reward((52, 25, 84, 50), (0, 23, 3, 0))
    assert reward((95, 5, 84, 50), moon) < reward((95, 5, 84, 50), (4, 0, 9, 13))
    assert reward(behind, moon, QUICK, 2) > reward(behind, (0, 23, 3, 0), QUICK, 2)


def test_winning_now_beats_playing_on():
    assert reward((40, 70, 90, 50), (26, 0, 26, 26)) > reward((40, 70, 90, 50), (13, 12, 0, 1))


def test_keeping_the_game_alive_is_worth_the_queen():
    assert reward((40, 42, 94, 78), (13, 13, 0, 0)) > reward((40, 42, 94, 78), (4, 0, 13, 9))


def test_the_optimiser_steps_as_pytorchs_muon_does():
    torch.manual_seed(0)
    ours = torch.nn.Sequential(torch.nn.Linear(8, 12), torch.nn.Linear(12, 6))
    theirs, start, inputs = deepcopy(ours), deepcopy(ours), torch.randn(64, 8)
    optimiser = Optimiser(ours)
    settings = {"weight_decay": 0.02, "momentum": 0.9, "adjust_lr_fn": "match_rms_adamw"}
    muon = torch.optim.Muon([layer.weight for layer in theirs], lr=1e-3, **settings)
    for _ in range(3):
        (ours(inputs).abs().mean() / 10).backward()
        optimiser.step(1e-3)
        (theirs(inputs).abs().mean() / 10).backward()
        muon.step()
        muon.zero_grad()
    for mine, reference, before in zip(ours, theirs, start, strict=True):
        moved = (reference.weight - before.weight).norm()
        assert (mine.weight - reference.weight).norm() < 0.15 * moved


@pytest.mark.parametrize(("inputs", "width"), [(5, 32), (100, 64), (64, 128), (160, 256)])
def test_a_sparse_layer_and_its_slopes_are_the_dense_ones(inputs, width):
    torch.manual_seed(0)
    values = torch.randn(150, inputs, requires_grad=inputs % 32 == 0)
    weight, start = (torch.randn(rows, width, requires_grad=True) for rows in (inputs, 7))
    owners, slope = np.arange(150) % 7, torch.randn(150, width) * (torch.rand(150, width) < 0.5)
    wanted = [each for each in (values, weight, start) if each.requires_grad]
    sparse, dense = layer(values, weight, start, owners), start[owners] + values.relu() @ weight
    found, expected = ([y, *torch.autograd.grad(y, wanted, slope)] for y in (sparse, dense))
    torch.testing.assert_close(found, expected, atol=1e-3, rtol=1e-4)


def test_every_style_moves_legally_and_the_careful_one_takes_fewest_points():
    random = np.random.default_rng(0)
    deals, _ = random_deals(random, 300, STANDARD)
    table = Style.DUCKER, Style.THROWER, Style.HIGH, Style.SHOOTER
    while len(rows := np.flatnonzero(deals.options)):
        cards = [styled_card(deals, row, table[deals.turn[row]].value, random) for row in rows]
        for row, card in zip(rows, cards, strict=True):
            allowed = legal_cards(deals, row) if deals.played[row] else deals.options[row]
            assert allowed >> card & 1
        choose(deals, rows, np.array(cards))
    assert deals.points.sum(axis=0).argmin() == 0


def test_a_trained_network_beats_an_untrained_one_in_rounds_and_in_games():
    torch.manual_seed(0)
    trained, untrained = restored(weights.loaded(policy_file(STANDARD))), Scorer(4, Widths())
    assert edge(trained, trained, 20, STANDARD).mean == 0
    assert edge(trained, untrained, 40, STANDARD).mean > 3
    assert games_won(trained, untrained, 40, QUICK).mean > 0.6
    assert games_won(untrained, trained, 40, STANDARD).mean < 0.1


def test_training_runs_resumes_and_exports_only_when_finished(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "training", *arguments, "--run", tmp_path, "--cores", "1"]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    scorer = starting_point(STANDARD, from_nothing=True)
    begun = torch.nn.ModuleDict({"scorer": scorer, "critic": Critic(scorer)}).state_dict()
    torch.save({"network": begun, "progress": [1, 2]}, tmp_path / "policy.pt")
    assert "no finished run" in run("export", "--to", tmp_path).stderr
    run("train", "--deals", "2000", "--cost-deals", "1").check_returncode()
    saved = torch.load(tmp_path / "policy.pt")
    moved = (saved["network"]["scorer.trunk_1.weight"] - begun["scorer.trunk_1.weight"]).abs().max()
    assert (saved["progress"], 0 < moved < 0.01) == ([2, 2], True)
    run("export", "--to", tmp_path).check_returncode()
    for name, outputs in (("policy.bin", 1), ("costs.bin", 10)):
        assert Network.load((tmp_path / name).read_bytes()).score.width == outputs
