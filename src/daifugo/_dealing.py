"""Shuffling and dealing, alike on every Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from ._cards import JOKER, JOKER_SHIFT, Card, bit_of, count, pack, read_cards
from ._errors import excerpt, whole_number
from ._rules import Rules
from ._state import SEATS

T = TypeVar("T")
Deal = tuple[int, ...]
"""Four hands as dealt. Under ブラインドカード, the cards in none of them are the blind ones."""

_DIAMOND_THREE = bit_of(Card("D3"))
_SMALLEST_HAND = 13


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(16))
    if (number := whole_number(seed)) is None:
        raise ValueError(f"seed must be a whole number or None, not {excerpt(seed)}")
    return number


def generator(*key: object) -> Random:
    """A generator for one purpose. Call only its `random()`: nothing else is stable."""
    return Random(":".join(map(str, key)))


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    random = rng.random
    return sorted(items, key=lambda _: random())


def deal(rules: Rules, seed: int, number: int = 0) -> Deal:
    """The hands of round `number`, counted from 0, in the match with this seed."""
    rng = generator("deal", seed, number)
    deck = [1 << index for index in range(JOKER_SHIFT)]
    if rules.blind_cards:
        deck = shuffled(deck, rng)[rules.jokers :]
    deck = shuffled(deck + [JOKER] * rules.jokers, rng)
    first = pick(SEATS, rng)
    return tuple(sum(deck[(seat - first) % 4 :: 4]) for seat in SEATS)


def opening_seat(hands: Sequence[int]) -> int:
    """The holder of ♦3, or of the first card in sort order if that one is blind."""
    dealt = sum(hands)
    card = dealt & _DIAMOND_THREE or dealt & -dealt
    return next(seat for seat in SEATS if hands[seat] & card)


def read_hands(hands: Iterable[str | Iterable[Card | str]], rules: Rules) -> Deal:
    """Four non-empty hands out of one deck."""
    is_list = isinstance(hands, Iterable) and not isinstance(hands, str)
    listed = list(islice(hands, 5)) if is_list else []
    if len(listed) != 4:
        raise ValueError(f"hands must be a list of four hands, not {excerpt(hands)}")
    read = [_read_hand(hand, seat) for seat, hand in enumerate(listed)]
    if not all(read):
        raise ValueError(f"the hand of seat {read.index([])} is empty")
    jokers = pack(card for hand in read for card in hand) >> JOKER_SHIFT
    if jokers > rules.jokers:
        raise ValueError(f"the hands hold {jokers} jokers, but the deck has {rules.jokers}")
    return tuple(map(pack, read))


def _read_hand(hand: str | Iterable[Card | str], seat: int) -> list[Card]:
    try:
        return read_cards(hand)
    except ValueError as error:
        raise ValueError(f"in hands[{seat}], {error}") from None


def check_whole_deal(hands: Deal, rules: Rules) -> None:
    """Refuse hands that `deal` could not have dealt for their sizes or their jokers."""
    extra = 0 if rules.blind_cards else rules.jokers
    sizes = [_SMALLEST_HAND] * (4 - extra) + [_SMALLEST_HAND + 1] * extra
    if sorted(map(count, hands)) != sizes or sum(hands) >> JOKER_SHIFT != rules.jokers:
        raise ValueError(f"the hands must have {sizes} cards, {rules.jokers} of them jokers")
