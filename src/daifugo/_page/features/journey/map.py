"""The map of the journey, and what its tables add to the match's sheets."""

from __future__ import annotations

from ...core.phrase import say
from ...core.protocol import Phrase
from ...table.rules import describe_rules, titles_of
from ..match import Save
from ..records import key_of
from . import protocol
from .progress import Journey
from .tables import PRIZES, TABLES, Prize, Table


def reached(journey: Journey) -> int:
    """How many tables are cleared in a row from the first."""
    uncleared = (at for at, name in enumerate(TABLES) if not journey.earners(name)[0])
    return next(uncleared, len(TABLES))


def describe_journey(journey: Journey, begun: set[str | None]) -> protocol.Journey:
    at, stars, ladder = reached(journey), len(journey.stars), titles_of(5)[::-1]
    return {
        "stops": [
            _stop(journey, name, "begun" if name in begun else "open" if n <= at else "closed")
            for n, name in enumerate(TABLES)
        ],
        "at": at,
        "title": ladder[at * (len(ladder) - 1) // len(TABLES)],
        "stars": stars,
        "prizes": [_prize(prize, stars) for prize in PRIZES],
    }


def goal_at(name: str) -> Phrase:
    place = TABLES[name].place
    return say(f"journey.goal.{'place' if place else 'first'}", n=place + 1)


def feat_note(journey: Journey, save: Save, name: str) -> list[Phrase]:
    """Between rounds: that the feat is done, or else what it is, while it is yet to earn."""
    table = TABLES[name]
    if table.stars(save.match, save.owner)[2]:
        return [say("journey.feat_done"), _feat(table)]
    return [] if journey.earners(name)[2] else [say("journey.feat_open"), _feat(table)]


def describe_outcome(journey: Journey, save: Save, name: str) -> protocol.Outcome:
    key, total = key_of(save.id), len(journey.stars)
    is_cleared = TABLES[name].stars(save.match, save.owner)[0]
    stars, speaker = _stars(journey, name, key), _speaker(save, TABLES[name].host, is_cleared)
    before = total - sum(star["is_new"] for star in stars)
    return {
        "kind": "outcome",
        "is_cleared": is_cleared,
        "speaker": speaker,
        "stars": stars,
        "prizes": [_prize(prize, total) for prize in PRIZES if before < prize.stars <= total],
    }


def _stop(journey: Journey, name: str, state: protocol.StopState) -> protocol.Stop:
    table = TABLES[name]
    titles = titles_of(len(table.seats))
    return {
        "id": name,
        "state": state,
        "host": table.seats[table.host].character or "",
        "rivals": [
            {"character": seat.character, "level": seat.level, "style": seat.style}
            for seat in table.seats
            if seat.character and seat.level
        ],
        "rules": describe_rules(table.rules),
        "brings": table.brings.split(),
        "opens_as": None if table.opens_as is None else titles[table.opens_as],
        "stars": _stars(journey, name),
    }


def _speaker(save: Save, host: int, is_cleared: bool) -> str:
    """One who has truly lost to the person, or beaten them: the host, if it has."""
    standings = save.match.standings
    place = standings.index(save.owner)
    side = standings[place + 1 :] if is_cleared else standings[:place]
    return save.seats[side[0] if side and host not in side else host].character or ""


def _feat(table: Table) -> Phrase:
    return say(f"feat.{table.feat}.how")


def _stars(journey: Journey, name: str, ended: str = "") -> list[protocol.Star]:
    table = TABLES[name]
    is_sweep = table.points == table.rounds * table.rules.points[0]
    well = say("journey.goal.sweep") if is_sweep else say("journey.goal.points", n=table.points)
    goals = (goal_at(name), well, _feat(table))
    return [
        {"goal": goal, "is_earned": earner is not None, "is_new": earner == ended}
        for goal, earner in zip(goals, journey.earners(name), strict=True)
    ]


def _prize(prize: Prize, total: int) -> protocol.Prize:
    setting, value, stars = prize
    return {"setting": setting, "value": value, "stars": stars, "is_earned": total >= stars}
