"""What each part of the master CPU adds, in places a round. Prints Markdown table rows.

Four masters play each round. Then each seat in turn replays it without the part, from the first
move at which that makes a difference.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from daifugo import Move, Round, Rules, View
from daifugo._tactics.endings import is_duel
from daifugo._tactics.unbroken import forced_way_out
from daifugo._tactics.ways_out import WaysOut
from daifugo.arena._statistics import margin_of
from daifugo.cpu._master.appraisal import appraise
from daifugo.cpu._master.network import shipped_network
from daifugo.cpu._picking import pick_choice
from tests.support.rounds import MASTER, dealt, play_out, seats_below

Substitute = Callable[[View], Move | None]
"""The move without the part, or None where the part has no say."""


def network_alone(view: View) -> Move:
    return appraise(view, shipped_network())[0].move


def without_sure_ways(view: View) -> Move | None:
    return network_alone(view) if not is_duel(view) and WaysOut(view).moves else None


def without_endgame(view: View) -> Move | None:
    return (forced_way_out(view) or network_alone(view)) if is_duel(view) else None


def with_choices_of_hard(view: View) -> Move | None:
    return pick_choice(view) if view.choices else None


class Part(NamedTuple):
    label: str
    substitute: Substitute
    rules: Rules


_ONE_ROUND = Rules(rounds_per_set=1)
PARTS = {
    "ways": Part("Sure ways out, before the ending", without_sure_ways, _ONE_ROUND),
    "ending": Part("The ending", without_endgame, _ONE_ROUND),
    "blind": Part(
        "The ending, with blind cards", without_endgame, _ONE_ROUND.replace(blind_cards=True)
    ),
    "downfall": Part("The ending, with 都落ち", without_endgame, Rules(downfall=True)),
    "party": Part("Its own choices under `party`", with_choices_of_hard, Rules.preset("party")),
    "exchange": Part(
        "Its own choices in the exchange", with_choices_of_hard, Rules(chosen_exchange=True)
    ),
}


def gain_in(game: Round, substitute: Substitute) -> float:
    """What a seat would have lost without the part, on average."""
    replay, lost = game.rewound(), {}
    for move in game.moves:
        seat = replay.turn
        if seat not in lost and len(replay.legal_moves()) > 1:
            other = substitute(replay.view(seat))
            if other not in (None, move):
                branch = replay.copy()
                while not branch.is_over:
                    view = branch.view(branch.turn)
                    branch.play((view.seat == seat and substitute(view)) or MASTER.choose(view))
                lost[seat] = seats_below(game, seat) - seats_below(branch, seat)
        replay.play(move)
    return sum(lost.values()) / game.rules.seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--rounds", type=int, default=300)
    options = parser.parse_args()
    for name in options.part or PARTS:
        label, substitute, rules = PARTS[name]
        games = (play_out(dealt(rules, number)) for number in range(options.rounds))
        by_round = [gain_in(game, substitute) for game in games]
        gain = f"{fmean(by_round):+.3f} ± {margin_of(by_round):.3f}"
        print(f"| {label} | {len(by_round):,} | {gain} |", flush=True)


if __name__ == "__main__":
    main()
