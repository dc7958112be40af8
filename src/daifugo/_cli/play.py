"""Play a match from seat 0 against the CPUs. Type help at the prompt for the commands."""

from __future__ import annotations

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from .. import cpu
from .._by_hand import play
from .._game.match import Match
from ..arena import PlayerError
from .rule_options import rules_from

SUMMARY = "play a match against the CPUs"


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "opponents",
        nargs="*",
        metavar="PLAYER",
        help="in place of --level, any of the arena's players: one for all seats, or one for each",
    )
    add("--level", choices=cpu.LEVELS, default="normal", help="of the CPUs (default: normal)")
    add("--style", choices=cpu.STYLES, help="of the CPUs, unless they are easy (default: none)")
    add("--seed", type=int, metavar="N", help="picks the deals (default: new ones)")
    add("--save", type=Path, metavar="FILE", help="write the match to a new file, for review")


def run(options: argparse.Namespace) -> None:
    if options.save:
        options.save.touch(exist_ok=False)  # Fail before the match, not after it.
    try:
        match = play(
            options.level,
            style=options.style,
            opponents=options.opponents or None,
            rules=rules_from(options),
            seed=options.seed,
        )
    except (ValueError, PlayerError) as error:
        if options.save and isinstance(error, PlayerError) and error.record:
            _save(Match.from_json(error.record), options.save)
        elif options.save:
            options.save.unlink()  # No match began.
        raise
    if options.save:
        _save(match, options.save)
    elif match.is_over and sys.stdin.isatty():
        with suppress(EOFError):
            _offer_to_save(match)


def _offer_to_save(match: Match) -> None:
    while name := input("To save the match for review, name a file (Enter skips)> ").strip():
        try:
            path = Path(name).expanduser()
            path.touch(exist_ok=False)
            _save(match, path)
            return
        except (OSError, RuntimeError) as error:  # The second is for an unknown ~user.
            print(error)


def _save(match: Match, path: Path) -> None:
    path.write_text(match.to_json(), encoding="utf-8")
    print(f"Saved. For the coach's review: daifugo review {path}")
