"""Plays seeded games between friends over a bad connection, and measures a guest's traffic."""

import os
import random
from argparse import ArgumentParser
from unittest.mock import patch

from benchmarks.lossy import LossyTable
from hearts.engine.rules import STANDARD, Rules

RULES = ("rounds-1", "rounds-2,jack", "rounds-4", "to-25,no-pass", "to-25,moon-subtracts,play-off")
PEOPLE = ((1, 1), (1, 1, 1), (1, 1, 1, 1), (2, 1), (1, 2), (2, 2), (1, 2, 1))  # at each device
FAULTS = 0.1
# MQTT's header and topic, a WebSocket frame, a TLS record, and TCP/IP with an acknowledgement.
OVERHEAD_BYTES = 45 + 8 + 22 + 2 * 52
A_PERSONS_PACE = 4000  # milliseconds for each move


def lossy_game(seed: int) -> LossyTable:
    """One finished game, whose deals are fixed by the seed too. One in 25 is a standard one."""
    rules = Rules.parse(RULES[seed % len(RULES)]) if seed % 25 else STANDARD
    with patch.object(os, "urandom", random.Random(seed).randbytes):
        table = LossyTable(seed, PEOPLE[seed % len(PEOPLE)], rules, FAULTS)
        table.play()
    return table


def main() -> None:
    """Print the counts."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    wrong = leaks = reloads = messages = 0
    for table in map(lossy_game, range(games)):
        wrong, leaks = wrong + table.disagreements(), leaks + len(table.leaks)
        reloads += table.reloads
        messages += sum(map(len, table.traffic.values()))
    print(f"{games:,} games, {messages:,} messages, {reloads:,} reloads")
    print(f"Seats with a wrong score: {wrong}. Messages with a hidden card: {leaks}.")
    for seed in range(3):
        table = LossyTable(seed, (1, 1, 1, 1), STANDARD, 0, A_PERSONS_PACE)
        rounds = len(table.play().rounds)
        most = max(sum(sizes) + OVERHEAD_BYTES * len(sizes) for sizes in table.traffic.values())
        print(f"{rounds} rounds in {table.time / 60_000:.0f} min: {most / 1e6:.2f} MB a guest")


if __name__ == "__main__":
    main()
