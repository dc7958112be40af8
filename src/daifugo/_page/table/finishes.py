"""The standings that a round may still end in, whatever the hands hold.

The engine itself plays each seat out on a last card, so every rule that moves a place counts.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._engine.legality import cannot_finish
from ..._engine.resolution import clear, step
from ..._engine.seating import seats_in
from ..._engine.state import State
from ..._rules import Rules
from ..._values.cards import full_deck
from ..._values.melds import sets_in
from ..._values.moves import Move


class Placed(NamedTuple):
    """The fields of a `State` that bear on the places to come."""

    ranking: tuple[int, ...]
    champion: int | None
    active: int
    finished: tuple[int, ...]
    sunk: tuple[int, ...]
    has_fallen: bool

    @classmethod
    def of(cls, state: State) -> Placed:
        return cls(*(getattr(state, name) for name in cls._fields))


def possible_standings(rules: Rules, placed: Placed) -> set[tuple[int, ...]]:
    start = State(rules, [1] * rules.seats, leader=0)
    vars(start).update(placed._asdict())
    last_cards = _last_cards(start)
    found, seen, unfinished = set[tuple[int, ...]](), set[object](), [start]
    while unfinished:
        state = unfinished.pop()
        for seat in seats_in(state.active):
            for card in last_cards:
                after = state.copy()
                after.turn, after.hands[seat] = seat, card.bits
                step(after, card, clears=False)
                if after.is_over:
                    found.add(after.finished + after.sunk)
                elif (key := (after.finished, after.sunk, after.has_fallen)) not in seen:
                    seen.add(key)
                    clear(after)
                    unfinished.append(after)
    return found


def _last_cards(state: State) -> list[Move]:
    """A card to go out on cleanly, and one to foul on if the rules have any. Neither asks more."""
    singles = sets_in(full_deck(state.rules.jokers), 1)
    plain = (card for card in singles if card.size == 1 and not state.effects[card].choices)
    return list({cannot_finish(state, card): card for card in plain}.values())
