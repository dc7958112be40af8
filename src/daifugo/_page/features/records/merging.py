"""Joining two devices' results. It gives the same list, in the same order, on both."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from math import inf
from typing import Any

from .results import Result

_LEARNT = ("luck", "day", "par", "accuracy", "bouts", "rounds_won", "revolutions")
"""What one copy of a result may know, and the other not."""


def told_apart(own: list[Result], theirs: list[Result]) -> tuple[list[Result], list[Result]]:
    """Where one match was played to two ends, one keeps its id, and the other gets a new one."""
    first: dict[str, Result] = {}
    for result in chain(own, theirs):
        if result.id not in first or result.ending < first[result.id].ending:
            first[result.id] = result

    def renamed(result: Result) -> Result:
        is_first = result.ending == first[result.id].ending
        return result if is_first else result._replace(id=result.parted_id)

    return [*map(renamed, own)], [*map(renamed, theirs)]


def merged(own: list[Result], theirs: list[Result]) -> list[Result]:
    """Each result once. The two must have been told apart."""
    results = {result.id: result for result in own}
    for result in theirs:
        results[result.id] = _combined(results.get(result.id, result), result)
    # Wrong clocks cannot upset the order of a side that has them all.
    orders = ([result.id for result in side] for side in (own, theirs))
    order = max(orders, key=lambda ids: (len(ids), ids))
    if len(order) < len(results):
        times = _times(own), _times(theirs)
        order = sorted(results, key=lambda key: (min(each.get(key, inf) for each in times), key))
    return settled(results[key] for key in order)


def settled(results: Iterable[Result]) -> list[Result]:
    """Of the results on the same deals one counts: the earliest without a hint, if there is any."""
    listed = list(results)
    claims = sorted((each for each in listed if each.counted), key=_claim, reverse=True)
    best = {result.deals: result for result in claims}
    return [
        each._replace(counted=False) if each.counted and best[each.deals] is not each else each
        for each in listed
    ]


def _claim(result: Result) -> tuple[bool, int, str]:
    return result.hinted, result.at, result.id


def _combined(one: Result, other: Result) -> Result:
    if one == other:
        return one
    known: dict[str, Any] = {
        name: max({getattr(one, name), getattr(other, name)} - {None}, default=None)
        for name in _LEARNT
    }
    later = max(one, other, key=lambda each: each.is_capped)
    return later._replace(at=min(one.at, other.at), counted=one.counted or other.counted, **known)


def _times(results: list[Result]) -> dict[str, float]:
    """Whatever a wrong clock said, each came before the one after it."""
    times, later = {}, inf
    for result in reversed(results):
        later = times[result.id] = min(result.at, later - 1)
    return times
