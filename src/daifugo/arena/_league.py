"""Any number of players, ranked at mixed tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from operator import attrgetter, sub

from .._engine.dealing import seed_or_random
from .._game.record import Row
from .._rules import Rules
from .._values.errors import in_words
from ._entrants import PlayerSpec, named
from ._failure import PlayerError
from ._games import Job
from ._progress import progress_bar
from ._results import Result, Score, Sheet
from ._statistics import margin_of
from ._tournament import check_flags, checked_limit, checked_plan, rules_to_play


def league(
    entrants: Iterable[PlayerSpec] | Mapping[str, PlayerSpec],
    *,
    deals: int = 400,
    rules: Rules | None = None,
    matches: bool = False,
    seed: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    time_limit: float | None = None,
) -> Leaderboard:
    """Rank the entrants. Each plays every deal from every seat, against changing opponents.

    One that fails is set aside, and the league starts again without it. The other arguments are
    those of `run`. A bot is code, and runs with your rights.
    """
    plan = checked_plan(deals, workers, executor)
    check_flags(matches=matches, progress=progress)
    rules, seed, limit = (
        rules_to_play(rules, matches),
        seed_or_random(seed),
        checked_limit(time_limit),
    )
    # By name, so that the order of the list decides nothing.
    playing = {each.name: each for each in sorted(named(entrants), key=attrgetter("name"))}
    if len(playing) < 2:
        raise ValueError(f"a league needs at least two entrants, not {len(playing)}")

    scores: tuple[Score, ...] = ()
    set_aside: dict[str, PlayerError] = {}
    with progress_bar(plan.deals, shown=progress) as show:
        while playing and not scores:
            lineup = _chairs(len(playing), rules.seats)
            job = Job([*playing.values()], lineup, rules, seed, limit, are_untried=True)
            try:
                scores = plan.play(job, show).scores
            except PlayerError as error:
                if not playing.pop(error.player, None):
                    raise  # A worker was lost, through no known entrant's fault.
                set_aside[error.player] = error
    ranked = tuple(sorted(scores, key=attrgetter("mean"), reverse=True))
    return Leaderboard(ranked, rules, plan.deals, seed, set_aside=set_aside)


@dataclass(frozen=True, repr=False)
class Leaderboard(Result):
    """A league's scores, the best first."""

    set_aside: Mapping[str, PlayerError] = field(default_factory=dict, compare=False)
    """The error of each entrant that failed, by its name."""

    @property
    def rounds(self) -> int:
        tables = len(_chairs(len(self.scores), self.rules.seats)) if self.scores else 0
        return tables * self.deals * self.rules.total_rounds

    @property
    def too_close(self) -> list[tuple[str, str]]:
        """The neighbours whose difference, deal by deal, has 0 in its 95% interval."""
        return [
            (above.name, below.name)
            for above, below in pairwise(self.scores)
            if above.mean - below.mean <= margin_of([*map(sub, above.by_deal, below.by_deal)])
        ]

    def rows(self) -> list[Row]:
        """A row for each ranked entrant."""
        close = dict(self.too_close)
        return [
            {"rank": rank, **row, "too_close_to_next": row["player"] in close}
            for rank, row in enumerate(super().rows(), 1)
        ]

    def _data(self) -> dict[str, object]:
        set_aside = [
            {"name": name, "problem": error.problem, "deal": error.deal, "record": error.record}
            for name, error in self.set_aside.items()
        ]
        return super()._data() | {"too_close": self.too_close, "set_aside": set_aside}

    def sheet(self, titles: Sequence[str]) -> Sheet:
        caption, headers, rows, _ = super().sheet(titles)
        close, width = dict(self.too_close), len(str(len(rows)))
        ranked = [
            [f"{rank:{width}} {name}", *cells, "~" * (name in close)]
            for rank, (name, *cells) in enumerate(rows, 1)
        ]
        notes = ["~ cannot be told apart from the player below it."] if close else []
        notes += [_why_set_aside(error) for error in self.set_aside.values()]
        return Sheet(caption, [*headers, ""], ranked, notes)

    def _lineup(self) -> str:
        return f"A league of {len(self.scores)} at tables of {in_words(self.rules.seats)}"


def _chairs(entrants: int, seats: int) -> list[int]:
    """Too few for a table are filled up with copies of them all."""
    return [*range(entrants)] * ceil(seats / entrants)


def _why_set_aside(error: PlayerError) -> str:
    note = f"Set aside: {error.player} {error.problem}"
    view = error.view
    return f"{note}\n  in deal {error.deal}, given: {view.to_text()}" if view else note
