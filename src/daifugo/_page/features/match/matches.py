"""The match on the table and those that wait, in one document, so that none is lost between two."""

from __future__ import annotations

from typing import Self

from ...._game.match import Match
from ...._game.record import malformed
from ...._values.errors import RecordError
from ...core.fields import Data, refuse_newer
from ...core.store import Document
from .save import SAVE, Save, deals_id

MOST_WAITING = 10


class Matches(Document):
    key, in_backup = "match", "matches"
    save: Save
    """The one on the table. It is missing until a newcomer's first is dealt."""

    def __init__(self) -> None:
        self.waiting: list[Save] = []
        """Those that were left for another, the latest last."""
        self._stamps: list[object] = []

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Those that wait outlast a damaged match."""
        entries = SAVE.check(data).get("waiting", [])
        matches = cls._of(entries[-MOST_WAITING:] if isinstance(entries, list) else [entries])
        try:
            matches.save = Save.from_data(data)
            matches.take_change()
        except RecordError as error:
            matches.fault = error.reason
        return matches

    def to_data(self) -> Data:
        waiting = {"waiting": [save.to_data() for save in self.waiting]} if self.waiting else {}
        return self.save.to_data() | waiting

    @classmethod
    def from_backup(cls, data: object) -> Self:
        """All of them wait."""
        if not isinstance(data, list) or len(data) > MOST_WAITING + 1:
            raise malformed("matches", "they must be a short list")
        for entry in data:
            refuse_newer(SAVE, entry)
        return cls._of(data)

    def to_backup(self) -> object:
        return [save.to_data() for save in (*self.waiting, self.save) if save.is_under_way]

    def take_change(self) -> bool:
        stamps, self._stamps = self._stamps, [save.stamp for save in self.saves]
        return super().take_change() or stamps != self._stamps

    @property
    def has_match(self) -> bool:
        return hasattr(self, "save")

    @property
    def saves(self) -> list[Save]:
        return [self.save, *self.waiting] if self.has_match else self.waiting

    @property
    def unfinished(self) -> list[Save]:
        return [save for save in self.saves if not save.match.is_over]

    def waiting_as(self, match_id: str) -> Save | None:
        return next((save for save in self.waiting if save.id == match_id), None)

    def open_on(self, match: Match) -> Save | None:
        """The unfinished match on the deals of that one, whether it is on the table or waiting."""
        deals = deals_id(match)
        return next((save for save in self.unfinished if deals_id(save.match) == deals), None)

    @classmethod
    def _of(cls, entries: list[object]) -> Self:
        """A damaged one costs only itself."""
        matches, damaged = cls(), []
        for entry in entries:
            try:
                matches.waiting.append(Save.from_data(entry))
            except RecordError:
                damaged.append(entry)
        matches.damaged = damaged
        return matches
