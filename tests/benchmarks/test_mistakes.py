"""The definitions of the plain mistakes, and how they are counted."""

from collections.abc import Callable

import pytest
from positions import ONE_SCORER, OPENING, TWO_SCORERS, turn

from benchmarks import mistakes
from benchmarks.mistakes import keeps_queen, leads_dead_suit, lets_moon_through, takes_queen
from hearts import SeatView
from hearts.ai import hard, normal
from hearts.engine.cards import Cards, format_cards

CLUBS_GONE = "2C AC 4C 5C  KC 6C 7C 8C  QC 9C TC JC"
# Seat 1 has taken all thirteen hearts, and leads.
HEARTS_GONE = "2C AC 3C 4C  AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  JH 5C 6C 7C"


@pytest.mark.parametrize(
    ("mistake", "history", "hand", "wrong"),
    [
        (takes_queen, f"{TWO_SCORERS} TD QS 3D", "QD 4D 9C JC 4S 5S 6H 8H TH JH", "QD"),
        (takes_queen, f"{TWO_SCORERS} TD QS 3D", "QD KD 9C JC 4S 5S 6H 8H TH JH", ""),
        (takes_queen, f"{TWO_SCORERS} TD 2D 3D", "QD 4D 9C JC 4S 5S 6H 8H TH JH", ""),
        (takes_queen, f"{HEARTS_GONE} TD QS 3D", "QD 4D 9C JC 4S 5S 6S 7S", ""),
        (keeps_queen, f"{TWO_SCORERS} AS", "KS QS 2S JC 4D 5D 9D 6H 8H TH", "2S KS"),
        (keeps_queen, f"{TWO_SCORERS} JS", "KS QS 2S JC 4D 5D 9D 6H 8H TH", ""),
        (keeps_queen, f"{TWO_SCORERS} AS", "KS 3S 2S JC 4D 5D 9D 6H 8H TH", ""),
        (keeps_queen, f"{OPENING} 2D AS", "QS 2S 5C 6C 7C 8C 9C TC 2H 3H 4H 5H", ""),
        (leads_dead_suit, CLUBS_GONE, "3C 8D 9D TD JD 2H 5H 7H 9H KS", "3C"),
        (leads_dead_suit, CLUBS_GONE, "3C 8D 9D TD JD 2H 5H 7H 9H QS", ""),
        (leads_dead_suit, CLUBS_GONE, "3C 2H 3H 4H 5H 6H 7H 8H 9H TH", ""),
        (lets_moon_through, f"{ONE_SCORER} 5H JD 7S", "9H 2H 8S 9S TS JS", "2H"),
        (lets_moon_through, f"{ONE_SCORER} TH JD 7S", "9H 2H 8S 9S TS JS", ""),
        (lets_moon_through, f"{ONE_SCORER} 5H JD", "9H 2H 8S 9S TS JS", ""),
        (lets_moon_through, f"{TWO_SCORERS} 5H 6H 7H", "9H 4H 9C JC 4D 5D 9D 2S 3S 4S", ""),
        (lets_moon_through, f"{HEARTS_GONE} TD QS 3D", "QD 4D 9C JC 4S 5S 6S 7S", "4D"),
    ],
)
def test_mistaken_cards(
    mistake: Callable[[SeatView], Cards], history: str, hand: str, wrong: str
) -> None:
    assert format_cards(mistake(turn(history, hand))) == wrong


def test_only_a_certain_moon_excuses_a_mistake() -> None:
    certain = turn(CLUBS_GONE, "3C AD KD QD AH KH QH JH AS KS")
    likely = turn(CLUBS_GONE, "3C AD KD QD AH KH QH TH AS KS")
    assert leads_dead_suit(certain) == ()
    assert format_cards(leads_dead_suit(likely)) == "3C"


def test_counts_misses_and_chances() -> None:
    views = [turn(f"{ONE_SCORER} 5H JD 7S", "9H 2H 8S 9S TS JS")]
    assert mistakes.count(normal, views)["lets a moon through"] == (1, 1)
    assert mistakes.count(hard, views)["lets a moon through"] == (0, 1)
    assert mistakes.count(hard, views)["takes a queen that it could duck"] == (0, 0)


def test_hard_takes_the_queen_to_stop_a_finished_moon() -> None:
    view = turn(f"{HEARTS_GONE} TD QS 3D", "QD 4D 9C JC 4S 5S 6S 7S")
    assert str(hard.choose_play(view)) == "QD"


def test_hard_keeps_a_queen_that_would_finish_a_moon() -> None:
    assert str(hard.choose_play(turn(f"{HEARTS_GONE} AS", "QS 4S 9C JC 4D 5D 6D 7D"))) == "4S"


def test_a_seed_fixes_the_positions() -> None:
    views = list(mistakes.positions(2, "a"))
    assert len(views) == 2 * 52
    assert views == list(mistakes.positions(2, "a")) != list(mistakes.positions(2, "b"))
