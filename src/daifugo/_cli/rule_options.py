"""The options that choose the rules, for every command that deals cards."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from .._rules import MAX_SEATS, MIN_SEATS, PRESETS, SWITCHES, Rules

_NUMBERS = ("seats", "jokers", "rounds_per_set", "sets", "bonus")


def seats_in(arguments: Sequence[str] | None) -> int:
    """Read ahead, since --points takes one number for each seat, and players may follow it."""
    parser = argparse.ArgumentParser(prog="daifugo", add_help=False, allow_abbrev=False)
    choices = range(MIN_SEATS, MAX_SEATS + 1)
    parser.add_argument("--seats", type=int, choices=choices, default=Rules.seats)
    return int(parser.parse_known_args(arguments)[0].seats)


def add_to(command: argparse.ArgumentParser, seats: int) -> None:
    command.epilog = f"switches: {', '.join(SWITCHES)}"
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


def rules_from(options: argparse.Namespace) -> Rules:
    if both := sorted({*options.on} & {*options.off}):
        raise ValueError(f"{both[0]} cannot be both on and off")
    given = {name: getattr(options, name) for name in (*_NUMBERS, "points")}
    changes = {name: value for name, value in given.items() if value is not None}
    changes |= dict.fromkeys(options.on, True) | dict.fromkeys(options.off, False)
    return Rules.preset(options.rules).replace(**changes)
