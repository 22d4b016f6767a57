"""The always-high players, and how often they get past a level."""

import pytest
from positions import OPENING, turn

from benchmarks.always_high import moon_rate
from hearts.ai import hard
from hearts.engine.cards import format_cards
from tools.styles import VARIANTS

HAND = "5C 9C KC 4S 8S AS 2H 3H 9H TH JH QH"


@pytest.mark.parametrize(
    ("history", "cards"), [("5S", "AS AS AS"), ("5D", "AS 4S 4S"), ("AH", "QH QH 2H")]
)
def test_each_variant_plays_low_when_it_should(history: str, cards: str) -> None:
    view = turn(f"{OPENING} {history}", HAND)
    assert format_cards(player.choose_play(view) for player in VARIANTS.values()) == cards


def test_passes_its_lowest_cards() -> None:
    assert format_cards(VARIANTS["always high"].choose_pass(turn(OPENING, HAND))) == "2H 3H 4S"


@pytest.mark.parametrize("name", VARIANTS)
def test_seldom_gets_past_hard(name: str) -> None:
    assert moon_rate(VARIANTS[name], hard, 60, "test").mean < 0.05
