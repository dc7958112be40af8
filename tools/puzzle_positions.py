"""Positions from seeded matches between CPUs that meet the standard of a puzzle."""

from __future__ import annotations

from collections.abc import Iterator

from daifugo import Match, Rules, View, cpu
from daifugo._tactics.unbroken import forced_way_out
from daifugo.puzzles import Puzzle
from daifugo.puzzles._standard import MAX_UNSEEN

EXTRA_RULES = ("spade_three", "jack_back", "spade_three", "five_skip", "foul_finish")
"""One match in three has one of these on."""
LEVELS = ("hard", "normal", "normal", "normal")
MAX_NODES = 6000
"""Few enough for the tests' referee to prove every puzzle."""


def positions_in(seed: int) -> Iterator[list[View]]:
    """For each seat in each round of a match, its turns that are puzzles."""
    extra = {} if seed % 3 else {EXTRA_RULES[seed // 3 % len(EXTRA_RULES)]: True}
    match = Match(Rules().replace(**extra), seed=seed)
    players = [cpu.create(level, seed=seed + seat) for seat, level in enumerate(LEVELS)]
    while True:
        round_, found = match.round, [list[View]() for _ in players]
        while not round_.is_over:
            view = round_.view(round_.turn)
            if len(view.hand) > 2 and _is_puzzle(view):
                found[view.seat].append(_from_seat_zero(view))
            round_.play(players[view.seat].choose(view))
        yield from filter(None, found)
        if match.is_over:
            return
        match.next_round()


def _is_puzzle(view: View) -> bool:
    hand, unseen = len(view.hand), len(view.unseen)
    is_small = hand <= 7 and hand + unseen <= 22
    # Most of the time would go on large positions that are hopeless.
    if unseen > MAX_UNSEEN or not (is_small or forced_way_out(view)):
        return False
    try:
        Puzzle(view, max_nodes=MAX_NODES)
    except ValueError:
        return False
    return True


def _from_seat_zero(view: View) -> View:
    """The same position with the seats renumbered, and nothing of the match around it."""
    seat, seats = view.seat, view.rules.seats
    kept = ("hand", "played", "rules", "table", "locked_suits", "revolution", "jack_back")
    return View.from_position(
        counts=view.counts[seat:] + view.counts[:seat],
        table_seat=None if view.table_seat is None else (view.table_seat - seat) % seats,
        passed=[(other - seat) % seats for other in view.passed],
        **{name: getattr(view, name) for name in kept},
    )
