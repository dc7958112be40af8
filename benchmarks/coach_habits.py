"""Which habit the coach names, for bots that are given one and for the levels.

Each player is a bot with seeds of its own. Prints a Markdown table of what the players are told
after so many matches.
"""

from __future__ import annotations

import argparse
from collections import Counter

from daifugo import cpu
from daifugo.review._habits import costliest
from tests.support.coach_habits import URGES, tally_of


def told(habits: list[str | None]) -> str:
    return ", ".join(f"{name or 'none'} {n}" for name, n in Counter(habits).most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4, help="of each kind")
    parser.add_argument("--share", type=float, default=0.75)
    parser.add_argument("--seed", type=int, default=1000, help="the first match's")
    parser.add_argument("--bot", action="append", choices=[*URGES, "careless", *cpu.LEVELS])
    options = parser.parse_args()
    print("| Bot | After 3 matches | After 10 |\n" + "|---" * 3 + "|")
    starts = [options.seed + 10 * player for player in range(options.players)]
    for bot in options.bot or [*URGES, "careless", "normal", "master"]:
        players = [[tally_of(bot, at + n, options.share) for n in range(10)] for at in starts]
        cells = [told([costliest(each[:n]) for each in players]) for n in (3, 10)]
        print(f"| `{bot}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
