"""How far the person has come in 成り上がり道中."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from ...core.fields import Data, Format, dumps, read
from ...core.protocol import Phrase
from ...core.store import Document
from ...table.cast import RIVALS
from ..match import Save
from ..options import fill_up
from ..records import key_of

JOURNEY = Format("daifugo-journey", 1)
_MOST_BOUTS = 2000
_MOST_STARS = 300
_KEY = re.compile(r"[\w-]{8}", re.ASCII)
_STAR = re.compile(r"[a-z]{1,20}:[0-2]")


@dataclass
class Journey(Document):
    key = in_backup = "journey"
    stars: dict[str, str] = field(default_factory=dict)
    """By a name such as "alley:0", the key of the match that first earned it."""
    met: dict[str, bool] = field(default_factory=dict)
    bouts: dict[str, dict[str, bool]] = field(default_factory=dict)
    """From before results held their own: by a match, whether the person ended above each rival."""

    @classmethod
    def from_data(cls, data: object) -> Self:
        document, damaged = JOURNEY.check(data), list[object]()

        def entries(name: str, is_sound: Callable[[str, Any], object], most: int) -> Data:
            stored = read(document, name, dict)
            sound = dict([entry for entry in stored.items() if is_sound(*entry)][-most:])
            damaged.extend({name: {key: stored[key]}} for key in stored if key not in sound)
            return sound

        journey = cls(
            entries("stars", _is_star, _MOST_STARS),
            entries("met", _is_about_a_rival, len(RIVALS)),
            entries("bouts", _is_bout, _MOST_BOUTS),
        )
        journey.damaged = damaged
        return journey

    def to_data(self) -> Data:
        return JOURNEY.wrap(stars=self.stars, met=self.met, bouts=self.bouts)

    def earners(self, table: str) -> list[str | None]:
        """The key of the match behind each of the table's three stars."""
        return [self.stars.get(f"{table}:{number}") for number in range(3)]

    def meet(self, rivals: Iterable[str]) -> None:
        if new := [name for name in rivals if name not in self.met]:
            self.met, self.is_changed = self.met | dict.fromkeys(new, True), True

    def earn(self, save: Save, stars: Sequence[bool]) -> None:
        for number, is_earned in enumerate(stars):
            if is_earned and (name := f"{save.venue}:{number}") not in self.stars:
                self.stars[name], self.is_changed = key_of(save.id), True

    def take_in(self, other: Journey) -> list[Phrase]:
        self.stars, of_stars = fill_up(self.stars, other.stars, _MOST_STARS)
        held, of_bouts = fill_up(self.bouts, other.bouts, _MOST_BOUTS)
        # They have no dates. Both devices put the longer list last, and go by its word.
        less, more = sorted((self.bouts, other.bouts), key=lambda each: (len(each), dumps(each)))
        joined = {key: bout for key, bout in less.items() if key not in more} | more
        self.bouts = {key: bout for key, bout in joined.items() if key in held}
        self.met, self.is_changed = other.met | self.met, True
        return of_stars.lines("stars") + of_bouts.lines("bouts")


def _is_star(name: str, key: object) -> object:
    return _STAR.fullmatch(name) and isinstance(key, str) and _KEY.fullmatch(key)


def _is_about_a_rival(name: str, value: object) -> bool:
    return name in RIVALS and isinstance(value, bool)


def _is_bout(key: str, bout: object) -> object:
    is_listed = isinstance(bout, dict) and all(_is_about_a_rival(*each) for each in bout.items())
    return is_listed and _KEY.fullmatch(key)
