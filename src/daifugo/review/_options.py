"""A decision's options. One is a move, or all the moves of a choice of several cards or ranks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count as counter
from itertools import permutations
from typing import NamedTuple

from .._engine.legality import spendable
from .._game.round import Round
from .._game.view import View
from .._tactics.ways_out import sure_line
from .._values.cards import count
from .._values.moves import PASS, Move
from ..cpu._master.chances import worst_place
from ..cpu._normal import Normal
from ._estimates import Rating, by_place, chances_worth, rate

Moves = tuple[Move, ...]

_MOST_DETOURS = 3
"""How many half-made choices are rated, besides those on the way to the best."""


class Option(NamedTuple):
    moves: Moves
    expected: float
    first: Rating
    """That of its first move, in the order that does it most justice."""

    def is_same(self, other: Option) -> bool:
        return _unordered(self.moves) == _unordered(other.moves)


class Options:
    """What the seat in turn may do.

    The network rates one card of a choice at a time, and has learnt only its own order of picking.
    So a choice loses what its cards lose one after another, in the order in which that is least.
    """

    def __init__(self, view: View, game: Round | None = None) -> None:
        """`game` is only played on within the choice, and only seen from the seat."""
        self.view, self._game = view, game
        self._rated: dict[Moves, list[Rating]] = {(): rate(view)}
        self._ratings = self._rated[()]
        self.size = _moves_in_decision(view)
        """How many moves a whole option has, unless a pass ends it early."""

    @property
    def is_forced(self) -> bool:
        return len(self._ratings) == 1

    @cached_property
    def line(self) -> Moves:
        return sure_line(self.view) if self._ratings[0].is_sure else ()

    @cached_property
    def best(self) -> Option:
        first = self._ratings[0]
        moves = self.whole(self.line) or self._completed((), self._best_after)
        return Option(moves, first.expected, first)

    @cached_property
    def obvious(self) -> Option:
        """What `normal` would do."""
        return self.of(self._completed((), lambda made: Normal().choose(self._view_after(made))))

    def whole(self, moves: Sequence[Move]) -> Moves:
        """Those at the start of `moves` that belong to this decision."""
        own = tuple(moves[: self.size])
        return own[: own.index(PASS) + 1] if PASS in own else own

    def of(self, moves: Moves) -> Option:
        """The option with these moves. Half a choice is taken to end as well as it can."""
        if not self._is_whole(moves) and Counter(moves) <= Counter(self.best.moves):
            return self.best
        moves = self._completed(moves, self._best_after)
        if _unordered(moves) == _unordered(self.best.moves):
            return self.best
        orders = [order for order in permutations(sorted(moves)) if PASS not in order[:-1]]
        return max(map(self._in_order, orders), key=lambda each: each.expected)._replace(
            moves=moves
        )

    def __iter__(self) -> Iterator[Option]:
        """The best first. Of a long choice's options, only the likeliest are looked at."""
        yield self.best
        seen, ties = {_unordered(self.best.moves)}, counter()
        queue: list[tuple[float, int, int, Moves]] = [(0, 0, 0, ())]
        detours = _MOST_DETOURS
        while queue:
            loss, _, _, moves = heappop(queue)
            if _unordered(moves) in seen:
                continue
            seen.add(_unordered(moves))
            if self._is_whole(moves):
                yield self._in_order(moves)
                continue
            if _unordered(moves) not in self._rated:
                if not detours:
                    continue
                detours -= 1
            rated = self._rated_after(moves)
            for each in rated:
                lost = loss + rated[0].expected - each.expected
                heappush(queue, (lost, -len(moves), next(ties), (*moves, each.move)))

    def chances(self, option: Option) -> tuple[float, ...]:
        """The chance of each place."""
        first = option.first
        if first.appraisal.is_exact and option.expected == first.expected:
            return by_place(first.appraisal.chances)
        estimate = next((each for each in self._ratings if not each.appraisal.is_exact), first)
        return chances_worth(option.expected, estimate.appraisal.chances, self.view)

    def _in_order(self, moves: Moves) -> Option:
        first = _rating_of(moves[0], self._ratings)
        expected = first.expected
        for at in range(1, len(moves)):
            rated = self._rated_after(moves[:at])
            expected -= rated[0].expected - _rating_of(moves[at], rated).expected
        least = self.view.rules.points[worst_place(self.view.state)]
        return Option(moves, max(expected, least), first)

    def _completed(self, moves: Moves, choose: Callable[[Moves], Move]) -> Moves:
        while not self._is_whole(moves):
            moves += (choose(moves),)
        return moves

    def _is_whole(self, moves: Moves) -> bool:
        return len(moves) == self.size or PASS in moves

    def _best_after(self, moves: Moves) -> Move:
        return self._rated_after(moves)[0].move

    def _rated_after(self, moves: Moves) -> list[Rating]:
        key = _unordered(moves)
        if key not in self._rated:
            self._rated[key] = rate(self._view_after(key))
        return self._rated[key]

    def _view_after(self, moves: Moves) -> View:
        if not moves:
            return self.view
        game = self._game.copy() if self._game else self.view.sample(seed=0)
        for move in moves:
            game.play(move)
        return game.view(self.view.seat)


def _moves_in_decision(view: View) -> int:
    if not view.choices:
        return 1
    asked = view.choices.count(view.choices[0])
    return asked if view.choices[0].kind == "name" else min(asked, count(spendable(view.state)))


def _unordered(moves: Moves) -> Moves:
    return tuple(sorted(moves))


def _rating_of(move: Move, ratings: list[Rating]) -> Rating:
    return next(each for each in ratings if each.move is move)
