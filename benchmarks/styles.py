"""How often each style shows its signature, beside the plain level, and what that costs."""

from __future__ import annotations

import argparse
from statistics import fmean

from daifugo import cpu
from daifugo.arena._statistics import margin_of
from tests.support.rounds import TABLES
from tests.support.styles import AT_ANY_TIME, Trial, trials

ROUNDS_A_MATCH = 5


def row(level: str, style: str, deals: tuple[Trial, ...]) -> str:
    plain, styled, plain_in_all, styled_in_all, cost = map(fmean, zip(*deals, strict=True))
    ratio, margin = styled / (plain or float("nan")), margin_of([each.cost for each in deals])
    spread = plain and margin_of([(each.styled - ratio * each.plain) / plain for each in deals])
    in_all = " to ".join(f"{ROUNDS_A_MATCH * rate:.2f}" for rate in (plain_in_all, styled_in_all))
    return (
        f"{level:<8}{style:<15}{ROUNDS_A_MATCH * plain:>6.2f}{ROUNDS_A_MATCH * styled:>8.2f}"
        f"{ratio:>8.2f} ± {spread:.2f}{cost:>+9.3f} ± {margin:.3f}"
    ) + f"   {in_all} at any time" * (style in AT_ANY_TIME)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=cpu.LEVELS[1:])
    parser.add_argument("--style", action="append", choices=cpu.STYLES, help="default: all")
    parser.add_argument("--table", choices=TABLES, default="standard")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    options = parser.parse_args()
    styles = options.style or list(cpu.STYLES)
    numbers = range(options.first, options.first + options.deals)
    by_deal = [list(trials(options.level, styles, options.table, number)) for number in numbers]
    print("Signatures in five rounds, their ratio, and points lost a round, with 95% intervals")
    print(f"{'':<23}{'plain':>6}{'styled':>8}{'ratio':>8}{'cost':>16}")
    for style, deals in zip(styles, zip(*by_deal, strict=True), strict=True):
        print(row(options.level, style, deals))


if __name__ == "__main__":
    main()
