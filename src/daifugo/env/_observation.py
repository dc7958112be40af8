"""What a seat knows, as numbers. docs/env.md describes each part.

A move changes few of the parts, so each group of them is cached by the facts that it shows.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces

from .._engine.state import Choice, State
from .._game.round import rules_or_default
from .._game.view import View
from .._rules import Rules
from .._values.cards import JOKER, JOKER_SHIFT, NATURALS, SUITS, pack
from .._values.errors import check_type
from .._values.events import Event
from .._values.moves import Move
from ._actions import ACTIONS, MOVES
from ._rows import COPIES, INT8, LOWEST_RANKS, Numbers, as_array, card_row, one_hot, slices

Observation = dict[str, Numbers]

_FLAGS = ("number_lock", "revolution", "jack_back", "omen", "anticlockwise", "must_open")
_CHOICES = ("give", "discard", "name")
_MOST_CHOICES = 6  # Four 7s and both jokers.
_LARGEST_MELD = max(move.size for move in MOVES)


def observe(view: View) -> Observation:
    """What the environment shows an agent that has this view."""
    check_type("view", view, View)
    ledger = Ledger(len(view.counts))
    ledger.enter(view.history)
    return {
        "observation": encode(view.state, view.seat, bytes(view.counts), ledger),
        "action_mask": mask_of(view.legal_moves()),
    }


def layout(rules: Rules | None = None) -> dict[str, slice]:
    """Where each part lies in an observation. Only the number of seats matters."""
    return slices(_highest(rules_or_default(rules).seats))


def observation_space(rules: Rules) -> Any:
    highest = np.concatenate([*_highest(rules.seats).values()])
    return spaces.Dict(observation=box(highest), action_mask=box([1] * len(MOVES)))


def box(highest: Any) -> spaces.Box:
    return spaces.Box(0, np.array(highest, np.int8), dtype=np.int8)


def _highest(seats: int) -> dict[str, list[int]]:
    """The parts in the order of `encode`, with the highest value of each number."""
    return {
        "hand": COPIES,
        "played": COPIES,
        "table": COPIES,
        "table_rank": [1] * len(LOWEST_RANKS),
        "table_kind": [1, 1],
        "table_size": [_LARGEST_MELD],
        "locked_suits": [1] * len(SUITS),
        **{flag: [1] for flag in _FLAGS},
        "choices": [_MOST_CHOICES] * len(_CHOICES),
        "offered": COPIES,
        **{marked: [1] * seats for marked in ("receiver", "turn", "table_seat", "passed")},
        "counts": [sum(COPIES)] * seats,
        "places": [seats] * seats,
        "last_places": [seats] * seats,
        "played_by": COPIES * seats,
        "given": COPIES * (seats - 1),
        "received": COPIES * (seats - 1),
    }


class Ledger:
    """The cards that a round's events have moved, kept up as they come."""

    def __init__(self, seats: int) -> None:
        self._played = [0] * seats
        self._handed = [[0] * seats for _ in range(seats)]
        self.played_by = [card_row(0)] * seats
        """By seat: the row of what it has played or discarded."""
        self.gifts = [card_row(0) * 2 * (seats - 1)] * seats
        """By seat: the rows of what it gave the others, and then of what it got from them."""

    def enter(self, events: Iterable[Event]) -> None:
        for event in events:
            kind = event.kind
            if kind == "play" or kind == "discard":
                self._played[event.seat] += event.move.bits if event.move else pack(event.cards)
                self.played_by[event.seat] = card_row(self._played[event.seat])
            elif event.to is not None and event.cards:
                self._hand_over(event.seat, event.to, pack(event.cards))

    def _hand_over(self, giver: int, taker: int, cards: int) -> None:
        handed = self._handed
        # A card can be handed over more than once.
        jokers = min((handed[giver][taker] >> JOKER_SHIFT) + (cards >> JOKER_SHIFT), COPIES[-1])
        handed[giver][taker] = (handed[giver][taker] | cards) & NATURALS | jokers * JOKER
        for seat in (giver, taker):
            others = _seats_from(seat, len(handed))[1:]
            given, got = [handed[seat][s] for s in others], [handed[s][seat] for s in others]
            self.gifts[seat] = b"".join(map(card_row, given + got))


def encode(state: State, seat: int, counts: bytes, ledger: Ledger) -> Numbers:
    """The state and the ledger may hold all hands and gifts: this reads only the seat's own."""
    table, choices, size = state.table, state.choices, len(counts)
    flags = state.number_lock, state.revolution, state.jack_back, state.is_sealed
    receiver, table_seat = choices[0].to if choices else None, state.owner if table else None
    return as_array(
        [
            card_row(state.hands[seat]),
            card_row(state.played),
            _table(table, state.suit_lock),
            bytes((*flags, state.direction < 0, state.must_open)),
            _choices(choices, state.turn),
            card_row(state.offered[seat]),
            _seat_marks(seat, size, receiver, state.turn, table_seat, state.passed),
            counts[seat:],
            counts[:seat],
            _places(seat, size, state.finished, state.sunk, state.ranking),
            *ledger.played_by[seat:],
            *ledger.played_by[:seat],
            ledger.gifts[seat],
        ]
    )


def mask_of(moves: Iterable[Move]) -> Numbers:
    mask = bytearray(len(MOVES))
    for move in moves:
        mask[ACTIONS[move]] = 1
    return np.frombuffer(mask, INT8)


@cache
def _table(meld: Move | None, lock: int) -> bytes:
    bits, low, kind, size = (
        (meld.bits, meld.low, meld.kind, meld.size) if meld else (0, None, "", 0)
    )
    shape = one_hot(LOWEST_RANKS, low) + one_hot(("set", "run"), kind) + bytes([size])
    return card_row(bits) + shape + _bits(lock, range(len(SUITS)))


@cache
def _choices(choices: tuple[Choice, ...], turn: int) -> bytes:
    kinds: list[str] = [choice.kind for choice in choices if choice.seat == turn]
    return bytes(map(kinds.count, _CHOICES))


@cache
def _seat_marks(
    seat: int, size: int, receiver: int | None, turn: int, table_seat: int | None, passed: int
) -> bytes:
    seats = _seats_from(seat, size)
    marks = b"".join(one_hot(seats, marked) for marked in (receiver, turn, table_seat))
    return marks + _bits(passed, seats)


@lru_cache(maxsize=4096)
def _places(
    seat: int, size: int, finished: Sequence[int], sunk: Sequence[int], ranking: Sequence[int]
) -> bytes:
    now = [*finished, *[None] * (size - len(finished) - len(sunk)), *sunk]
    return bytes(
        order.index(each) + 1 if each in order else 0
        for order in (now, [*ranking])
        for each in _seats_from(seat, size)
    )


def _seats_from(seat: int, size: int) -> list[int]:
    return [*range(seat, size), *range(seat)]


def _bits(mask: int, places: Iterable[int]) -> bytes:
    return bytes(mask >> place & 1 for place in places)
