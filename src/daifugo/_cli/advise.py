"""Print the coach's advice for one position, and what the best moves are worth."""

from __future__ import annotations

import argparse

from .. import review
from .._by_hand import text
from .._game.view import View

SUMMARY = "ask the coach about one position"
_MOST_MOVES_LISTED = 10


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "position",
        metavar="POSITION",
        help='one line in quotes, like "hand 4 9 K JK; counts 4 6 2 9; table 7"',
    )


def run(options: argparse.Namespace) -> None:
    view = View.from_text(options.position)
    advice, judged = review.advise(view), review.judge(view)
    rows = [(move, f"{points:.2f}") for move, points in judged[:_MOST_MOVES_LISTED]]
    print(text.rules(view.rules))
    print(f"\n{text.position(view)}\n\n{text.advice(advice)}\n")
    print(text.table(("move", "expected points"), rows))
    if len(judged) > len(rows):
        print(f"and {len(judged) - len(rows)} more")
