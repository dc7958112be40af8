"""Cards typed without their suits, as in `3 5 5 ♥K`, and the suits that invent the least."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from .._engine.legality import answers, fits_lock
from .._engine.opening import DIAMOND_THREE
from .._engine.state import State
from .._values.cards import (
    JOKER_SHIFT,
    NATURALS,
    RANKS,
    Card,
    count,
    each_card,
    of_rank,
    pack,
    suit_letters,
    unpack,
)
from .._values.errors import excerpt
from .._values.moves import Move, jokers_in
from .._values.spelling import RANK_SPELLINGS, not_a_card, terms_in, words
from .position import Cards, Position, require

_RANK = "10|[2-9TJQKA]"


class Typed(NamedTuple):
    """A group of cards as somebody wrote it."""

    terms: list[str]
    """The cards that came whole, in the engine's spelling."""
    bare: Counter[int]
    """How many of each rank came without a suit."""

    @property
    def bits(self) -> int:
        return pack(Card(term.partition("=")[0]) for term in self.terms)


def with_suits(position: Position) -> tuple[Position, tuple[Card, ...]]:
    """The position with a suit for every card, and the cards whose suits were chosen."""
    hand, played, offered = (
        read_typed(name, getattr(position, name)) for name in ("hand", "played", "offered")
    )
    table = _read_table(position)
    if not (hand.bare or played.bare or offered.bare or table.bare):
        return position, ()
    free = NATURALS & ~(hand.bits | played.bits | table.bits)

    def held_beside(meld: Move | None, cost: Callable[[int], Any]) -> int:
        return _cheapest(hand.bits, free & ~_bits_of(meld), hand.bare, cost)

    def completed(meld: Move | None, held: int) -> Position:
        gone = _played(played, _bits_of(meld), free & ~held & ~_bits_of(meld))
        picked = _cheapest(offered.bits, held & ~offered.bits, offered.bare, count)
        return replace(
            position, table=meld, hand=unpack(held), played=unpack(gone), offered=unpack(picked)
        )

    melds = _readings(position, table, free, played.bits) if table.bare else [position.meld()]
    # Any suits will do to check the other facts, and to learn which way the ranks run.
    state, _ = completed(melds[0], held_beside(melds[0], count)).build()
    tries = [(meld, held_beside(meld, partial(_inventions, state, meld))) for meld in melds]
    meld, held = min(tries, key=lambda each: _inventions(state, *each))
    if meld and (state.suit_lock or meld.kind == "run"):
        _check_answers(state, meld, hand, held, free & ~meld.bits)
    position = completed(meld, held)
    return position, tuple(unpack(free & (held | position.build()[0].played)))


def read_typed(name: str, cards: Cards) -> Typed:
    """An error quotes the word as it was typed, since `words` folds its case and kana."""
    if not isinstance(cards, Iterable):
        raise ValueError(f"in {name}, {excerpt(cards)} is not cards; write them like 'S3 H5 JK'")
    text = cards if isinstance(cards, str) else " ".join(map(str, cards))
    typed = Typed([], Counter())
    for word in words(text):
        try:
            if ranks := _bare_ranks(word):
                typed.bare.update(ranks)
            else:
                typed.terms.extend(terms_in(word))
        except ValueError:
            as_typed = (each for each in re.split(r"[\s,、]+", text) if word in words(each))
            raise ValueError(f"in {name}, {not_a_card(next(as_typed, word))}") from None
        if name != "table" and "=" in word:
            raise ValueError(f"in {name}, {not_a_card(word)}")
    return typed


def _bare_ranks(word: str) -> list[int]:
    """One rank, or several in a row as in `3558K2`, where a `JK` could be one card or two."""
    if word in RANK_SPELLINGS:
        ranks = [word]
    else:
        is_ranks = re.fullmatch(f"({_RANK})+", word) and "JK" not in word
        ranks = re.findall(_RANK, word) if is_ranks else []
    return [RANKS.index(RANK_SPELLINGS[rank]) for rank in ranks]


def _read_table(position: Position) -> Typed:
    table = position.table
    if isinstance(table, str) and any(map(_bare_ranks, words(table))):
        return read_typed("table", table)
    meld = position.meld()
    return Typed([str(card) for card in meld.cards] if meld else [], Counter())


