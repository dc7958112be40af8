"""What the switches in force make a meld do, worked out once for each meld."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .._values.events import EventKind
from .._values.moves import ChoiceKind, Move
from .catalogue import SWITCHES, Rules, unmet_needs
from .rows import REVOLTS, Effect, Finish

_EFFECTS_BEHIND: dict[EventKind, tuple[Effect, ...]] = {
    "revolution": REVOLTS,
    "counter_revolution": REVOLTS,
    "jack_back": ("flip",),
    "reverse": ("reverse",),
    "skip": ("skip",),
}


class Effects(NamedTuple):
    """The effects that follow from a meld's own cards."""

    fired: tuple[tuple[Effect, str], ...]
    """Each effect with its switch, as often as the meld sets it off."""
    cleared_by: str | None
    revolts: bool
    seals: bool
    """Whether its revolution is the round's last."""
    flips: bool
    reverses: bool
    skips: int
    choices: tuple[tuple[ChoiceKind, str], ...]
    """One (kind, switch) for each card or rank to choose, in order."""
    counters: dict[Move, str]
    """The melds that beat this one under any lock or order and clear it, each with its switch.

    If it clears the table itself, the clear waits for them, and nothing else may be played.
    """
    fouls: tuple[bool, bool]
    """Whether going out on it is a foul, outside a revolution and in one."""

    def causes_of(self, kind: EventKind) -> list[str]:
        """The switches behind an event of this meld's, if it is of a kind that names none."""
        if kind in ("suit_lock", "number_lock"):
            return [kind]
        behind = _EFFECTS_BEHIND.get(kind, ())
        return [rule for effect, rule in dict.fromkeys(self.fired) if effect in behind]


class EffectsByMeld(dict[Move, Effects]):
    """A table of effects that fills itself, so that a play costs one look-up under any rules."""

    def __init__(self, switches: frozenset[str]) -> None:
        self.rules = {name: row for name, row in SWITCHES.items() if name in switches}

    def __missing__(self, meld: Move) -> Effects:
        fired = self._fired(meld)
        kinds = [effect for effect, _ in fired]
        # However many cards it has, a rule turns things round once. Two rules turn them back.
        turns = [effect for effect, _ in set(fired)]
        cleared_by = next((name for effect, name in fired if effect == "clear"), None)
        self[meld] = effects = Effects(
            fired=tuple(fired),
            cleared_by=cleared_by,
            revolts=any(kind in REVOLTS for kind in kinds),
            seals="last_revolt" in kinds,
            flips=turns.count("flip") % 2 == 1,
            reverses=turns.count("reverse") % 2 == 1,
            skips=kinds.count("skip"),
            choices=tuple((e, name) for e, name in fired if e in ("give", "discard", "name")),
            counters={
                counter: name
                for name, row in self.rules.items()
                if row.beats and row.stops == cleared_by
                for counter in row.beats(meld)
            },
            fouls=(self._is_foul(meld, fired, False), self._is_foul(meld, fired, True)),
        )
        return effects

    def _fired(self, meld: Move) -> list[tuple[Effect, str]]:
        spared = {
            target
            for row in self.rules.values()
            if row.spares and row.spares[1](meld)
            for target in row.spares[0]
        }
        return [
            (row.does[0], name)
            for name, row in self.rules.items()
            if row.does and not {name, row.does[0]} & spared
            for _ in range(row.does[1](meld))
        ]

    def _is_foul(self, meld: Move, fired: list[tuple[Effect, str]], revolution: bool) -> bool:
        finish = Finish(meld, {name for _, name in fired}, revolution)
        return any(row.fouls(finish) for row in self.rules.values() if row.fouls)


@lru_cache(maxsize=32)
def switches_in_force(rules: Rules, has_ranking: bool = False) -> frozenset[str]:
    """A key for `effects_of` that, unlike `Rules`, remembers its hash."""
    on = (name for name in SWITCHES if getattr(rules, name))
    return frozenset(name for name in on if not unmet_needs(rules, name, has_ranking))


@lru_cache(maxsize=32)
def effects_of(switches: frozenset[str]) -> EffectsByMeld:
    return EffectsByMeld(switches)


def effects_under(rules: Rules) -> EffectsByMeld:
    return effects_of(switches_in_force(rules))
