"""What the records and the history show."""

from __future__ import annotations

from ...._rules import Rules
from ....cpu import LEVELS
from ...core.phrase import say
from ...core.protocol import Phrase
from ...table.rules import describe_placing, describe_scoring, titles_of
from ...table.scoring import Scoring
from ..match import VENUES, Save
from . import protocol
from .records import Records
from .results import ELSEWHERE, Result

_RECENT = 20


def figures_by_table(records: Records, seats_now: int) -> dict[str, dict[str, protocol.Figures]]:
    """Of plain matches, by level. The sizes are the usual one, that in play, and those played."""
    counted = [result for result in records.results() if result.counted and not result.venue]
    sizes = sorted({Rules.seats, seats_now, *(result.scoring.seats for result in counted)})
    tables: dict[int, dict[str, list[Result]]] = {
        seats: {level: [] for level in LEVELS} for seats in sizes
    }
    for result in counted:
        tables[result.scoring.seats][result.level].append(result)
    return {
        str(seats): {level: _figures(results, seats) for level, results in levels.items()}
        for seats, levels in tables.items()
    }


def _figures(results: list[Result], seats: int) -> protocol.Figures:
    totals: dict[Scoring, list[int]] = {}
    for result in results:
        totals.setdefault(result.scoring, []).append(result.total)
    places, recent = [result.place for result in results], results[-_RECENT:]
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
        "recent": [describe_placing(result.place, seats) for result in recent],
        # Hints would flatter it.
        "accuracies": [e.accuracy for e in recent if e.accuracy is not None and not e.hinted],
    }


def describe_result(result: Result, today: str) -> protocol.Result:
    tags = [day_name(result.day, today)] if result.day else []
    tags += [VENUES.get(result.venue, VENUES[ELSEWHERE])] if result.venue else []
    return {
        **describe_placing(result.place, result.scoring.seats),
        "id": result.id,
        "at": result.at,
        "level": result.level,
        "seats": result.scoring.seats,
        "total": result.total,
        "tags": tags + caveats(result.hinted, result.counted),
        "may_be_sent": not result.venue,
    }


def day_name(day: str, today: str) -> Phrase:
    return say("daily.today", day=day) if day == today else say("daily.of", day=day)


def caveats(hinted: bool, counted: bool) -> list[Phrase]:
    return [say("history.hinted")] * hinted + [say("history.uncounted")] * (not counted)


def places_in(save: Save) -> tuple[int, ...]:
    """The person's, by round."""
    return tuple(round_.standings.index(save.owner) for round_ in save.match.rounds)


def versus(topic: str, total: int, other: int) -> Phrase:
    outcome = "beaten" if total > other else "tied" if total == other else "missed"
    return say(f"{topic}.versus.{outcome}", n=other, gap=other - total)
