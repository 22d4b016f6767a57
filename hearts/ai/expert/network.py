"""A small neural network in whole numbers, so that it chooses alike on every platform.

Each input's row of weights is packed into one big integer, with a 32-bit lane for each output. A
layer is then one multiply-add for each input that is not zero, which Python does in C.
"""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from hearts.ai.expert import features
from hearts.ai.expert.deduction import deduce
from hearts.ai.expert.packed import PackedView, study
from hearts.ai.expert.rows import ONE
from hearts.engine.shape import BY_SIZE
from hearts.errors import ParseError

MAGIC = b"HEARTS-NET-1"
# Weights and activations are fixed-point numbers with this many bits after the point.
FRACTION_BITS = 10
UNIT = 1 << FRACTION_BITS
MAX_ACTIVATION = 24 * UNIT
# Offsets that let signed sums and weights be stored as unsigned numbers.
LANE_ZERO = 1 << 31
WEIGHT_ZERO = 1 << 15
_INPUTS = {
    "overview": {*map(features.overview_inputs, BY_SIZE)},
    "suit_1": {*map(features.suit_inputs, BY_SIZE)},
    "card_1": {features.CARD_INPUTS},
}


def _lanes(values: Sequence[int]) -> int:
    return int.from_bytes(struct.pack(f"<{len(values)}I", *values), "little")


class Layer(NamedTuple):
    """A fully connected layer. Its outputs are packed in one integer, a 32-bit lane for each."""

    width: int  # the number of outputs
    bias: int  # with LANE_ZERO added, so that no lane goes below zero and borrows
    rows: list[int]  # for each input, its packed weights

    def weigh(self, inputs: Iterable[int]) -> int:
        """The weighted sums of `inputs`, still packed and without the bias."""
        return sum([value * row for value, row in zip(inputs, self.rows, strict=True) if value])

    def unpack(self, total: int) -> tuple[int, ...]:
        """Add the bias to packed sums and split them into outputs, each offset by LANE_ZERO."""
        packed = (total + self.bias).to_bytes(4 * self.width, "little")
        return struct.unpack(f"<{self.width}I", packed)

    def fire(self, inputs: Iterable[int], context: int = 0) -> list[int]:
        """The outputs after ReLU. `context` is packed sums from other layers, added in first."""
        outputs = [
            lane - LANE_ZERO >> FRACTION_BITS if lane > LANE_ZERO else 0
            for lane in self.unpack(self.weigh(inputs) + context)
        ]
        if max(outputs) > MAX_ACTIVATION:
            return [min(output, MAX_ACTIVATION) for output in outputs]
        return outputs


class Network(NamedTuple):
    """The layers that score cards, in the order that a weights file stores them."""

    overview: Layer
    overview_to_suit: Layer
    suit_1: Layer
    suit_2: Layer
    trunk_1: Layer
    trunk_2: Layer
    trunk_to_card: Layer
    suit_to_card: Layer
    card_1: Layer
    card_2: Layer
    score: Layer

    @staticmethod
    def load(data: bytes) -> "Network":
        """The network in the bytes of a weights file."""
        return Network(*read_layers(data))

    def scores(self, view: PackedView) -> dict[int, int]:
        """A score for each card on offer, in UNITs. Higher is better."""
        return {card: outputs[0] for card, outputs in self.outputs(view).items()}

    def outputs(self, view: PackedView) -> dict[int, list[int]]:
        """All of the last layer's outputs for each card on offer, in UNITs."""
        facts = study(view)
        outlook = deduce(view, facts)

        def inputs(describe: Callable[..., int], size: int, *subject: int) -> list[int]:
            """One row, about the table, a suit or a card, in UNITs."""
            row, step = [0] * size, UNIT // ONE
            describe(row, view, facts, outlook, *subject)
            return [value * step for value in row]

        overview = self.overview.fire(inputs(features.describe_overview, len(self.overview.rows)))
        from_overview = self.overview_to_suit.weigh(overview)
        rows = (inputs(features.describe_suit, len(self.suit_1.rows), suit) for suit in range(4))
        suits = [self.suit_2.fire(self.suit_1.fire(row, from_overview)) for row in rows]

        minors = map(int.__add__, suits[0], suits[1])
        trunk = self.trunk_2.fire(self.trunk_1.fire([*overview, *minors, *suits[2], *suits[3]]))
        from_trunk = self.trunk_to_card.weigh(trunk)
        offered = [card for card in range(52) if view.options >> card & 1]
        contexts = {
            suit: from_trunk + self.suit_to_card.weigh(suits[suit])
            for suit in {card // 13 for card in offered}
        }
        outputs = {}
        for card in offered:
            row = inputs(features.describe_card, features.CARD_INPUTS, card)
            hidden = self.card_2.fire(self.card_1.fire(row, contexts[card // 13]))
            lanes = self.score.unpack(self.score.weigh(hidden))
            outputs[card] = [lane - LANE_ZERO >> FRACTION_BITS for lane in lanes]
        return outputs


def read_layers(data: bytes) -> Iterator[Layer]:
    """The layers in a weights file, which is MAGIC followed by zlib data.

    Each layer is its two sizes, its biases, its weights' low bytes and then their high bytes.
    """
    if not data.startswith(MAGIC):
        raise ParseError("these are not Expert's weights")
    try:
        rest = memoryview(zlib.decompress(data[len(MAGIC) :]))
    except zlib.error as error:
        raise ParseError(f"Expert's weights are damaged: {error}") from None
    for name in Network._fields:
        try:
            layer, rest = _read_layer(rest)
        except (struct.error, ValueError):
            raise ParseError(f"Expert's weights are damaged: {name} is cut short") from None
        if name in _INPUTS and len(layer.rows) not in _INPUTS[name]:
            raise ParseError("Expert's weights are from another version of the game")
        yield layer


def _read_layer(data: memoryview) -> tuple[Layer, memoryview]:
    inputs, width = struct.unpack_from("<2H", data)
    biases = struct.unpack_from(f"<{width}i", data, 4)
    start, count = 4 + 4 * width, inputs * width
    lanes = bytearray(4 * count)
    lanes[0::4] = data[start : start + count]
    lanes[1::4] = data[start + count : start + 2 * count]
    zero = _lanes([WEIGHT_ZERO] * width)
    rows = [
        int.from_bytes(lanes[at : at + 4 * width], "little") - zero
        for at in range(0, len(lanes), 4 * width)
    ]
    bias = _lanes([bias + LANE_ZERO for bias in biases])
    return Layer(width, bias, rows), data[start + 2 * count :]
