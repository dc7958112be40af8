"""How long the master CPU and the coach take. For Pyodide's times:

python -m builder.pyodide benchmarks/master_time.py [MATCHES]
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from time import perf_counter, process_time
from typing import TypeVar

from daifugo import Match, Round, Rules, cpu, review
from daifugo._rules import SWITCHES
from daifugo._values.cards import CARDS, JOKER_CARD

T = TypeVar("T")
clock = perf_counter if sys.platform == "emscripten" else process_time

RULE_SETS = {
    "standard": Rules(),
    "federation": Rules.preset("federation").replace(sets=1),
    "party": Rules.preset("party"),
    "every switch": Rules().replace(**dict.fromkeys(SWITCHES, True)),
    "3 seats": Rules(seats=3),
    "6 seats": Rules(seats=6),
}


class Stopwatch:
    def __init__(self) -> None:
        self.times: list[float] = []

    def time(self, work: Callable[..., T], *arguments: object) -> T:
        started = clock()
        result = work(*arguments)
        self.times.append(1000 * (clock() - started))
        return result

    def __str__(self) -> str:
        times = sorted(self.times)
        median, rare = times[len(times) // 2], times[len(times) * 99 // 100]
        return f"median {median:.1f}, 99% {rare:.0f}, worst {times[-1]:.0f} ms of {len(times):,}"


def time_matches(name: str, rules: Rules, matches: int) -> None:
    master, moves, hints, reviews = cpu.create("master", 0), Stopwatch(), Stopwatch(), Stopwatch()
    for seed in range(matches):
        match = Match(rules, seed)
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            while not game.is_over:
                view = game.view(game.turn)
                if len(game.legal_moves()) == 1:
                    game.play(game.legal_moves()[0])
                    continue
                if game.turn == 0:
                    hints.time(review.advise, view)
                game.play(moves.time(master.choose, view))
            # The seat that came last had the most moves, and the ending.
            reviews.time(review.review_round, game, game.standings[-1])
    print(f"{name}\n  unforced move: {moves}\n  hint: {hints}\n  review of a round: {reviews}")


def time_richest_hand(name: str, rules: Rules) -> None:
    """Twelve spades and both jokers: the deal with the most melds."""
    spades = [card for card in CARDS if card.suit == "S"][:12]
    others = [card for card in CARDS if card not in (*spades, JOKER_CARD)]
    rivals = rules.seats - 1
    hands = [[*spades, JOKER_CARD, JOKER_CARD], *(others[at::rivals] for at in range(rivals))]
    view, watch = Round.from_hands(hands, rules=rules).view(0), Stopwatch()
    watch.time(cpu.create("master", 0).choose, view)
    watch.time(review.advise, view)
    move, hint = watch.times
    print(f"  {len(view.legal_moves()):,} legal moves: move {move:.0f} ms, hint {hint:.0f} ms")


def main() -> None:
    game, watch = Round(seed=0), Stopwatch()
    watch.time(lambda: cpu.create("master", 0).choose(game.view(game.turn)))
    print(f"first move, with loading: {watch.times[0]:.0f} ms")
    for name, rules in RULE_SETS.items():
        time_matches(name, rules, int(sys.argv[1]) if sys.argv[1:] else 10)
        time_richest_hand(name, rules)


if __name__ == "__main__":
    main()
