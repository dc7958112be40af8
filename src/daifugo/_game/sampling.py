"""Dealing the unseen cards anew, in agreement with all that a seat knows."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .._engine.dealing import shuffled
from .._engine.seating import exchanges
from .._engine.state import State
from .._values.cards import count, each_card
from .._values.events import Event
from .knowledge import Holdings, Tracker
from .round import Round

_ATTEMPTS = 50


class _Room(NamedTuple):
    """Places in one hand that take the same cards."""

    holder: int
    size: int
    barred: int


class _Plan(NamedTuple):
    known: list[int]
    rooms: list[_Room]
    particular: list[tuple[int, list[int]]]
    """Each card that some room bars, with those that take it. The hardest to place come first."""
    ordinary: list[int]


class Sampler:
    """Keeps what it has worked out from one view, since a search draws many samples of each."""

    def __init__(
        self, state: State, seat: int, counts: Sequence[int], history: Sequence[Event], unseen: int
    ) -> None:
        self._state, self._seat, self._history, self._unseen = state, seat, history, unseen
        self._tracker = Tracker(state, seat, counts, history, unseen)
        self._fixed_plan: _Plan | None = None

    def round(self, seed: int) -> Round:
        # Random would take a seed and its negative for one.
        rng = Random(2 * seed if seed >= 0 else -2 * seed - 1)
        for attempt in range(_ATTEMPTS + 1):
            if hands := _deal(self._plan(rng, is_lax=attempt == _ATTEMPTS), rng):
                break
        assert hands, "with nothing barred, every deal fits"
        state = self._state.copy()
        hands[self._seat] = state.hands[self._seat]
        state.hands = hands[:-1]
        if state.choices and state.table is None:
            state.offered = self._offers(state, rng)
        return Round.from_state(state, self._history)

    def _plan(self, rng: Random, is_lax: bool) -> _Plan:
        if self._fixed_plan and not is_lax:
            return self._fixed_plan
        holdings, impossible = self._tracker.holdings(rng), self._tracker.impossible
        if is_lax:  # Only a made-up history gets here.
            holdings = [hand._replace(barred=0) for hand in holdings]
            return _plan_for(holdings, [0] * len(holdings), self._seat, self._unseen)
        plan = _plan_for(holdings, impossible, self._seat, self._unseen)
        if not self._tracker.has_guessed:
            self._fixed_plan = plan
        return plan

    def _offers(self, state: State, rng: Random) -> tuple[int, ...]:
        """The cards that the rich have picked so far in a chosen exchange."""
        offered = list(state.offered)
        for rich, _, cards in exchanges(len(offered)):
            if (seat := state.ranking[rich]) != self._seat:
                picked = cards - sum(choice.seat == seat for choice in state.choices)
                offered[seat] = sum(shuffled(each_card(state.hands[seat]), rng)[:picked])
        return tuple(offered)


def _plan_for(holdings: Holdings, impossible: list[int], seat: int, unseen: int) -> _Plan:
    rooms, any_barred = [], 0
    for holder, (size, known, barred, strays) in enumerate(holdings):
        free = 0 if holder == seat else size - count(known)
        if strays := barred and min(strays, free):
            rooms.append(_Room(holder, strays, impossible[holder]))
        if free > strays:
            rooms.append(_Room(holder, free - strays, impossible[holder] | barred))
        any_barred |= impossible[holder] | barred
    placed = [hand.known for hand in holdings]
    unplaced = unseen - sum(placed)
    particular = [
        (card, [index for index, room in enumerate(rooms) if not room.barred & card])
        for card in each_card(unplaced & any_barred)
    ]
    particular.sort(key=lambda entry: sum([rooms[index].size for index in entry[1]]))
    return _Plan(placed, rooms, particular, each_card(unplaced & ~any_barred))


def _deal(plan: _Plan, rng: Random) -> list[int] | None:
    """The hands by holder, or None if a card is left with nowhere to go."""
    hands, space = plan.known.copy(), [room.size for room in plan.rooms]
    for card, takers in plan.particular:
        place = int(rng.random() * sum([space[index] for index in takers]))
        for index in takers:
            place -= space[index]
            if place < 0:
                break
        else:
            return None
        space[index] -= 1
        hands[plan.rooms[index].holder] += card
    cards, start = shuffled(plan.ordinary, rng), 0
    for room, size in zip(plan.rooms, space, strict=True):
        hands[room.holder] += sum(cards[start : start + size])
        start += size
    return hands
