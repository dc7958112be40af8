"""Which moves a position allows, and why it refuses the others."""

from __future__ import annotations

from operator import attrgetter

from ._cards import ALL_SUITS, JOKER_RANK, JOKER_SHIFT, THREE, TWO, contains, unpack
from ._melds import runs_in, sets_in, sets_of_size
from ._moves import (
    LONE_JOKER,
    PASS,
    SPADE_THREE,
    Move,
    jokers_in,
    make_naming,
    make_parting,
    make_set,
    overhang,
    times_in,
)
from ._state import State

_IN_ORDER = attrgetter("_order")


def legal_moves(state: State) -> list[Move]:
    """The moves of the seat in turn, sorted, with the pass last."""
    if state.is_over:
        return []
    if state.choices:
        return _choices(state)
    hand = state.hands[state.turn]
    if state.table is None:
        return sorted(melds_in(state, hand), key=_IN_ORDER)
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
    size, jokers = table._size, hand >> JOKER_SHIFT
    if table.kind == "run":
        runs = runs_in(hand, _allowed_overhang(state))
        found = sorted(run for run in runs if run._size == size and not objection(state, run))
    elif table._low == JOKER_RANK:
        found = (
            [SPADE_THREE] if hand & SPADE_THREE._bits and returns_joker(state, SPADE_THREE) else []
        )
    else:
        found = []
        allowed = state.suit_lock or ALL_SUITS
        ranks = _next_rank(state, table) if state.number_lock else _stronger_ranks(state, table)
        for rank in ranks:
            if suits := hand >> 4 * rank & allowed:
                found += sets_of_size(rank, suits, jokers, size)
        if jokers >= size:
            found.append(make_set(JOKER_RANK, 0, size))
    if state.rules.sandstorm and (storms := sets_of_size(THREE, hand & ALL_SUITS, 0, 3)):
        return sorted({*found, *storms})
    return found


def objection(state: State, meld: Move) -> str | None:
    """Why the table refuses `meld`, whoever holds it. None if it may be played."""
    if not _exists(state, meld):
        return "no_meld"
    table = state.table
    if table is None or returns_joker(state, meld) or "sandstorm" in state.effects[meld].rules:
        return None
    if meld.kind != table.kind or meld._size != table._size:
        return "wrong_shape"
    if table._low == JOKER_RANK:
        return "too_weak"
    if meld._low == JOKER_RANK:
        return None
    lead = steps_above(state, meld, table)
    if lead < 1:
        return "too_weak"
    if meld.kind == "run" and state.rules.strict_runs and lead < meld._size:
        return "runs_overlap"
    if state.suit_lock and meld._suits & ~state.suit_lock:
        return "suit_locked"
    if state.number_lock and lead != 1:
        return "number_locked"
    return None


def steps_above(state: State, meld: Move, table: Move) -> int:
    """How many ranks stronger `meld` is than `table`, in the order in force."""
    return table._low - meld._low if state.reversed else meld._low - table._low


def returns_joker(state: State, meld: Move) -> bool:
    """Whether `meld` is a スペ3返し."""
    return state.table is LONE_JOKER and meld is SPADE_THREE and state.rules.spade_three


def is_foul(state: State, move: Move) -> bool:
    """Whether the seat in turn would commit a 反則上がり with `move`."""
    return (
        move._bits == state.hands[state.turn] and not state.choices and cannot_finish(state, move)
    )


def cannot_finish(state: State, meld: Move) -> bool:
    """Whether going out on `meld` is a foul."""
    return state.rules.foul_finish and (
        jokers_in(meld) > 0
        or times_in(meld, THREE if state.revolution else TWO) > 0
        or "eight_cut" in state.effects[meld].rules
        or (meld is SPADE_THREE and state.rules.spade_three)
    )


def holds(state: State, bits: int) -> bool:
    """Whether the seat in turn has these cards to spend."""
    return contains(spendable(state), bits)


def spendable(state: State) -> int:
    return state.hands[state.turn] - state.offered[state.turn]


def _exists(state: State, meld: Move) -> bool:
    if meld.kind == "run":
        return state.rules.runs and overhang(meld) in (0, _allowed_overhang(state))
    return meld._size <= _largest_set(state)


def _largest_set(state: State) -> int:
    return 6 if state.rules.big_sets else 4


def _allowed_overhang(state: State) -> int:
    if not state.rules.top_clears:
        return 0
    return -1 if state.reversed else 1


def _stronger_ranks(state: State, table: Move) -> range:
    return range(THREE, table._low) if state.reversed else range(table._low + 1, TWO + 1)


def _next_rank(state: State, table: Move) -> range:
    stronger = _stronger_ranks(state, table)
    return stronger[-1:] if state.reversed else stronger[:1]


def _choices(state: State) -> list[Move]:
    kind = state.choices[0].kind
    if kind == "name":
        return [make_naming(rank) for rank in range(THREE, TWO + 1)]
    moves = [make_parting(kind, card) for card in dict.fromkeys(unpack(spendable(state)))]
    return moves if state.exchanging else [*moves, PASS]
