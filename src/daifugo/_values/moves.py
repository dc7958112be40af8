"""Moves: melds, the pass, and the choices that some rules ask for.

Each move exists once, so moves compare by identity and can key a dict cheaply.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, total_ordering
from typing import Any, Literal, final

from .cards import (
    CARDS,
    JOKER,
    JOKER_CARD,
    JOKER_RANK,
    JOKER_SHIFT,
    RANKS,
    THREE,
    TWO,
    Card,
    bit_of,
    unpack,
    write_cards,
)
from .drawn import Drawn

ChoiceKind = Literal["give", "discard", "name"]
Kind = Literal["set", "run", "pass"] | ChoiceKind
_KINDS_IN_ORDER = ("set", "run", "give", "discard", "name", "pass")


@final
@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move(Drawn):
    """One legal decision. `str(move)` is its text form, and `Move.parse` reads that back."""

    kind: Kind
    cards: tuple[Card, ...]
    """The cards that leave the hand, in written order."""
    # The rest are low-level, and not promised.
    text: str
    bits: int
    size: int
    low: int
    """The lowest rank: JOKER_RANK for jokers alone, and -1 for a run that starts below the 3."""
    suit_bits: int
    """One bit for each suit among the natural cards."""
    order: int

    @staticmethod
    def parse(text: str) -> Move:
        """Read a move without a position. Its text must have only one reading."""
        from .notation import parse_move  # The reader is built on this class.

        return parse_move(text)

    @property
    def rank(self) -> str | None:
        """A set's rank, a run's lowest rank or the rank named. None for a pass or jokers alone."""
        if self.kind == "run":
            return RANKS[max(self.low, THREE)]
        return RANKS[self.low] if self.low < JOKER_RANK else None

    def __lt__(self, other: Move) -> bool:
        return self.order < other.order if isinstance(other, Move) else NotImplemented

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Move.parse({self.text!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Move.parse, (self.text,)


_BY_TEXT: dict[str, Move] = {}


def _make(
    kind: Kind, text: str, cards: list[Card], low: int, suits: int = 0, joker_places: int = 0
) -> Move:
    bits = sum(map(bit_of, cards))
    order = _KINDS_IN_ORDER.index(kind)
    for digit in (len(cards), low + 1, bits >> JOKER_SHIFT, suits):
        order = order << 4 | digit
    move = Move(kind, tuple(cards), text, bits, len(cards), low, suits, order << 16 | joker_places)
    # The caches below can build a move twice when threads race. Only the first one gets out.
    return _BY_TEXT.setdefault(text, move)


PASS = _make("pass", "pass", [], JOKER_RANK)


@cache
def make_set(rank: int, suits: int, jokers: int) -> Move:
    """The set of `rank` in `suits` plus `jokers`. Jokers alone have JOKER_RANK and no suits."""
    cards = unpack((suits << 4 * rank) + jokers * JOKER)
    return _make("set", write_cards(cards), cards, rank, suits)


@cache
def make_run(suit: int, low: int, size: int, joker_places: int) -> Move:
    """The run that starts at `low`, with a joker at each place whose bit is set."""
    cards, texts = [], []
    for place, rank in enumerate(range(low, low + size)):
        if not THREE <= rank <= TWO:
            card, text = JOKER_CARD, "JK"
        elif joker_places >> place & 1:
            card, text = JOKER_CARD, f"JK={CARDS[4 * rank + suit]}"
        else:
            card = CARDS[4 * rank + suit]
            text = str(card)
        cards.append(card)
        texts.append(text)
    return _make("run", " ".join(texts), cards, low, 1 << suit, joker_places)


@cache
def make_parting(kind: Literal["give", "discard"], card: Card) -> Move:
    """The choice to give or to discard `card`."""
    rank, suit = divmod(bit_of(card).bit_length() - 1, 4)
    return _make(kind, f"{kind} {card}", [card], rank, 1 << suit)


@cache
def make_naming(rank: int) -> Move:
    return _make("name", f"name {RANKS[rank]}", [], rank)


def jokers_in(move: Move) -> int:
    return move.bits >> JOKER_SHIFT


def times_in(meld: Move, rank: int) -> int:
    """How many of the meld's cards count as `rank`, stand-in jokers included."""
    if meld.kind == "run":
        return int(meld.low <= rank < meld.low + meld.size)
    return meld.size if meld.low == rank else 0


def ranks_beyond(meld: Move, is_reversed: bool) -> range:
    """The ranks at which a stronger meld could start, the nearest first."""
    return range(meld.low - 1, THREE - 1, -1) if is_reversed else range(meld.low + 1, TWO + 1)


def overhang(meld: Move) -> int:
    """+1 for a run with a joker above the 2, -1 for one with a joker below the 3, else 0."""
    if meld.kind != "run":
        return 0
    return -1 if meld.low < THREE else int(meld.low + meld.size - 1 > TWO)


LONE_JOKER = make_set(JOKER_RANK, 0, 1)
SPADE_THREE = make_set(THREE, 0b1000, 0)
