"""Holding JSON to the protocol's types."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from types import UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)


def faults(value: object, kind: Any, path: str = "") -> Iterator[str]:
    """Where a value departs from a type. A dict's `_others` is the type of its unlisted keys."""
    origin, parts = _parts_of(kind)
    if origin in (Union, UnionType, NotRequired):
        if all(any(faults(value, part)) for part in parts):
            yield from min(([*faults(value, part, path)] for part in parts), key=len)
    elif type(value) is dict and is_typeddict(kind):
        fields, needed = _fields_of(kind)
        yield from (f"{path}.{name} is missing" for name in needed - value.keys())
        for name, each in value.items():
            yield from faults(each, fields.get(name, fields.get("_others")), f"{path}.{name}")
    elif type(value) is dict and origin is dict:
        for each in value.values():
            yield from faults(each, parts[1], f"{path}.*")
    elif type(value) is list and origin in (list, Sequence):
        for each in value:
            yield from faults(each, parts[0], f"{path}[]")
    elif type(value) is list and origin is tuple and len(value) == len(parts):
        for each, part in zip(value, parts, strict=True):
            yield from faults(each, part, path)
    elif not (value in parts if origin is Literal else _is_a(value, kind)):
        yield f"{path} is no {getattr(kind, '__name__', kind)}"


def _is_a(value: object, kind: Any) -> bool:
    return kind in (object, type(value)) or (kind, type(value)) == (float, int)


@cache
def _parts_of(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(kind), get_args(kind)


@cache
def _fields_of(kind: Any) -> tuple[dict[str, Any], set[str]]:
    fields = get_type_hints(kind, include_extras=True)
    return fields, {name for name, each in fields.items() if get_origin(each) is not NotRequired}
