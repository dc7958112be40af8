"""The `daifugo` command. A subcommand is a module with a `SUMMARY`, `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import io
import os
import sys
import traceback
from collections.abc import Sequence

from .. import __version__
from ..arena import PlayerError
from . import advise, arena, league, play, review, rule_options

_COMMANDS = {"play": play, "review": review, "advise": advise, "arena": arena, "league": league}


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns 0, or 1 if a player failed, or 2 for bad arguments or input."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can write 大富豪.
    options = _parser(rule_options.seats_in(arguments)).parse_args(arguments)
    # As `python -m` does, so that `my_bot:Player` finds my_bot.py in the current folder.
    sys.path.insert(0, os.getcwd())
    try:
        _COMMANDS[options.command].run(options)
    except PlayerError as error:
        if error.__cause__:
            traceback.print_exception(error.__cause__)
        print(f"daifugo: {error}", file=sys.stderr)
        return 1
    except (ValueError, ImportError, OSError) as error:
        print(f"daifugo: {_cause(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def _parser(seats: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="daifugo", description="Tools for the card game Daifugo.")
    parser.add_argument("--version", action="version", version=f"daifugo {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.SUMMARY, description=module.__doc__)
        module.add_arguments(command)
        if module in (play, arena, league):
            rule_options.add_to(command, seats)
    return parser
