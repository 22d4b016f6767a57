"""Seeded tables of every kind, played over a bad connection."""

import os
import random
from unittest.mock import patch

from hearts.engine.rules import STANDARD, Rules
from tools.lossy import LossyTable

RULES: tuple[str, ...] = (
    "rounds-1",
    "rounds-2,jack",
    "rounds-4",
    "to-25,no-pass",
    "to-25,moon-subtracts,play-off",
)
RULES += ("rounds-2,partners", "rounds-1,players-3", "rounds-2,players-5", "rounds-1,players-6")
# At each device
PEOPLE: tuple[tuple[int, ...], ...] = (
    (1, 1),
    (1, 1, 1),
    (1, 1, 1, 1),
    (2, 1),
    (1, 2),
    (2, 2),
    (1, 2, 1),
    (1, 2, 1, 1),
)
PEOPLE += ((1, 1, 1, 1, 1), (2, 2, 2, 1), (1, 1, 3))
FAULTS = 0.1


def lossy_game(seed: int) -> LossyTable:
    """A finished table, with seeded deals. One in 25 is standard, and one in 4 has two games."""
    rules = Rules.parse(RULES[seed % len(RULES)]) if seed % 25 else STANDARD
    with patch.object(os, "urandom", random.Random(seed).randbytes):
        table = LossyTable(
            seed, PEOPLE[seed % len(PEOPLE)], rules, FAULTS, games=1 if seed % 4 else 2
        )
        table.play()
    return table
