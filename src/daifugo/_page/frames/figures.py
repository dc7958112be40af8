"""What the records and the history show."""

from __future__ import annotations

from ..._rules import MAX_SEATS, MIN_SEATS
from ...cpu import LEVELS
from ..documents.fields import Data
from ..documents.records import Records
from ..documents.results import Result, Scoring
from .rank import describe_rank
from .rules import titles_of

_RECENT = 20


def summarize(records: Records) -> Data:
    """The figures by the number of seats, and then by level."""
    counted = [result for result in records.results() if result.counted]
    tables: dict[int, dict[str, list[Result]]] = {
        seats: {level: [] for level in LEVELS} for seats in range(MIN_SEATS, MAX_SEATS + 1)
    }
    for result in counted:
        tables[result.scoring.seats][result.level].append(result)
    return {
        "tables": {
            seats: {level: _figures(results, seats) for level, results in levels.items()}
            for seats, levels in tables.items()
        },
        "history": [describe_result(each) for each, _ in reversed(records.replays().values())],
        "rank": describe_rank(records),
    }


def _figures(results: list[Result], seats: int) -> Data:
    totals: dict[Scoring, list[int]] = {}
    for result in results:
        totals.setdefault(result.scoring, []).append(result.total)
    places = [result.place for result in results]
    return {
        "played": len(results),
        "titles": titles_of(seats),
        "places": [places.count(place) for place in range(seats)],
        "formats": [
            {
                "scoring": scoring.to_data(),
                "played": len(alike),
                "best": max(alike),
                "average": sum(alike) / len(alike),
            }
            for scoring, alike in totals.items()
        ],
        "recent": [describe_result(result) for result in results[-_RECENT:]],
    }


def describe_result(result: Result) -> Data:
    names = ("id", "at", "level", "place", "total", "hinted", "counted", "accuracy", "day", "par")
    seats = result.scoring.seats
    title = titles_of(seats)[result.place]
    return {name: getattr(result, name) for name in names} | {"seats": seats, "title": title}
