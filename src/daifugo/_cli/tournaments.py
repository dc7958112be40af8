"""The options and the output that `arena` and `league` share."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path

from ..arena import Result
from ..arena._plot import check_matplotlib
from .rule_options import rules_from

_PLOT_FORMATS = (".png", ".svg", ".pdf")


def add_to(command: argparse.ArgumentParser, *, deals: int, time_limit: float | None) -> None:
    add = command.add_argument
    add("--deals", type=int, default=deals, metavar="N", help=f"how many deals (default: {deals})")
    add("--matches", action="store_true", help="play a whole match for each deal, not one round")
    add("--seed", type=int, default=0, metavar="N", help="picks the deals (default: 0)")
    add("--workers", type=int, metavar="N", help="how many processes (default: one a core)")
    add(
        "--time-limit",
        type=float,
        default=time_limit,
        metavar="SECONDS",
        help=f"fail a player that moves slower (default: {time_limit or 'none'})",
    )
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--plot", type=Path, metavar="FILE", help="also save a plot as .png, .svg or .pdf")
    add("--progress", action=argparse.BooleanOptionalAction, help="default: on in a terminal")


def play_and_print(
    options: argparse.Namespace, play: Callable[..., Result], *, is_noisy: bool = False
) -> Result:
    """`play` is given the options as the keywords of `arena.run`.

    What the players print is kept out of JSON, and if `is_noisy`, out of the table too.
    """
    if options.plot:
        _check_plot_path(options.plot)
    with _output_to_stderr() if options.json or is_noisy else nullcontext():
        result = play(
            deals=options.deals,
            rules=rules_from(options),
            matches=options.matches,
            seed=options.seed,
            workers=options.workers,
            progress=sys.stderr.isatty() if options.progress is None else options.progress,
            time_limit=options.time_limit,
        )
    print(result.to_json() if options.json else result)
    if options.plot:
        result.plot().savefig(options.plot, dpi=150)
    return result


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """The descriptor moves too, for workers that are not forked and programs that a bot runs."""
    sys.stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)


def _check_plot_path(path: Path) -> None:
    """Fail before a long run, not after it."""
    check_matplotlib()
    if path.suffix.lower() not in _PLOT_FORMATS:
        raise ValueError(f"the plot's name must end in {', '.join(_PLOT_FORMATS)}: {path}")
    if not path.parent.is_dir():
        raise ValueError(f"the plot's folder does not exist: {path.parent}")
