"""The feats that the person has earned. Nothing takes one away, so two copies simply join."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from ...core.fields import Data, Format, read
from ...core.store import Document
from .rows import FEATS
from .scene import Scene

EARNED = Format("daifugo-feats", 1)
_NAME = re.compile(r"[a-z_]{1,40}")
_MOST_UNKNOWN = 200


@dataclass
class Feats(Document):
    key = in_backup = "feats"
    earned: set[str] = field(default_factory=set)
    """A name that only a later release knows is kept for it."""
    has_looked_back: bool = False
    """Whether the matches from before there were feats have been gone over."""

    @classmethod
    def from_data(cls, data: object) -> Self:
        document = EARNED.check(data)
        names = read(document, "earned", list)
        feats = cls(_bounded(filter(_is_name, names)), document.get("has_looked_back") is True)
        feats.damaged = [{"feats": name} for name in names if not _is_name(name)]
        return feats

    def to_data(self) -> Data:
        return EARNED.wrap(earned=sorted(self.earned), has_looked_back=self.has_looked_back)

    def earn(self, names: Iterable[str]) -> None:
        if (earned := _bounded([*self.earned, *names])) != self.earned:
            self.earned, self.is_changed = earned, True

    def judge(self, scene: Scene) -> list[str]:
        """Earn what the scene shows. Returns those that are new."""
        new = [name for name in FEATS if name not in self.earned and FEATS[name].is_done(scene)]
        self.earn(new)
        return new

    @property
    def count(self) -> int:
        return len(self.earned & FEATS.keys())


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(_NAME.fullmatch(name))


def _bounded(names: Iterable[str]) -> set[str]:
    distinct = set(names)
    return distinct - set(sorted(distinct - FEATS.keys())[_MOST_UNKNOWN:])
