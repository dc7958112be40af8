"""Which moves a position allows, and why it refuses the others."""

from __future__ import annotations

from operator import attrgetter

from .._values.cards import (
    ALL_SUITS,
    CLUBS,
    JOKER_RANK,
    JOKER_SHIFT,
    NATURALS,
    THREE,
    TWO,
    contains,
    of_rank,
    stronger_than,
    unpack,
)
from .._values.melds import runs_in, sets_in, sets_of_size
from .._values.moves import (
    PASS,
    Move,
    jokers_in,
    make_naming,
    make_parting,
    make_set,
    overhang,
    ranks_beyond,
)
from .opening import opening_card
from .state import State

_IN_ORDER = attrgetter("order")
_BEYOND = [
    [stronger_than(rank, is_reversed) & NATURALS for rank in range(JOKER_RANK + 1)]
    for is_reversed in (False, True)
]


def legal_moves(state: State) -> list[Move]:
    """The moves of the seat in turn, sorted, with the pass last."""
    if state.is_over:
        return []
    if state.choices:
        return _choices(state)
    hand = state.hands[state.turn]
    if state.table is None:
        moves = melds_in(state, hand)
        moves.sort(key=_IN_ORDER)
        return _allowed(state, moves) if state.must_open else moves
    moves = answers(state, state.table, hand)
    moves.append(PASS)
    return moves


def melds_in(state: State, hand: int) -> list[Move]:
    """Every meld that `hand` could lead."""
    melds = sets_in(hand, _largest_set(state))
    if state.rules.runs:
        melds += runs_in(hand, _allowed_overhang(state))
    return melds


def answers(state: State, table: Move, hand: int) -> list[Move]:
    """The melds in `hand` that beat `table`, sorted. A fast path: `objection` is the definition."""
    size, jokers, lock = table.size, hand >> JOKER_SHIFT, state.suit_lock
    found: list[Move] = []
    if table.kind == "run":
        found = sorted(_allowed(state, runs_in(hand, _allowed_overhang(state))))
    elif not state.clearing:
        usable = hand & _BEYOND[state.revolution != state.jack_back][table.low]
        if lock and lock.bit_count() == size:
            usable, lock = usable & lock * CLUBS, 0
        if state.number_lock and usable:
            usable = of_rank(usable, ranks_beyond(table, state.reversed)[0])
        while usable:
            shift = (usable & -usable).bit_length() - 1 & ~3
            suits = usable >> shift & ALL_SUITS
            usable -= suits << shift
            found += sets_of_size(shift >> 2, suits, jokers, size)
        if lock:
            found = _allowed(state, found)
        if jokers >= size and table.low != JOKER_RANK:
            found.append(make_set(JOKER_RANK, 0, size))
    return _with_counters(state, found, hand) if state.has_counters else found


# These two stand apart since a comprehension slows the whole function that it is in.
def _allowed(state: State, melds: list[Move]) -> list[Move]:
    size = state.table and state.table.size
    return [meld for meld in melds if size in (None, meld.size) and not objection(state, meld)]


def _with_counters(state: State, found: list[Move], hand: int) -> list[Move]:
    return sorted({*found, *(meld for meld in state.counters if contains(hand, meld.bits))})


def objection(state: State, meld: Move) -> str | None:
    """Why the table refuses `meld`, whoever holds it. None if it may be played."""
    if not _exists(state, meld):
        return "no_meld"
    table = state.table
    if table is None:
        return "opening_card" if state.must_open and not _opens(state, meld) else None
    if meld in state.counters:
        return None
    return "only_counters" if state.clearing else _objection_to_answer(state, meld, table)


def _objection_to_answer(state: State, meld: Move, table: Move) -> str | None:
    if meld.kind != table.kind or meld.size != table.size:
        return "wrong_shape"
    if table.low == JOKER_RANK:
        return "too_weak"
    if meld.low == JOKER_RANK:
        return None
    lead = steps_above(state, meld, table)
    if lead < 1:
        return "too_weak"
    if meld.kind == "run" and state.rules.strict_runs and lead < meld.size:
        return "runs_overlap"
    if not fits_lock(meld, state.suit_lock):
        return "suit_locked"
    if state.number_lock and lead != 1:
        return "number_locked"
    return None


def fits_lock(meld: Move, lock: int) -> bool:
    """Whether `meld` has every locked suit. In a set, each joker stands in for one."""
    return (lock & ~meld.suit_bits).bit_count() <= (jokers_in(meld) if meld.kind == "set" else 0)


def steps_above(state: State, meld: Move, table: Move) -> int:
    """How many ranks stronger `meld` is than `table`, in the order in force."""
    return table.low - meld.low if state.reversed else meld.low - table.low


def is_foul(state: State, move: Move) -> bool:
    """Whether the seat in turn would commit a 反則上がり with `move`."""
    return move.bits == state.hands[state.turn] and not state.choices and cannot_finish(state, move)


def cannot_finish(state: State, meld: Move) -> bool:
    """Whether going out on `meld` is a foul."""
    return state.rules.foul_finish and state.effects[meld].fouls[state.revolution]


def holds(state: State, bits: int) -> bool:
    """Whether the seat in turn has these cards to spend."""
    return contains(spendable(state), bits)


def spendable(state: State) -> int:
    return state.hands[state.turn] - state.offered[state.turn]


def _opens(state: State, meld: Move) -> bool:
    return bool(meld.bits & opening_card(state.hands[state.turn]))


def _exists(state: State, meld: Move) -> bool:
    if meld.kind == "run":
        return state.rules.runs and overhang(meld) in (0, _allowed_overhang(state))
    return meld.size <= _largest_set(state)


def _largest_set(state: State) -> int:
    return 6 if state.rules.big_sets else 4


def _allowed_overhang(state: State) -> int:
    if not state.rules.top_clears:
        return 0
    return -1 if state.reversed else 1


def _choices(state: State) -> list[Move]:
    kind = state.choices[0].kind
    if kind == "name":
        return [make_naming(rank) for rank in range(THREE, TWO + 1)]
    moves = [make_parting(kind, card) for card in dict.fromkeys(unpack(spendable(state)))]
    return moves if state.exchanging else [*moves, PASS]
