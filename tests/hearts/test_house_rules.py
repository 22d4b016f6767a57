"""The rules that OpenSpiel lacks, by worked examples and properties; and the words for them all."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import RULES

from hearts import (
    Game,
    ParseError,
    Rules,
    dump_game,
    legal_plays,
    load_game,
    move,
    opponent,
    play_game,
)
from hearts.engine.certainty import is_decided, moon_result
from hearts.engine.record import MAX_LENGTH
from hearts.engine.rules import STANDARD, moon_takings
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import Takings
from hearts.engine.view import SeatView

LEVEL = (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ""),
        ("to-100", ""),
        ("\ufeff TO - 50 ,Jack,, jack\r\n", "jack,to-50"),
        ("play-off rounds-20 no-hold moon-safe", "moon-safe,no-hold,rounds-20,play-off"),
    ],
)
def test_order_case_and_spaces_do_not_matter(text, words):
    assert str(Rules.parse(text)) == words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("jack,joker", "'joker' is not a rule"),
        ("to-24", "'to-24' is not a rule: to-N takes N from 25 to 250"),
        ("to-251", "'to-251'"),
        ("rounds-0", "'rounds-0'"),
        ("rounds-21", "from 1 to 20"),
        ("to-", "'to-'"),
        ("to-50,to-75", "'to-50' and 'to-75' conflict"),
        ("rounds-4,to-100", "'rounds-4' and 'to-100' conflict"),
        ("moon-safe,moon-subtracts", "conflict"),
        ("no-pass,pass-left", "conflict"),
        ("jack," * 200, "longer than 500"),
    ],
)
def test_a_bad_word_is_named(text, cause):
    with pytest.raises(ParseError, match=cause):
        Rules.parse(text)


def test_rules_made_by_hand_are_checked_too():
    for fields in ({"end_total": 10}, {"rounds": -1}, {"rounds": 4, "end_total": 50}):
        with pytest.raises(ParseError):
            Rules(**fields)


@pytest.mark.parametrize(
    ("words", "jack", "totals", "number", "scores"),
    [
        ("", 0, LEVEL, 1, (0, 26, 26, 26)),
        ("jack", 0, LEVEL, 1, (-10, 26, 26, 26)),
        ("jack,no-tricks", 1, LEVEL, 1, (0, 16, 26, 26)),
        ("moon-subtracts", 0, LEVEL, 1, (-26, 0, 0, 0)),
        ("moon-subtracts,jack", 1, LEVEL, 1, (-26, -10, 0, 0)),
        ("moon-safe", 0, (80, 20, 73, 50), 9, (0, 26, 26, 26)),  # the game goes on
        ("moon-safe", 0, (45, 20, 74, 50), 9, (0, 26, 26, 26)),  # the shooter wins
        ("moon-safe", 0, (46, 20, 74, 50), 9, (0, 26, 26, 26)),  # or shares the win
        ("moon-safe", 0, (47, 20, 74, 50), 9, (-26, 0, 0, 0)),
        ("moon-safe,jack", 0, (55, 20, 74, 50), 9, (-10, 26, 26, 26)),
        ("moon-safe,jack", 2, (80, 20, 80, 50), 9, (0, 26, 16, 26)),  # the jack keeps it going
        ("moon-safe,play-off", 0, (80, 20, 74, 20), 9, (0, 26, 26, 26)),  # and so does a tie
        ("moon-safe,rounds-4", 0, (40, 5, 20, 13), 3, (0, 26, 26, 26)),
        ("moon-safe,rounds-4", 0, (40, 5, 20, 13), 4, (-26, 0, 0, 0)),
    ],
)
def test_a_moon_by_seat_0(words, jack, totals, number, scores):
    assert Rules.parse(words).scores(moon_takings(0, jack, FOUR_SEATS), totals, number) == scores


def test_bonuses_in_a_round_with_no_moon():
    rules, taken = Rules.parse("jack,no-tricks"), Takings((16, 10, 0, 0), (6, 6, 1, 0), 2)
    assert STANDARD.scores(taken, LEVEL, 1) == (16, 10, 0, 0)
    assert rules.scores(taken, LEVEL, 1) == (16, 10, -10, -5)
    assert rules.scores(taken._replace(tricks=(6, 5, 1, 0)), LEVEL, 1) == (16, 10, -10, 0)


@pytest.mark.parametrize(
    ("words", "totals", "number", "winners"),
    [
        ("", (99, 40, 40, 55), 9, ()),
        ("", (100, 40, 40, 54), 9, (1, 2)),
        ("play-off", (100, 40, 40, 54), 9, ()),
        ("play-off", (104, 53, 44, 59), 10, (2,)),
        ("to-50", (49, 0, 3, 0), 2, ()),
        ("to-50", (50, -3, 3, 2), 2, (1,)),
        ("rounds-8", (150, 2, 20, 10), 7, ()),
        ("rounds-8", (30, 12, 20, 10), 8, (3,)),
        ("rounds-1,play-off", (0, 0, 13, 13), 1, ()),
        ("rounds-1,play-off", (4, 9, 26, 13), 2, (0,)),
    ],
)
def test_the_end(words, totals, number, winners):
    assert Rules.parse(words).winners(totals, number) == winners


@pytest.mark.parametrize(
    ("words", "passes"),
    [
        ("", "left right across none left"),
        ("pass-left", "left left left left left"),
        ("no-hold", "left right across left right"),
        ("no-pass", "none none none none none"),
    ],
)
def test_the_passes(words, passes):
    game = play_game(
        Game.start("p", rules=Rules.parse(f"{words},rounds-5")), [opponent("easy")] * 4
    )
    assert [each.direction for each in game.rounds] == passes.split()


def test_what_a_moon_is_sure_to_do():
    def result(totals, seat=0, words=""):
        return moon_result(SeatView(seat, (), scores=totals, rules=Rules.parse(words)), 0)

    assert [result((80, 20, 84, 50), seat) for seat in range(4)] == [-1, 1, -1, -1]
    assert (result((46, 20, 84, 50)), result((60, 20, 73, 50))) == (1, 0)
    assert result((80, 20, 84, 50), words="moon-safe") == 0
    assert (result((46, 20, 84, 50), 0, "jack"), result((30, 20, 84, 50), 0, "jack")) == (0, 1)


@settings(max_examples=25)
@given(RULES, st.text(min_size=1, max_size=4))
def test_any_rules_give_a_whole_game_on_the_same_cards(rules, deal):
    assert Rules.parse(str(rules)) == rules
    game = play_game(Game.start(deal, rules=rules), [opponent("easy")] * 4)
    assert load_game(dump_game(game)) == game
    assert [each.number for each in game.rounds] == [*range(1, len(game.rounds) + 1)]
    assert game.rounds[0].dealt == Game.start(deal).round.dealt
    assert game.totals == tuple(map(sum, zip(*(each.scores for each in game.rounds), strict=True)))
    assert {game.totals[seat] for seat in game.winners} == {min(game.totals)}
    assert len(game.winners) == 1 or not rules.play_off
    assert rules.play_off or not rules.rounds or len(game.rounds) == rules.rounds


@given(RULES, st.text(min_size=1, max_size=4), st.randoms(use_true_random=False))
def test_a_round_called_decided_scores_the_same_however_it_is_played(rules, deal, random):
    position = Game.start(deal, rules=rules).round
    while not (position.is_over or is_decided(position.view(position.turn))):
        position = move(position, opponent("normal"))
    scores = set()
    for _ in range(4):
        line = position
        while not line.is_over:
            line = line.play(random.choice(legal_plays(line.view(line.turn))))
        scores.add(line.scores)
    assert len(scores) == 1


def test_a_long_game_has_room_and_an_earlier_release_refuses_its_record():
    rules = Rules.parse("jack,no-tricks,moon-subtracts,to-250,play-off")
    game = play_game(Game.start("long", rules=rules), [opponent("normal")] * 4)
    text = dump_game(game)
    assert (len(game.rounds) > 40, 8 * len(text) < MAX_LENGTH) == (True, True)
    assert (load_game(text), json.loads(text)["version"]) == (game, 2)