def _readings(position: Position, table: Typed, free: int, played: int) -> list[Move | None]:
    """What the table's meld may be: a set in any suits that are left, or a run in its one suit."""
    lock, named = position.lock(), unpack(table.bits & NATURALS)
    ranks = [RANKS[rank] for rank in table.bare.elements()]
    if len({*ranks, *(card.rank for card in named)}) > 1:
        suit = next((str(card.suit) for card in named), suit_letters(lock)[:1])
        if not suit:
            raise ValueError(
                f"the table's {' '.join(ranks)} can only be a run, which needs its suit: "
                f"write one like S{' '.join(ranks)}"
            )
        return [Move.parse(" ".join([*table.terms, *(suit + rank for rank in ranks)]))]
    ((rank, size),) = table.bare.items()
    groups = _groups(free | played & ~table.bits, rank, size)
    melds = [Move.parse(" ".join([*table.terms, *map(str, unpack(bits))])) for bits in groups]

    def strain(meld: Move) -> tuple[bool, int]:
        """The table is among the played cards only if it must be."""
        return not fits_lock(meld, lock), count(meld.bits & played & NATURALS)

    return [meld for meld in melds if strain(meld) == min(map(strain, melds))]


def _played(played: Typed, table: int, free: int) -> int:
    """`played` may list the table's cards too. The others leave few runs among the unseen."""
    on_table = Counter(_rank_of(card) for card in each_card(table & ~played.bits & NATURALS))
    wanted = played.bare - on_table
    return played.bits + _cheapest(0, free, wanted, lambda gone: _runs(free - gone))


def _cheapest(group: int, free: int, wanted: Counter[int], cost: Callable[[int], Any]) -> int:
    """`group` with the `wanted` cards from `free`, rank by rank.

    A rank's suits matter only to the next three ranks, so of the groups that agree on the last
    three, only the cheapest goes on.
    """
    groups = [group]
    for rank in sorted(wanted):
        options = _groups(free, rank, wanted[rank])
        grown = sorted((each + option for each in groups for option in options), key=cost)
        cheapest: dict[int, int] = {}
        for each in grown:
            cheapest.setdefault(each >> 4 * max(rank - 2, 0), each)
        groups = list(cheapest.values())
    return groups[0]


def _groups(free: int, rank: int, size: int) -> list[int]:
    cards = each_card(of_rank(free, rank))
    require(size <= len(cards), f"more cards of rank {RANKS[rank]} are named than there can be")
    return [sum(chosen) for chosen in combinations(cards, size)]


def _inventions(state: State, table: Move | None, hand: int) -> tuple[int, ...]:
    """What a hand's suits would let it do, the gravest first."""
    melds = _answers(state, table, hand)
    suits = table.suit_bits if table else 0
    return (
        state.must_open and not hand & DIAMOND_THREE,
        len(set(map(_shape, melds))),
        _runs(hand),
        sum(meld.suit_bits == suits for meld in melds),
        sum(bool(meld.suit_bits & suits) for meld in melds),
    )


def _runs(cards: int) -> int:
    """How often cards of one suit lie near enough for a run, with the jokers among them."""
    naturals, jokers = cards & NATURALS, cards >> JOKER_SHIFT
    if not jokers:
        return (naturals & naturals >> 4 & naturals >> 8).bit_count()
    return sum((naturals & naturals >> 4 * gap).bit_count() for gap in range(1, jokers + 2))


def _check_answers(state: State, table: Move, hand: Typed, held: int, free: int) -> None:
    """`held` has the fewest answers to a lock or a run. No other suits may give it more."""
    sure = set(map(_shape, _answers(state, table, held)))
    possible = sum(of_rank(free, rank) for rank in hand.bare)
    needed: set[int] = set()
    for meld in _answers(state, table, hand.bits + possible):
        ranks = Counter(map(_rank_of, each_card(meld.bits & possible)))
        if ranks <= hand.bare and _shape(meld) not in sure and meld not in state.counters:
            needed |= ranks.keys()
    if needed:
        lock, unsure = suit_letters(state.suit_lock), " ".join(RANKS[r] for r in sorted(needed))
        cause = f"the lock to {lock}" if lock else "the run on the table"
        raise ValueError(f"{cause} needs the suits of {unsure} in the hand")


def _answers(state: State, table: Move | None, hand: int) -> list[Move]:
    return answers(state, table, hand) if table else []


def _shape(meld: Move) -> tuple[int, ...]:
    """A meld without its suits."""
    return meld.low, meld.size, jokers_in(meld)


def _rank_of(card: int) -> int:
    return card.bit_length() - 1 >> 2


def _bits_of(meld: Move | None) -> int:
    return meld.bits if meld else 0
