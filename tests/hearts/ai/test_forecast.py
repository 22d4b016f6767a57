from dataclasses import replace

from positions import ALL_HEARTS_TO_SEAT_1, OPENING, TWO_SCORERS, turn

from hearts import Card, Rules
from hearts.ai.expert.forecast import forecast_plays


def test_what_the_view_settles_is_exact():
    forecasts = forecast_plays(turn(f"{TWO_SCORERS} TD QS 3D", "4D QD 9C 5H 6H 7H 2S 3S 4S 5S"))
    ducks, takes = forecasts.values()
    assert (ducks.queen, takes.queen) == (0, 1)
    assert {(each.own_moon, each.their_moon, each.jack) for each in (ducks, takes)} == {(0, 0, 0)}
    moon = forecast_plays(turn(ALL_HEARTS_TO_SEAT_1, "5D AD 8C 9C 2S 3S 4S"))
    assert (moon[Card.parse("AD")][:4], moon[Card.parse("5D")][:4]) == ((0, 0, 0, 1), (0, 13, 0, 0))


def test_what_falls_in_a_trick_that_it_cannot_win_is_not_its_own():
    view = turn(f"{OPENING} JD", "QS 2S 3S 4S 5S 6S 5C 6C 2H 3H 4H 5H")
    thrown = forecast_plays(replace(view, rules=Rules(jack=True)))[Card.parse("QS")]
    assert (thrown.queen, thrown.jack, thrown.own_moon, thrown.their_moon > 0) == (0, 0, 0, True)
