"""The `daifugo` command."""

from __future__ import annotations

import argparse
import os
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path

from .. import arena, cpu
from .._rules import MAX_SEATS, MIN_SEATS, PRESETS, SWITCHES, Rules
from ..arena._plot import check_matplotlib

_NUMBERS = ("seats", "jokers", "rounds_per_set", "sets", "bonus")
_PLOT_FORMATS = (".png", ".svg", ".pdf")


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns 0, or 1 if a player failed, or 2 for bad arguments."""
    options = _parser(_seats_in(arguments)).parse_args(arguments)
    try:
        _run_arena(options)
    except arena.PlayerError as error:
        if error.__cause__:
            traceback.print_exception(error.__cause__)
        print(f"daifugo: {error}", file=sys.stderr)
        return 1
    except (ValueError, ImportError, OSError) as error:
        print(f"daifugo: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _run_arena(options: argparse.Namespace) -> None:
    if options.plot:
        _check_plot_path(options.plot)
    # As `python -m` does, so that `my_bot:Player` finds my_bot.py in the current folder.
    sys.path.insert(0, os.getcwd())
    result = arena.run(
        options.players,
        deals=options.deals,
        rules=_rules(options),
        matches=options.matches,
        seed=options.seed,
        workers=options.workers,
        progress=sys.stderr.isatty() if options.progress is None else options.progress,
    )
    print(result.to_json() if options.json else result)
    if options.plot:
        result.plot().savefig(options.plot, dpi=150)


def _check_plot_path(path: Path) -> None:
    """Fail before a long run, not after it."""
    check_matplotlib()
    if path.suffix.lower() not in _PLOT_FORMATS:
        raise ValueError(f"the plot's name must end in {', '.join(_PLOT_FORMATS)}: {path}")
    if not path.parent.is_dir():
        raise ValueError(f"the plot's folder does not exist: {path.parent}")


def _rules(options: argparse.Namespace) -> Rules:
    if both := sorted({*options.on} & {*options.off}):
        raise ValueError(f"{both[0]} cannot be both on and off")
    given = {name: getattr(options, name) for name in (*_NUMBERS, "points")}
    changes = {name: value for name, value in given.items() if value is not None}
    changes |= dict.fromkeys(options.on, True) | dict.fromkeys(options.off, False)
    return Rules.preset(options.rules).replace(**changes)


def _seats_in(arguments: Sequence[str] | None) -> int:
    """Read ahead, since --points takes one number for each seat, and players may follow it."""
    parser = argparse.ArgumentParser(prog="daifugo", add_help=False, allow_abbrev=False)
    choices = range(MIN_SEATS, MAX_SEATS + 1)
    parser.add_argument("--seats", type=int, choices=choices, default=Rules.seats)
    return int(parser.parse_known_args(arguments)[0].seats)


def _parser(seats: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="daifugo", description="Tools for the card game Daifugo.")
    command = parser.add_subparsers(dest="command", required=True).add_parser(
        "arena",
        help="measure players against each other",
        description="Play each deal from every seat, and report points with 95% intervals.",
        epilog=f"switches: {', '.join(SWITCHES)}",
    )
    add = command.add_argument
    add(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=f"{', '.join(cpu.LEVELS)} or module:Player; two (one against the rest) or one a seat",
    )
    add("--deals", type=int, default=1000, metavar="N", help="how many deals (default: 1000)")
    add("--matches", action="store_true", help="play a whole match for each deal, not one round")
    add("--seed", type=int, default=0, metavar="N", help="picks the deals (default: 0)")
    add("--workers", type=int, metavar="N", help="how many processes (default: one a core)")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--plot", type=Path, metavar="FILE", help="also save a plot as .png, .svg or .pdf")
    add("--progress", action=argparse.BooleanOptionalAction, help="default: on in a terminal")

    add = command.add_argument_group("rules").add_argument
    add("--rules", choices=PRESETS, default="standard", help="the preset to start from")
    for flag in ("on", "off"):
        add(
            f"--{flag}",
            action="append",
            default=[],
            choices=SWITCHES,
            metavar="SWITCH",
            help=f"turn a switch {flag}; may be repeated",
        )
    for name in _NUMBERS:
        add(f"--{name.replace('_', '-')}", type=int, metavar="N")
    add("--points", type=int, nargs=seats, metavar="N", help="by place, first place first")
    return parser
