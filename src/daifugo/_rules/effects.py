"""What the switches in force make a meld do, worked out once for each meld."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .._moves import ChoiceKind, Move
from .catalogue import SWITCHES, Rules
from .rows import Effect


class Effects(NamedTuple):
    """The effects that follow from a meld's own cards."""

    rules: tuple[str, ...]
    """Every switch that the meld sets off."""
    cleared_by: str | None
    revolts: bool
    flips: bool
    reverses: bool
    skips: int
    choices: tuple[tuple[ChoiceKind, str], ...]
    """One (kind, switch) for each card or rank to choose, in order."""


class EffectsByMeld(dict[Move, Effects]):
    """A table of effects that fills itself, so that a play costs one look-up under any rules."""

    def __init__(self, switches: frozenset[str]) -> None:
        self._rows = {name: row for name, row in SWITCHES.items() if name in switches}

    def __missing__(self, meld: Move) -> Effects:
        rows = self._rows
        spared = {row.spares[0] for row in rows.values() if row.spares and row.spares[1](meld)}
        fired: list[tuple[Effect, str]] = []
        for name, row in rows.items():
            if row.does and name not in spared:
                effect, trigger = row.does
                fired += [(effect, name)] * trigger(meld)
        kinds = [effect for effect, _ in fired]
        self[meld] = effects = Effects(
            rules=tuple(dict.fromkeys(name for _, name in fired)),
            cleared_by=next((name for effect, name in fired if effect == "clear"), None),
            revolts="revolt" in kinds,
            flips="flip" in kinds,
            reverses="reverse" in kinds,
            skips=kinds.count("skip"),
            choices=tuple((e, name) for e, name in fired if e in ("give", "discard", "name")),
        )
        return effects


@lru_cache(maxsize=32)
def switches_in_force(rules: Rules) -> frozenset[str]:
    """A key for `effects_of` that, unlike `Rules`, remembers its hash."""
    return frozenset(filter(rules.in_force, SWITCHES))


@lru_cache(maxsize=32)
def effects_of(switches: frozenset[str]) -> EffectsByMeld:
    return EffectsByMeld(switches)


def effects_under(rules: Rules) -> EffectsByMeld:
    return effects_of(switches_in_force(rules))
