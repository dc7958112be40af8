"""Checks every claim of the coach's hints, and of its reasons for mistakes, on the real engine.

The four levels play each other, and every seat asks for a hint at each free decision. Prints
Markdown tables, and exits with 1 if a claim is false.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Sequence

from daifugo import review
from daifugo._rules import PRESETS
from tests.support.coach_audit import NO_FACT, Audit
from tests.support.rounds import TABLES


def report(audits: dict[str, Audit]) -> None:
    def row(name: str, cells: Sequence[object]) -> None:
        print(f"| {name} | {' | '.join(map(str, cells))} |")

    mistakes = sum((audit.mistakes for audit in audits.values()), Counter[str]())
    columns = [*(audit.hints for audit in audits.values()), mistakes]
    row("Reason", [*(f"Hints, `{table}`" for table in audits), "Mistakes"])
    print("|---" * (len(columns) + 1) + "|")
    for reason in review.REASONS[1:]:
        name = f"`{reason}`" + ", that is, none" * (reason == NO_FACT)
        row(name, [f"{column[reason] / max(1, column.total()):.1%}" for column in columns])
    row("Checked", [f"{column.total():,}" for column in columns])
    faults = [fault for audit in audits.values() for fault in audit.faults]
    blocks = sum((audit.blocks for audit in audits.values()), Counter[bool]())
    print(f"\nFalse claims: {len(faults)}", *faults, sep="\n")
    print(f"Blocks after which the seat went out in that trick: {blocks[True]} of {blocks.total()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=2000, help="at least, for each table")
    parser.add_argument("--table", action="append", choices=TABLES, help="default: the presets")
    options = parser.parse_args()
    audits = {table: Audit() for table in options.table or PRESETS}
    for table, audit in audits.items():
        for number in range(options.hints):
            if audit.hints.total() < options.hints:
                audit.play(table, number)
    report(audits)
    sys.exit(any(audit.faults for audit in audits.values()))


if __name__ == "__main__":
    main()
