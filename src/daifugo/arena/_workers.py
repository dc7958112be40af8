"""Worker processes on this machine, which never outlive their run.

A ProcessPoolExecutor can neither end a hung job nor tell which job took its worker down.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from time import perf_counter
from typing import Any

from ._acting import Acting
from ._failure import PlayerError, lost_worker
from ._games import Job, Report

# A move that ends a little late is reported by its worker, which knows the position.
_GRACE_SECONDS = 1.0
_SECONDS_BETWEEN_LOOKS = 0.1
_LOADING_SECONDS = 20.0  # Enough to import a large library.


class WorkerTraceback(Exception):
    """A traceback as text, since the real one cannot leave its process."""


def on_workers(workers: int, job: Job, batches: Iterator[range]) -> Generator[Report, None, None]:
    """The report of each batch in order, so that any number of workers meets the same error."""
    queue = enumerate(batches)
    crew: list[_Worker] = []
    try:
        for _, task in zip(range(workers), queue, strict=False):
            crew.append(_Worker(job))
            crew[-1].start()
            crew[-1].assign(*task)
        with _killed_with_this_process(crew):
            yield from _gather(crew, queue)
            for worker in crew:
                worker.dismiss()
    finally:
        _kill(crew)


class _Worker:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._acting = multiprocessing.RawValue(Acting, -1)
        self.line, self._far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(
            target=_serve, args=(job, self._far_end, self._acting)
        )

    def start(self) -> None:
        try:
            self.process.start()
        except (EOFError, ConnectionError):
            raise lost_worker("could not start", 0) from None
        finally:
            self._far_end.close()

    def assign(self, number: int, batch: range) -> None:
        self.number = number
        self._send(batch)

    def dismiss(self) -> None:
        """Give it time to flush what its players wrote."""
        self._send(None)
        self.process.join(timeout=5)

    def report(self) -> Report | Exception:
        try:
            outcome: Report | Exception
            outcome, trace = self.line.recv()
        except (EOFError, OSError):
            raise self._death() from None
        if isinstance(outcome, Exception) and trace:
            outcome.__cause__ = WorkerTraceback(f"\n{trace}")
        return outcome

    def check_clock(self) -> None:
        """Raise PlayerError if its player hangs. All processes share the clock."""
        limit, now = self._job.time_limit, perf_counter()
        is_loading, since = self._acting.is_loading, self._acting.since
        if not (limit and since):
            return
        if is_loading:
            if now - since > (allowed := max(limit, _LOADING_SECONDS)):
                raise self._blame(f"did not load within {allowed:g} s")
        elif now - since > limit + _GRACE_SECONDS:
            raise self._blame(f"did not move within the limit of {limit:g} s")

    def _send(self, batch: range | None) -> None:
        with suppress(OSError):  # It has died, which its next report tells.
            self.line.send(batch)

    def _death(self) -> PlayerError:
        self.process.join(timeout=5)
        code = self.process.exitcode
        how = f"signal {-code}" if code and code < 0 else f"exit status {code}"
        if self._acting.entrant < 0:
            return lost_worker(f"ended with {how} before it played", self._acting.deal)
        return self._blame(f"lost its worker process to {how}")

    def _blame(self, problem: str) -> PlayerError:
        _kill([self])  # So that what it noted holds still.
        job, acting = self._job, self._acting
        name, deal = job.entrants[acting.entrant].name, acting.deal
        if acting.is_loading or not (job.time_limit and acting.since):
            return PlayerError(name, f"{problem} in deal {deal}", deal)
        return PlayerError(name, problem, deal, acting.replayed(job.dealt(deal)).to_json())


def _gather(crew: list[_Worker], queue: Iterator[tuple[int, range]]) -> Iterator[Report]:
    busy: dict[Any, _Worker] = {worker.line: worker for worker in crew}
    outcomes: dict[int, Report | Exception] = {}
    for number in count():
        while number not in outcomes:
            if not busy:
                return
            for worker in busy.values():
                worker.check_clock()
            for line in wait(list(busy), _SECONDS_BETWEEN_LOOKS):
                worker = busy[line]
                outcomes[worker.number] = worker.report()
                if task := next(queue, None):
                    worker.assign(*task)
                else:
                    del busy[line]
        outcome = outcomes.pop(number)
        if isinstance(outcome, Exception):
            raise outcome
        yield outcome


def _kill(crew: list[_Worker]) -> None:
    living = [worker.process for worker in crew if worker.process.is_alive()]
    for process in living:
        process.kill()
    for process in living:
        process.join()


@contextmanager
def _killed_with_this_process(crew: list[_Worker]) -> Iterator[None]:
    """SIGTERM runs no `finally`. A program's own handler is left in charge."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return

    def terminate(*_: object) -> None:
        _kill(crew)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)

    signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _serve(job: Job, line: Connection, acting: Acting) -> None:
    # Ctrl-C is the parent's to handle. SIG_IGN would pass on to the programs that a player runs.
    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while batch := line.recv():
            try:
                line.send((job.play(batch, acting), None))
            except Exception as error:
                cause = error.__cause__ if isinstance(error, PlayerError) else error
                line.send((error, cause and "".join(traceback.format_exception(cause))))


def _exit_with_parent() -> None:
    """For a parent that is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
