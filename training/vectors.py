"""A layer's worth of floats as one value, so that sums of rows stay in SIMD registers.

The arrays are fields of records, whose shapes are known when compiling. A one-dimensional array
is its own row 0.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types
from numba.extending import models, register_model

from .compiler import primitive

MASK_LANES = 32
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_CACHE_LINE = 64


class Vector(types.Type):
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(f"Vector({lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        floats = ir.VectorType(_FLOAT, vector.lanes)
        super().__init__(manager, vector, floats)  # type: ignore[no-untyped-call]


def aligned_records(dtype: np.dtype[Any], count: int) -> np.recarray[Any, Any]:
    """Zeroed records that start on a cache line."""
    size = dtype.itemsize * count
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(dtype).view(np.recarray)


def _address(context: Any, builder: Any, kind: Any, array: Any, row: Any, lanes: int) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    first = builder.gep(data, [builder.mul(row, row.type(lanes))])
    return builder.bitcast(first, ir.VectorType(_FLOAT, lanes).as_pointer())


def _spread(builder: Any, scalar: Any, like: Any) -> Any:
    first = builder.insert_element(like.type(None), scalar, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, like.type.count)(None))


@primitive
def load(_: Any, array: Any, row: Any) -> Any:
    lanes = array.shape[-1]

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, args[0], args[1], lanes), align=4)

    return Vector(lanes)(array, types.int64), emit


@primitive
def store(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        address = _address(context, builder, array, args[0], args[1], vector.lanes)
        builder.store(args[2], address, align=4)

    return types.none(array, types.int64, vector), emit


@primitive
def zeros_like(_: Any, array: Any) -> Any:
    lanes = array.shape[-1]
    return Vector(lanes)(array), lambda *_: ir.VectorType(_FLOAT, lanes)(None)


@primitive
def add_scaled(_: Any, total: Any, vector: Any, factor: Any) -> Any:
    """total + vector * factor"""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        product = builder.fmul(args[1], _spread(builder, args[2], args[1]), flags=["fast"])
        return builder.fadd(args[0], product, flags=["fast"])

    return total(total, vector, types.float32), emit


@primitive
def relu(_: Any, vector: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        zero = args[0].type(None)
        return builder.select(builder.fcmp_ordered(">", args[0], zero), args[0], zero)

    return vector(vector), emit


@primitive
def dot(_: Any, left: Any, right: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        terms, lanes = builder.fmul(*args), left.lanes
        while lanes > 1:
            lanes //= 2
            halves = (ir.VectorType(_INT, lanes)([*range(at, at + lanes)]) for at in (0, lanes))
            terms = builder.fadd(*[builder.shuffle_vector(terms, terms, half) for half in halves])
        return builder.extract_element(terms, _INT(0))

    return types.float32(left, right), emit


@primitive
def positive_lanes(_: Any, array: Any, block: Any) -> Any:
    """One bit for each positive float in this block of MASK_LANES."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        address = _address(context, builder, array, args[0], args[1], MASK_LANES)
        floats = builder.load(address, align=4)
        signs = builder.fcmp_ordered(">", floats, floats.type(None))
        return builder.zext(builder.bitcast(signs, ir.IntType(MASK_LANES)), ir.IntType(64))

    return types.int64(array, types.int64), emit
