"""The strength of ranks, and the runs in a group of cards.

Training compiles this module with numba, so it keeps to ints and plain loops.
"""

from __future__ import annotations

from .cards import JOKER_RANK, JOKERS, NATURALS, TWO, stronger_than


def strength_of(rank: int, reverse: bool) -> int:
    """0 for the weakest rank. The same call turns a strength back into its rank."""
    return TWO - rank if reverse and rank != JOKER_RANK else rank


def weaker_than(rank: int, reverse: bool) -> int:
    return NATURALS if rank == JOKER_RANK else NATURALS & stronger_than(rank, not reverse)


def weakest_rank(cards: int, reverse: bool) -> int:
    """The rank of the weakest card. JOKER_RANK if there is no natural one."""
    naturals = cards & NATURALS
    if not naturals:
        return JOKER_RANK
    return ((naturals if reverse else naturals & -naturals).bit_length() - 1) >> 2


def strongest_rank(cards: int, reverse: bool) -> int:
    return JOKER_RANK if cards & JOKERS else weakest_rank(cards, not reverse)


def run_starts(cards: int) -> int:
    """The lowest card of each run of three without a joker."""
    naturals = cards & NATURALS
    return naturals & naturals >> 4 & naturals >> 8


def run_from(cards: int, start: int) -> int:
    """The unbroken cards of one suit from the card `start` up."""
    run = 0
    while start & cards & NATURALS:
        run |= start
        start <<= 4
    return run
