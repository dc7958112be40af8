"""Play each deal from every seat, and report points with 95% intervals."""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path

from .. import arena, cpu
from . import tournaments

SUMMARY = "measure players against each other"


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=f"{', '.join(cpu.LEVELS)}, a level with a style such as hard/{cpu.STYLES[0]}, "
        "module:Bot or file.py:Bot; two (one against the rest) or one a seat",
    )
    tournaments.add_to(command, deals=1000, time_limit=None)
    add("--keep-games", type=Path, metavar="FOLDER", help="also save each game in an empty folder")


def run(options: argparse.Namespace) -> None:
    if options.keep_games:
        _make_empty_folder(options.keep_games)
    play = partial(arena.run, options.players, keep_games=bool(options.keep_games))
    for game in tournaments.play_and_print(options, play).games:
        path = options.keep_games / f"deal-{game.deal}-seating-{game.seating}.json"
        path.write_text(game.to_json(), encoding="utf-8")


def _make_empty_folder(path: Path) -> None:
    path.mkdir(parents=True, exist_ok=True)
    if any(path.iterdir()):
        raise ValueError(f"the folder for the games is not empty: {path}")
