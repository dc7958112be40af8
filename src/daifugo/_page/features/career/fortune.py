"""What each thing earns, in 両. Only what is stored for good earns, so the sum never falls."""

from __future__ import annotations

from ...core.session import Session
from ...table.scoring import Scoring
from ..journey import Journey
from ..puzzles import HELPED, SOLVED, Progress
from ..records import Records, Result

_PURSE = {"easy": 6, "normal": 10, "hard": 14, "master": 20}
"""For a round, in the middle place. The last place takes half of it, and the first half more."""
_DAY = 25
"""Once for each day whose match is finished."""
_PUZZLE = {HELPED: 3, SOLVED: 6}
"""For a shipped one. The person's own roll off their list, and so would their pay."""
_OLD_BOUT = 30
"""The least for a match of which the journey kept a bout, since that may be all that is left."""


def worth(level: str, scoring: Scoring, place: int) -> int:
    rivals = scoring.seats - 1
    return _PURSE[level] * scoring.rounds * (3 * rivals - 2 * place) // (2 * rivals)


def fortune_of(session: Session) -> int:
    records = session[Records]
    matches = sum(n * worth(*outcome) for outcome, n in records.outcomes().items())
    old = sum(_made_up(records.find(key)) for key in session[Journey].bouts)
    puzzles = sum(_PUZZLE.get(mark, 0) for mark in session[Progress].marks.values())
    return matches + old + puzzles + _DAY * len(records.days())


def earned_by(records: Records, result: Result) -> int:
    is_of_a_day = result.day is not None and records.days()[result.day].id == result.id
    return worth(result.level, result.scoring, result.place) + _DAY * is_of_a_day


def matches_of(session: Session) -> int:
    """Finished ones, of every kind."""
    records = session[Records]
    return records.count + sum(not records.find(key) for key in session[Journey].bouts)


def _made_up(result: Result | None) -> int:
    """What an old bout adds to its result. An import that brings the result takes nothing away."""
    return max(0, _OLD_BOUT - (worth(result.level, result.scoring, result.place) if result else 0))
