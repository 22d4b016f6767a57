import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from positions import ONE_SCORER, turn

from hearts import HeartsError, ParseError, legal_plays, play_round
from hearts.ai import expert, normal
from hearts.ai.expert import features, foresight, weights
from hearts.ai.expert.deduction import deduce
from hearts.ai.expert.encoding import mask, pack_play
from hearts.ai.expert.network import LANE_ZERO, MAGIC, MAX_ACTIVATION, UNIT, Network
from hearts.ai.expert.packed import JACK_SCORES, distinct_plays, study
from hearts.ai.expert.safeguards import allowed_plays
from hearts.ai.weight_files import costs_file, policy_file
from hearts.engine.cards import parse_cards
from hearts.engine.round import deal_round
from hearts.engine.rules import OMNIBUS, TABLES
from hearts.engine.tricks import trick_points, winning_play

FILES = {
    name: Path(weights.__file__).with_name(name)
    for table in TABLES
    for name in (policy_file(table), costs_file(table))
}
# The layers whose outputs are added before they fire, and the largest input that each can get.
FEATURE, SUM_OF_TWO = 4 * UNIT, 2 * MAX_ACTIVATION
SUMS = [
    {"overview": FEATURE},
    {"suit_1": FEATURE, "overview_to_suit": MAX_ACTIVATION},
    {"suit_2": MAX_ACTIVATION},
    {"trunk_1": SUM_OF_TWO},
    {"trunk_2": MAX_ACTIVATION},
    {"card_1": FEATURE, "trunk_to_card": MAX_ACTIVATION, "suit_to_card": MAX_ACTIVATION},
    {"card_2": MAX_ACTIVATION},
    {"score": MAX_ACTIVATION},
]


def lanes(layer, total):
    return [lane - LANE_ZERO for lane in layer.unpack(total)]


@pytest.mark.parametrize("name", FILES)
def test_no_lane_can_overflow(name):
    network = weights.loaded(name)
    assert sorted(key for layers in SUMS for key in layers) == sorted(Network._fields)
    for layers in SUMS:
        reach = 0
        for key, largest_input in layers.items():
            layer = getattr(network, key)
            biases = lanes(layer, 0)
            columns = zip(*(lanes(layer, row) for row in layer.rows), strict=True)
            # Inputs are never negative, so the extremes use only the weights of one sign.
            reach += max(
                abs(bias) + largest_input * sum(max(0, sign * (lane - bias)) for lane in column)
                for column, bias in zip(columns, biases, strict=True)
                for sign in (1, -1)
            )
        assert reach < LANE_ZERO, layers


def test_the_weights_are_small_and_damage_is_noticed():
    assert max(path.stat().st_size for path in FILES.values()) <= 300_000
    data = FILES["policy.bin"].read_bytes()
    layers = zlib.decompress(data[len(MAGIC) :])
    cut, other = (MAGIC + zlib.compress(each) for each in (layers[:-9], b"\1" + layers[1:]))
    for bad in (b"", b"<html>", cut, other, data[:-1], data[:999] + b"?" + data[1000:]):
        with pytest.raises(ParseError):
            Network.load(bad)


def test_missing_weights_are_named():
    with pytest.raises(HeartsError, match=r"absent\.bin cannot be used; install Hearts again"):
        weights.loaded("absent.bin")


def test_features_fit_their_rows():
    position = pack_play(replace(turn(f"{ONE_SCORER} 5H", "JC 8D 9D 2H 9H 4S"), rules=OMNIBUS))
    facts = study(position)
    seen = [0] * 999, position, facts, deduce(position, facts)
    assert features.describe_overview(*seen) == features.overview_inputs(4)
    assert features.describe_suit(*seen, 2) == features.suit_inputs(4)
    assert features.describe_card(*seen, 26) <= features.CARD_INPUTS
    assert foresight.foresee_overview(*seen) == foresight.OVERVIEW_FORESIGHT
    assert foresight.foresee_suit(*seen, 2) == foresight.SUIT_FORESIGHT
    assert foresight.foresee_card(*seen, 33) == foresight.CARD_FORESIGHT


def test_cards_that_play_alike_are_offered_once():
    legal, others = mask(parse_cards("AH 2S 4S 7S JS QS KS AS")), mask(parse_cards("5S 9S"))
    assert distinct_plays(legal, others, 0) == mask(parse_cards("AH 4S 7S JS QS AS"))
    diamonds = mask(parse_cards("9D TD JD QD KD"))
    assert distinct_plays(diamonds, 0, 0) == mask(parse_cards("KD"))
    assert distinct_plays(diamonds, 0, JACK_SCORES) == mask(parse_cards("TD JD KD"))


def test_it_gives_up_a_moon_that_would_lose_the_game():
    def shoots(number, totals):
        played = play_round(deal_round("moons", number, totals), [expert, *[normal] * 3])
        return 0 in played.shooters

    moons = [number for number in range(1, 41) if shoots(number, (0, 0, 0, 0))]
    assert len(moons) > 1
    assert not any(shoots(number, (80, 20, 84, 50)) for number in moons)


def test_its_last_card_stops_a_moon_that_is_far_along():
    def is_late(view):
        points, taker = trick_points(view.trick), winning_play(view.trick).seat
        could_choose = len({*map(view.takes_over, legal_plays(view))}) == 2
        return 0 < points < 13 and view.points[taker] == sum(view.points) >= 18 and could_choose

    views = []
    for number in range(1, 1500):
        played = play_round(deal_round("late", number), [normal] * 4) if len(views) < 6 else None
        for count in range(23, 52, 4) if played and max(played.points) >= 18 else ():
            position = played.rewound(count)
            views += filter(is_late, [position.view(position.turn)])
    assert len(views) >= 6
    assert all(view.takes_over(card) for view in views for card in allowed_plays(view))
