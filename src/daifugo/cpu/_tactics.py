"""What is certain from one seat, wherever the unseen cards lie."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._cards import NATURALS, THREE, TWO, count, of_rank, unpack
from .._errors import check_type
from .._legality import cannot_finish, is_foul, legal_moves
from .._moves import PASS, Move, jokers_in, make_set, times_in
from .._resolution import step, stepped
from .._state import SEATS, State
from .._view import View
from ._finishing import finishes, finishing_moves
from ._threats import can_answer

MAX_NODES = 600
"""How many moves one search may try. A count, unlike a clock, is alike on every machine."""
MAX_LISTED = 30_000
"""How many it may look over. Only a huge hand, with thousands of melds, meets this cap first."""

_UNKNOWN = 1 << 60
"""Stands for the hidden cards of a hand, so that the engine never takes the hand for empty."""


def safe_moves(view: View) -> list[Move]:
    """The legal moves without the fouls, unless nothing else is legal. Never empty."""
    check_type("view", view, View)
    moves = view.legal_moves()
    if not moves:
        cause = "the round is over" if view._state.is_over else f"it is seat {view.turn}'s turn"
        raise ValueError(f"seat {view.seat} has no move to choose: {cause}")
    if not view.rules.foul_finish:
        return moves
    return [move for move in moves if not is_foul(view._state, move)] or moves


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
    """The first move of the shortest of `forced_ways_out`, if there is one."""
    return next(forced_ways_out(view), None)


def forced_ways_out(view: View) -> Iterator[Move]:
    """The first moves of the ways to go out cleanly that no other seat can interrupt or forestall.

    The ways with the fewest melds come first, as far as the caps let the search see. A move may
    come more than once.
    """
    state, cards = view._state, count(view._hand)
    if state.is_over or state.turn != view.seat or state.exchanging or not cards:
        return
    yield from finishing_moves(view)
    # Mostly there is no way, which one deep search shows soonest. It also finds the long ways
    # that the search by length cannot afford.
    deep = _Search(view)
    some = next(deep.first_moves(melds=cards), None)
    if some or deep.is_spent:
        by_length = _Search(view)
        for melds in range(1, cards + 1):
            yield from by_length.first_moves(melds)
    if some:
        yield some


def _supposed(view: View) -> State:
    return view._suppose([view._hand if seat == view.seat else _UNKNOWN for seat in SEATS])


def _unseen_in_play(view: View) -> int:
    """The unseen cards but for bombed ranks, whose survivors are blind or in a fallen hand."""
    unseen = view._unseen
    for event in view.history if view.rules.queen_bomber else ():
        if event.kind == "name" and event.move:
            unseen -= of_rank(unseen, event.move._low)
    return unseen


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


class _Options(NamedTuple):
    """What a decision offers."""

    can_finish: bool
    keepers: dict[Move, _Node]
    """The other moves that keep the turn, each with the decision that follows."""


class _Search:
    """A depth-first search through the moves that keep the turn."""

    def __init__(self, view: View) -> None:
        self._view = view
        state = view._state
        self._shortest_rival = min(view.counts[s] for s in state.after(view.seat, state.active))
        self._start = _Node(_supposed(view), _unseen_in_play(view))
        self._nodes_left, self._listed_left = MAX_NODES, MAX_LISTED
        self._known: dict[object, _Options] = {}
        self._too_few: dict[object, int] = {}
        """For each decision, the most melds that are known not to get it out."""
        self._beatable_leads: set[object] = set()

    @property
    def is_spent(self) -> bool:
        return self._nodes_left <= 0 or self._listed_left <= 0

    def first_moves(self, melds: int) -> Iterator[Move]:
        """The moves that keep the turn, and start a way out of at most this many melds."""
        return self._ways(self._start, melds)

    def _ways(self, node: _Node, melds: int) -> Iterator[Move]:
        melds -= not node.state.choices
        keepers = self._options(node).keepers
        return (move for move, after in keepers.items() if self._gets_out(after, melds))

    def _gets_out(self, node: _Node, melds: int) -> bool:
        key = _key(node)
        if melds <= self._too_few.get(key, -1 if node.state.choices else 0):
            return False
        if self._options(node).can_finish or any(self._ways(node, melds)):
            return True
        # With a meld for each card, more of them cannot help.
        is_hopeless = melds >= count(node.state.hands[self._view.seat])
        self._too_few[key] = count(self._view._hand) if is_hopeless else melds
        return False

    def _options(self, node: _Node) -> _Options:
        key = _key(node)
        if key not in self._known:
            self._known[key] = self._explore(node)
        return self._known[key]

    def _explore(self, node: _Node) -> _Options:
        state = node.state
        moves = legal_moves(state) if self._listed_left > 0 else []
        self._listed_left -= len(moves)
        last = {move for move in moves if finishes(state, move)}
        if last and node is not self._start:
            return _Options(True, {})
        # Large melds first: they make the shortest ways.
        keepers = {
            move: after
            for move in sorted(moves, key=lambda move: -move._size)
            if move not in last and (after := self._keeping_turn(node, move))
        }
        if not last and state.table is None and _strands_cards(state, moves, list(keepers)):
            keepers = {}
        return _Options(bool(last), keepers)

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


def _key(node: _Node) -> object:
    state = node.state
    return state.hands[state.turn], state.table, state.choices, *_outlook(node)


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
