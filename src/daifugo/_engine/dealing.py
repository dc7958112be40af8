"""Shuffling and dealing, alike on every Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from .._rules import Rules
from .._values.cards import JOKER, JOKER_SHIFT, Card, count, pack, read_cards
from .._values.errors import excerpt, in_words, whole_number

T = TypeVar("T")
Deal = tuple[int, ...]
"""The hands as dealt. Under ブラインドカード, the cards in none of them are the blind ones."""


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
    deck, seats = [1 << index for index in range(JOKER_SHIFT)], rules.seats
    if rules.blind_cards:
        deck = shuffled(deck, rng)[len(deck) + rules.jokers - sum(hand_sizes(rules)) :]
    deck = shuffled(deck + [JOKER] * rules.jokers, rng)
    first = pick(range(seats), rng)
    return tuple(sum(deck[(seat - first) % seats :: seats]) for seat in range(seats))


def hand_sizes(rules: Rules) -> list[int]:
    """The sizes of a deal's hands, the smallest first."""
    if rules.blind_cards:
        return [JOKER_SHIFT // rules.seats] * rules.seats
    return [(JOKER_SHIFT + rules.jokers + seat) // rules.seats for seat in range(rules.seats)]


def read_hands(hands: Iterable[str | Iterable[Card | str]], rules: Rules) -> Deal:
    """A non-empty hand for each seat, out of one deck."""
    is_list = isinstance(hands, Iterable) and not isinstance(hands, str)
    listed = list(islice(hands, rules.seats + 1)) if is_list else []
    if len(listed) != rules.seats:
        raise ValueError(
            f"hands must be a list of {in_words(rules.seats)} hands, not {excerpt(hands)}"
        )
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
    sizes = hand_sizes(rules)
    if sorted(map(count, hands)) != sizes or sum(hands) >> JOKER_SHIFT != rules.jokers:
        raise ValueError(f"the hands must have {sizes} cards, {rules.jokers} of them jokers")
