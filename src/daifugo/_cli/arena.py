"""Play each deal from every seat, and report points with 95% intervals."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path

from .. import arena, cpu
from ..arena._plot import check_matplotlib
from .rule_options import rules_from

SUMMARY = "measure players against each other"
_PLOT_FORMATS = (".png", ".svg", ".pdf")


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=f"{', '.join(cpu.LEVELS)}, a level with a style such as hard/{cpu.STYLES[0]}, "
        "or module:Player; two (one against the rest) or one a seat",
    )
    add("--deals", type=int, default=1000, metavar="N", help="how many deals (default: 1000)")
    add("--matches", action="store_true", help="play a whole match for each deal, not one round")
    add("--seed", type=int, default=0, metavar="N", help="picks the deals (default: 0)")
    add("--workers", type=int, metavar="N", help="how many processes (default: one a core)")
    add("--time-limit", type=float, metavar="SECONDS", help="fail a player that moves slower")
    add("--keep-games", type=Path, metavar="FOLDER", help="also save each game in an empty folder")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--plot", type=Path, metavar="FILE", help="also save a plot as .png, .svg or .pdf")
    add("--progress", action=argparse.BooleanOptionalAction, help="default: on in a terminal")


def run(options: argparse.Namespace) -> None:
    if options.plot:
        _check_plot_path(options.plot)
    if options.keep_games:
        _make_empty_folder(options.keep_games)
    # As `python -m` does, so that `my_bot:Player` finds my_bot.py in the current folder.
    sys.path.insert(0, os.getcwd())
    with _output_to_stderr() if options.json else nullcontext():
        result = arena.run(
            options.players,
            deals=options.deals,
            rules=rules_from(options),
            matches=options.matches,
            seed=options.seed,
            workers=options.workers,
            progress=sys.stderr.isatty() if options.progress is None else options.progress,
            keep_games=bool(options.keep_games),
            time_limit=options.time_limit,
        )
    print(result.to_json() if options.json else result)
    for game in result.games:
        path = options.keep_games / f"deal-{game.deal}-seating-{game.seating}.json"
        path.write_text(game.record, encoding="utf-8")
    if options.plot:
        result.plot().savefig(options.plot, dpi=150)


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


def _make_empty_folder(path: Path) -> None:
    path.mkdir(parents=True, exist_ok=True)
    if any(path.iterdir()):
        raise ValueError(f"the folder for the games is not empty: {path}")
