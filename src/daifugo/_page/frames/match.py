"""What a match adds to the frames of its rounds."""

from __future__ import annotations

from ..._game.match import Match
from ..._rules import Rules
from ..documents.fields import Data
from ..documents.friends import Entry, entry_id
from ..documents.results import key_of
from ..documents.save import Save
from ..person import PERSON
from .rules import titles_of
from .table import Scoreboard


def scoreboard_of(match: Match) -> Scoreboard:
    final = match.standings if match.is_over else ()
    return Scoreboard(len(match.rounds), match.rules.total_rounds, match.round_scores, final)


def describe_match(save: Save, friends: list[Entry]) -> Data:
    facts = {name: getattr(save, name) for name in ("id", "level", "day", "counted", "hinted")}
    others = [entry for entry in friends if entry.id != entry_id(key_of(save.id))]
    return facts | {"target": describe_target(others, save.level), "has_friends": bool(others)}


def describe_target(people: list[Entry], level: str) -> Data | None:
    """The score to beat: the best that counts at this level. The people come best first."""
    best = best_at(people, level)
    return {"name": best.name, "total": best.total} if best else None


def best_at(people: list[Entry], level: str) -> Entry | None:
    return next((entry for entry in people if entry.level == level and entry.takes_a_place), None)


def describe_people(people: list[Entry], own: Entry | None, rules: Rules) -> list[Data]:
    titles = titles_of(rules.seats)
    totals = [entry.total for entry in people if entry.takes_a_place]
    return [
        {name: getattr(entry, name) for name in ("name", "level", "total", "hinted", "counted")}
        | {
            "place": sum(n > entry.total for n in totals) if entry.takes_a_place else None,
            "rounds": [{"place": place, "title": titles[place]} for place in entry.places],
            "is_own": own is not None and entry.id == own.id,
        }
        for entry in people
    ]


def describe_waiting(save: Save, friends: list[Entry]) -> Data:
    return describe_match(save, friends) | {
        "total": save.match.scores[PERSON],
        "is_begun": save.stake is not None,
        "round": len(save.match.rounds),
        "rounds": save.match.rules.total_rounds,
    }
