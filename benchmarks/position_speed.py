"""How long `View.from_text` takes over lines without suits.

python -m benchmarks.position_speed
"""

from __future__ import annotations

import time
from contextlib import suppress
from random import Random
from statistics import median

from daifugo import View

LINES = 1000
RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
TABLES = ("none", "3", "3 3", "3 3 3", "3 3; lock ♥♠", "♥3; lock", "♠3 4 5", "♠3 4 5 6 7")


def random_line(rng: Random) -> str:
    """Hands of up to 20 cards, often pairs of neighbouring ranks, which have the most suitings."""
    table = rng.choice(TABLES)
    deck = [rank for rank in RANKS for _ in range(rng.choice((2, 4)) - table.count(rank))]
    deck = deck if rng.random() < 0.5 else rng.sample(deck, len(deck))
    size = rng.randint(1, 18)
    hand, played = deck[:size] + ["JK"] * rng.randrange(3), deck[size : rng.randrange(len(deck))]
    cards = f"hand {' '.join(hand)}; played {' '.join(played)}; table {table}"
    return f"{cards}; counts {len(hand)} 1 1"


def milliseconds(line: str) -> float:
    started = time.process_time()
    with suppress(ValueError):  # A line that needs its suits is timed too.
        View.from_text(line)
    return (time.process_time() - started) * 1000


def main() -> None:
    View.from_text("hand 3; counts 1 1 1")  # The first line imports the reader.
    rng = Random(0)
    times = sorted((milliseconds(line), line) for line in (random_line(rng) for _ in range(LINES)))
    print(f"median {median(each for each, _ in times):.1f} ms of {LINES} lines; the slowest:")
    for each, line in times[-3:]:
        print(f"{each:6.1f} ms  {line}")


if __name__ == "__main__":
    main()
