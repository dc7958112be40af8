"""What the switches in force make a meld do, worked out once for each meld."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .._values.events import EventKind
from .._values.moves import ChoiceKind, Move
from .catalogue import SWITCHES, Rules
from .rows import Effect

_EFFECT_BEHIND: dict[EventKind, Effect] = {
    "revolution": "revolt",
    "counter_revolution": "revolt",
    "jack_back": "flip",
    "reverse": "reverse",
    "skip": "skip",
}


class Effects(NamedTuple):
    """The effects that follow from a meld's own cards."""

    fired: tuple[tuple[Effect, str], ...]
    """Each effect with its switch, as often as the meld sets it off."""
    cleared_by: str | None
    revolts: bool
    flips: bool
    reverses: bool
    skips: int
    choices: tuple[tuple[ChoiceKind, str], ...]
    """One (kind, switch) for each card or rank to choose, in order."""
    counters: dict[Move, str]
    """The melds that beat this one under any lock or order and clear it, each with its switch."""

    def causes_of(self, kind: EventKind) -> list[str]:
        """The switches behind an event of this meld's, if it is of a kind that names none."""
        if kind in ("suit_lock", "number_lock"):
            return [kind]
        return [rule for effect, rule in self.fired if effect == _EFFECT_BEHIND.get(kind)]


class EffectsByMeld(dict[Move, Effects]):
    """A table of effects that fills itself, so that a play costs one look-up under any rules."""

    def __init__(self, switches: frozenset[str]) -> None:
        self.rules = {name: row for name, row in SWITCHES.items() if name in switches}

    def __missing__(self, meld: Move) -> Effects:
        rows = self.rules
        spared = {row.spares[0] for row in rows.values() if row.spares and row.spares[1](meld)}
        fired: list[tuple[Effect, str]] = []
        for name, row in rows.items():
            if row.does and name not in spared:
                effect, trigger = row.does
                fired += [(effect, name)] * trigger(meld)
        kinds = [effect for effect, _ in fired]
        self[meld] = effects = Effects(
            fired=tuple(fired),
            cleared_by=next((name for effect, name in fired if effect == "clear"), None),
            revolts="revolt" in kinds,
            flips="flip" in kinds,
            reverses="reverse" in kinds,
            skips=kinds.count("skip"),
            choices=tuple((e, name) for e, name in fired if e in ("give", "discard", "name")),
            counters={
                counter: name
                for name, row in rows.items()
                if row.beats
                for counter in row.beats(meld)
            },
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
