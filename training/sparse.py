"""A network layer that skips its zeros, for PyTorch on a CPU.

Two thirds of the network's inputs and activations are zero, which a dense matrix product cannot
use, and PyTorch's sparse products gain only below a few percent.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
import torch
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from torch import Tensor

from training.arrays import Array

# A layer's width is a multiple of this many floats. Up to four such vectors are summed at once.
VECTOR = 32
# Inputs go in blocks, each with one bit mask of those that count.
BLOCK = 64
# So many rows at a time stay in the processor's cache.
ROWS = 128


def layer(inputs: Tensor, weight: Tensor, start: Tensor, owners: Array) -> Tensor:
    """`start[owners] + inputs.relu() @ weight`. The inputs may be floats or bytes."""
    return _Layer.apply(inputs, weight, start, owners)


class _Layer(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, inputs: Tensor, weight: Tensor, start: Tensor, owners: Array
    ) -> Tensor:
        context.save_for_backward(inputs, weight)
        context.owners, context.starts = owners, len(start)
        values, out = inputs.detach().numpy(), start.detach().numpy().take(owners, axis=0)
        _multiply(values, _row_masks(values, False), weight.detach().numpy(), out)
        return torch.from_numpy(out)

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor | None, Tensor, Tensor, None]:
        values, weight = (each.detach().numpy() for each in context.saved_tensors)
        slopes, of_weight, of_inputs = slope.contiguous().numpy(), np.zeros_like(weight), None
        _multiply(values.T, _column_masks(values), slopes, of_weight)
        if context.needs_input_grad[0]:
            of_inputs = torch.from_numpy(_slopes_of_inputs(values, weight.T.copy(), slopes))
        of_start = _sums_by_owner(slopes, context.owners, context.starts)
        return of_inputs, torch.from_numpy(of_weight), torch.from_numpy(of_start), None


def _row_adder(vectors: int) -> Callable[..., None]:
    """Makes `add(out, row, column, left, first, mask, tile)`, which Numba cannot vectorise itself.

    For each bit `n` of the mask, that adds `left[row, first + n] * tile[n]` to `out[row, column:]`,
    keeping the sums in registers.
    """
    real, count = ir.FloatType(), ir.IntType(64)
    vector, lanes = ir.VectorType(real, VECTOR), ir.VectorType(ir.IntType(32), VECTOR)

    def generate(context: Any, code: Any, signature: Any, arguments: Any) -> None:
        _, row, column, _, first, mask, _ = arguments

        def address(argument: int, *indices: Any) -> Any:
            kind = signature.args[argument]
            array = context.make_array(kind)(context, code, arguments[argument])
            return cgutils.get_item_pointer(context, code, kind, array, indices)

        def vectors_at(pointer: Any) -> list[Any]:
            start = code.bitcast(pointer, vector.as_pointer())
            return [code.gep(start, [count(index)]) for index in range(vectors)]

        targets = vectors_at(address(0, row, column))
        sums = [cgutils.alloca_once_value(code, code.load(each, align=4)) for each in targets]
        remaining = cgutils.alloca_once_value(code, mask)
        with cgutils.for_range(code, code.ctpop(mask)):
            bits = code.load(remaining)
            code.store(code.and_(bits, code.sub(bits, count(1))), remaining)
            lowest = code.cttz(bits, cgutils.true_bit)
            value = code.load(address(3, row, code.add(first, lowest)))
            value = context.cast(code, value, signature.args[3].dtype, numba.float32)
            spread = code.insert_element(vector(None), value, count(0))
            spread = code.shuffle_vector(spread, spread, lanes(None))
            for total, source in zip(sums, vectors_at(address(6, lowest, count(0))), strict=True):
                product = code.fmul(spread, code.load(source, align=4), flags=["contract"])
                code.store(code.fadd(code.load(total), product, flags=["contract"]), total)
        for total, target in zip(sums, targets, strict=True):
            code.store(code.load(total), target, align=4)

    def typed(
        _typing: Any, out: Any, row: Any, column: Any, left: Any, first: Any, mask: Any, tile: Any
    ) -> Any:
        return numba.void(out, row, column, left, first, mask, tile), generate

    adder: Callable[..., None] = intrinsic(typed)
    return adder


_add_one, _add_two, _add_three, _add_four = map(_row_adder, (1, 2, 3, 4))
_kernel: Callable[[Callable[..., Any]], Callable[..., Any]] = numba.njit(cache=True)


@_kernel
def _multiply(left: Array, masks: Array, right: Array, out: Array) -> None:
    """Add `left @ right` to `out`, using only the entries of `left` that `masks` marks."""
    if out.shape[1] % VECTOR:
        raise ValueError("a layer's width must be a multiple of 32")
    tile = _aligned_tile()
    for top in range(0, len(out), ROWS):
        for block in range(len(masks)):
            first, column = block * BLOCK, 0
            while column < out.shape[1]:
                rest = (out.shape[1] - column) // VECTOR
                vectors = 3 if rest in (5, 6) else min(rest, 4)
                _copy(right[first : first + BLOCK], column, vectors * VECTOR, tile)
                for row in range(top, min(top + ROWS, len(out))):
                    if vectors == 4:
                        _add_four(out, row, column, left, first, masks[block, row], tile)
                    elif vectors == 3:
                        _add_three(out, row, column, left, first, masks[block, row], tile)
                    elif vectors == 2:
                        _add_two(out, row, column, left, first, masks[block, row], tile)
                    else:
                        _add_one(out, row, column, left, first, masks[block, row], tile)
                column += vectors * VECTOR


@_kernel
def _aligned_tile() -> Array:
    """Room for a block's weights. A vector that straddles two cache lines takes two loads."""
    room = np.empty(BLOCK * 4 * VECTOR + 16, np.float32)
    start = -np.int64(room.ctypes.data) % 64 // 4
    return room[start : start + BLOCK * 4 * VECTOR].reshape(BLOCK, 4 * VECTOR)


