from collections import Counter

import numpy as np

from hearts.app.features.puzzles.choosing import mined
from hearts.engine.legality import legal_plays
from training.positions import cards_in, hidden_hands
from training.puzzles.candidates import candidates
from training.puzzles.trial import confirmed

LATE = next(each for each in mined().values() if each.theme == "stop" and each.number < 4)


def test_the_hidden_cards_fit_what_the_seat_has_seen():
    position = LATE.position()
    view, sizes, seen = position.view(0), [*map(len, position.hands)], Counter()
    for masks in hidden_hands(view, 200, np.random.default_rng(1)).tolist():
        hands = [*map(cards_in, masks)]
        assert ([*map(len, hands)], tuple(hands[0])) == (sizes, view.hand)
        seen.update((card, seat) for seat in (1, 2, 3) for card in hands[seat])
    assert all(seat in view.holders(card) for card, seat in seen)
    assert len(seen) > len(view.unseen)


def test_a_shipped_answer_is_confirmed_and_another_card_is_not():
    wrong = next(card for card in legal_plays(LATE.position().view(0)) if card not in LATE.answers)
    assert confirmed(LATE)
    assert not confirmed(LATE._replace(answers=(wrong,)))


def test_a_candidate_is_a_choice_of_the_players():
    puzzle = next(candidates(0, lambda theme, grade: (theme, grade) == ("queen", 2)))
    assert {*puzzle.answers} < {*legal_plays(puzzle.position().view(0))}
