"""How many gestures a turn takes on a phone, over the moves of master in the person's seat.

python -m benchmarks.gestures [--rounds 100]

A gesture is one touch, from down to up. A pass is one, and so is the answer to a question about
a joker or a foul. Each move is made in the fewest gestures that the page allows.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from daifugo import Match, Rules
from daifugo._page.core.fields import Data
from daifugo._page.table.seats import PLAIN_SEAT
from tests.support.gestures import WAYS, count_gestures, turn_of
from tests.support.rounds import MASTER


def persons_turns(rounds: int) -> Iterator[Data]:
    rules = Rules()
    for seed in range(rounds // rules.total_rounds):
        match = Match(rules, seed)
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            move = MASTER.choose(game.view(game.turn))
            if game.turn == PLAIN_SEAT:
                yield turn_of(game, move)
            match.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    turns = list(persons_turns(parser.parse_args().rounds))
    counts = count_gestures([turn for turn in turns if turn["move"] != "pass"])
    passes = len(turns) - len(counts)
    forced = sum(not turn["moves"] for turn in turns)
    print(f"{len(turns)} turns, of which {passes} are passes, {forced} with nothing to play")
    print("a turn  with 自動パス  without passes")
    for way, name in WAYS.items():
        total = sum(count[way] for count in counts)
        by_hand, automatic = ((total + taps) / len(turns) for taps in (passes, passes - forced))
        print(f"{by_hand:6.2f}  {automatic:13.2f}  {total / len(counts):14.2f}  {name}")


if __name__ == "__main__":
    main()
