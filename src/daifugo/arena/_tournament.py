"""Sharing the deals out among workers, and gathering what they report."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import sys
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from itertools import islice
from numbers import Real
from typing import NamedTuple

from .._engine.dealing import seed_or_random
from .._game.round import rules_or_default
from .._rules import Rules
from .._values.errors import excerpt, plain, whole_number
from ._entrants import Entrant, PlayerSpec, enter
from ._failure import lost_worker
from ._games import Job, Report, Tally
from ._progress import progress_bar
from ._results import Result, summarize
from ._workers import on_workers

_Reports = Generator[Report, None, None]

_MOST_DEALS_PER_JOB = 25
_FEWEST_JOBS = 64
_MOST_JOBS_SUBMITTED = 2048  # Enough to keep a large cluster busy.
_MOST_WORKERS_ON_WINDOWS = 61  # It cannot wait for more handles at once.


def run(
    players: Iterable[PlayerSpec] | Mapping[str, PlayerSpec],
    *,
    deals: int = 1000,
    rules: Rules | None = None,
    matches: bool = False,
    seed: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    keep_games: bool = False,
    time_limit: float | None = None,
) -> Result:
    """Play each deal from each seat, so that every player has every seat's cards.

    Of two `players`, the first plays against copies of the second. More players change their
    order round the table from deal to deal. A deal is one first round, or with `matches` a whole
    match. The deals go to `workers` processes, by default one for each core, or to `executor`.
    Raises PlayerError if a player fails, or takes more than `time_limit` seconds over a move.
    """
    plan = checked_plan(deals, workers, executor)
    check_flags(matches=matches, progress=progress, keep_games=keep_games)
    rules = rules_to_play(rules, matches)
    entrants = enter(players, rules.seats)
    lineup = [min(chair, len(entrants) - 1) for chair in range(rules.seats)]
    job = Job(entrants, lineup, rules, seed_or_random(seed), checked_limit(time_limit), keep_games)
    with progress_bar(plan.deals, shown=progress) as show:
        return plan.play(job, show)


class Plan(NamedTuple):
    """How many deals are played, and where."""

    deals: int
    workers: int | None
    executor: Executor | None

    def play(self, job: Job, show: Callable[[int], object]) -> Result:
        """`show` is told how many deals are done."""
        totals, games = [Tally() for _ in job.entrants], []
        with closing(self._reports(job)) as reports:
            for batch, report in zip(_batches(self.deals), reports, strict=True):
                for total, tally in zip(totals, report.tallies, strict=True):
                    total.add(tally)
                games += report.games
                show(batch.stop)
        names = [entrant.name for entrant in job.entrants]
        return summarize(dict(zip(names, totals, strict=True)), games, job.rules, job.seed)

    def _reports(self, job: Job) -> _Reports:
        batches = _batches(self.deals)
        if self.executor is not None:
            return _on_executor(self.executor, job, batches)
        if (workers := _usable_workers(self.workers, job.entrants)) > 1 or _needs_watching(job):
            return on_workers(workers, job, batches)
        return (job.play(batch) for batch in batches)


def checked_plan(deals: int, workers: int | None, executor: Executor | None) -> Plan:
    deals = _checked_count("deals", deals, least=2)
    if workers is not None:
        workers = _checked_count("workers", workers, least=1)
        if executor is not None:
            raise ValueError("give workers or an executor, not both")
        if workers > 1 and sys.platform == "emscripten":
            raise ValueError(f"workers must be 1, not {workers}: Pyodide cannot start processes")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise ValueError(f"executor must be a concurrent.futures.Executor, not {excerpt(executor)}")
    return Plan(deals, workers, executor)


def check_flags(**flags: bool) -> None:
    for name, flag in flags.items():
        if plain(flag) not in (True, False, None):
            raise ValueError(f"{name} must be True or False, not {excerpt(flag)}")


def rules_to_play(rules: Rules | None, matches: bool) -> Rules:
    rules = rules_or_default(rules)
    return rules if matches else rules.replace(rounds_per_set=1, sets=1, bonus=0)


def _checked_count(name: str, value: object, least: int) -> int:
    if (number := whole_number(value)) is None or number < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {excerpt(value)}")
    return number


def checked_limit(limit: object) -> float | None:
    if (seconds := plain(limit)) is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) > 0:
        raise ValueError(f"time_limit must be seconds above 0, or None, not {excerpt(seconds)}")
    return float(seconds)


def _batches(deals: int) -> Iterator[range]:
    """The split ignores the number of workers, so that the result does too."""
    size = max(1, min(_MOST_DEALS_PER_JOB, deals // _FEWEST_JOBS))
    return (range(first, min(first + size, deals)) for first in range(0, deals, size))


def _on_executor(executor: Executor, job: Job, batches: Iterator[range]) -> _Reports:
    waiting: deque[Future[Report]] = deque()
    deal = 0
    try:
        while True:
            for batch in islice(batches, _MOST_JOBS_SUBMITTED - len(waiting)):
                waiting.append(executor.submit(job.play, batch))
            if not waiting:
                return
            report = waiting[0].result()
            waiting.popleft()
            deal += len(report.tallies[0].points)
            yield report
    except BrokenExecutor as error:
        raise lost_worker(f"died at or after deal {deal}", deal) from error
    finally:
        for future in waiting:
            future.cancel()


def _usable_workers(asked: int | None, entrants: list[Entrant]) -> int:
    workers = asked or _cores()
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    stuck = [entrant.name for entrant in entrants if workers > 1 and not _can_travel(entrant)]
    if not stuck:
        return workers
    problem = f"{stuck[0]} cannot be sent to another process; define it at the top of a module"
    if asked:
        raise ValueError(f"{problem}, or pass workers=1")
    warnings.warn(f"using one core, because {problem}", stacklevel=5)
    return 1


def _needs_watching(job: Job) -> bool:
    """Whether even one core's work goes to a worker: only another process can end a hung move."""
    if job.time_limit is None:
        return False
    if sys.platform != "emscripten" and (_forks() or all(map(_can_travel, job.entrants))):
        return True
    problem = "time_limit cannot end a move that hangs, since the players must stay in this process"
    warnings.warn(problem, stacklevel=5)
    return False


def _cores() -> int:
    if sys.platform == "emscripten":
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _can_travel(entrant: Entrant) -> bool:
    try:
        pickled = pickle.dumps(entrant)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    # What a notebook defines reaches a worker only by a fork: there is no file to import.
    is_interactive = not hasattr(sys.modules["__main__"], "__file__")
    return _forks() or not (is_interactive and b"__main__" in pickled)


def _forks() -> bool:
    return multiprocessing.get_context().get_start_method() == "fork"
