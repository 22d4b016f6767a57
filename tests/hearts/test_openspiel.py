"""The rules against an independent implementation."""

import random
from itertools import combinations

import pyspiel
import pytest

from hearts import Card, Direction, Round, Rules, legal_plays
from hearts.engine.cards import DECK

# OpenSpiel's parameter for each of our words, and its value when the word is given.
PARAMETERS = {
    "jack": ("jd_bonus", True),
    "no-tricks": ("avoid_all_tricks_bonus", True),
    "queen-breaks": ("qs_breaks_hearts", True),
    "lead-hearts": ("must_break_hearts", False),
    "spare-queen": ("can_lead_hearts_instead_of_qs", True),
    "first-trick-points": ("no_pts_on_first_trick", False),
}
MIXTURES = [words for size in range(7) for words in combinations(PARAMETERS, size)]
DIRECTIONS = [Direction.NONE, Direction.LEFT, Direction.ACROSS, Direction.RIGHT]


def oracle(words):
    given = {name: value == (word in words) for word, (name, value) in PARAMETERS.items()}
    return pyspiel.load_game("hearts", given)


def action(card):
    return (card.rank - 2) * 4 + card.suit


def even(chance):
    return chance.sample(DECK, 52)


def long_suits(chance):
    spread = chance.choice([0.2, 0.6, 1.2])
    return sorted(DECK, key=lambda card: card.suit + chance.gauss(0, spread))


def all_the_points(chance):
    spread = chance.choice([0.01, 0.3])
    return sorted(DECK, key=lambda card: bool(card.points) + chance.gauss(0, spread))


def early_lead_of_only_points(chance):
    """One hand wins the first trick, and has nothing left but hearts and perhaps the queen."""
    hand = [Card.parse("AC"), *chance.sample([card for card in DECK if card.points], 12)]
    return hand + [card for card in even(chance) if card not in hand]


SHUFFLES = (even, long_suits, all_the_points, early_lead_of_only_points, long_suits)


def test_actions_name_the_same_cards():
    state = oracle(()).new_initial_state()
    state.apply_action(0)
    assert [Card.parse(state.action_to_string(0, action(card))) for card in DECK] == list(DECK)


@pytest.mark.parametrize("words", MIXTURES, ids=",".join)
def test_moves_turns_and_scores_match(words):
    chance, awkward_leads = random.Random(str(words)), 0
    rules, theirs = Rules.parse(",".join(words)), oracle(words)
    for number in range(80 if words else 900):
        deck = SHUFFLES[number % 5](chance)
        hands = chance.sample([deck[start : start + 13] for start in range(0, 52, 13)], 4)
        direction = 0 if number % 5 == 3 else number % 4
        position, state = (
            Round.start(hands, DIRECTIONS[direction], rules=rules),
            theirs.new_initial_state(),
        )
        state.apply_action(direction)
        for index in range(52):
            state.apply_action(action(hands[index % 4][index // 4]))
        while position.is_passing:
            cards = chance.sample(position.hands[position.turn], 3)
            position = position.pass_cards(cards)
            for card in cards:
                state.apply_action(action(card))
        while not position.is_over:
            view = position.view(position.turn)
            legal = legal_plays(view)
            assert position.turn == state.current_player()
            assert sorted(map(action, legal)) == state.legal_actions()
            card = chance.choice(legal)
            only_points = all(held.points for held in view.hand)
            awkward_leads += not view.trick and only_points and not view.hearts_broken
            position = position.play(card)
            state.apply_action(action(card))
        assert [26 - score for score in position.scores] == state.returns()
    assert awkward_leads
