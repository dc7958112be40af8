"""Rank the bots of a folder at mixed tables. A bot is code, and runs with your rights."""

from __future__ import annotations

import argparse
import sys
from functools import partial
from pathlib import Path

from .. import arena
from . import tournaments

SUMMARY = "rank a folder of bots"


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("folder", type=Path, metavar="FOLDER", help="each .py file in it is a bot, but for _*.py")
    add(
        "--with",
        dest="others",
        action="append",
        default=[],
        metavar="PLAYER",
        help="also enter one of the arena's players, such as hard; may be repeated",
    )
    tournaments.add_to(command, deals=400, time_limit=2)


def run(options: argparse.Namespace) -> None:
    # A dot begins the files that macOS adds to an archive.
    files = [path for path in options.folder.iterdir() if not path.name.startswith(("_", "."))]
    entrants = {path.stem: str(path) for path in files if path.suffix == ".py"}
    if not entrants:
        raise ValueError(f"there is no .py file in {options.folder}")
    for player in options.others:
        if entrants.setdefault(player, player) != player:
            raise ValueError(f"--with {player} has the name of {entrants[player]}: rename the file")
    if others := sorted(path.name for path in files if path.suffix != ".py"):
        print(f"Not .py files, so not entered: {', '.join(others)}", file=sys.stderr)
    tournaments.play_and_print(options, partial(arena.league, entrants), is_noisy=True)
