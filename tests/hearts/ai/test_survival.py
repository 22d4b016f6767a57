"""No card is blamed for losing the game without proof, and none that has the proof is played."""

import json
from collections.abc import Iterator
from dataclasses import replace

import pytest
from positions import TWO_SCORERS, turn

from hearts import Level, Round, opponent
from hearts.ai.survival import surviving_plays
from hearts.cli.bot import answer
from hearts.engine.cards import format_cards
from hearts.engine.chance import Chance
from hearts.engine.legality import legal_plays
from hearts.engine.round import deal_round
from hearts.engine.rules import Moon, Passing, Rules
from hearts.engine.shape import FOUR_SEATS
from hearts.players import move
from tools.brute_force import losing_cards

CAREFUL_LEVELS = [Level.HARD, Level.EXPERT]

TAKE_THE_QUEEN = {
    "seat": 1,
    "hand": "4C 9C 8D QH KH 7S",
    "plays": "3:2C 0:TC 1:QC 2:KC 2:5C 3:AC 0:8C 1:JC 3:2S 0:JS 1:TS 2:AS 2:5S 3:4S 0:AH 1:3S"
    " 2:4H 3:3H 0:5H 1:2H 0:2D 1:4D 2:9D 3:JD 3:6H 0:AD 1:TH 2:JH 2:7C 3:QS 0:6C",
    "passed": "",
    "received": "",
    "legal": "4C 9C",
    "direction": "none",
    "scores": [38, 50, 94, 78],
}
KEEP_THE_QUEEN = {
    "seat": 3,
    "hand": "9H KH AH QS",
    "plays": "0:2C 1:KC 2:9C 3:QC 1:2S 2:5S 3:6S 0:4S 3:2D 0:4D 1:3D 2:9D 2:6C 3:3C 0:5C 1:JC"
    " 1:3S 2:7S 3:TS 0:QH 3:7H 0:5H 1:8H 2:6H 1:6D 2:8D 3:JD 0:AD 0:4C 1:7C 2:AS 3:TC"
    " 3:8C 0:AC 1:KD 2:KS 0:5D 1:TD 2:TH",
    "passed": "TH KS AS",
    "received": "KH AH QS",
    "legal": "9H KH AH QS",
    "direction": "right",
    "scores": [58, 89, 29, 64],
}


def asked(level: Level, case: dict) -> object:
    cards = {key: case[key].split() for key in ("hand", "passed", "received", "legal")}
    plays = [[int(play[0]), play[2:]] for play in case["plays"].split()]
    question = {**case, **cards, "plays": plays, "ask": "play"}
    return answer(opponent(level), json.dumps(question))["card"]


@pytest.mark.parametrize("level", CAREFUL_LEVELS)
def test_takes_the_queen_to_keep_the_game_going(level: Level) -> None:
    assert asked(level, TAKE_THE_QUEEN) == "9C"


@pytest.mark.parametrize("level", CAREFUL_LEVELS)
def test_keeps_a_queen_that_would_end_the_game(level: Level) -> None:
    assert asked(level, KEEP_THE_QUEEN) in {"9H", "KH", "AH"}


@pytest.mark.parametrize(
    ("scores", "rules", "cards"),
    [
        ((0, 0, 0, 0), "", "4H QS"),
        ((10, 20, 50, 90), "", "4H"),
        ((10, 20, 50, 90), "to-150", "4H QS"),
        ((10, 20, 50, 90), "jack", "4H QS"),  # the jack may yet bring seat 3 back
        ((30, 40, 10, 90), "", "4H QS"),  # the end is a win
        ((10, 20, 60, 99), "", "4H QS"),  # every card loses
    ],
)
def test_goes_by_the_totals_and_the_rules(scores: tuple[int, ...], rules: str, cards: str) -> None:
    view = turn(f"{TWO_SCORERS} AD 2D 3D", "4H QS 9C TC JC 2S 3S 4S 5S 6S")
    view = replace(view, scores=scores, rules=Rules.parse(rules))
    assert format_cards(card for card in surviving_plays(view) if card.points) == cards


def random_rules(chance: Chance) -> Rules:
    switches = "jack no_tricks queen_breaks lead_hearts spare_queen first_trick_points play_off"
    return Rules(
        **{name: not chance.below(3) for name in switches.split()},
        moon=chance.choice(list(Moon)),
        passing=chance.choice(list(Passing)),
        rounds=chance.choice([0, 0, 1]),
    )


def random_turns(position: Round, chance: Chance) -> Iterator[Round]:
    """Each position from here to the end of the round, with every card chosen at random."""
    while position.is_passing:
        position = move(position, opponent(Level.EASY))
    while not position.is_over:
        yield position
        position = position.play(chance.choice(legal_plays(position.view(position.turn))))
    yield position


def late_positions(number: int) -> list[Round]:
    """The turns of a round that is likely to end a close game."""
    chance = Chance(f"survival:{number}")
    totals = tuple(Rules.end_total - 1 - chance.below(30) for _ in FOUR_SEATS.seats)
    start = deal_round(f"survival:{number}", 1, totals, random_rules(chance))
    return list(random_turns(start, chance))[:-1]


def test_a_blamed_card_loses_however_the_round_goes() -> None:
    chance, blamed = Chance("play-outs"), 0
    for position in (each for number in range(60) for each in late_positions(number)):
        view = position.view(position.turn)
        for card in sorted({*legal_plays(view)} - {*surviving_plays(view)}):
            blamed += 1
            for _ in range(4):
                *_, end = random_turns(position.play(card), chance)
                winners = view.rules.winners_after(end.takings, view.scores, view.number)
                assert winners
                assert view.seat not in winners
    assert blamed > 30


def test_blames_the_same_cards_as_brute_force() -> None:
    blamed = 0
    for position in (each for number in range(30) for each in late_positions(number)[24:48]):
        view = position.view(position.turn)
        legal = legal_plays(view)
        losers = losing_cards(view) if len(legal) > 1 else ()
        assert surviving_plays(view) == (tuple(c for c in legal if c not in losers) or legal)
        blamed += 0 < len(losers) < len(legal)
    assert blamed > 5


@pytest.mark.parametrize("level", CAREFUL_LEVELS)
def test_plays_only_surviving_cards(level: Level) -> None:
    for position in (each for number in range(20) for each in late_positions(number)):
        view = position.view(position.turn)
        assert opponent(level).choose_play(view) in surviving_plays(view)
