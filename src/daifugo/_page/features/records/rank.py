"""級位 and 段位, from the results alone. docs/rank.md has the method."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...core.phrase import say
from ...core.protocol import Phrase
from ...table.scoring import Scoring
from . import protocol
from .records import Records
from .results import Result

STEP = 100
"""The points from one rank to the next."""
_KYUS = _DANS = 10
_TOP = (_KYUS + _DANS) * STEP - 1
_STRENGTH = {"easy": -200, "normal": 650, "hard": 1100, "master": 1450}
"""The rating that breaks even against each level, fitted to the levels' play against each other."""
_CEILING = {"easy": 999, "normal": 1699, "hard": _TOP, "master": _TOP}
_SCALE = 400
"""The lead that multiplies the odds of taking a point by e."""
_GAIN = 2400
_FIRST_WEIGHT, _LAST_WEIGHT = 15, 125
"""How many rounds the past counts for against a new match: few at first, for a quick climb."""
_LARGEST_CHANGE = 200
_RECENT = 30
_RESULTS_READ = 500
"""Of each level. Older ones have long lost their weight, and a lifetime of them is slow to read."""


class Change(NamedTuple):
    id: str
    before: int
    after: int
    expected: float | None
    """The total that would have left the rating as it was. None if no total could move it."""


def changes(results: Iterable[Result]) -> Iterator[Change]:
    """What each result does to the rating, which starts at 0."""
    rating, weight = 0, _FIRST_WEIGHT
    for result in results:
        before, ceiling = rating, _CEILING[result.level]
        least, _, most = _totals(result.scoring)
        # A rank won at a stronger table is not at stake at a weaker one.
        if least == most or rating > ceiling:
            yield Change(result.id, rating, rating, None)
            continue
        rounds, expected = result.scoring.rounds, _expected(result, rating)
        change = round(_GAIN * rounds / weight * (result.total - expected) / (most - least))
        gain = 0 if _is_held_back(result) else _LARGEST_CHANGE
        rating = max(0, min(rating + min(max(change, -_LARGEST_CHANGE), gain), ceiling))
        weight = min(weight + rounds, _LAST_WEIGHT)
        yield Change(result.id, before, rating, expected)


def rating_of(records: Records) -> int:
    found = list(changes(records.rated(_RESULTS_READ)))
    return found[-1].after if found else 0


def describe_rank(records: Records) -> protocol.Rank:
    """The rank now, with the rating after each of the latest matches."""
    ratings = [change.after for change in changes(records.rated(_RESULTS_READ))]
    ceilings = {level: rank_at(ceiling) for level, ceiling in _CEILING.items() if ceiling < _TOP}
    recent: list[protocol.Rating] = [
        {"rating": rating, "rank": rank_at(rating)} for rating in ratings[-_RECENT:]
    ]
    return {**_standing(ratings[-1] if ratings else 0), "recent": recent, "ceilings": ceilings}


def describe_change(records: Records, result: Result) -> tuple[protocol.RankChange, list[Phrase]]:
    """What one result did to the rank, and the figure behind that."""
    found = list(changes(records.rated(_RESULTS_READ)))
    now = found[-1].after if found else 0
    unmoved = Change(result.id, now, now, None)
    _, before, after, expected = next((each for each in found if each.id == result.id), unmoved)
    note = None
    if not result.is_rated:
        note = say("rank.rule")
    elif after >= _CEILING[result.level] < _TOP:
        note = say("rank.at_ceiling", level=result.level)
    elif _is_held_back(result) and result.total > (expected or 0):
        note = say("rank.last_place")
    change: protocol.RankChange = {
        **_standing(after),
        "kind": "rank",
        "change": None if expected is None else after - before,
        "steps": after // STEP - before // STEP,
        "note": note,
    }
    return change, [] if note or expected is None else [say("rank.expected", n=f"{expected:.1f}")]


def _is_held_back(result: Result) -> bool:
    return result.is_capped and result.place == result.scoring.seats - 1


def _expected(result: Result, rating: int) -> float:
    least, even, most = _totals(result.scoring)
    share = (even - least) / (most - least)
    # Between equals, a point of luck adds about a point to the total.
    luck = (result.luck or 0) / 10 / (most - least) / (share * (1 - share))
    lead = math.log(share / (1 - share)) + (rating - _STRENGTH[result.level]) / _SCALE + luck
    return least + (most - least) * (1 + math.tanh(lead / 2)) / 2


def _totals(scoring: Scoring) -> tuple[int, float, int]:
    """The least, the average and the most that a match can give."""
    rounds, points, bonus = scoring.rounds, scoring.points, scoring.sets * scoring.bonus
    even = (rounds * sum(points) + bonus) / scoring.seats
    return rounds * points[-1], even, rounds * points[0] + bonus


def _standing(rating: int) -> protocol.Standing:
    is_top = rating + STEP > _TOP
    return {
        "rank": rank_at(rating),
        "next": None if is_top else rank_at(rating + STEP),
        "points": rating % STEP,
        "step": STEP,
    }


def rank_at(rating: int) -> int:
    """-10 to -1 for 10級 to 1級, and 1 to 10 for 初段 to 十段."""
    step = rating // STEP - _KYUS
    return step if step < 0 else step + 1
