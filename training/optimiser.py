"""Muon for the weight matrices, and Adam for biases and output layers."""

from typing import Any

import torch
from torch import Tensor, nn


class Optimiser:
    def __init__(self, network: nn.Module) -> None:
        self._parameters = list(network.parameters())
        matrices = [p for p in self._parameters if p.dim() == 2 and len(p) > 1]
        others = [p for p in self._parameters if p.dim() < 2 or len(p) == 1]
        self._parts = (
            torch.optim.Muon(
                matrices, weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(others, fused=True),
        )

    def step(self, loss: Tensor, rate: float) -> None:
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._parameters, 1.0, foreach=True)
        for part in self._parts:
            part.param_groups[0]["lr"] = rate
            part.step()
            part.zero_grad()

    def state_dict(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, states: list[dict[str, Any]]) -> None:
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)
