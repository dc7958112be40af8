"""The vocabulary in which the catalogue's rows are written."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from .._values.cards import ALL_SUITS, JOKER_RANK, RANKS, THREE
from .._values.melds import sets_of_size
from .._values.moves import LONE_JOKER, SPADE_THREE, ChoiceKind, Move, jokers_in, overhang, times_in

Group = Literal["base", "clears", "choices", "melds", "flow"]
Effect = Literal["clear", "revolt", "flip", "reverse", "skip"] | ChoiceKind
Trigger = Callable[[Move], int]
"""How many times a meld sets a rule off."""


@dataclass(frozen=True)
class Switch:
    """One row of the catalogue."""

    group: Group
    """The heading under which the page lists it."""
    example: str
    """Cards for the page to draw, with `>` between one play and the next."""
    needs: tuple[str, ...] = ()
    """Other switches, or "jokers", without which this one does nothing."""
    between_rounds: bool = False
    """Whether it rests on the last round's places, and so never applies in sets of one round."""
    does: tuple[Effect, Trigger] | None = None
    """What a meld does under this rule, and when."""
    beats: Callable[[Move], Iterable[Move]] | None = None
    """For the meld on the table, the melds that beat it under any lock or order, and clear it."""
    spares: tuple[str, Trigger] | None = None
    """Another switch, and the melds that no longer set it off."""


def switch(group: Group, example: str, *, on: bool = False, **row: Any) -> Any:
    """A boolean field of `Rules` that carries its row."""
    return field(default=on, metadata={"switch": Switch(group, example, **row)})


def each(rank: str) -> Trigger:
    index = RANKS.index(rank)
    return lambda meld: times_in(meld, index)


def pair_of(rank: str) -> Trigger:
    index = RANKS.index(rank)
    return lambda meld: meld.kind == "set" and times_in(meld, index) == 2


def four_or_more(kind: Literal["set", "run"]) -> Trigger:
    return lambda meld: meld.kind == kind and meld.size >= 4


def any_run(meld: Move) -> bool:
    return meld.kind == "run"


def three_plain_threes(meld: Move) -> bool:
    return meld.kind == "set" and times_in(meld, THREE) == 3 and not jokers_in(meld)


def three_threes_on_anything(table: Move) -> Iterable[Move]:
    return sets_of_size(THREE, ALL_SUITS, 0, 3)


def spade_three_on_joker(table: Move) -> Iterable[Move]:
    return [SPADE_THREE] if table is LONE_JOKER else []


def unbeatable(meld: Move) -> bool:
    """Both jokers, a set of six, or a run that reaches past the strongest rank."""
    if meld.kind == "run":
        return overhang(meld) != 0
    return meld.size == (2 if meld.low == JOKER_RANK else 6)
