"""The melds that a hand can form, whatever is on the table."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import combinations

from .cards import ALL_SUITS, CLUBS, JOKER_RANK, JOKER_SHIFT, NATURALS, THREE, TWO
from .moves import Move, make_run, make_set

SHORTEST_RUN = 3
_FIRST_THREE = 0x111


@cache
def sets_of_size(rank: int, suits: int, jokers: int, size: int) -> tuple[Move, ...]:
    """The sets of `size` cards from the held `suits` of `rank` and up to `jokers` jokers."""
    return tuple(
        sorted(
            make_set(rank, chosen, size - chosen.bit_count())
            for chosen in range(1, ALL_SUITS + 1)
            if not chosen & ~suits and 0 <= size - chosen.bit_count() <= jokers
        )
    )


@cache
def _sets_up_to(rank: int, suits: int, jokers: int, largest: int) -> tuple[Move, ...]:
    sizes = range(1, largest + 1)
    return tuple(meld for size in sizes for meld in sets_of_size(rank, suits, jokers, size))


def sets_in(hand: int, largest: int) -> list[Move]:
    """Every set of at most `largest` cards, jokers alone included."""
    jokers = hand >> JOKER_SHIFT
    found = [make_set(JOKER_RANK, 0, size) for size in range(1, jokers + 1)] if jokers else []
    naturals, rank = hand & NATURALS, THREE
    while naturals:
        if suits := naturals & ALL_SUITS:
            found += _sets_up_to(rank, suits, jokers, largest)
        naturals >>= 4
        rank += 1
    return found


def runs_in(hand: int, overhang: int = 0) -> list[Move]:
    """Every run. With an `overhang` of +1 or -1, a joker may stand above the 2 or below the 3."""
    jokers = hand >> JOKER_SHIFT
    found: list[Move] = []
    if jokers or hand & hand >> 4 & hand >> 8:
        for suit in range(4):
            held = hand >> suit & CLUBS
            if jokers or held & held >> 4 & held >> 8:
                found += _runs_in_suit(suit, held, jokers, overhang)
    return found


@lru_cache(maxsize=2048)
def _runs_in_suit(suit: int, held: int, jokers: int, overhang: int) -> tuple[Move, ...]:
    first, last = THREE - (overhang < 0), TWO + (overhang > 0)
    found = []
    for low in range(first, last):
        if (held << 4 >> 4 * (low + 1) & _FIRST_THREE).bit_count() + jokers < SHORTEST_RUN:
            continue
        gaps = 0
        filled: list[int] = []
        for place, rank in enumerate(range(low, last + 1)):
            if rank >= THREE and held >> 4 * rank & 1:
                filled.append(1 << place)
            else:
                gaps |= 1 << place
            spare = jokers - gaps.bit_count()
            if spare < 0:
                break
            if place + 1 >= SHORTEST_RUN:
                # A spare joker may also stand in for a card that the player holds and keeps.
                for used in range(spare + 1):
                    for replaced in combinations(filled, used):
                        found.append(make_run(suit, low, place + 1, gaps | sum(replaced)))
    return tuple(found)
