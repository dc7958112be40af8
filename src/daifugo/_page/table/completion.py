"""Which picks of cards stand for a meld that they are only part of.

A pick completes to the only meld that has its cards and no further joker. If no meld spares the
jokers, it completes to the only one that has its cards. Any larger part of that meld then does too,
so a frame need only list the smallest picks: the meld's shortcuts.
"""

from __future__ import annotations

from collections.abc import Iterable

from ..._values.cards import JOKER, JOKER_SHIFT, NATURALS


def shortcuts(melds: Iterable[int]) -> dict[int, list[int]]:
    """The shortcuts of each meld that has any. Melds and picks are groups of cards."""
    by_jokers: list[set[int]] = [set(), set(), set()]
    for meld in melds:
        by_jokers[meld >> JOKER_SHIFT].add(meld & NATURALS)
    found: dict[int, list[int]] = {}
    for jokers, alike in enumerate(by_jokers):
        # A meld that lies inside another is never the only one that has a pick.
        for cards in _widest(alike):
            meld = cards + jokers * JOKER
            rivals = alike - {cards}
            for picked in range(jokers, -1, -1):
                if picked < jokers:
                    rivals = rivals.union(*by_jokers[picked:jokers], *by_jokers[jokers + 1 :])
                parts = _telling_parts(cards, rivals)
                if not parts:
                    break  # With fewer jokers picked there are only more rivals.
                for pick in (part + picked * JOKER for part in parts):
                    if pick != meld:
                        found.setdefault(meld, []).append(pick)
    return found


def _widest(groups: Iterable[int]) -> list[int]:
    """Those groups of natural cards that are part of no other."""
    widest: list[int] = []
    for group in sorted(groups, reverse=True):
        if all(group & ~other for other in widest):
            widest.append(group)
    return widest


def _telling_parts(cards: int, rivals: Iterable[int]) -> list[int]:
    """The smallest parts of these natural cards that no rival has whole."""
    overlaps = {rival & cards for rival in rivals}
    if cards in overlaps:
        return []
    # A card that alone tells them from some rival is in every part. In a long run most are.
    needed = sum(cards - shared for shared in overlaps if (cards - shared).bit_count() == 1)
    parts = [needed]
    for shared in _widest(shared for shared in overlaps if not needed & ~shared):
        lacked = [1 << bit for bit in range(JOKER_SHIFT) if (cards & ~shared) >> bit & 1]
        kept = [part for part in parts if part & ~shared]
        grown = [part | card for part in parts if not part & ~shared for card in lacked]
        parts = kept + [part for part in grown if all(other & ~part for other in kept)]
    return parts
