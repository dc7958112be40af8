"""Whether a seat is sure to be the next out, whatever the rivals hold and do.

On a `Pool` that is a game of perfect information, and a plain search decides it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush

from .._engine.legality import legal_moves
from .._engine.state import State
from .._values.moves import Move
from .budget import Budget, OutOfNodes
from .pool import Pool

_LISTED_A_NODE = 6
"""A node is a move that is tried. Looking over this many takes about as long."""
_FIRST_SHARE = 40


class Search:
    """What it has proved it keeps. Only `verdict` and `verdicts` never raise OutOfNodes."""

    def __init__(self, pool: Pool, nodes: int = 0) -> None:
        self.pool, self.seat = pool, pool.seat
        self._prize = len(pool.start.finished)
        self._known: dict[object, bool] = {}
        self.allow(nodes)

    def allow(self, nodes: int) -> None:
        """Start a new budget."""
        self._budget = Budget(nodes)

    def outcome(self, state: State) -> bool | None:
        """Whether the seat was the next to go out, once that is decided."""
        if len(state.finished) > self._prize:
            return state.finished[self._prize] == self.seat
        return False if self.seat in state.sunk else None

    def proved(self, state: State) -> bool | None:
        """`wins`, as far as it is known already."""
        outcome = self.outcome(state)
        return self._known.get(key_of(state)) if outcome is None else outcome

    def wins(self, state: State) -> bool:
        if (outcome := self.outcome(state)) is not None:
            return outcome
        key = key_of(state)
        if (known := self._known.get(key)) is None:
            moves, listed = self.pool.moves(state)
            self._budget.spend(listed // _LISTED_A_NODE)
            is_own = state.turn == self.seat
            known = not is_own
            for move in moves:
                if self.wins_after(state, move) == is_own:
                    known = is_own
                    break
            self._known[key] = known
        return known

    def wins_after(self, state: State, move: Move) -> bool:
        for turn in self.pool.turns(state, move):
            self._budget.spend(1)
            if not self.wins(turn.after):
                return False
        return True

    def verdict(self, state: State, move: Move, nodes: int) -> bool | None:
        """`wins_after`, if so many nodes decide it."""
        self.allow(nodes)
        with suppress(OutOfNodes):
            return self.wins_after(state, move)
        return None

    def verdicts(self, state: State, moves: Iterable[Move], nodes: int) -> dict[Move, bool]:
        """`wins_after` for those of the moves that so many nodes decide.

        The moves get growing shares in turn, so that a hard one cannot starve an easy one.
        """
        found: dict[Move, bool] = {}
        undecided, share = list(moves), _FIRST_SHARE
        while undecided and nodes > 0:
            for move in undecided:
                allowed = min(share, nodes)
                if (verdict := self.verdict(state, move, allowed)) is not None:
                    found[move] = verdict
                nodes -= allowed - self._budget.left
                if nodes <= 0:
                    break
            undecided, share = [move for move in undecided if move not in found], share * 3
        return found

    def fixed_line(self, first: Move | None = None) -> tuple[Move, ...] | None:
        """Own moves that win in this order whatever the rivals do.

        It is the line that lets them play least often, and then the shortest.
        """
        start = self.pool.start
        queue: list[tuple[int, int, tuple[Move, ...], dict[object, State]]]
        queue, seen = [(0, 0, (), {key_of(start): start})], set()
        while queue:
            openings, length, line, states = heappop(queue)
            if not states:
                return line
            if (keys := frozenset(states)) in seen:
                continue
            seen.add(keys)
            for move in [first] if first and not line else self._always_right([*states.values()]):
                later: dict[object, State] = {}
                for state in states.values():
                    later |= {key_of(s): s for s in self._own_turns(state, move, set())}
                is_open = len(later) > len(states)
                heappush(queue, (openings + is_open, length + 1, (*line, move), later))
        return None

    def _always_right(self, states: list[State]) -> list[Move]:
        legal = set.intersection(*(set(legal_moves(state)) for state in states))
        return [move for move in sorted(legal) if all(self.wins_after(s, move) for s in states)]

    def _own_turns(self, before: State, move: Move, seen: set[object]) -> Iterator[State]:
        """Wherever the seat may next have to move."""
        for *_, state in self.pool.turns(before, move):
            self._budget.spend(1)
            if self.outcome(state) is not None or (key := key_of(state)) in seen:
                continue
            seen.add(key)
            if state.turn == self.seat:
                yield state
            else:
                for reply in self.pool.moves(state)[0]:
                    yield from self._own_turns(state, reply, seen)


def key_of(state: State) -> object:
    return *state.hands, state.played, state.conditions()
