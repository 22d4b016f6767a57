"""Rounds a trained network to whole numbers, in the format that the game loads; and back."""

import struct
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import torch

from hearts.ai.expert.features import OVERVIEW_HEAD, SEAT_INPUTS
from hearts.ai.expert.network import LANE_ZERO, MAGIC, UNIT, WEIGHT_ZERO, Network
from training.model import Scorer, Widths

# Its weights for the inputs that it never had are zero, so it plays as it did then.
BASELINE = Path(__file__).with_name("baseline.bin")


def load_scorer(checkpoint: Path) -> Scorer:
    """The card-scoring network in a checkpoint, without any critic."""
    saved = torch.load(checkpoint)["network"]
    own = {k.removeprefix("scorer."): v for k, v in saved.items() if k.startswith("scorer.")}
    scorer = Scorer(
        _seats(len(own["overview.weight"])),
        Widths(*(len(own[f"{name}.bias"]) for name in Widths._fields)),
    )
    scorer.load_state_dict(own)
    return scorer


def restored(network: Network) -> Scorer:
    """A trainable float network with the weights of one of the game's integer networks."""
    widths = Widths(*(getattr(network, name).width for name in Widths._fields))
    scorer = Scorer(_seats(len(network.overview.rows)), widths)
    for name, layer in network._asdict().items():
        bias = np.array(layer.unpack(0))
        matrix = np.array([layer.unpack(row) for row in layer.rows]) - bias
        dense = getattr(scorer, name)
        dense.weight.data.copy_(torch.from_numpy(matrix / UNIT))
        dense.bias.data.copy_(torch.from_numpy((bias - LANE_ZERO) / UNIT**2))
    return scorer


def _seats(overview_inputs: int) -> int:
    return (overview_inputs - OVERVIEW_HEAD) // SEAT_INPUTS


@cache
def baseline() -> Scorer:
    """The Expert that today's is measured against: that of commit 1ec667e."""
    return restored(Network.load(BASELINE.read_bytes()))


def quantised(scorer: Scorer) -> bytes:
    """The bytes of a weights file for the game, with each weight rounded to 16 bits."""
    parts = []
    for name in Network._fields:
        layer = getattr(scorer, name)
        weights = np.rint(layer.weight.detach().numpy() * UNIT).astype(np.int64)
        if np.abs(weights).max() >= WEIGHT_ZERO:
            raise ValueError(f"a weight in {name} is too large for 16 bits")
        stored = (weights + WEIGHT_ZERO).ravel()
        parts += [
            struct.pack("<2H", *weights.shape),
            np.rint(layer.bias.detach().numpy() * UNIT * UNIT).astype("<i4").tobytes(),
            # Low bytes apart from high ones, which are nearly all alike and compress well.
            (stored & 255).astype(np.uint8).tobytes(),
            (stored >> 8).astype(np.uint8).tobytes(),
        ]
    return MAGIC + zlib.compress(b"".join(parts), 9)
