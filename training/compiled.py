"""Lets Numba compile the shipped feature code, so that training sees exactly what play does."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable

from hearts.ai.expert import deduction, features, foresight, packed, rows

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile a function with Numba, keeping its signature for the type checker."""
    return cast(F, numba.njit(function, error_model="numpy"))


def inlined(function: F) -> F:
    """The same for one that makes and returns no array, and so need not count references."""
    return cast(F, numba.njit(function, error_model="numpy", forceinline=True, _nrt=False))


def _population_count(_typing: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


_count_bits = intrinsic(_population_count)
overload_method(numba.types.Integer, "bit_count")(lambda value: lambda value: _count_bits(value))
overload_method(numba.types.Integer, "bit_length")(
    lambda value: lambda value: 64 - leading_zeros(value)
)
overload(packed.filled, strict=False)(
    lambda size, value=0: lambda size, value=0: np.full(size, value, np.int64)
)
# Dividing is slow, so these chances are looked up. A suit has 13 cards, and a hand at most 17.
_MISSES = np.array(
    [
        [[deduction.chance_misses(pool, n, min(k, pool)) for k in range(14)] for n in range(18)]
        for pool in range(52)
    ],
    np.int16,
)
overload(deduction.chance_misses, strict=False, jit_options={"forceinline": True, "_nrt": False})(
    lambda pool, drawn, wanted: lambda pool, drawn, wanted: _MISSES[pool, drawn, wanted]
)
_REPLACED = packed.filled, deduction.chance_misses

for _module in (packed, deduction, rows, foresight, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__ and _function not in _REPLACED:
            # Where nothing is allocated, counting references would take most of the time.
            _allocates = _function in (packed.study, deduction.deduce)
            register_jitable(forceinline=True, error_model="numpy", _nrt=_allocates)(_function)
