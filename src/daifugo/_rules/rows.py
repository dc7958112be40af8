"""The vocabulary in which the catalogue's rows are written."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .._values.cards import ALL_SUITS, JOKER_RANK, RANKS, THREE, TWO
from .._values.melds import sets_of_size
from .._values.moves import LONE_JOKER, SPADE_THREE, ChoiceKind, Move, jokers_in, overhang, times_in

Group = Literal["base", "flow", "rounds", "choices", "melds", "revolts", "clears", "fouls"]
Effect = Literal["clear", "revolt", "last_revolt", "flip", "reverse", "skip"] | ChoiceKind
Trigger = Callable[[Move], int]
"""How many times a meld sets a rule off."""

REVOLTS: tuple[Effect, ...] = ("revolt", "last_revolt")
RANK_EFFECTS: tuple[Effect, ...] = ("flip", "reverse", "skip", "give", "discard", "name")


class Finish(NamedTuple):
    """A last meld, the switches that it sets off, and whether a revolution held before it."""

    meld: Move
    rules: set[str]
    revolution: bool


@dataclass(frozen=True)
class Switch:
    """One row of the catalogue."""

    group: Group
    """The heading under which the page lists it."""
    example: str
    """Cards for the page to draw, with `>` between one play and the next."""
    needs: tuple[str, ...] = ()
    """Other switches, or "jokers", without which this one is not in force."""
    idle_without: tuple[str, ...] = ()
    """What else it needs ever to apply: switches, or the facts in `unmet_needs`."""
    does: tuple[Effect, Trigger] | None = None
    """What a meld does under this rule, and when."""
    beats: Callable[[Move], Iterable[Move]] | None = None
    """For the meld on the table, the melds that beat it under any lock or order, and clear it."""
    stops: str | None = None
    """A switch whose clear waits for those melds. They then answer nothing else."""
    spares: tuple[tuple[str, ...], Trigger] | None = None
    """Other switches or whole effects, and the melds that no longer set them off."""
    fouls: Callable[[Finish], object] | None = None
    """The finishes that it makes fouls."""


def switch(group: Group, example: str, *, on: bool = False, **row: Any) -> Any:
    """A boolean field of `Rules` that carries its row."""
    return field(default=on, metadata={"switch": Switch(group, example, **row)})


def between_rounds(example: str, *idle_without: str, **row: Any) -> Any:
    return switch("rounds", example, idle_without=("later_rounds", *idle_without), **row)


def revolution_by(example: str, effect: Effect, trigger: Trigger, *needs: str) -> Any:
    return switch("revolts", example, needs=(*needs, "revolution"), does=(effect, trigger))


def foul(example: str, fouls: Callable[[Finish], object], *idle_without: str, on: bool) -> Any:
    row = {"needs": ("foul_finish",), "idle_without": idle_without, "fouls": fouls}
    return switch("fouls", example, on=on, **row)


def each(rank: str) -> Trigger:
    index = RANKS.index(rank)
    return lambda meld: times_in(meld, index)


def set_of(size: int, rank: str) -> Trigger:
    index = RANKS.index(rank)
    return lambda meld: meld.kind == "set" and times_in(meld, index) == size


def four_or_more(kind: Literal["set", "run"]) -> Trigger:
    return lambda meld: meld.kind == kind and meld.size >= 4


def any_run(meld: Move) -> bool:
    return meld.kind == "run"


def three_plain_threes(meld: Move) -> bool:
    return meld.kind == "set" and times_in(meld, THREE) == 3 and not jokers_in(meld)


def unbeatable(meld: Move) -> bool:
    """Both jokers, a set of six, or a run that reaches past the strongest rank."""
    if meld.kind == "run":
        return overhang(meld) != 0
    return meld.size == (2 if meld.low == JOKER_RANK else 6)


def three_threes_on_anything(table: Move) -> Iterable[Move]:
    return sets_of_size(THREE, ALL_SUITS, 0, 3)


def spade_three_on_joker(table: Move) -> Iterable[Move]:
    return [SPADE_THREE] if table is LONE_JOKER else []


def twice_as_many_fours(table: Move) -> Iterable[Move]:
    is_small_set = table.kind == "set" and table.size <= 2
    return sets_of_size(RANKS.index("4"), ALL_SUITS, 2, 2 * table.size) if is_small_set else []


def with_a_joker(finish: Finish) -> int:
    return jokers_in(finish.meld)


def with_the_top_rank(finish: Finish) -> int:
    return times_in(finish.meld, THREE if finish.revolution else TWO)


def on_spade_three(finish: Finish) -> bool:
    return finish.meld is SPADE_THREE


def setting_off(rule: str) -> Callable[[Finish], bool]:
    return lambda finish: rule in finish.rules
