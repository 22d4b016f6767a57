"""Plays seeded games between friends over a bad connection, and measures a guest's traffic."""

import os
import random
from argparse import ArgumentParser
from unittest.mock import patch

from hearts.engine.rules import STANDARD
from tools.lossy import LossyTable
from tools.lossy_games import lossy_game

# MQTT's header and topic, a WebSocket frame, a TLS record, and TCP/IP with an acknowledgement.
OVERHEAD_BYTES = 45 + 8 + 22 + 2 * 52
TRAFFIC_GAMES = 10
A_PERSONS_PACE = 4000  # milliseconds for each move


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
