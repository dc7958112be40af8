"""Melds by brute force, on cards as plain text."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
SUITS = "CDHS"
JOKER = "JK"
DECK = [suit + rank for rank in RANKS for suit in SUITS]


class Meld(NamedTuple):
    text: str
    kind: str
    cards: tuple[str, ...]
    ranks: tuple[int, ...]
    """What each card counts as, from 0 for the 3. Empty for jokers alone."""
    suits: frozenset[str]

    def times(self, rank: str) -> int:
        return self.ranks.count(RANKS.index(rank))


def in_sort_order(cards: list[str]) -> list[str]:
    return sorted(cards, key=[*DECK, JOKER].index)


def all_melds(hand: list[str]) -> list[Meld]:
    """Every reading, under any rules, of every choice of cards that share a rank or a suit."""
    naturals = [card for card in in_sort_order(hand) if card != JOKER]
    groups = [[card for card in naturals if card[1:] == rank] for rank in RANKS]
    groups += [[card for card in naturals if card[0] == suit] for suit in SUITS]
    choices = {
        chosen
        for group in groups
        for size in range(len(group) + 1)
        for chosen in combinations(group, size)
    }
    return [
        meld
        for chosen in choices
        for jokers in range(hand.count(JOKER) + 1)
        for meld in readings(chosen, jokers)
    ]


@cache
def readings(naturals: tuple[str, ...], jokers: int) -> tuple[Meld, ...]:
    cards = (*naturals, *[JOKER] * jokers)
    ranks = {RANKS.index(card[1:]) for card in naturals}
    suits = frozenset(card[0] for card in naturals)
    found = []
    if cards and len(ranks) <= 1:
        found.append(Meld(" ".join(cards), "set", cards, tuple(ranks) * len(cards), suits))
    if len(cards) >= 3 and len(suits) == 1:
        found += _runs(cards, ranks, suits)
    return tuple(found)


def _runs(cards: tuple[str, ...], ranks: set[int], suits: frozenset[str]) -> Iterator[Meld]:
    """Try every place for the run, one step past either end included."""
    (suit,) = suits
    for low in range(-1, len(RANKS)):
        places = tuple(range(low, low + len(cards)))
        if ranks <= set(places) and places[-1] <= len(RANKS) and not {-1, 13} <= set(places):
            text = " ".join(_written(suit, place, place in ranks) for place in places)
            yield Meld(text, "run", cards, places, suits)


def _written(suit: str, place: int, is_natural: bool) -> str:
    if place not in range(len(RANKS)):
        return JOKER
    return suit + RANKS[place] if is_natural else f"{JOKER}={suit}{RANKS[place]}"
