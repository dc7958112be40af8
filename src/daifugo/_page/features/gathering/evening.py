"""What lasts from one match of a gathering to the next: the host's choices, and the tally."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ...._game.record import malformed, read_rules
from ...._rules import Rules
from ...core.fields import Data, changed_rules, read, read_level
from ...table.resizing import resized
from ..match import Save
from . import protocol


class Score(NamedTuple):
    matches: int = 0
    wins: int = 0
    points: int = 0


@dataclass
class Evening:
    rules: Rules
    """Of the next match, as are the level and the rivals."""
    level: str
    has_rivals: bool = False
    scores: dict[str, Score] = field(default_factory=dict)
    """By each person's key, so that one who sits a match out loses nothing."""
    last_counted: str = ""
    """The id of the latest match in the scores."""

    @classmethod
    def like(cls, save: Save) -> Self:
        return cls(save.match.rules, save.level, any(seat.style for seat in save.seats))

    @classmethod
    def from_data(cls, data: Data) -> Self:
        scores = {
            key: Score(*(read(score, name, int) for name in Score._fields))
            for key, score in read(data, "scores", dict).items()
        }
        if not all(0 <= score.wins <= score.matches for score in scores.values()):
            raise malformed("scores", "each win takes a match")
        rules, has_rivals = read_rules(data.get("rules")), read(data, "has_rivals", bool)
        return cls(rules, read_level(data), has_rivals, scores, read(data, "last_counted", str))

    def to_data(self) -> Data:
        scores = {key: score._asdict() for key, score in self.scores.items()}
        return vars(self) | {"rules": changed_rules(self.rules), "scores": scores}

    def set_up(self, setup: protocol.Setup) -> None:
        self.rules = resized(self.rules, setup["seats"])
        self.level, self.has_rivals = setup["level"], setup["has_rivals"]

    def count(self, save: Save, keys: Mapping[int, str]) -> None:
        """A finished match, once. The keys are by seat."""
        if save.id == self.last_counted:
            return
        self.last_counted, match = save.id, save.match
        for seat, key in keys.items():
            matches, wins, points = self.scores.get(key, Score())
            has_won = match.standings[0] == seat
            self.scores[key] = Score(matches + 1, wins + has_won, points + match.scores[seat])

    def tally(self, key: str, among: list[str]) -> protocol.Tally | None:
        """Among these keys, wins rank first, and then points. Equals share a place."""
        if not (own := self.scores.get(key)):
            return None
        others = (self.scores[each] for each in among if each in self.scores)
        place = sum((each.wins, each.points) > (own.wins, own.points) for each in others)
        return {"place": place, "matches": own.matches, "wins": own.wins, "points": own.points}
