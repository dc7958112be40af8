"""How hard a hand is to get rid of, as a burden in points of its own.

A weak single card weighs about 140, since it needs a lead to itself. A trump wins a lead, so it
weighs less than nothing. A hand's burden is the total over its melds, for the best way to split it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .._engine.state import State
from .._tactics.budget import Budget
from .._tactics.outlook import holds_only_fouls
from .._tactics.threats import chance_of_holding
from .._values.cards import (
    ALL_SUITS,
    JOKER,
    JOKER_RANK,
    JOKER_SHIFT,
    NATURALS,
    TWO,
    contains,
    count,
    of_rank,
)
from .._values.melds import runs_in
from .._values.moves import LONE_JOKER, Move, jokers_in, make_set, ranks_beyond


class Shape(NamedTuple):
    """What a meld of one shape adds to the burden."""

    weight: float
    """Its burden when it is the weakest and sure to be beaten."""
    ease: float
    """What it saves if it can be played on every meld of its shape."""
    control: float
    """What it saves if nothing beats it, so that it wins a lead."""
    caution: float
    """How much each answer that the others may hold lowers its chance to stand."""


SINGLE = Shape(weight=140, ease=105, control=150, caution=0.45)
PAIR = Shape(weight=90, ease=75, control=125, caution=0.6)
LARGE = Shape(weight=42, ease=72, control=105, caution=1.7)
CUT_BURDEN = -10
"""A meld that clears the table is a sure lead, but only when it gets its turn."""
SPARE_JOKER = 85
"""A joker is worth more than other unbeatable cards, since it can also complete a meld."""
REVOLUTION_COST = 90
"""A revolution in hand has to wait for a lead."""
DEAD_END = 1000
"""Nothing but fouls to go out on."""


class Planner:
    """Weighs hands against the unseen cards, in the order of strength outside 11バック."""

    def __init__(
        self, state: State, unseen: int, rivals: Sequence[int], budget: Budget | None
    ) -> None:
        """`rivals` holds the hand sizes of the other seats in the round.

        With a `budget` it tries every split, and may raise OutOfNodes. Without one it is rough
        and quick: it only takes out the longest runs, one after another.
        """
        self._budget = budget
        self._state = state
        self._unseen = unseen
        self._unseen_count = max(count(unseen), 1)
        self._rivals = rivals
        self._hands: dict[int, int] = {}
        self._melds: dict[Move, int] = {}
        self._mirror: Planner | None = None

    @property
    def revolted(self) -> Planner:
        """The planner for after a revolution."""
        if self._mirror is None:
            state = self._state.copy()
            state.revolution = not state.revolution
            self._mirror = Planner(state, self._unseen, self._rivals, self._budget)
        return self._mirror

    def without(self, unseen: int) -> Planner:
        """The planner for after these unseen cards have left the round."""
        return Planner(self._state, self._unseen - unseen, self._rivals, self._budget)

    def burden(self, hand: int) -> int:
        if holds_only_fouls(self._state, hand):
            return DEAD_END
        runs = self._useful_runs(hand)
        least = self._split(hand, runs)
        if self._state.rules.revolution and not self._state.is_sealed:
            for quad in _quads(hand):
                least = min(least, self.revolted._split(hand - quad, runs) + REVOLUTION_COST)
        return least

    def heaviest(self, hand: int) -> int:
        """The burden of the set that a lead would best get rid of."""
        sets = (make_set(rank, suits, 0) for rank, suits in _ranks_held(hand))
        return max(map(self._of_meld, sets), default=0)

    def chance_to_stand(self, meld: Move, table: State, rivals: Sequence[int]) -> float:
        """Roughly how likely these rivals are to let `meld` stand, under the locks of `table`."""
        if table.clearing:
            return 1 / (1 + sum(self._chance_to_counter(table, size) for size in rivals))
        return self._standing(meld, *_openings(meld, table), rivals)

    def chance_to_go_out_on(self, meld: Move, table: State) -> float:
        """How likely a hand of the size of `meld` is to beat it."""
        return self._expected_answers(meld, *_openings(meld, table), [meld.size])

    def _chance_to_counter(self, table: State, hand_size: int) -> float:
        counter = next(iter(table.counters))
        cards = count(of_rank(self._unseen, counter.low)) + (self._unseen >> JOKER_SHIFT)
        return chance_of_holding(counter.size, cards, hand_size, self._unseen_count)

    def _useful_runs(self, hand: int) -> list[Move]:
        """The runs that spend at most one joker, and none in place of a card in hand."""
        if not self._state.rules.runs:
            return []
        if self._budget is None:
            return _longest_runs(hand)
        runs = runs_in(min(hand, hand & NATURALS | JOKER))
        self._budget.spend(len(runs))
        return [run for run in runs if not _span(run) & hand & ~run.bits]

    def _split(self, hand: int, runs: list[Move]) -> int:
        if hand not in self._hands:
            if self._budget:
                self._budget.spend(count(hand) + len(runs))
            least = self._as_sets(hand)
            runs = [run for run in runs if contains(hand, run.bits)]
            for run in runs if self._budget else runs[:1]:
                least = min(least, self._of_meld(run) + self._split(hand - run.bits, runs))
            self._hands[hand] = least
        return self._hands[hand]

    def _as_sets(self, hand: int) -> int:
        total = (hand >> JOKER_SHIFT) * (self._of_meld(LONE_JOKER) - SPARE_JOKER)
        for rank, suits in _ranks_held(hand):
            whole = self._of_meld(make_set(rank, suits, 0))
            # Trumps and 8s can win a lead each, so they may be worth more one by one.
            singly = self._of_meld(make_set(rank, suits & -suits, 0)) * suits.bit_count()
            total += min(whole, singly)
        return total

    def _of_meld(self, meld: Move) -> int:
        if meld not in self._melds:
            self._melds[meld] = round(self._weigh(meld))
        return self._melds[meld]

    def _weigh(self, meld: Move) -> float:
        if self._state.effects[meld].cleared_by:
            return CUT_BURDEN / meld.size
        is_reversed = self._state.revolution
        shape = _shape_of(meld)
        standing = self._standing(meld, ranks_beyond(meld, is_reversed), ALL_SUITS, self._rivals)
        weaker = _cards_weaker_than(meld, self._unseen, is_reversed) / self._unseen_count
        return shape.weight - shape.ease * weaker - shape.control * standing

    def _standing(self, meld: Move, ranks: range, suits: int, rivals: Sequence[int]) -> float:
        threat = self._expected_answers(meld, ranks, suits, rivals) * _shape_of(meld).caution
        return 1 / (1 + threat + threat * threat)

    def _expected_answers(
        self, meld: Move, ranks: range, suits: int, rivals: Sequence[int]
    ) -> float:
        unseen, total, size = self._unseen, self._unseen_count, meld.size
        if meld.low == JOKER_RANK:
            return 0.0
        jokers = unseen >> JOKER_SHIFT
        if size == 1:
            stronger = sum((unseen >> 4 * rank & suits).bit_count() for rank in ranks)
            return (stronger + jokers) * sum(rivals) / total
        expected = 0.0
        for cards in _answering_cards(meld, ranks, suits, unseen):
            for hand_size in rivals:
                plain = chance_of_holding(size, cards, hand_size, total)
                with_jokers = chance_of_holding(size, cards + jokers, hand_size, total)
                # A joker can complete only one meld, and is not spent lightly.
                expected += plain + (with_jokers - plain) / 3
        return expected


def _longest_runs(hand: int) -> list[Move]:
    """The runs without jokers that no card in hand would lengthen, the longest first."""
    runs = [run for run in runs_in(hand & NATURALS) if _is_whole(run.bits, hand & NATURALS)]
    return sorted(runs, key=lambda run: -run.size)


def _is_whole(run: int, naturals: int) -> bool:
    return (run << 4 | run >> 4) & naturals == run


def _openings(meld: Move, table: State) -> tuple[range, int]:
    """The ranks and suits in which `meld` may be answered."""
    ranks = ranks_beyond(meld, table.reversed)
    is_whole = meld.kind == "run" or table.suit_lock.bit_count() == meld.size
    return ranks[:1] if table.number_lock else ranks, is_whole * table.suit_lock or ALL_SUITS


def _answering_cards(meld: Move, ranks: range, suits: int, unseen: int) -> list[int]:
    """For each stronger meld that can still be formed, how many of its cards are unseen."""
    if meld.kind == "set":
        found = [(unseen >> 4 * rank & suits).bit_count() for rank in ranks]
    else:
        window = _window(meld.size)
        found = [
            (unseen & NATURALS & window << 4 * rank + suit).bit_count()
            for rank in ranks
            for suit in range(4)
            if suits >> suit & 1 and rank + meld.size <= JOKER_RANK
        ]
    needed = max(1, meld.size - (unseen >> JOKER_SHIFT))
    return [cards for cards in found if cards >= needed]


def _shape_of(meld: Move) -> Shape:
    return SINGLE if meld.size == 1 else PAIR if meld.size == 2 else LARGE


def _cards_weaker_than(meld: Move, cards: int, is_reversed: bool) -> int:
    naturals = cards & NATURALS
    if is_reversed and meld.low != JOKER_RANK:
        return (naturals >> 4 * (meld.low + 1)).bit_count()
    return (naturals & (1 << 4 * meld.low) - 1).bit_count()


def _window(size: int) -> int:
    """The first `size` clubs."""
    return ((1 << 4 * size) - 1) // ALL_SUITS


def _span(run: Move) -> int:
    """The cards that a run stands for."""
    return _window(run.size) * run.suit_bits << 4 * run.low if jokers_in(run) else run.bits


@lru_cache(maxsize=256)
def _ranks_held(hand: int) -> list[tuple[int, int]]:
    """Each rank in `hand`, with its suits."""
    return [(rank, suits) for rank in range(TWO + 1) if (suits := hand >> 4 * rank & ALL_SUITS)]


def _quads(hand: int) -> list[int]:
    return [suits << 4 * rank for rank, suits in _ranks_held(hand) if suits == ALL_SUITS]