@_kernel
def _copy(rows: Array, column: int, width: int, tile: Array) -> None:
    for row in range(len(rows)):
        source, target = rows[row, column : column + width], tile[row]
        for index in range(len(source)):
            target[index] = source[index]


@_kernel
def _row_masks(values: Array, with_negatives: bool) -> Array:
    """By block of columns, and by row: a bit for each value that counts."""
    masks = np.empty((-(-values.shape[1] // BLOCK), len(values)), np.int64)
    for row in range(len(values)):
        for block in range(len(masks)):
            part, mask = values[row, block * BLOCK : (block + 1) * BLOCK], 0
            for index in range(len(part)):
                mask |= ((part[index] > 0) | (with_negatives & (part[index] < 0))) << index
            masks[block, row] = mask
    return masks


@_kernel
def _column_masks(values: Array) -> Array:
    """By block of rows, and by column: a bit for each value above zero."""
    masks = np.zeros((-(-len(values) // BLOCK), values.shape[1]), np.int64)
    for row in range(len(values)):
        source, target, bit = values[row], masks[row // BLOCK], 1 << row % BLOCK
        for index in range(len(source)):
            target[index] |= bit if source[index] > 0 else 0
    return masks


@_kernel
def _slopes_of_inputs(values: Array, weight: Array, slopes: Array) -> Array:
    out = np.zeros(values.shape, np.float32)
    _multiply(slopes, _row_masks(slopes, True), weight, out)
    flat, before = out.ravel(), values.ravel()
    for index in range(len(flat)):
        flat[index] *= np.float32(before[index] > 0)
    return out


@_kernel
def _sums_by_owner(rows: Array, owners: Array, count: int) -> Array:
    sums = np.zeros((count, rows.shape[1]), np.float32)
    for row in range(len(rows)):
        source, target = rows[row], sums[owners[row]]
        for index in range(len(source)):
            target[index] += source[index]
    return sums
