"""The same rules at a table of another size."""

from __future__ import annotations

from functools import cache

from ..._engine.seating import TITLES
from ..._rules import MAX_POINTS, PRESETS, Rules

Points = tuple[int, ...]


def resized(rules: Rules, seats: int) -> Rules:
    return rules.replace(seats=seats, points=_points_at(rules.points, seats))


@cache
def presets_at(seats: int) -> dict[str, Rules]:
    return {name: resized(rules, seats) for name, rules in PRESETS.items()}


def _steps(points: Points, seats: int) -> Points:
    return tuple(points[-2] * below for below in reversed(range(seats)))


def _points_at(points: Points, seats: int) -> Points:
    """Even steps down to 0 keep their step. Otherwise each title keeps its points."""
    if seats == len(points):
        return points
    if points == _steps(points, len(points)) and _steps(points, seats)[0] <= MAX_POINTS:
        return _steps(points, seats)
    worth = dict(zip(TITLES[len(points)], points, strict=True))
    # A title that is new to the table comes halfway between its neighbours.
    for title, above, below in (
        ("平民", "富豪", "貧民"),
        ("富豪", "大富豪", "平民"),
        ("貧民", "平民", "大貧民"),
    ):
        if title not in worth:
            worth[title] = (worth[above] + worth[below]) // 2
    return tuple(worth[title] for title in TITLES[seats])
