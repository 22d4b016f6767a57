"""Expert's network with no safeguards, to show what they add: python -m benchmarks.bare

Run as a command, it speaks the bot protocol.
"""

import sys

from hearts.ai import expert
from hearts.ai.expert.encoding import pack_play
from hearts.ai.expert.weights import loaded
from hearts.ai.weight_files import policy_file
from hearts.cli.bot import run_bot
from hearts.engine.cards import DECK, Card, Cards
from hearts.engine.view import SeatView


class Bare:
    """Plays whatever the network scores highest."""

    def choose_pass(self, view: SeatView) -> Cards:
        """Expert's pass, which has no safeguards."""
        return expert.choose_pass(view)

    def choose_play(self, view: SeatView) -> Card:
        """The legal card with the highest score."""
        scores = loaded(policy_file(view.rules)).scores(pack_play(view))
        return DECK[max(scores, key=scores.__getitem__)]


if __name__ == "__main__":
    run_bot(Bare(), sys.stdin.buffer, sys.stdout)
