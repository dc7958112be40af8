"""A decision's options. One is a move, or all the moves of a choice of several cards or ranks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count as counter
from itertools import permutations
from typing import Literal, NamedTuple

from .._engine.legality import spendable
from .._game.round import Round
from .._game.view import View
from .._tactics.endings import is_duel
from .._tactics.ways_out import keeps_way_out
from .._values.cards import count, of_rank, unpack
from .._values.moves import PASS, Move, make_parting
from .._values.ranks import strength_of
from ..cpu._master.chances import worst_place
from ..cpu._normal import Normal
from ._estimates import Rating, by_place, chances_worth, rate, rate_within_choice, skim

Moves = tuple[Move, ...]
_Rater = Callable[[View], list[Rating]]

_MOST_DETOURS = 3
"""How many half-made choices are rated, besides those on the way to the best."""


class Option(NamedTuple):
    moves: Moves
    expected: float
    first: Rating
    """That of its first move, in the order that does it most justice."""
    way_out: Literal["missed", "undecided"] | None = None
    """For one that was tried where there is a sure way out, unless it is proved to keep one."""

    def is_same(self, other: Option) -> bool:
        return _unordered(self.moves) == _unordered(other.moves)


class Options:
    """What the seat in turn may do.

    The network rates one card of a choice at a time, and has learnt only its own order of picking.
    So a choice loses what its cards lose one after another, in the order in which that is least.
    """

    def __init__(self, view: View, game: Round | None = None) -> None:
        """A review has the `game`. It is played on only within the choice, and seen from the seat.

        A hint has less time, so off the way to the best choice it only skims.
        """
        self.view, self._game = view, game
        self._ratings = rate(view)
        self._rated: dict[Moves, list[Rating]] = {(): self._ratings}
        self._keeps: dict[Moves, bool | None] = {}
        self._size = _moves_in_decision(view)
        first = self._ratings[0]
        moves = self.whole(first.line)
        while not self.is_whole(moves):
            moves += (self._rated_after(moves, self._rate_later)[0].move,)
        for at in range(len(moves)):
            self._rated_after(moves[:at], self._rate_later)
        self.line = first.line and max(first.line, moves, key=len)
        self.best = Option(moves, first.expected, first)
        # Where a proof decides, a skim would take an option that throws it away for a winning one.
        self._may_detour = game is not None or not (first.is_sure or is_duel(view))

    @property
    def is_forced(self) -> bool:
        return len(self._ratings) == 1

    @cached_property
    def obvious(self) -> Option | None:
        """What a beginner would do: `normal`'s move, or to part with the weakest cards."""
        if not self.view.choices:
            return self.of((Normal().choose(self.view),))
        return (
            self.of(_weakest(self.view, self._size))
            if self._size == 1 or self._may_detour
            else None
        )

    def runner_up(self) -> Option:
        """The best of the other options. The decision must not be forced."""
        for option in self:
            if not option.is_same(self.best):
                return option
        # A hint may have looked at no other way through a long choice.
        others = (each.move for each in self._ratings if each.move not in self.best.moves)
        return self.of((next(others),))

    def whole(self, moves: Sequence[Move]) -> Moves:
        """Those at the start of `moves` that belong to this decision."""
        own = tuple(moves[: self._size])
        return own[: own.index(PASS) + 1] if PASS in own else own

    def is_whole(self, moves: Moves) -> bool:
        return len(moves) == self._size or PASS in moves

    def of(self, moves: Moves) -> Option:
        """The option with these moves. Half a choice is taken to end as well as it can."""
        if not self.is_whole(moves) and Counter(moves) <= Counter(self.best.moves):
            return self.best
        while not self.is_whole(moves):
            moves += (self._rated_after(moves)[0].move,)
        if _unordered(moves) == _unordered(self.best.moves):
            return self.best
        orders = [order for order in permutations(sorted(moves)) if PASS not in order[:-1]]
        return max(map(self._in_order, orders), key=lambda each: each.expected)._replace(
            moves=moves
        )

    def tried(self, moves: Moves) -> Option:
        """`of`, for a person's moves in a review. Where a way out is sure, they get a search."""
        option, best = self.of(moves), self.best
        if option is best or not (self._game and best.first.is_sure and self.view.hand_bits):
            return option
        if moves not in self._keeps:
            self._keeps[moves] = keeps_way_out(self._game, moves)
        if keeps := self._keeps[moves]:
            first = best.first._replace(move=option.first.move, line=())
            return Option(option.moves, best.expected, first)
        return option._replace(way_out="undecided" if keeps is None else "missed")

    def __iter__(self) -> Iterator[Option]:
        """The best first. Of a long choice's options, only the likeliest are looked at."""
        yield self.best
        seen, ties = {_unordered(self.best.moves)}, counter()
        queue: list[tuple[float, int, int, Moves]] = [(0, 0, 0, ())]
        detours = _MOST_DETOURS * self._may_detour
        while queue:
            loss, _, _, moves = heappop(queue)
            if _unordered(moves) in seen:
                continue
            seen.add(_unordered(moves))
            if self.is_whole(moves):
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

    def _rated_after(self, moves: Moves, rater: _Rater = skim) -> list[Rating]:
        key = _unordered(moves)
        if key not in self._rated:
            self._rated[key] = (self._rate_later if self._game else rater)(self._view_after(key))
        return self._rated[key]

    def _rate_later(self, view: View) -> list[Rating]:
        """Parting with a card opens no way out that was not there before. A named rank may."""
        searches = self._ratings[0].is_sure or is_duel(view) or view.choices[0].kind == "name"
        return rate_within_choice(view, searches=searches)

    def _view_after(self, moves: Moves) -> View:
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


def _weakest(view: View, size: int) -> Moves:
    """The choice of the weakest cards, or of the weakest ranks, those in hand first."""
    hand, kind = spendable(view.state), view.choices[0].kind
    if kind == "name":
        moves = view.legal_moves()
    else:
        moves = [make_parting(kind, card) for card in unpack(hand)]
    moves.sort(key=lambda m: (not of_rank(hand, m.low), strength_of(m.low, view.revolution)))
    return tuple(moves[:size])
