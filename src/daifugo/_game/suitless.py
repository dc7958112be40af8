"""Cards typed without their suits, as in `3 5 5 ♥K`, and the suits that invent the least."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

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
_Price = Callable[[int], int]
# What chosen suits may invent. Each outweighs any number of those before it.
_PARTIAL_LOCK, _LOCK, _RUN, _ANSWER, _NO_OPENING = (1 << 10 * place for place in range(5))
# How many ways a search keeps: a few to choose the table's suits, and then all for two ranks.
_GLANCE, _SEARCH = 3, 36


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

    def held_beside(meld: Move | None, price: _Price, width: int) -> tuple[int, int]:
        return _cheapest(hand.bits, free & ~_bits_of(meld), hand.bare, price, _runs, width)

    def completed(meld: Move | None, held: int, width: int) -> Position:
        gone = _played(played, _bits_of(meld), free & ~held & ~_bits_of(meld), width)
        _, picked = _cheapest(offered.bits, held & ~offered.bits, offered.bare, count, count, 1)
        return replace(
            position, table=meld, hand=unpack(held), played=unpack(gone), offered=unpack(picked)
        )

    melds = _readings(position, table, free, played.bits) if table.bare else [position.meld()]
    # Any suits will do to check the other facts, and to learn which way the ranks run.
    state, _ = completed(melds[0], held_beside(melds[0], count, 1)[1], 1).build()
    prices = {meld: cache(partial(_inventions, state, meld)) for meld in melds}
    meld = min(melds, key=lambda each: held_beside(each, prices[each], _GLANCE)[0])
    _, held = held_beside(meld, prices[meld], _SEARCH)
    if meld and (state.suit_lock or meld.kind == "run"):
        _check_answers(state, meld, hand, free & ~meld.bits)
    position = completed(meld, held, _SEARCH)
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


def _played(played: Typed, table: int, free: int, width: int) -> int:
    """`played` may list the table's cards too. The others leave few runs among the unseen."""
    on_table = Counter(_rank_of(card) for card in each_card(table & ~played.bits & NATURALS))
    wanted = played.bare - on_table
    return (
        played.bits + _cheapest(0, free, wanted, count, lambda gone: _runs(free - gone), width)[1]
    )


def _cheapest(
    group: int, free: int, wanted: Counter[int], price: _Price, runs: _Price, width: int
) -> tuple[int, int]:
    """The least cost of `group` with the `wanted` cards from `free`, and those cards together.

    The cost is the `price` of each rank, with the jokers, and the `runs` of the whole. A rank's
    suits matter only to the next few ranks, so of the groups that agree on the last few, only the
    cheapest goes on, and no more than `width` in all.
    """
    jokers = group & ~NATURALS
    reach = max(2, count(jokers) + 1)
    named = [rank for rank in range(len(RANKS)) if rank not in wanted and of_rank(group, rank)]
    best = [(0, sum(price(of_rank(group & NATURALS, rank) + jokers) for rank in named), group)]
    for rank in sorted(wanted):
        beside = of_rank(group, rank) + jokers
        options = [(price(beside + cards), cards) for cards in _groups(free, rank, wanted[rank])]
        grown = [
            (paid + more + _RUN * runs(each + cards), paid + more, each + cards)
            for _, paid, each in best
            for more, cards in options
        ]
        cheapest: dict[int, tuple[int, int, int]] = {}
        shift = 4 * max(rank + 1 - reach, 0)
        for way in sorted(grown, key=itemgetter(0)):
            cheapest.setdefault(way[2] >> shift, way)
        best = list(cheapest.values())[:width]
    _, paid, group = best[0]
    return paid + _RUN * runs(group), group


def _groups(free: int, rank: int, size: int) -> list[int]:
    cards = each_card(of_rank(free, rank))
    require(size <= len(cards), f"more cards of rank {RANKS[rank]} are named than there can be")
    return [sum(chosen) for chosen in combinations(cards, size)]


def _inventions(state: State, table: Move | None, cards: int) -> int:
    """The price of what the suits of one rank would let a hand do."""
    melds = _answers(state, table, cards)
    suits = table.suit_bits if table else 0
    return (
        _NO_OPENING * (state.must_open and not cards & DIAMOND_THREE)
        + _ANSWER * len(set(map(_shape, melds)))
        + _LOCK * sum(meld.suit_bits == suits for meld in melds)
        + _PARTIAL_LOCK * sum(bool(meld.suit_bits & suits) for meld in melds)
    )


def _runs(cards: int) -> int:
    """How often cards of one suit lie near enough for a run, with the jokers among them."""
    naturals, jokers = cards & NATURALS, cards >> JOKER_SHIFT
    if not jokers:
        return (naturals & naturals >> 4 & naturals >> 8).bit_count()
    near = (naturals & naturals >> 4).bit_count() + (naturals & naturals >> 8).bit_count()
    return near if jokers == 1 else near + (naturals & naturals >> 12).bit_count()


def _check_answers(state: State, table: Move, hand: Typed, free: int) -> None:
    """Each answer to a lock or a run must be there in any suits, or in none."""
    possible = sum(of_rank(free, rank) for rank in hand.bare)
    options = {rank: _groups(free, rank, size) for rank, size in hand.bare.items()}
    ways: defaultdict[tuple[int, ...], set[int]] = defaultdict(set)
    for meld in _answers(state, table, hand.bits + possible):
        if meld not in state.counters:
            ways[_shape(meld)].add(meld.bits & possible)
    needed = {rank for each in ways.values() for rank in _deciding_ranks(each, options)}
    if needed:
        lock, unsure = suit_letters(state.suit_lock), " ".join(RANKS[r] for r in sorted(needed))
        cause = f"the lock to {lock}" if lock else "the run on the table"
        raise ValueError(f"{cause} needs the suits of {unsure} in the hand")


def _deciding_ranks(ways: set[int], options: dict[int, list[int]]) -> list[int]:
    """The ranks that `ways` use, if some `options` hold one of the ways and others hold none."""
    ranks = [rank for rank in options if any(of_rank(way, rank) for way in ways)]
    outcomes = {frozenset(ways)}
    for rank in ranks:
        spoilt = [{way for way in ways if of_rank(way, rank) & ~cards} for cards in options[rank]]
        outcomes = {left - lost for left in outcomes for lost in spoilt}
    return ranks if len(set(map(bool, outcomes))) > 1 else []


def _answers(state: State, table: Move | None, hand: int) -> list[Move]:
    return answers(state, table, hand) if table else []


def _shape(meld: Move) -> tuple[int, ...]:
    """A meld without its suits."""
    return meld.low, meld.size, jokers_in(meld)


def _rank_of(card: int) -> int:
    return card.bit_length() - 1 >> 2


def _bits_of(meld: Move | None) -> int:
    return meld.bits if meld else 0
