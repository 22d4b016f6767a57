"""The brute-force judge of certain losses, and how they are counted."""

from dataclasses import replace

from positions import TWO_SCORERS, turn

from benchmarks.certain_losses import count, late_turns
from hearts import Level, opponent
from hearts.engine.cards import format_cards
from hearts.engine.rules import Rules
from tools.brute_force import losing_cards

# Seat 3 is taking the trick, and the queen would carry it past the end.
VIEW = replace(
    turn(f"{TWO_SCORERS} AD 2D 3D", "4H QS 9C TC JC 2S 3S 4S 5S 6S"), scores=(10, 20, 50, 90)
)


def test_finds_the_losing_card() -> None:
    assert format_cards(losing_cards(VIEW)) == "QS"
    assert losing_cards(replace(VIEW, rules=Rules(jack=True))) == ()


def test_counts_only_turns_with_both_kinds_of_card() -> None:
    views = [VIEW, replace(VIEW, scores=(0, 0, 0, 0)), replace(VIEW, scores=(10, 20, 60, 99))]
    assert count(opponent(Level.NORMAL), views) == (1, 1)
    assert count(opponent(Level.HARD), views) == (0, 1)


def test_looks_only_at_rounds_that_can_end_the_game() -> None:
    assert {view.number for view in late_turns("test", Rules(rounds=2))} == {2}
