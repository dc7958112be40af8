"""A progress bar on standard error: tqdm's where it is installed, and else a counter."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(deals: int, *, shown: bool) -> Iterator[Callable[[int], object]]:
    """Yields a function to call with the number of deals finished so far."""
    if not shown:
        yield lambda finished: None
        return
    try:
        tqdm = importlib.import_module("tqdm").tqdm
    except ImportError:
        tqdm = _Counter
    bar = tqdm(total=deals, unit="deal")
    try:
        yield lambda finished: bar.update(finished - bar.n)
    finally:
        bar.close()


class _Counter:
    def __init__(self, total: int, unit: str) -> None:
        self.n, self._goal = 0, f"{total} {unit}s"

    def update(self, finished: int) -> None:
        self.n += finished
        print(f"\r{self.n} of {self._goal}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        print(file=sys.stderr)
