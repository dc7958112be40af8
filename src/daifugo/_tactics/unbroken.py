"""The cheap first step of `ways_out`: the ways that no other seat can interrupt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._engine.legality import is_foul, legal_moves
from .._engine.resolution import step, stepped
from .._engine.state import State
from .._game.view import View
from .._values.cards import NATURALS, count, of_rank
from .._values.moves import PASS, Move
from .finishing import finishes, finishing_moves
from .outlook import is_open, supposed, unseen_in_play

MAX_NODES = 600
"""How many moves one search may try. A count, unlike a clock, is alike on every machine."""
MAX_LISTED = 30_000
"""How many it may look over. Only a huge hand, with thousands of melds, meets this cap first."""


def forced_way_out(view: View) -> Move | None:
    """The first move of the shortest way, if there is one."""
    return next(map(next, _lines(view)), None)


def unbroken_ways(view: View) -> tuple[tuple[Move, ...], list[Move]]:
    """All the seat's own moves in the shortest way, and the first move of every way.

    The ways with the fewest melds come first, as far as the caps let the search see.
    """
    lines = _lines(view)
    shortest = tuple(next(lines, ()))
    return shortest, list(dict.fromkeys([*shortest[:1], *map(next, lines)]))


def _lines(view: View) -> Iterator[Iterator[Move]]:
    """Each way's moves. Those after the first are read from the search only when asked for."""
    state, cards = view.state, count(view.hand_bits)
    if state.is_over or state.turn != view.seat or state.exchanging or not cards:
        return
    for move in finishing_moves(view):
        yield _last_turn(supposed(view), move)
    # Mostly there is no way, which one deep search shows soonest. It also finds the long ways
    # that the search by length cannot afford.
    deep = _Search(view)
    some = next(deep.lines(melds=cards), None)
    if some or deep.is_spent:
        by_length = _Search(view)
        for melds in range(1, cards + 1):
            yield from by_length.lines(melds)
    if some:
        yield some


def _last_turn(state: State, move: Move) -> Iterator[Move]:
    """A move that `finishes`, and the choices that follow it."""
    yield move
    state = stepped(state, move)
    if state.choices:
        yield from _last_turn(state, _finisher(state))


def _finisher(state: State) -> Move:
    """The largest of the moves that finish."""
    moves = (move for move in legal_moves(state) if finishes(state, move))
    return max(moves, key=lambda move: move.size)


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
        state = view.state
        self._shortest_rival = min(view.counts[s] for s in state.after(view.seat, state.active))
        self._start = _Node(supposed(view), unseen_in_play(view))
        self._nodes_left, self._listed_left = MAX_NODES, MAX_LISTED
        self._known: dict[object, _Options] = {}
        self._too_few: dict[object, int] = {}
        """For each decision, the most melds that are known not to get it out."""
        self._beatable_leads: set[object] = set()

    @property
    def is_spent(self) -> bool:
        return self._nodes_left <= 0 or self._listed_left <= 0

    def lines(self, melds: int) -> Iterator[Iterator[Move]]:
        """The ways out of at most this many melds that start with a move that keeps the turn."""
        return (self._line(self._start, move, melds) for move in self._ways(self._start, melds))

    def _line(self, node: _Node, move: Move, melds: int) -> Iterator[Move]:
        yield move
        melds -= not node.state.choices
        node = self._options(node).keepers[move]
        if self._options(node).can_finish:
            yield from _last_turn(node.state, _finisher(node.state))
        else:
            yield from self._line(node, next(self._ways(node, melds)), melds)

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
        self._too_few[key] = count(self._view.hand_bits) if is_hopeless else melds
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
        outlook = None if state.table else _outlook(node)
        # Large melds first: they make the shortest ways.
        keepers = {
            move: after
            for move in sorted(moves, key=lambda move: -move.size)
            if move not in last and (after := self._keeping_turn(node, move, outlook))
        }
        if not last and state.table is None and _strands_cards(node, moves, keepers):
            keepers = {}
        return _Options(bool(last), keepers)

    def _keeping_turn(self, node: _Node, move: Move, outlook: object) -> _Node | None:
        """The seat's next decision after `move`, if it is sure to come before anyone else plays."""
        state, unseen, bombed = node
        if not state.choices and (move is PASS or is_foul(state, move)):
            return None
        lead = None if outlook is None else (move, outlook)
        if lead in self._beatable_leads or not self._nodes_left:
            return None
        self._nodes_left -= 1
        if move.kind == "give":
            unseen += move.bits
        elif move.kind == "name":
            named = of_rank(unseen, move.low)
            unseen, bombed = unseen - named, bombed + count(named)
            if bombed >= self._shortest_rival:
                return None
        after = stepped(state, move)
        if not after.choices and is_open(self._view, after, unseen):
            if lead:
                self._beatable_leads.add(lead)
            return None
        while after.table and not after.choices:
            step(after, PASS)
        return _Node(after, unseen, bombed)


def _key(node: _Node) -> object:
    return node.state.hands[node.state.turn], *_outlook(node)


def _outlook(node: _Node) -> tuple[object, ...]:
    """What decides which leads can be beaten."""
    return node.unseen, node.state.conditions()


def _strands_cards(node: _Node, melds: list[Move], keepers: dict[Move, _Node]) -> bool:
    """Whether the cards in no meld that keeps the lead are too many for one last meld."""
    stranded, outlook = node.state.hands[node.state.turn] & NATURALS, _outlook(node)
    for meld, after in keepers.items():
        if _outlook(after) != outlook:
            return False  # After this one, other melds may keep the lead.
        stranded &= ~meld.bits
    return all(stranded & ~meld.bits for meld in melds)
