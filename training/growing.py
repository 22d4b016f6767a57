"""Makes a wider network, or one for another table, so that no run starts from nothing."""

import torch
from torch import Tensor

from hearts.ai.expert.features import HOLDING_INPUTS, SEAT_INPUTS
from hearts.ai.expert.forecast import CHANCES
from training.model import Scorer, Widths

NEW_UNIT_GAIN = 0.5


def reseated(scorer: Scorer, size: int) -> Scorer:
    """From a four-seat network. Every seat but the two neighbours starts as the one across."""
    state = scorer.state_dict()
    for name, block in (("overview.weight", SEAT_INPUTS), ("suit_1.weight", HOLDING_INPUTS)):
        state[name] = _with_seats(state[name], block, size, 1 / max(size - 3, 1))
    if len(state["score.bias"]) > CHANCES:
        state["score.weight"] = _with_seats(state["score.weight"].T, 1, size, 1).T
        state["score.bias"] = _with_seats(state["score.bias"], 1, size, 1)
    found = Scorer(size, scorer.widths._replace(score=len(state["score.bias"])))
    found.load_state_dict(state)
    return found


def widened(scorer: Scorer, widths: Widths) -> Scorer:
    """It scores every card as `scorer` does, for nothing reads its new units until it learns to."""
    wide, old = Scorer(scorer.size, widths), scorer.widths
    for name, before in scorer.named_children():
        layer, (inputs, width) = getattr(wide, name), before.weight.shape
        rows = torch.arange(inputs)
        if name == "trunk_1":  # It reads the overview, and then three suits.
            suits = widths.overview + widths.suit_2 * torch.arange(3)[:, None] + rows[: old.suit_2]
            rows = torch.cat([rows[: old.overview], suits.ravel()])
        layer.weight.data *= NEW_UNIT_GAIN
        layer.weight.data[:, :width] = 0
        layer.weight.data[rows, :width] = before.weight.data
        layer.bias.data[:width] = before.bias.data
    return wide


def _with_seats(rows: Tensor, block: int, size: int, share: float) -> Tensor:
    """The rows end with a block for each of three seats. The middle one is repeated or dropped."""
    first, middle, last = rows[: -2 * block], rows[-2 * block : -block], rows[-block:]
    return torch.cat([first, *[share * middle] * (size - 3), last])
