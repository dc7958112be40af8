"""What the records and the history show."""

from __future__ import annotations

from ..._rules import Rules
from ...cpu import LEVELS
from ..documents.fields import Data
from ..documents.records import Records
from ..documents.results import Result, Scoring

_RECENT = 20


def summarize(records: Records) -> Data:
    counted = [result for result in records.results() if result.counted]
    return {
        "levels": {
            level: _figures([result for result in counted if result.level == level])
            for level in LEVELS
        },
        "history": [_brief(result) for result, _ in reversed(records.replays().values())],
    }


def _figures(results: list[Result]) -> Data:
    totals: dict[Scoring, list[int]] = {}
    for result in results:
        totals.setdefault(result.scoring, []).append(result.total)
    places = [result.place for result in results]
    return {
        "played": len(results),
        "titles": [places.count(place) for place in range(Rules.seats)],
        "formats": [
            {
                "scoring": scoring.to_data(),
                "played": len(alike),
                "best": max(alike),
                "average": sum(alike) / len(alike),
            }
            for scoring, alike in totals.items()
        ],
        "recent": [_brief(result) for result in results[-_RECENT:]],
    }


def _brief(result: Result) -> Data:
    names = ("id", "at", "level", "place", "total", "hinted", "counted")
    return {name: getattr(result, name) for name in names}
