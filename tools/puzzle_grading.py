"""What a puzzle is about, and how hard it is."""

from __future__ import annotations

from math import log2
from typing import NamedTuple

from daifugo import Move, Rules, View
from daifugo._tactics.outlook import after_playing, can_be_beaten, is_open
from daifugo._tactics.threats import can_answer
from daifugo._tactics.unbroken import forced_way_out
from daifugo._values.cards import JOKER_RANK, TWO, full_deck, of_rank
from daifugo._values.moves import PASS, jokers_in
from daifugo.puzzles import Puzzle

WEIGHTS = {
    "regain": 4.0,  # It lets the lead go, and surely takes it back.
    "trap": 1.5,  # A meld that nobody can beat is wrong.
    "lock": 1.5,
    "short_hands": 1.0,  # The cards to beat a meld are unseen, but no hand is large enough.
    "counting": 1.0,
    "split": 1.0,
    "revolution": 1.0,
    "reversed": 0.5,
}
"""What an idea adds to the difficulty. The others add nothing."""


class Profile(NamedTuple):
    ideas: frozenset[str]
    shape: tuple[object, ...]
    """The solution without its ranks and suits. Near-duplicates share it, and the ideas."""
    difficulty: float


def profile(puzzle: Puzzle) -> Profile:
    view, solution = puzzle.view, puzzle.solution
    ideas = {"answer"} if view.table else set()
    ideas |= {"reversed"} if view.reversed else set()
    ideas |= {"regain"} if forced_way_out(view) is None else set()
    ideas |= set(extra_rules(view.rules))
    for made, move in enumerate(solution):
        attempt = puzzle.check(solution[:made])
        ideas |= _ideas_of(attempt.view, move, is_last=made == len(solution) - 1)
        wrong = set(attempt.view.legal_moves()) - {*attempt.right_moves, PASS}
        if any(not can_be_beaten(attempt.view, meld) for meld in wrong):
            ideas.add("trap")
    shape = [(move.kind, move.size, jokers_in(move), _role(view, move)) for move in solution]
    difficulty = (
        -log2(chance_at_random(puzzle)) / 2
        + len(solution)
        + len(view.unseen) / 10
        + sum(WEIGHTS.get(idea, 0) for idea in sorted(ideas))
    )
    return Profile(frozenset(ideas), tuple(shape), round(difficulty, 3))


def chance_at_random(puzzle: Puzzle, made: tuple[Move, ...] = ()) -> float:
    """The chance of solving it with legal moves picked at random."""
    attempt = puzzle.check(made)
    if attempt.status == "solved":
        return 1.0
    chances = (chance_at_random(puzzle, (*made, move)) for move in attempt.right_moves)
    return sum(chances) / len(attempt.view.legal_moves())


def extra_rules(rules: Rules) -> list[str]:
    return [name for name, value in vars(rules).items() if value != getattr(Rules(), name)]


def _ideas_of(view: View, move: Move, is_last: bool) -> set[str]:
    if move is PASS:
        return {"pass"}
    ideas = {"run": move.kind == "run", "joker": jokers_in(move) > 0}
    if not is_last:
        after = after_playing(view, move)
        unlocked = after.copy()
        unlocked.suit_lock = 0
        stands = after.table is not None and not can_be_beaten(view, move)
        rest = view.hand_bits - move.bits
        ideas |= {
            "eight_cut": view.state.effects[move].cleared_by == "eight_cut",
            "revolution": after.revolution != view.revolution,
            "lock": stands and is_open(view, unlocked, view.unseen_bits),
            "short_hands": stands and can_answer(after, view.unseen_bits, move.size),
            "counting": stands and can_answer(after, full_deck(0) & ~view.hand_bits, move.size),
            "split": move.low != JOKER_RANK and of_rank(rest, move.low) > 0,
        }
    return {idea for idea, is_there in ideas.items() if is_there}


def _role(view: View, move: Move) -> str:
    if view.state.effects[move].cleared_by:
        return "clears"
    return "top" if move.low == (0 if view.reversed else TWO) else ""
