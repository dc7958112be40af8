"""Cards, and groups of cards packed into one int.

Bit `4 * rank + suit` stands for a natural card. The jokers are identical, so the bits above
hold their count. Groups therefore combine with `+` and `-`, not with `|` and `^`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import total_ordering
from typing import Any, final

from .drawn import Drawn
from .errors import excerpt
from .spelling import cards_in, not_a_card

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS = ("C", "D", "H", "S")
SUIT_MARKS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

THREE, TWO, JOKER_RANK = 0, 12, 13
ALL_SUITS = 0b1111
JOKER_SHIFT = 52
JOKER = 1 << JOKER_SHIFT
JOKERS = 3 * JOKER
"""Both bits of the jokers' count, as a mask."""
NATURALS = JOKER - 1
CLUBS = NATURALS // ALL_SUITS
"""Every card of suit 0. Shift left by a suit for that suit's cards."""


@final
@total_ordering
class Card(Drawn):
    """One card, such as `Card("S3")`. Cards sort by rank, then suit, with jokers last."""

    __slots__ = ("_index",)
    _index: int

    def __new__(cls, text: str) -> Card:
        if isinstance(text, str) and text in _BY_NAME:
            return _BY_NAME[text]
        try:
            names = cards_in(str(text))
        except ValueError:
            raise not_a_card(text) from None
        if len(names) != 1:
            raise ValueError(f"{excerpt(text)} is not a card, but {len(names)} cards")
        return _BY_NAME[names[0]]

    @property
    def rank(self) -> str | None:
        """`"3"` to `"2"`, or None for a joker."""
        return None if self is JOKER_CARD else RANKS[self._index >> 2]

    @property
    def suit(self) -> str | None:
        """`"C"`, `"D"`, `"H"` or `"S"`, or None for a joker."""
        return None if self is JOKER_CARD else SUITS[self._index & 3]

    def __lt__(self, other: Card) -> bool:
        return self._index < other._index if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return _NAMES[self._index]

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (str(self),)


def _make_card(index: int) -> Card:
    card = object.__new__(Card)
    card._index = index
    return card


_NAMES = (*(suit + rank for rank in RANKS for suit in SUITS), "JK")
CARDS = tuple(_make_card(index) for index in range(len(_NAMES)))
JOKER_CARD = CARDS[JOKER_SHIFT]
_BY_NAME = dict(zip(_NAMES, CARDS, strict=True))


def bit_of(card: Card) -> int:
    return 1 << card._index


def count(bits: int) -> int:
    return (bits & NATURALS).bit_count() + (bits >> JOKER_SHIFT)


def contains(bits: int, part: int) -> bool:
    return not part & ~bits & NATURALS and part >> JOKER_SHIFT <= bits >> JOKER_SHIFT


def of_rank(bits: int, rank: int) -> int:
    return bits & ALL_SUITS << 4 * rank


def stronger_than(rank: int, is_reversed: bool) -> int:
    """A mask of every card that beats a single of `rank`."""
    if rank == JOKER_RANK:
        return 0
    return JOKERS | ((1 << 4 * rank) - 1 if is_reversed else NATURALS & -(16 << 4 * rank))


def full_deck(jokers: int) -> int:
    return NATURALS + jokers * JOKER


def each_card(bits: int) -> list[int]:
    """The bit of each card, sorted."""
    cards, rest = [], bits & NATURALS
    while rest:
        cards.append(lowest := rest & -rest)
        rest -= lowest
    return cards + [JOKER] * (bits >> JOKER_SHIFT)


def unpack(bits: int) -> list[Card]:
    """The cards of a group, sorted."""
    cards = []
    naturals = bits & NATURALS
    while naturals:
        lowest = naturals & -naturals
        cards.append(CARDS[lowest.bit_length() - 1])
        naturals ^= lowest
    return cards + [JOKER_CARD] * (bits >> JOKER_SHIFT)


def pack(cards: Iterable[Card]) -> int:
    """The group that holds `cards`. Only the joker may be repeated."""
    bits = 0
    for card in cards:
        if card is not JOKER_CARD and bits & bit_of(card):
            raise ValueError(f"{card} appears twice")
        bits += bit_of(card)
    return bits


def read_cards(cards: str | Iterable[Card | str]) -> list[Card]:
    """Read `"S3 H5 JK"`, or any mix of cards and their texts."""
    if not isinstance(cards, Iterable):
        raise ValueError(f"{excerpt(cards)} is not cards; write them like 'S3 H5 JK'")
    items = cards_in(cards) if isinstance(cards, str) else cards
    return [Card(str(item)) for item in items]


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def suit_letters(suit_bits: int) -> str:
    return "".join(letter for suit, letter in enumerate(SUITS) if suit_bits >> suit & 1)
