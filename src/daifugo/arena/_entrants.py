"""The ways to name a player, and how a worker builds one from its name."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeGuard

from .. import cpu
from .._game.view import View
from .._values.errors import excerpt, in_words
from .._values.moves import Move
from ._failure import PlayerError, described
from ._loading import load

Choose = Callable[[View], Move | str]
PlayerSpec = str | cpu.Player | type[cpu.Player] | Choose
"""A level, `"level/style"`, code that `load` finds, a player, a class of them, or a function."""


class Entrant(NamedTuple):
    name: str
    spec: PlayerSpec

    def build(self, seed: int, deal: int = 0) -> Choose:
        """The `choose` of a fresh player, so that no memory carries over between workers' jobs."""
        try:
            return self._fresh(seed)
        except SystemExit as error:
            problem = f"raised {described(error)} before it played"
            raise PlayerError(self.name, problem, deal) from error

    def _fresh(self, seed: int) -> Choose:
        if is_level(self.spec):
            level, has_style, style = self.spec.partition("/")
            return cpu.create(level, seed, style=style if has_style else None).choose
        found: Any = load(self.spec) if isinstance(self.spec, str) else self.spec
        try:
            player = found() if isinstance(found, type) else copy.deepcopy(found)
        except Exception as error:
            raise ValueError(f"cannot make a fresh {self.name}: {error!r}") from error
        choose: Choose = getattr(player, "choose", player)
        if not callable(choose):
            raise ValueError(f"{self.name} is no player: it has no choose(view) method")
        return choose


def is_level(spec: PlayerSpec) -> TypeGuard[str]:
    """Whether it names a built-in CPU, and not somebody's code."""
    return isinstance(spec, str) and ":" not in spec and not spec.endswith(".py")


def named(players: Iterable[PlayerSpec] | Mapping[str, PlayerSpec]) -> list[Entrant]:
    if isinstance(players, Mapping):
        return [Entrant(str(name), spec) for name, spec in players.items()]
    if isinstance(players, Iterable) and not isinstance(players, str | bytes):
        return _numbered([Entrant(name_of(spec), spec) for spec in players])
    raise ValueError(f"players must be a list, like ['hard', 'easy'], not {excerpt(players)}")


def enter(players: Iterable[PlayerSpec] | Mapping[str, PlayerSpec], seats: int) -> list[Entrant]:
    """Name one table's players, and check that each can be built."""
    entrants = named(players)
    if len(entrants) not in (2, seats):
        lineups = f"two players (one against {in_words(seats - 1)}) or {in_words(seats)}"
        raise ValueError(f"name {lineups}, not {len(entrants)}")
    for entrant in entrants:
        entrant.build(seed=0)
    return entrants


def name_of(spec: PlayerSpec) -> str:
    return str(spec) if isinstance(spec, str) else getattr(spec, "__name__", type(spec).__name__)


def _numbered(entrants: list[Entrant]) -> list[Entrant]:
    seen: Counter[str] = Counter()
    numbered = []
    for name, spec in entrants:
        seen[name] += 1
        numbered.append(Entrant(name if seen[name] == 1 else f"{name} #{seen[name]}", spec))
    return numbered
