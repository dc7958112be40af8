"""How far the person has come in 成り上がり道中, and how they have fared against each rival."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..rivals import RIVALS
from .fields import Data, Document, Format, Intake, fill_up, read
from .results import key_of
from .save import Save

JOURNEY = Format("daifugo-journey", 1)
BOUTS_KEPT = 1000
_MOST_STARS = 300
_KEY = re.compile(r"[\w-]{8}", re.ASCII)
_STAR = re.compile(r"[a-z]{1,20}:[0-2]")


@dataclass
class Journey(Document):
    stars: dict[str, str] = field(default_factory=dict)
    """By a name such as "alley:0", the key of the match that first earned it."""
    met: dict[str, bool] = field(default_factory=dict)
    bouts: dict[str, dict[str, bool]] = field(default_factory=dict)
    """By a match's key, whether the person ended above each rival there. The latest are last."""
    damaged: list[object] = field(default_factory=list, compare=False)
    """The entries that could not be read, for the page to keep aside."""

    @classmethod
    def from_data(cls, data: object) -> Journey:
        document, journey = JOURNEY.check(data), cls()

        def entries(name: str, is_sound: Callable[[str, Any], object], most: int) -> Data:
            stored = read(document, name, dict)
            sound = dict([entry for entry in stored.items() if is_sound(*entry)][-most:])
            journey.damaged += [{name: {key: stored[key]}} for key in stored if key not in sound]
            return sound

        journey.stars = entries("stars", _is_star, _MOST_STARS)
        journey.met = entries("met", _is_about_a_rival, len(RIVALS))
        journey.bouts = entries("bouts", _is_bout, BOUTS_KEPT)
        journey.is_changed = bool(journey.damaged)
        return journey

    def to_data(self) -> Data:
        return JOURNEY.wrap(stars=self.stars, met=self.met, bouts=self.bouts)

    def earners(self, table: str) -> list[str | None]:
        """The key of the match behind each of the table's three stars."""
        return [self.stars.get(f"{table}:{number}") for number in range(3)]

    def head_to_head(self, rival: str) -> list[bool]:
        return [bout[rival] for bout in self.bouts.values() if rival in bout]

    def meet(self, save: Save) -> None:
        self.met |= dict.fromkeys(_rivals_at(save), True)
        self.is_changed = True

    def add(self, save: Save, stars: Sequence[bool] = ()) -> None:
        """A finished match, with the stars that it has earned at its table."""
        key, place = key_of(save.id), save.match.standings.index
        for number, is_earned in enumerate(stars):
            if is_earned:
                self.stars.setdefault(f"{save.venue}:{number}", key)
        bout = {name: place(save.owner) < place(seat) for name, seat in _rivals_at(save).items()}
        self.bouts = dict([*(self.bouts | {key: bout}).items()][-BOUTS_KEPT:])
        self.meet(save)

    def take_in(self, other: Journey) -> tuple[Intake, Intake]:
        """Counts the stars and the matches."""
        self.stars, of_stars = fill_up(self.stars, other.stars, _MOST_STARS)
        self.bouts, of_bouts = fill_up(self.bouts, other.bouts, BOUTS_KEPT)
        self.met, self.is_changed = other.met | self.met, True
        return of_stars, of_bouts


def _rivals_at(save: Save) -> dict[str, int]:
    cpus = ((seat.character, number) for number, seat in enumerate(save.seats) if seat.level)
    return {character: number for character, number in cpus if character}


def _is_star(name: str, key: object) -> object:
    return _STAR.fullmatch(name) and isinstance(key, str) and _KEY.fullmatch(key)


def _is_about_a_rival(name: str, value: object) -> bool:
    return name in RIVALS and isinstance(value, bool)


def _is_bout(key: str, bout: object) -> object:
    is_listed = isinstance(bout, dict) and all(_is_about_a_rival(*each) for each in bout.items())
    return is_listed and _KEY.fullmatch(key)
