"""Plays seeded games between friends over a bad connection, and measures a guest's traffic."""

import os
import random
from argparse import ArgumentParser
from unittest.mock import patch

from benchmarks.lossy import LossyTable
from hearts.engine.rules import STANDARD, Rules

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
# MQTT's header and topic, a WebSocket frame, a TLS record, and TCP/IP with an acknowledgement.
OVERHEAD_BYTES = 45 + 8 + 22 + 2 * 52
TRAFFIC_GAMES = 10
A_PERSONS_PACE = 4000  # milliseconds for each move


def lossy_game(seed: int) -> LossyTable:
    """A finished table, with seeded deals. One in 25 is standard, and one in 4 has two games."""
    rules = Rules.parse(RULES[seed % len(RULES)]) if seed % 25 else STANDARD
    with patch.object(os, "urandom", random.Random(seed).randbytes):
        table = LossyTable(
            seed, PEOPLE[seed % len(PEOPLE)], rules, FAULTS, games=1 if seed % 4 else 2
        )
        table.play()
    return table


def main() -> None:
    """Print the counts."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    wrong = wrong_standings = leaks = reloads = messages = 0
    for table in map(lossy_game, range(games)):
        wrong, leaks = wrong + table.disagreements(), leaks + len(table.leaks)
        wrong_standings += table.wrong_standings()
        reloads += table.reloads
        messages += sum(map(len, table.traffic.values()))
    print(f"{games:,} tables, {messages:,} messages, {reloads:,} reloads")
    print(f"Seats with a wrong score: {wrong}. Devices with wrong standings: {wrong_standings}.")
    print(f"Messages with a hidden card: {leaks}.")
    for seed in range(TRAFFIC_GAMES):
        with patch.object(os, "urandom", random.Random(seed).randbytes):
            table = LossyTable(seed, (1, 1, 1, 1), STANDARD, 0, A_PERSONS_PACE)
            rounds = len(table.play().rounds)
        most = max(sum(sizes) + OVERHEAD_BYTES * len(sizes) for sizes in table.traffic.values())
        print(f"{rounds} rounds in {table.time / 60_000:.0f} min: {most / 1000:.0f} kB a guest")


if __name__ == "__main__":
    main()
