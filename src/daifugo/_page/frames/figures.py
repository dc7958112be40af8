"""What the records and the history show."""

from __future__ import annotations

import heapq

from ...cpu import LEVELS
from .. import protocol
from ..documents.records import Records
from ..documents.results import Result, Scoring
from ..documents.save import OWN_TABLE
from .phrase import say
from .rules import describe_placing, describe_scoring, titles_of

_RECENT = 20
_USUAL_SEATS = 4


def figures_by_table(
    records: Records, seats_now: int, today: str
) -> dict[str, dict[str, protocol.Figures]]:
    """By the number of seats, if it is the usual, in play or played before, and then by level."""
    counted = [result for result in records.results() if result.counted]
    sizes = sorted({_USUAL_SEATS, seats_now, *(result.scoring.seats for result in counted)})
    tables: dict[int, dict[str, list[Result]]] = {
        seats: {level: [] for level in LEVELS} for seats in sizes
    }
    for result in counted:
        tables[result.scoring.seats][result.level].append(result)
    return {
        str(seats): {level: _figures(results, seats, today) for level, results in levels.items()}
        for seats, levels in tables.items()
    }


def _figures(results: list[Result], seats: int, today: str) -> protocol.Figures:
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
                "scoring": describe_scoring(scoring),
                "played": len(alike),
                "best": max(alike),
                "average": sum(alike) / len(alike),
            }
            for scoring, alike in totals.items()
        ],
        "recent": [describe_result(result, today) for result in results[-_RECENT:]],
    }


def describe_result(result: Result, today: str) -> protocol.Result:
    placing = describe_placing(result.place, result.scoring.seats)
    return {
        "place": placing["place"],
        "title": placing["title"],
        "id": result.id,
        "at": result.at,
        "level": result.level,
        "seats": result.scoring.seats,
        "total": result.total,
        "hinted": result.hinted,
        "counted": result.counted,
        "accuracy": result.accuracy,
        "day": result.day,
        "day_name": day_name(result.day, today) if result.day else None,
        "par": result.par,
    }


def describe_history(records: Records, today: str) -> list[protocol.Result]:
    """Every match that can be watched again, the latest first."""
    plain = [describe_result(result, today) for result, _ in reversed(records.replays().values())]
    aside: list[protocol.Result] = [
        {**describe_result(kept.result, today), "venue": venue_name(kept.venue)}
        for kept in reversed(records.side_matches.values())
    ]
    return list(heapq.merge(plain, aside, key=lambda result: -result["at"]))


def venue_name(venue: str | None) -> protocol.Phrase:
    if venue is None:
        return say("history.other_table")
    return say("rivals.table") if venue == OWN_TABLE else say(f"journey.table.{venue}.name")


def day_name(day: str, today: str) -> protocol.Phrase:
    return say("daily.today", day=day) if day == today else say("daily.of", day=day)
