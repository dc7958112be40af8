"""Those who have played the same deals, and the score to beat."""

from __future__ import annotations

from ..._rules import Rules
from .. import protocol
from ..documents.friends import Entry
from .phrase import say
from .rules import describe_placing


def best_at(people: list[Entry], level: str) -> Entry | None:
    """The score to beat: the best that counts at this level. The people come best first."""
    return next((entry for entry in people if entry.level == level and entry.takes_a_place), None)


def target_text(target: Entry) -> protocol.Phrase:
    if target.name:
        return say("friends.target_of", n=target.total, who=target.name)
    return say("friends.target", n=target.total)


def describe_people(
    people: list[Entry], own: Entry | None, rules: Rules, level: str
) -> list[protocol.Person]:
    """Anyone who met other CPUs than those of `level` is tagged."""
    totals = [entry.total for entry in people if entry.takes_a_place]

    def describe(entry: Entry) -> protocol.Person:
        is_own = own is not None and entry.id == own.id
        tags = [say("seat.you")] if is_own and entry.name else []
        if entry.level != level:
            tags.append(say("level.cpu", level=entry.level))
        return {
            "name": entry.name,
            "level": entry.level,
            "total": entry.total,
            "hinted": entry.hinted,
            "counted": entry.counted,
            "place": sum(n > entry.total for n in totals) if entry.takes_a_place else None,
            "rounds": [describe_placing(place, rules.seats) for place in entry.places],
            "is_own": is_own,
            "tags": tags + caveats(entry.hinted, entry.counted),
        }

    return [describe(entry) for entry in people]


def caveats(hinted: bool, counted: bool) -> list[protocol.Phrase]:
    return [say("history.hinted")] * hinted + [say("history.uncounted")] * (not counted)
