"""What Expert's choices cost where other players got it: python -m benchmarks.blind_spots

In each position, every card is played out over deals that fit what the seat has seen, with the
network in all seats. Half of those deals pick the best card, and the other half say how far it is
ahead of the network's own, so that luck does not count as a cost. It needs the `training` extra.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from zlib import crc32

import numpy as np
import torch

from hearts import Player, Round, SeatView, legal_plays, move, opponent
from hearts.ai import expert
from hearts.ai.expert import weights
from hearts.ai.expert.encoding import card_id, pack_play, stand_in
from hearts.ai.expert.network import Network
from hearts.ai.weight_files import policy_file
from hearts.cli.matches import Estimate
from hearts.cli.progress import ProgressBar
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Cards
from hearts.engine.certainty import has_every_point
from hearts.engine.chance import Chance
from hearts.engine.round import deal_round
from hearts.engine.rules import STANDARD, Rules
from hearts.engine.shape import FOUR_SEATS
from hearts.engine.tricks import winning_play
from tools.styles import VARIANTS, AtRandom
from training.drills import THREAT_POINTS
from training.export import restored
from training.matches import scores_after
from training.model import Scorer
from training.positions import cards_in, redealt, standing_of


def tables() -> dict[str, list[Player]]:
    """Who reached the positions. None of them depends on the network."""
    normal = opponent("normal")
    return {
        "random": [AtRandom()] * 4,
        "Normal": [normal] * 4,
        "always high": [VARIANTS["always high"], normal, normal, normal],
        "odd passes": [AtRandom(normal)] * 4,
    }


def moon_on(view: SeatView) -> int | None:
    """The seat whose moon is under way, if any."""
    seat = max(FOUR_SEATS.seats, key=view.points.__getitem__)
    is_on = view.points[seat] >= THREAT_POINTS and view.points[seat] != QUEEN_OF_SPADES.points
    return seat if is_on and has_every_point(view, seat) else None


def spades_into_the_queen(view: SeatView) -> Cards:
    """The A♠ and K♠, if they follow with the queen known to be behind, and a low one could."""
    if not view.trick or view.trick[0].card.suit is not SPADES or moon_on(view) is not None:
        return ()
    if QUEEN_OF_SPADES not in view.unseen or not {*view.holders(QUEEN_OF_SPADES)} <= {
        *view.yet_to_play
    }:
        return ()
    legal, winning = legal_plays(view), winning_play(view.trick).card
    high = tuple(card for card in legal if card.beats(QUEEN_OF_SPADES) and card.beats(winning))
    return high if min(legal) < QUEEN_OF_SPADES else ()


QUEEN_BEHIND = "a high spade, and the queen behind"
# A position is of the first kind that fits it.
KINDS: dict[str, Callable[[SeatView], object]] = {
    QUEEN_BEHIND: spades_into_the_queen,
    "another seat's moon is on": lambda view: moon_on(view) not in (None, view.seat),
    "its own moon is on": lambda view: moon_on(view) == view.seat,
    "the jack is out": lambda view: view.rules.jack and JACK_OF_DIAMONDS in view.hand + view.unseen,
    "it holds the queen": lambda view: QUEEN_OF_SPADES in view.hand,
    "it passed the queen": lambda view: QUEEN_OF_SPADES in {*view.passed} & {*view.unseen},
    "the queen is out": lambda view: QUEEN_OF_SPADES in view.unseen,
    "the queen is gone": lambda view: sum(view.points) < 26,
}


def positions(seed: str, each: int) -> Iterator[tuple[str, str, Round]]:
    """So many real choices of each kind from each table, and at most one of a kind from a deal."""
    for source, table in tables().items():
        wanted, number = dict.fromkeys(KINDS, each), 0
        while any(wanted.values()):
            number += 1
            position = deal_round(f"{seed}:{source}", number, rules=Rules(jack=number % 5 == 0))
            found = defaultdict(list)
            while not position.is_over:
                view = position.view(position.turn)
                kind = next((name for name, fits in KINDS.items() if fits(view)), "")
                if view.plays and wanted.get(kind) and pack_play(view).options.bit_count() > 1:
                    found[kind].append(position)
                position = move(position, table[position.turn])
            for kind, choices in found.items():
                wanted[kind] -= 1
                yield source, kind, Chance(f"{seed}:{number}").choice(choices)


def costs(scorer: Scorer, position: Round, deals: int) -> dict[int, float]:
    """For each card on offer, the points that it loses to the best, against the table's mean."""
    cards = [card_id(card) for card in cards_in(pack_play(position.view(position.turn)).options)]
    random = np.random.default_rng(crc32(str(position.plays).encode()))
    scores = scores_after(
        scorer, redealt(position, 2 * deals, random), standing_of(position), cards
    )
    losses = scores[:, :, position.turn] - scores.mean(axis=2)
    halves = losses.reshape(len(cards), 2, deals).mean(axis=2)
    best = halves[halves.argmin(axis=0)[::-1], [0, 1]]
    return dict(zip(cards, (halves - best).mean(axis=1).tolist(), strict=True))


def main() -> None:
    """Print the mean cost of the bare network's choice and of Expert's, by kind and by table."""
    parser = ArgumentParser(description="Measures what Expert's choices cost in others' positions.")
    parser.add_argument("--each", type=int, default=60, help="positions of a kind, from a table")
    parser.add_argument("--deals", type=int, default=50, help="in each half, for each position")
    parser.add_argument("--seed", default="blind", help="`final` is kept for the reported figure")
    parser.add_argument("--weights", type=Path, help="such as training/baseline.bin")
    options = parser.parse_args()
    torch.set_num_threads(1)
    if options.weights:
        weights.provide(policy_file(STANDARD), Network.load(options.weights.read_bytes()))
    network = weights.loaded(policy_file(STANDARD))
    scorer, found, into_queen = restored(network), defaultdict(list), []
    progress = ProgressBar(options.each * len(KINDS) * len(tables()), "positions")
    for source, kind, position in positions(options.seed, options.each):
        view = position.view(position.turn)
        packed = pack_play(view)
        scores, by_card = network.scores(packed), costs(scorer, position, options.deals)
        chosen = max(scores, key=scores.__getitem__), stand_in(packed, expert.choose_play(view))
        for name in (kind, source, "all"):
            found[name].append([by_card[card] for card in chosen])
        if kind == QUEEN_BEHIND:
            into_queen.append([card > card_id(QUEEN_OF_SPADES) for card in chosen])
        progress.advance()
    print("| Positions | Count | Bare network | Expert |")
    for name in (*KINDS, *tables(), "all"):
        cells = (
            "{:.3f} ± {:.3f}".format(*Estimate.of(each)) for each in zip(*found[name], strict=True)
        )
        print(f"| {name} | {len(found[name]):,} |", " | ".join(cells), "|")
    bare, guarded = map(sum, zip(*into_queen, strict=True))
    print(f"High spades into the queen, of {len(into_queen):,}: bare {bare}, Expert {guarded}")


if __name__ == "__main__":
    main()
