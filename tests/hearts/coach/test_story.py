import re
from dataclasses import replace

import pytest
from claims import CARDS, NAMES, sign

from hearts import Card, Game, Level, Rules, legal_plays, move, opponent, parse_cards, play_round
from hearts.ai.expert.forecast import Forecast, forecast_plays
from hearts.coach.guessing import guessed_position
from hearts.coach.hinting import hint_for
from hearts.coach.judging import charged, judge_round
from hearts.coach.review import Choice, Review, points_lost, position_at
from hearts.coach.story import story
from hearts.coach.verdicts import grade
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.certainty import possible_takers
from hearts.engine.chance import Chance
from hearts.engine.round import deal_round
from hearts.engine.tricks import trick_points, winning_play

TABLES = ("", "jack", "players-3", "players-5", "players-6", "partners")
NORMAL = opponent("normal")


class AlwaysHigh:
    def choose_pass(self, view):
        return tuple(sorted(view.hand, key=lambda card: card.rank)[:3])

    def choose_play(self, view):
        return max(legal_plays(view), key=lambda card: card.rank)


def review_of(start, player, level=Level.NORMAL):
    played = play_round(start, [player, *[opponent(level)] * (start.shape.size - 1)])
    return Review(start.number, played, level, choices=judge_round(played, 0))


def always_high(deal):
    return review_of(Game.start(deal).round, AlwaysHigh())


def reviewed(number, table=""):
    player = (opponent("easy"), AlwaysHigh(), NORMAL)[number % 3]
    return review_of(deal_round(f"story{number}", number % 4 + 1, (), Rules.parse(table)), player)


def told(review):
    return [str(line.text) for line in story(review, NAMES)]


def after(deal, level, passed, plays):
    position = Game.start(deal).round.pass_cards(parse_cards(passed))
    while position.is_passing:
        position = move(position, opponent(level))
    for card in parse_cards(plays):
        position = position.play(card)
    return position.view(0)


@pytest.mark.parametrize("table", TABLES)
def test_a_story_is_true_of_the_tricks_that_were_played(table):
    for review in (reviewed(number, table) for number in range(6)):
        text, tricks = " ".join(told(review)), dict(enumerate(review.round.tricks, 1))
        queen = next(at for at in tricks if QUEEN_OF_SPADES in dict(tricks[at]).values())
        assert re.search(rf"queen(,| came)? in trick {queen}\b", text), text
        assert bool(review.round.shooters) == ("shot the moon" in text)
        worst = tricks[story(review, NAMES)[0].step]
        winner = winning_play(worst)
        if found := re.search(r"(?:Your|You led the) (\S+?),? (?:and it )?took (\w+)", text):
            assert (found[1], winner.seat) in {(sign(winner.card), 0), ("partner", 2)}, text
            assert found[2] in ("the", str(trick_points(worst))), text
        if found := re.search(r"could have (?:played|passed) that (\w+.)", text):
            assert (found[1], 0) == (sign(winner.card), winner.seat), text
        if found := re.search(r"The (\S+) would have lost that trick", text):
            lower = CARDS[found[1]]
            assert any(card.beats(lower) for seat, card in worst if seat), text
        grades = " ".join(str(grade(each, False)) for each in review.choices)
        assert ("mistake" in grades) <= ("no real mistake" not in text)
        assert "cost" not in grades


def test_a_high_spade_that_was_led_into_the_queen_is_named():
    game = Game.start("bad2", Level.HARD, Rules.parse("rounds-4"))
    for _round in range(2):
        game = game.with_round(review_of(game.round, AlwaysHigh(), Level.HARD).round).next_round()
    assert told(review_of(game.round, AlwaysHigh(), Level.HARD))[0].startswith(
        "You led the A♠, and it took the queen"
    )


def test_the_costliest_mistake_is_always_in_the_story():
    for review in (reviewed(number) for number in range(0, 18, 3)):
        worst = max(review.choices, key=lambda each: each.gravity)
        if worst.is_mistake and not review.round.shooters:
            assert worst.step in {line.step for line in story(review, NAMES)[1:]}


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
    assert told(review)[1].startswith("In trick 10, the 6♥ had a good chance of a moon.")
    assert (review.round.scores[0], points_lost(review.choices) <= 26) == (25, True)


def test_a_moon_that_loses_the_game_is_no_good_plan():
    moon = always_high("qhigh35")
    played = replace(moon.round, totals_before=(88, 40, 80, 75))
    assert told(moon._replace(round=played))[1].startswith("But it ended the game")


def test_a_seat_that_can_win_no_more_tricks_takes_no_more_points():
    seen = 0
    for review in (reviewed(number) for number in range(12)):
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


def test_a_moon_in_the_making_comes_first():
    played = Game.start("kitchen").round
    for cards in ("TH 9H JC", "8C 4C 3D", "9D 8D KD", "2C QC KC"):
        played = played.pass_cards(parse_cards(cards))
    plays = "2C JC 8C 7C AD 5D 9D TD 5S 4S 9S AS TS JS 3S 8S KS 3D 5H 7S AH 7H 4H KC KH 2H 3H"
    for card in parse_cards(plays):
        played = played.play(card)
    assert "Mia has every point so far" in str(hint_for(played.view(0), NAMES).reason)[:40]


def test_a_story_says_when_a_few_hearts_stopped_a_moon_and_when_a_risk_did_no_harm():
    stopped = spared = 0
    for review in map(reviewed, range(90)):
        said, points = " ".join(told(review)), sorted(review.round.points)
        if "That stopped a moon" in said:
            stopped += 1
            assert points[-2:] == [review.round.points[0], 26 - review.round.points[0]]
        if "You got away with it" in said:
            spared += 1
            assert not review.round.shooters
    assert min(stopped, spared) > 0
