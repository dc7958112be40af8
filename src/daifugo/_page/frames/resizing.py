"""The same rules at a table of another size."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ..._engine.seating import TITLES
from ..._rules import MAX_POINTS, PRESETS, Rules

Points = tuple[int, ...]


def resized(rules: Rules, seats: int) -> Rules:
    return rules.replace(seats=seats, points=_points_at(rules.points, seats))


def resized_from_typed(
    rules: Rules, seats: int, typed: Sequence[Points]
) -> tuple[Rules, Sequence[Points]]:
    """`resized`, and the points last typed at each size, the latest last, to pass in next time.

    Sizes are worked out from those, never from each other, so a trip among them loses nothing.
    """
    if not typed or _recalled(typed, rules.seats) != rules.points:
        typed = [*(each for each in typed if len(each) != rules.seats), rules.points]
    return rules.replace(seats=seats, points=_recalled(typed, seats)), typed


@cache
def presets_at(seats: int) -> dict[str, Rules]:
    return {name: resized(rules, seats) for name, rules in PRESETS.items()}


def _recalled(typed: Sequence[Points], seats: int) -> Points:
    """What was typed at this size, with the titles that have been changed since at another."""
    latest = typed[-1]
    own = next((each for each in typed if len(each) == seats), None)
    if own is None or own == _steps(own, seats):
        return _points_at(latest, seats)
    changed = dict(_by_title(latest).items() - _by_title(_points_at(own, len(latest))).items())
    points = tuple(changed.get(title, old) for title, old in zip(TITLES[seats], own, strict=True))
    return points if sorted(points, reverse=True) == list(points) else _points_at(latest, seats)


def _steps(points: Points, seats: int) -> Points:
    return tuple(points[-2] * below for below in reversed(range(seats)))


def _by_title(points: Points) -> dict[str, int]:
    return dict(zip(TITLES[len(points)], points, strict=True))


def _points_at(points: Points, seats: int) -> Points:
    """Even steps down to 0 keep their step. Otherwise each title keeps its points."""
    if seats == len(points):
        return points
    if points == _steps(points, len(points)) and _steps(points, seats)[0] <= MAX_POINTS:
        return _steps(points, seats)
    worth = _by_title(points)
    # A title that is new to the table comes halfway between its neighbours.
    for title, above, below in (
        ("平民", "富豪", "貧民"),
        ("富豪", "大富豪", "平民"),
        ("貧民", "平民", "大貧民"),
    ):
        if title not in worth:
            worth[title] = (worth[above] + worth[below]) // 2
    return tuple(worth[title] for title in TITLES[seats])
