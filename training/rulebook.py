"""A table's rules as one record for the simulator, generated from the engine's own `Effects`.

A move is one int: its cards as in the engine, its lowest rank above them, then a flag for a run.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from daifugo import Move, Rules
from daifugo._rules import Effects, effects_under
from daifugo._values import moves
from daifugo._values.cards import JOKER_RANK, JOKER_SHIFT, THREE, TWO, count
from daifugo.cpu._master.hand_features import THREE_OF_SPADES
from daifugo.cpu._master.masks import EVERY_CARD
from daifugo.cpu._master.perception import read_rules
from daifugo.cpu._master.scene import Powers

from .compiler import Record, compiled

PASS = 0
RUN_FLAG = 1 << 60
_RANK_SHIFT = 56
_LONGEST_RUN = JOKER_RANK + 1

EFFECTS = np.dtype(
    [
        *((name, np.bool_) for name in ("clears", "revolts", "seals", "flips", "reverses")),
        *((name, np.bool_) for name in ("fouls", "fouls_in_revolution")),
        *((name, np.int8) for name in ("skips", "gives", "discards", "names")),
        ("counters", np.int8),  # A row of the rulebook's. Row 0 is empty.
    ]
)
RULEBOOK = np.dtype(
    [
        ("rules", np.int64),
        ("seats", np.int64),
        ("jokers", np.int64),
        ("is_default", np.int64),
        ("powers", np.int64, (len(Powers._fields),)),
        ("counters", np.int64, (6, 16)),  # Each row lists melds, with its length in cell 0.
        ("effects", EFFECTS, (1024,)),  # By `effects_key`.
    ]
)


@compiled
def move_of(cards: int, low: int) -> int:
    return cards | low + 1 << _RANK_SHIFT


@compiled
def cards_of(move: int) -> int:
    return move & EVERY_CARD


@compiled
def low_of(move: int) -> int:
    return (move >> _RANK_SHIFT & 15) - 1


@compiled
def is_run(move: int) -> bool:
    return move & RUN_FLAG != 0


@compiled
def effects_key(meld: int) -> int:
    """Effects depend on the kind, rank and size, on any joker, and on being the lone ♠3."""
    cards = cards_of(meld)
    size = 0 if cards == THREE_OF_SPADES and not is_run(meld) else count(cards)
    return ((meld >> _RANK_SHIFT) * 2 + (cards >> JOKER_SHIFT > 0)) * 16 + size


def encoded(move: Move) -> int:
    if move is moves.PASS:
        return PASS
    return move_of(move.bits, move.low) | (RUN_FLAG if move.kind == "run" else 0)


def rulebooks(tables: Sequence[Rules]) -> np.recarray[Any, Any]:
    books = np.zeros(len(tables), RULEBOOK)
    for book, rules in zip(books, tables, strict=True):
        _write(book, rules)
    return books.view(np.recarray)


def _write(book: Record, rules: Rules) -> None:
    book["rules"], book["powers"] = read_rules(rules)
    book["seats"], book["jokers"], book["is_default"] = rules.seats, rules.jokers, rules == Rules()
    effects, lists = effects_under(rules), {(): 0}
    melds = _one_meld_of_each_key()
    book["effects"][list(melds)] = [_row(effects[meld], lists) for meld in melds.values()]
    for counters, row in lists.items():
        book["counters"][row, : len(counters) + 1] = [len(counters), *map(encoded, counters)]


def _row(effects: Effects, lists: dict[Any, int]) -> tuple[int, ...]:
    kinds: list[str] = [kind for kind, _ in effects.choices]
    return (
        *(bool(effects.cleared_by), effects.revolts, effects.seals),
        *(effects.flips, effects.reverses, *effects.fouls, effects.skips),
        *map(kinds.count, ("give", "discard", "name")),
        lists.setdefault(tuple(effects.counters), len(lists)),
    )


@cache
def _one_meld_of_each_key() -> dict[int, Move]:
    return {effects_key(encoded(meld)): meld for meld in (*_sets(), *_runs())}


def _sets() -> Iterator[Move]:
    yield from (moves.SPADE_THREE, moves.LONE_JOKER, moves.make_set(JOKER_RANK, 0, 2))
    for rank in range(JOKER_RANK):
        for naturals in range(1, 5):
            yield from (moves.make_set(rank, (1 << naturals) - 1, jokers) for jokers in range(3))


def _runs() -> Iterator[Move]:
    for low in range(THREE - 1, TWO):
        for size in range(3, min(_LONGEST_RUN, TWO + 2 - low) + 1):
            beyond = (low < THREE) | (low + size - 1 > TWO) << size - 1
            yield from (moves.make_run(0, low, size, beyond | jokers) for jokers in (0, 0b10))
