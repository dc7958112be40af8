"""What makes a position a puzzle worth setting."""

from __future__ import annotations

from .._engine.state import State
from .._game.view import View
from .._tactics.budget import OutOfNodes
from .._tactics.pool import strength
from .._tactics.search import Search, key_of
from .._values.cards import JOKERS, count
from .._values.moves import PASS, Move

MAX_HAND = 10
MAX_UNSEEN = 20
"""As many as a phone shows beside the table."""


def prove(view: View, search: Search) -> tuple[Move, ...]:
    """The solution. Raises ValueError, with the cause, if the position is no puzzle."""
    melds = [move for move in view.legal_moves() if move is not PASS]
    _require(len(melds) > 1 and not view.choices, "the seat has no melds to choose from")
    _require(
        count(view.hand_bits) <= MAX_HAND and count(view.unseen_bits) <= MAX_UNSEEN,
        f"it may have at most {MAX_HAND} cards in hand and {MAX_UNSEEN} unseen",
    )
    # No joker is blind, and the search would take one to be.
    _require(not (view.rules.blind_cards and view.unseen_bits & JOKERS), "a joker is unseen")
    try:
        return _solve(search, melds)
    except OutOfNodes:
        raise _refusal("its lines are too many") from None


def _solve(search: Search, melds: list[Move]) -> tuple[Move, ...]:
    start = search.pool.start
    _require(search.wins(start), "the seat has no sure way out")
    weakest = min(strength(start, meld) for meld in melds)
    plain = (meld for meld in melds if strength(start, meld) == weakest)
    _require(not any(search.wins_after(start, m) for m in plain), "the weakest meld wins")
    solution = search.fixed_line() or ()
    _require(solution, "the way out depends on the others' replies")
    _require(len(solution) > 1, "one meld goes out")
    has_choice = any(start.effects[move].choices for move in solution if move.size)
    _require(not has_choice, "its way out leads to a choice such as 7渡し")
    _judge_every_line(search, start, set())
    return solution


def _judge_every_line(search: Search, state: State, seen: set[object]) -> None:
    """Search all that an attempt can meet, so that none can run out of nodes."""
    if search.outcome(state) is not None or (key := key_of(state)) in seen:
        return
    seen.add(key)
    if state.turn == search.seat:
        moves = [move for move in search.pool.moves(state)[0] if search.wins_after(state, move)]
    else:
        moves = [search.pool.boldest(state)]
    for move in moves:
        _judge_every_line(search, next(search.pool.turns(state, move)).after, seen)


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise _refusal(problem)


def _refusal(problem: str) -> ValueError:
    return ValueError(f"no puzzle: {problem}")
