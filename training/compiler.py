"""What numba needs to compile the trainer, and the wheel's own feature code along with it."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import types
from numba.extending import intrinsic, overload_method, register_jitable

from daifugo._values import ranks
from daifugo._values.cards import contains, count, stronger_than
from daifugo.cpu._master import features, hand_features, layout, masks, tells

F = TypeVar("F", bound=Callable[..., Any])
Record = Any
"""One element of a structured array. Compiled code passes it as a bare pointer."""

# Nothing allocates, so reference counting would only slow each call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
# Python never calls these, and their wrappers take long to compile.
_INNER: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_CACHE_LINE = 64


def compiled(function: F) -> F:
    """For a function that only compiled code calls."""
    return register_jitable(**_OPTIONS, **_INNER)(function)


def entry_point(function: F) -> F:
    """For a compiled function that Python calls. Threads can run it side by side."""
    return cast(F, numba.njit(nogil=True, **_OPTIONS)(function))


def aligned_records(dtype: np.dtype[Any], count: int) -> np.recarray[Any, Any]:
    """Zeroed records that start on a cache line."""
    size = dtype.itemsize * count
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(dtype).view(np.recarray)


def _primitive(definition: Callable[..., Any]) -> Callable[..., Any]:
    """For a function that takes its arguments' types, and returns a signature and an emitter."""
    return cast(Callable[..., Any], intrinsic(definition))


@_primitive
def _ones(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@_primitive
def _leading_zeros(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


@overload_method(types.Integer, "bit_count")
def _bit_count(bits: Any) -> Any:
    def bit_count(bits: Any) -> Any:
        return _ones(bits)

    return bit_count


@overload_method(types.Integer, "bit_length")
def _bit_length(bits: Any) -> Any:
    def bit_length(bits: Any) -> Any:
        return 64 - _leading_zeros(bits)

    return bit_length


@overload_method(types.Array, "append", jit_options=_OPTIONS)  # type: ignore[call-arg]
def _append(cells: Any, value: Any) -> Any:
    """Lets an array stand in for a list, with its length in cell 0."""

    def append(cells: Any, value: Any) -> None:
        cells[0] += 1
        cells[cells[0]] = value

    return append


compiled(contains)
compiled(count)
compiled(stronger_than)
for _module in (ranks, masks, tells, layout, hand_features, features):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            compiled(_function)
