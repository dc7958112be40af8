"""The exact game behind a puzzle: one seat against every way that the unseen cards may lie.

A pass proves nothing about a hand, so all that the seat ever knows is the unseen cards and the size
of each hand. The rivals can therefore draw on one pool, and settle who held what as they play.
That is a game of perfect information, and a plain search decides it.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush

from .._engine.legality import is_foul, legal_moves
from .._engine.resolution import step
from .._engine.state import State
from .._game.view import View
from .._tactics.budget import Budget, OutOfNodes
from .._values.cards import JOKER_RANK, full_deck
from .._values.moves import Move

_FACE_DOWN = 1 << 60
"""A rival's hand is one of these for each card."""


class Search:
    """Any method may raise OutOfNodes, which it also does on meeting a choice such as 7渡し."""

    def __init__(self, view: View, nodes: int) -> None:
        self.seat = view.seat
        hands = [size * _FACE_DOWN for size in view.counts]
        hands[view.seat] = view.hand_bits
        self.start = view.suppose(hands)
        self._deck = full_deck(view.rules.jokers)
        self._prize = len(view.state.finished)
        self._budget = Budget(nodes)
        self._known: dict[object, bool] = {}

    def outcome(self, state: State) -> bool | None:
        """Whether the seat was the next to go out, once that is decided."""
        if len(state.finished) > self._prize:
            return state.finished[self._prize] == self.seat
        return False if self.seat in state.sunk else None

    def wins(self, state: State) -> bool:
        """Whether the seat can be sure of that."""
        if (outcome := self.outcome(state)) is not None:
            return outcome
        key = key_of(state)
        if key not in self._known:
            self._budget.spend(1)
            is_own = state.turn == self.seat
            self._known[key] = is_own == (self._good_move(state) is not None)
        return self._known[key]

    def right_moves(self, state: State) -> list[Move]:
        return [move for move in self.moves(state) if self.wins(self.after(state, move))]

    def best_move(self, state: State) -> Move:
        """A move that wins for the side in turn, or else its boldest that is no foul."""
        return self._good_move(state) or min(self.moves(state), key=lambda m: is_foul(state, m))

    def moves(self, state: State) -> list[Move]:
        """Those that decide a position soonest come first: mostly the largest and strongest."""
        hands, turn = state.hands, state.turn
        if turn == self.seat:
            return _boldest_first(state, legal_moves(state))
        pooled = state.copy()
        pooled.hands[turn] = self._deck - state.played - hands[self.seat]
        size = hands[turn] // _FACE_DOWN
        moves = _boldest_first(state, [m for m in legal_moves(pooled) if m.size <= size])
        if any(hands[seat] < hands[turn] for seat in state.waiting if seat != self.seat):
            moves.insert(0, moves.pop())  # The pass, to make way for a shorter hand.
        return moves

    def after(self, state: State, move: Move) -> State:
        state = state.copy()
        if state.turn != self.seat:
            state.hands[state.turn] += move.bits - move.size * _FACE_DOWN
        step(state, move)
        if state.choices:
            raise OutOfNodes  # A gift or a named rank tells who holds what, which ends the pool.
        return state

    def fixed_line(self) -> tuple[Move, ...] | None:
        """Own moves that win in this order whatever the rivals do.

        It is the line that lets them play least often, and then the shortest.
        """
        queue: list[tuple[int, int, tuple[Move, ...], dict[object, State]]]
        queue, seen = [(0, 0, (), {key_of(self.start): self.start})], set()
        while queue:
            openings, length, line, states = heappop(queue)
            if not states:
                return line
            if (keys := frozenset(states)) in seen:
                continue
            seen.add(keys)
            for move in self._always_right(list(states.values())):
                later: dict[object, State] = {}
                for state in states.values():
                    later |= {key_of(s): s for s in self._own_turns(self.after(state, move), set())}
                is_open = len(later) > len(states)
                heappush(queue, (openings + is_open, length + 1, (*line, move), later))
        return None

    def _good_move(self, state: State) -> Move | None:
        is_own = state.turn == self.seat
        for move in self.moves(state):
            if self.wins(self.after(state, move)) == is_own:
                return move
        return None

    def _always_right(self, states: list[State]) -> list[Move]:
        legal = set.intersection(*(set(legal_moves(state)) for state in states))
        return [m for m in sorted(legal) if all(self.wins(self.after(s, m)) for s in states)]

    def _own_turns(self, state: State, seen: set[object]) -> Iterator[State]:
        """Wherever the seat may next have to move."""
        if self.outcome(state) is not None or (key := key_of(state)) in seen:
            return
        seen.add(key)
        self._budget.spend(1)
        if state.turn == self.seat:
            yield state
        else:
            for move in self.moves(state):
                yield from self._own_turns(self.after(state, move), seen)


def _boldest_first(state: State, moves: list[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: (-move.size, -strength(state, move)))


def key_of(state: State) -> object:
    return *state.hands, state.played, state.conditions()


def strength(state: State, meld: Move) -> int:
    """Its rank in the order in force."""
    return -meld.low if state.reversed and meld.low != JOKER_RANK else meld.low
