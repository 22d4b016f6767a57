import re
from dataclasses import replace

import pytest

from benchmarks.always_high import VARIANTS
from benchmarks.claims import NAMES, sign
from benchmarks.coach import faults_in, reviewed
from hearts import Card, Game, Level, move, opponent, parse_cards, play_round
from hearts.ai.expert.forecast import Forecast, forecast_plays
from hearts.coach.advice import advise_play
from hearts.coach.guessing import guessed_position
from hearts.coach.hinting import hint_for
from hearts.coach.judging import charged, judge_round
from hearts.coach.review import Choice, Review, points_lost, position_at
from hearts.coach.story import story
from hearts.engine.certainty import possible_takers
from hearts.engine.chance import Chance
from hearts.engine.tricks import winning_play

NORMAL = opponent("normal")


def always_high(deal):
    played = play_round(Game.start(deal).round, [VARIANTS["always high"], *[NORMAL] * 3])
    return Review(1, played, Level.NORMAL, choices=judge_round(played, 0))


def told(review):
    return [str(line.text) for line in story(review, NAMES)]


def after(deal, level, passed, plays):
    position = Game.start(deal).round.pass_cards(parse_cards(passed))
    while position.is_passing:
        position = move(position, opponent(level))
    for card in parse_cards(plays):
        position = position.play(card)
    return position.view(0)


@pytest.mark.parametrize("number", range(24))
def test_every_figure_is_possible_and_the_story_has_the_queen(number):
    assert [*faults_in(reviewed("test", number))] == []


def test_the_check_notices_a_queen_that_is_counted_three_times():
    review = reviewed("test", 0)
    choices = tuple(each._replace(charged=13) for each in review.choices)
    assert "no more than the gap" in str([*faults_in(review._replace(choices=choices))])


def test_one_queen_is_charged_once_and_to_the_costliest_mistake():
    def risk(step, cost):
        safe = Forecast(0, 0, 0, 0, 0, 0, 0, 4)
        return Choice(step, (), (), cost, {}, safe._replace(queen=cost / 13), safe)

    assert [each.charged for each in charged([risk(2, 6), risk(3, 11), risk(4, 9)], 26)] == [
        0,
        11,
        0,
    ]


def test_a_sure_moon_that_was_let_go_is_the_story():
    review = always_high("qhigh60")
    assert told(review)[1].startswith("You had a sure moon in trick 10")
    assert (review.round.scores[0], points_lost(review.choices) <= 26) == (25, True)


def test_a_moon_is_told_as_one_with_its_risk():
    opening, risk = told(always_high("qhigh35"))
    assert (opening[:18], risk[:15]) == ("You shot the moon!", "It was a gamble")


def test_no_choice_is_blamed_for_points_that_were_taken_before_it():
    blamed = 0
    for review in (reviewed("see", number) for number in range(0, 40, 4)):
        _opening, second, *_rest = story(review, NAMES)
        if str(second.text).startswith("You risked"):
            assert position_at(review.round, second.step).points[0] < review.round.points[0]
            blamed += 1
    assert blamed


def test_a_moon_that_loses_the_game_is_no_good_plan():
    moon = always_high("qhigh35")
    played = replace(moon.round, totals_before=(88, 40, 80, 75))
    assert told(moon._replace(round=played))[1].startswith("But it ended the game")


def test_a_seat_that_can_win_no_more_tricks_takes_no_more_points():
    seen = 0
    for review in (reviewed("done", number) for number in range(12)):
        view = position_at(review.round, 12).view(0)
        for card, forecast in forecast_plays(view).items():
            assert forecast.queen + forecast.own_moon + forecast.their_moon < 1.001
            kept = next(each for each in view.hand if each != card)
            if 0 not in possible_takers(view, card) and not any(map(kept.beats, view.unseen)):
                assert (forecast.queen > 0) <= (view.points[0] >= 13)
                seen += 1
    assert seen


def test_a_guess_has_only_what_the_seat_knows():
    played = always_high("qhigh60").round
    for step in range(14):
        view = position_at(played, step).view(0)
        guess = guessed_position(view, Chance(str(step)))
        assert (guess.hands[0], guess.plays) == (view.hand, view.plays)
        assert [*map(len, guess.hands)] == [*map(len, position_at(played, step).hands)]
        assert all(seat in view.holders(card) for seat in (1, 2, 3) for card in guess.hands[seat])


def hint_after(*position):
    hint = hint_for(after(*position), NAMES)
    return hint.cards, str(hint.reason)


def test_a_certain_queen_is_avoided_and_told_as_certain():
    plays = (
        "2C 7C 5C AC 6C 4C 8C AH 2S 6S 8S JS 3C JC 9H KC 2H TH 7H 6H 3S 7S 5S 9S 3H QH JH 4H "
        "4D 5D 3D 9D 7D QD TD JD 4S KS"
    )
    cards, reason = hint_after("zhint194", "normal", "AC QS KH", plays)
    assert (cards, reason[:37]) == ((Card.parse("TS"),), "Mia has the queen and plays after you")


def test_this_tricks_chance_is_not_the_rounds():
    plays = "2C 5C 7C KC 2D TH 7D 5D 2S 8S 5S AS 9S AH TS 4S 2H 7H 6H 5H 3S"
    view = after("qhint72", "normal", "QH AH JH", plays)
    reason = advise_play(view, NAMES, Card.parse("KS")).reason
    assert "plays after you, and the chance that they have the queen" in str(reason)
    assert dict(reason.blanks)["chance"].value <= 0.55


def test_a_moon_in_the_making_comes_first():
    played = Game.start("kitchen").round
    for cards in ("TH 9H JC", "8C 4C 3D", "9D 8D KD", "2C QC KC"):
        played = played.pass_cards(parse_cards(cards))
    plays = "2C JC 8C 7C AD 5D 9D TD 5S 4S 9S AS TS JS 3S 8S KS 3D 5H 7S AH 7H 4H KC KH 2H 3H"
    for card in parse_cards(plays):
        played = played.play(card)
    assert "Mia has every point so far" in str(hint_for(played.view(0), NAMES).reason)[:40]


def test_a_mistake_that_came_true_later_is_tied_to_the_card_that_won_that_trick():
    links = 0
    for review in (reviewed("links", number) for number in range(0, 32, 4)):
        if found := re.search(
            r"left with the (\S+), which won trick (\d+)", " ".join(told(review))
        ):
            seat, card = winning_play(review.round.tricks[int(found[2]) - 1])
            assert (seat, sign(card)) == (0, found[1])
            links += 1
    assert links
