"""The kinds of mistake that a player makes again and again, and the one that costs the most."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from .._rules import Rules
from .._values.cards import JOKERS
from ._estimates import in_places
from ._outcomes import Outcome
from ._reports import Decision

_LEAST_TIMES, _LEAST_MATCHES = 6, 3
_LEAST_COST = 0.05
"""In places a round."""


def _top(outcome: Outcome) -> int:
    return outcome.strengths(outcome.spent)[-1]


def _clears(outcome: Outcome) -> bool:
    return bool(outcome.meld and outcome.view.state.effects[outcome.meld].cleared_by == "eight_cut")


_ROWS: dict[str, Callable[[Outcome, Outcome], object]] = {
    "passes": lambda made, best: made.passes,
    "spends_joker": lambda made, best: made.spent & JOKERS > best.spent & JOKERS,
    "spends_top": lambda made, best: made.trumps and not best.trumps,
    "spends_eight": lambda made, best: _clears(made) and not _clears(best),
    "breaks_sets": lambda made, best: made.broken and not best.broken,
    "misses_way_out": lambda made, best: made.option.way_out == "missed",
    "plays_high": lambda made, best: best.meld and _top(made) > _top(best),
    "plays_low": lambda made, best: best.meld and _top(made) < _top(best),
}
"""What the move made does and the best does not. A mistake counts for the first row that is true.

A missed way out is a consequence, so it follows the rows that name a cause.
"""
HABITS = tuple(_ROWS)


def habit_in(made: Outcome, best: Outcome) -> str | None:
    if made.view.choices:
        return None
    return next((habit for habit, is_shown in _ROWS.items() if is_shown(made, best)), None)


class Count(NamedTuple):
    """One habit in one match."""

    times: int
    cost: int
    """In hundredths of a place."""
    round: int
    move: int
    """With `round`, where it cost the most."""


class Tally(NamedTuple):
    """One match."""

    rounds: int
    habits: Mapping[str, Count]

    def times(self, habit: str) -> int:
        return self.habits[habit].times if habit in self.habits else 0


def tally(rounds: Sequence[Iterable[Decision]], rules: Rules) -> Tally:
    mistakes: dict[str, list[tuple[float, int, int]]] = {}
    for number, decisions in enumerate(rounds):
        for each in decisions:
            if each.habit:
                mistakes.setdefault(each.habit, []).append((each.loss, number, each.index))
    counts = {}
    for habit, found in mistakes.items():
        cost = round(100 * in_places(math.fsum(loss for loss, _, _ in found), rules))
        counts[habit] = Count(len(found), cost, *max(found)[1:])
    return Tally(len(rounds), counts)


def costliest(matches: Sequence[Tally]) -> str | None:
    """None unless that habit is also frequent, costly, and more than one bad day's."""
    costs = Counter[str]()
    for match in matches:
        costs.update({name: each.cost for name, each in match.habits.items() if name in HABITS})
    for habit, cost in costs.most_common(1):
        times = [match.times(habit) for match in matches if match.times(habit)]
        is_costly = cost / 100 >= _LEAST_COST * sum(match.rounds for match in matches)
        if is_costly and sum(times) >= _LEAST_TIMES and len(times) >= _LEAST_MATCHES:
            return habit
    return None
