"""Those who have played the same deals, and the score to beat."""

from __future__ import annotations

from contextlib import suppress

from ...._game.match import Match
from ...._rules import Rules
from ...._values.errors import RecordError
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.session import Session
from ...table.rules import describe_placing
from ...table.scoring import Scoring
from ..match import Save
from ..records import Records, caveats, key_of
from . import protocol
from .entries import Entry, Friends, entry_id, ranked


def table_for(session: Session, match: Match) -> list[Entry]:
    """The results that links have brought, less the person's own from a version 1 link."""
    table = session[Friends].table_for(match)
    if table and (first := session[Records].first_on(match)):
        return [entry for entry in table if entry != Entry.of_total(first.level, first.total)]
    return table


def rivals_of(session: Session, save: Save) -> list[Entry]:
    """The other results on its deals, the best first."""
    table = table_for(session, save.match) if save.is_plain else []
    return [entry for entry in table if entry.id != entry_id(key_of(save.id))]


def people_on(
    session: Session, match: Match, own: Entry | None = None
) -> tuple[list[Entry], Entry | None]:
    """Those who have played these deals, and the person's entry: their first try, or `own`."""
    first = session[Records].first_on(match)
    if first and first.scoring == Scoring.of(match.rules) and not (own and own.is_of(first)):
        own = Entry.of(first)
        with suppress(RecordError):  # Its rounds are no longer kept.
            own = Entry.of(*session[Records].replay(first.id))
    return ranked(table_for(session, match), own), own


def best_at(people: list[Entry], level: str) -> Entry | None:
    """The score to beat. The people come best first."""
    return next((entry for entry in people if entry.is_placed_at(level)), None)


def target_text(target: Entry) -> Phrase:
    if target.name:
        return say("friends.target_of", n=target.total, who=target.name)
    return say("friends.target", n=target.total)


def describe_people(
    people: list[Entry], own: Entry | None, rules: Rules, level: str
) -> list[protocol.Person]:
    """Anyone who met other CPUs than those of `level` is tagged, and takes no place."""
    totals = [entry.total for entry in people if entry.is_placed_at(level)]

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
            "place": sum(n > entry.total for n in totals) if entry.is_placed_at(level) else None,
            "rounds": [describe_placing(place, rules.seats) for place in entry.places],
            "is_own": is_own,
            "tags": tags + caveats(entry.hinted, entry.counted),
        }

    return [*map(describe, sorted(people, key=lambda entry: not entry.is_placed_at(level)))]
