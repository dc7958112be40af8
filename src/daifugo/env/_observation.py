"""A seat's view as numbers. docs/env.md describes each part."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._game.round import Round
from .._game.view import View
from .._rules import Rules
from .._values.cards import CARDS, JOKER_RANK, SUITS, THREE, Card
from .._values.errors import check_type
from ._actions import MOVES, to_action

Observation = dict[str, NDArray[np.int8]]

_COLUMNS = {card: column for column, card in enumerate(CARDS)}
_COPIES = [1 if card.rank else 2 for card in CARDS]
_LOWEST_RANKS = range(THREE - 1, JOKER_RANK + 1)
_MOST_CARDS = sum(_COPIES)
_LARGEST_MELD = max(len(move.cards) for move in MOVES)
_MOST_CHOICES = 6  # Four 7s and both jokers.


class _Part(NamedTuple):
    values: Sequence[int]
    highest: Sequence[int]


def observe(view: View) -> Observation:
    """What the environment shows an agent that has this view."""
    check_type("view", view, View)
    values = [value for part in _parts(view).values() for value in part.values]
    mask = np.zeros(len(MOVES), np.int8)
    mask[[to_action(move) for move in view.legal_moves()]] = 1
    return {"observation": np.array(values, np.int8), "action_mask": mask}


def layout(rules: Rules | None = None) -> dict[str, slice]:
    """Where each part lies in an observation. Only the number of seats matters."""
    parts = _any_parts(rules)
    edges = accumulate((len(part.values) for part in parts.values()), initial=0)
    return {name: slice(*ends) for name, ends in zip(parts, pairwise(edges), strict=True)}


def observation_space(rules: Rules) -> spaces.Space[Any]:
    highest = np.concatenate([part.highest for part in _any_parts(rules).values()])
    return spaces.Dict(
        observation=spaces.Box(0, highest.astype(np.int8), dtype=np.int8),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )


def _any_parts(rules: Rules | None) -> dict[str, _Part]:
    return _parts(Round(rules=rules, seed=0).view(0))


def _parts(view: View) -> dict[str, _Part]:
    size, table, places = view.rules.seats, view.table, view.places
    seats = [(view.seat + step) % size for step in range(size)]
    last_places = {seat: place for place, seat in enumerate(view.ranking)}
    choices: list[str] = [choice.kind for choice in view.choices if choice.seat == view.turn]
    played_by, given, received = _cards_moved(view)
    return {
        "hand": _cards(view.hand),
        "played": _cards(view.played),
        "table": _cards(table.cards if table else ()),
        "table_rank": _marks(_LOWEST_RANKS, [table.low] if table else ()),
        "table_kind": _marks(("set", "run"), [table.kind] if table else ()),
        "table_size": _numbers([table.size if table else 0], _LARGEST_MELD),
        "locked_suits": _marks(SUITS, list(view.locked_suits)),
        "number_lock": _flag(view.number_lock),
        "revolution": _flag(view.revolution),
        "jack_back": _flag(view.jack_back),
        "omen": _flag(view.omen),
        "anticlockwise": _flag(view.direction < 0),
        "must_open": _flag(view.must_open),
        "choices": _numbers(map(choices.count, ("give", "discard", "name")), _MOST_CHOICES),
        "offered": _cards(view.offered),
        "receiver": _marks(seats, [choice.to for choice in view.choices[:1]]),
        "turn": _marks(seats, [view.turn]),
        "table_seat": _marks(seats, [view.table_seat]),
        "passed": _marks(seats, view.passed),
        "counts": _numbers((view.counts[seat] for seat in seats), _MOST_CARDS),
        "places": _places((places[seat] for seat in seats), size),
        "last_places": _places(map(last_places.get, seats), size),
        "played_by": _cards(*(played_by[seat] for seat in seats)),
        "given": _cards(*(given[seat] for seat in seats[1:])),
        "received": _cards(*(received[seat] for seat in seats[1:])),
    }


def _cards_moved(view: View) -> tuple[list[list[Card]], ...]:
    """By seat: what it played or discarded, what the viewer gave it, and what it gave back."""
    played_by, given, received = ([list[Card]() for _ in view.counts] for _ in range(3))
    for event in view.history:
        if event.kind == "play" and event.move:
            played_by[event.seat] += event.move.cards
        elif event.kind == "discard":
            played_by[event.seat] += event.cards
        elif event.to == view.seat:
            received[event.seat] += event.cards
        elif event.to is not None and event.seat == view.seat:
            given[event.to] += event.cards
    return played_by, given, received


def _cards(*groups: Iterable[Card]) -> _Part:
    values = [0] * len(CARDS) * len(groups)
    for number, group in enumerate(groups):
        for column in map(_COLUMNS.__getitem__, group):
            # A card can be handed over more than once.
            at = number * len(CARDS) + column
            values[at] = min(values[at] + 1, _COPIES[column])
    return _Part(values, _COPIES * len(groups))


def _numbers(numbers: Iterable[int], highest: int) -> _Part:
    values = list(numbers)
    return _Part(values, [highest] * len(values))


def _marks(among: Iterable[object], marked: Container[object]) -> _Part:
    return _numbers((each in marked for each in among), 1)


def _flag(is_on: bool) -> _Part:
    return _numbers([is_on], 1)


def _places(places: Iterable[int | None], seats: int) -> _Part:
    return _numbers((0 if place is None else place + 1 for place in places), seats)
