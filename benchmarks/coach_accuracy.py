"""The accuracy that the coach gives each level, when the four play each other.

Prints a Markdown table: the mean of the rounds' accuracy, with a 95% interval.
"""

from __future__ import annotations

import argparse
from collections import Counter
from statistics import fmean

from daifugo import cpu
from daifugo._rules import PRESETS
from daifugo.arena._statistics import margin_of
from tests.support.coach_accuracy import accuracies, reviews_by_level
from tests.support.rounds import TABLES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--table", action="append", choices=TABLES, help="default: the presets")
    options = parser.parse_args()
    tables = {name: reviews_by_level(name, options.rounds) for name in options.table or PRESETS}
    headers = [*(f"`{name}`" for name in tables), "Good finds", "Mistakes and blunders"]
    print(f"| Level | {' | '.join(headers)} |\n{'|---' * (len(headers) + 1)}|")
    for level in cpu.LEVELS:
        scores = (accuracies(reviews[level]) for reviews in tables.values())
        cells = [f"{fmean(each):.1f} ± {margin_of(each):.1f}" for each in scores]
        grades = Counter(d.grade for t in tables.values() for r in t[level] for d in r.decisions)
        free = grades.total() - grades["forced"]
        shares = (grades["great"] / free, (grades["mistake"] + grades["blunder"]) / free)
        print(f"| `{level}` | {' | '.join([*cells, *(f'{share:.0%}' for share in shares)])} |")


if __name__ == "__main__":
    main()
