"""What is certain from one seat, wherever the unseen cards lie."""

from __future__ import annotations

from typing import NamedTuple

from .._cards import NATURALS, THREE, TWO, count, of_rank, unpack
from .._legality import cannot_finish, is_foul, legal_moves
from .._moves import PASS, Move, jokers_in, make_set, times_in
from .._resolution import step, stepped
from .._state import SEATS, State
from .._view import View
from ._threats import can_answer

MAX_NODES = 600
"""How many moves `forced_way_out` may try. A count, unlike a clock, is alike on every machine."""

_UNKNOWN = 1 << 60
"""Stands for the hidden cards of a hand, so that the engine never takes the hand for empty."""


def safe_moves(view: View) -> list[Move]:
    """The legal moves without the fouls, unless nothing else is legal. Never empty."""
    moves = view.legal_moves()
    if not moves:
        cause = "the round is over" if view._state.is_over else f"it is seat {view.turn}'s turn"
        raise ValueError(f"seat {view.seat} has no move to choose: {cause}")
    if not view.rules.foul_finish:
        return moves
    return [move for move in moves if not is_foul(view._state, move)] or moves


def finishing_move(view: View) -> Move | None:
    """A move that empties the hand without a foul."""
    state = view._state
    if state.exchanging or not view._hand:
        return None
    return next((move for move in view.legal_moves() if _finishes(state, move)), None)


def spends_trump(meld: Move, is_reversed: bool) -> bool:
    """Whether `meld` holds a joker or a card of the strongest rank."""
    return jokers_in(meld) > 0 or times_in(meld, THREE if is_reversed else TWO) > 0


def leaves_only_fouls(state: State, move: Move) -> bool:
    """Whether the seat in turn could no longer go out cleanly after `move`."""
    if state.effects[move].revolts and not state.choices:
        state = state.copy()
        state.revolution = not state.revolution
    return holds_only_fouls(state, state.hands[state.turn] - move._bits)


def holds_only_fouls(state: State, hand: int) -> bool:
    """Whether `hand` has cards, and going out on any of them is a foul."""
    singles = (make_set(c._index >> 2, 1 << (c._index & 3), 0) for c in unpack(hand & NATURALS))
    return state.rules.foul_finish and hand > 0 and all(cannot_finish(state, s) for s in singles)


def can_be_beaten(view: View, meld: Move) -> bool:
    """Whether any seat could answer `meld`, played now, with the cards that this seat cannot see.

    The choices that the meld sets off are left aside.
    """
    return _is_open(view, after_playing(view, meld), _unseen_in_play(view))


def after_playing(view: View, meld: Move) -> State:
    """The table once `meld` and its effects have landed, apart from any choices."""
    state = _supposed(view)
    step(state, meld)
    if state.choices:
        state.choices = state.choices[:1]
        step(state, PASS)
    return state


def forced_way_out(view: View) -> Move | None:
    """The first move of a way to go out cleanly that no other seat can interrupt or forestall.

    None if there is no such way, or none within `MAX_NODES`.
    """
    state = view._state
    if state.is_over or state.turn != view.seat or state.exchanging or not view._hand:
        return None
    return _Search(view).first_move(_Node(_supposed(view), _unseen_in_play(view)))


def _supposed(view: View) -> State:
    return view._suppose([view._hand if seat == view.seat else _UNKNOWN for seat in SEATS])


def _unseen_in_play(view: View) -> int:
    """The unseen cards but for bombed ranks, whose survivors are blind or in a fallen hand."""
    unseen = view._unseen
    for event in view.history if view.rules.queen_bomber else ():
        if event.kind == "name" and event.move:
            unseen -= of_rank(unseen, event.move._low)
    return unseen


def _finishes(state: State, move: Move) -> bool:
    hand = state.hands[state.turn]
    if move.kind == "name":
        return of_rank(hand, move._low) == hand
    return move._bits == hand and not is_foul(state, move)


def _is_open(view: View, state: State, unseen: int) -> bool:
    """Whether a seat that is still to act could beat the table."""
    if state.table is None or state.is_over:
        return False
    sizes = (view.counts[seat] + count(state.hands[seat] - _UNKNOWN) for seat in state.waiting)
    return can_answer(state, unseen, max(sizes))


class _Node(NamedTuple):
    """A decision of the searching seat."""

    state: State
    unseen: int
    """Includes its own gifts, as its later views will: they must find the rest of the way."""
    bombed: int = 0
    """How many unseen cards its 12ボンバー have taken out."""


class _Search:
    """A depth-first search through the moves that keep the turn."""

    def __init__(self, view: View) -> None:
        self._view = view
        state = view._state
        self._shortest_rival = min(view.counts[s] for s in state.after(view.seat, state.active))
        self._nodes_left = MAX_NODES
        self._dead_ends: set[object] = set()
        self._beatable_leads: set[object] = set()

    def first_move(self, node: _Node) -> Move | None:
        state = node.state
        moves = legal_moves(state)
        for move in moves:
            if _finishes(state, move):
                return move
        key = (state.hands[state.turn], state.table, state.choices, *_outlook(node))
        if key in self._dead_ends:
            return None
        self._dead_ends.add(key)
        # Large melds first: they make the shortest ways.
        keepers = {
            move: after
            for move in sorted(moves, key=lambda move: -move._size)
            if (after := self._keeping_turn(node, move))
        }
        if state.table is None and _strands_cards(state, moves, list(keepers)):
            return None
        return next((move for move, after in keepers.items() if self.first_move(after)), None)

    def _keeping_turn(self, node: _Node, move: Move) -> _Node | None:
        """The seat's next decision after `move`, if it is sure to come before anyone else plays."""
        state, unseen, bombed = node
        if not state.choices and (move is PASS or is_foul(state, move)):
            return None
        lead = None if state.table else (move, *_outlook(node))
        if lead in self._beatable_leads or not self._nodes_left:
            return None
        self._nodes_left -= 1
        if move.kind == "give":
            unseen += move._bits
        elif move.kind == "name":
            named = of_rank(unseen, move._low)
            unseen, bombed = unseen - named, bombed + count(named)
            if bombed >= self._shortest_rival:
                return None
        after = stepped(state, move)
        if not after.choices and _is_open(self._view, after, unseen):
            if lead:
                self._beatable_leads.add(lead)
            return None
        while after.table and not after.choices:
            step(after, PASS)
        return _Node(after, unseen, bombed)


def _outlook(node: _Node) -> tuple[int, bool, int]:
    """What decides which leads can be beaten."""
    return node.unseen, node.state.revolution, node.state.direction


def _strands_cards(state: State, melds: list[Move], keepers: list[Move]) -> bool:
    """Whether the cards in no meld that keeps the lead are too many for one last meld."""
    stranded = state.hands[state.turn] & NATURALS
    for meld in keepers:
        effects = state.effects[meld]
        if effects.revolts or effects.reverses or effects.choices:
            return False  # After this one, other melds may keep the lead.
        stranded &= ~meld._bits
    return all(stranded & ~meld._bits for meld in melds)
