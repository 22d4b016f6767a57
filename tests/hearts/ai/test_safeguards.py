from dataclasses import replace

import pytest
from positions import ALL_HEARTS_TO_SEAT_1, ONE_SCORER, turn

from hearts import Rules, legal_plays, opponent, play_round
from hearts.ai import expert
from hearts.ai.expert.safeguards import allowed_plays
from hearts.coach.assessment import assess
from hearts.engine.cards import format_cards
from hearts.engine.round import deal_round
from hearts.engine.rules import QUICK

HEARTS_GONE = ALL_HEARTS_TO_SEAT_1.partition("  2D")[0]
# The queen is in the trick, and whoever wins it takes the round's last points.
OWN_MOON = turn(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S")
THEIR_MOON = turn(
    ALL_HEARTS_TO_SEAT_1.replace("2D KD 3D 4D  9D QS 7D", "2D 3D KD 4D  7D QS 9D"),
    "5D AD 8C 9C 2S 3S 4S",
)


def allowed(view, **changes):
    view = replace(view, **changes)
    assert {expert.choose_play(view), assess(view).best} <= {*allowed_plays(view)}
    return format_cards(allowed_plays(view))


def test_its_own_moon_is_completed_unless_that_loses_the_game():
    assert allowed(OWN_MOON) == allowed(OWN_MOON, scores=(50, 74, 50, 50)) == "AD"
    assert allowed(OWN_MOON, rules=Rules(jack=True, no_tricks=True)) == "5D AD"
    assert allowed(OWN_MOON, scores=(20, 80, 84, 50)) == "5D"


def test_another_seats_moon_is_let_finish_if_that_wins_the_game():
    assert allowed(THEIR_MOON, scores=(90, 70, 10, 50)) == "5D"


def test_the_queen_is_taken_from_a_moon_that_she_would_complete():
    assert allowed(THEIR_MOON) == "AD"


@pytest.mark.parametrize(
    ("lead", "hand"), [("AD", "QS 4S 9C JC 5S 6S 7S 8S"), ("AS", "QS 4S 9C JC 4D 5D 6D 7D")]
)
def test_a_card_that_wins_the_game_is_played_and_forecast_as_certain(lead, hand):
    view = replace(turn(f"{HEARTS_GONE} {lead}", hand), scores=(90, 70, 10, 50))
    assert allowed(view) == "QS"
    judged = assess(view)
    assert [card for card, each in judged.forecasts.items() if each.win == 1] == [judged.best]


def test_a_game_that_is_won_anyway_is_no_reason_to_take_the_queen():
    view = turn(f"{HEARTS_GONE} 2D 3D KD 4D  7S 8S 9S", "QS 4S 9C JC 5S 6D 7D")
    last_round = replace(view, scores=(60, 60, 0, 60), rules=QUICK, number=4)
    assert allowed(last_round) == "4S 5S QS"
    assert {each.win for each in assess(last_round).forecasts.values()} == {1}
    lost = replace(last_round, scores=(0, 0, 60, 0))
    assert {each.win for each in assess(lost).forecasts.values()} == {0}


def test_a_forbidden_card_never_ends_better_on_the_true_deal():
    forbidden, table = 0, [*map(opponent, ["easy", "normal"] * 2)]
    rounds = [play_round(deal_round("safeguards", number), table) for number in range(1, 61)]
    for position in (played.rewound(count) for played in rounds for count in range(20, 52)):
        view = position.view(position.turn)
        if max(view.points) == sum(view.points):
            continue  # to stop a moon is right on average, and not on every deal
        allowed = allowed_plays(view)
        for card in {*legal_plays(view)} - {*allowed}:
            forbidden += 1
            wrong, *right = (play_round(position.play(each), table) for each in (card, *allowed))
            leads = [sum(each.scores) - 4 * each.scores[view.seat] for each in (wrong, *right)]
            assert leads[0] <= max(leads[1:])
    assert forbidden > 5


def test_the_last_card_stops_a_late_moon_unless_that_moon_wins_the_game():
    view = turn(f"{ONE_SCORER} 7H 5H 8D", "JC 9D TD 2H 9H 4S")
    assert allowed(view) == "9H"
    assert allowed(view, scores=(10, 70, 90, 50)) == format_cards(legal_plays(view))
