import pytest

from hearts import Rules, opponent, play_round
from hearts.ai.expert.deduction import CERTAIN, chance_lacks, deduce, must_follow, suit_cards
from hearts.ai.expert.encoding import mask, pack_play
from hearts.ai.expert.packed import study
from hearts.engine.round import deal_round
from tools.styles import VARIANTS


def outlooks(words, deals):
    """Every turn's outlook, beside the true hands by seat from the viewer."""
    table = [opponent("easy"), VARIANTS["always high"], opponent("normal"), opponent("easy")]
    for number in range(1, deals + 1):
        played = play_round(deal_round("deduce", number, rules=Rules.parse(words)), table)
        for index, (seat, _) in enumerate(played.plays):
            position = played.rewound(index)
            view = pack_play(position.view(seat))
            hands = [mask(position.hands[(seat + step) % 4]) for step in range(4)]
            yield deduce(view, study(view)), hands


@pytest.mark.parametrize("words", ["", "spare-queen,first-trick-points", "queen-breaks,no-pass"])
def test_what_is_worked_out_is_true_of_the_real_hands(words):
    placed = 0
    for outlook, hands in outlooks(words, 40):
        for seat in (1, 2, 3):
            assert hands[seat] & ~outlook.may_hold[seat] == outlook.holds[seat] & ~hands[seat] == 0
            placed += outlook.holds[seat] == hands[seat] != 0
            for suit in range(4):
                has_it = bool(hands[seat] & suit_cards(suit))
                assert has_it or not must_follow(outlook, seat, suit)
                assert not has_it or chance_lacks(outlook, seat, suit_cards(suit)) < CERTAIN
    assert placed > 100
