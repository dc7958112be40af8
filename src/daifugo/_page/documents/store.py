"""All that the page stores. It knows what has changed, so no command has to say."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ..._game.match import Match
from ..._game.record import load_json, malformed
from ..._values.errors import RecordError
from .backup import MAX_DOCUMENT_BYTES
from .fields import Data, Document, dumps
from .friends import Entry, Friends, entry_id, ranked
from .journey import Journey
from .progress import Progress
from .records import Records, result_of
from .results import Result, Scoring, key_of
from .save import MOST_WAITING, SAVE, Save, deals_id, match_from_data
from .seen import Seen
from .settings import Settings, settings_in

T = TypeVar("T")


class Finished(NamedTuple):
    result: Result
    match: Match
    cpu_seed: int
    cpus: int

    @property
    def entry(self) -> Entry:
        return Entry.of(self.result, self.match, self.cpus)


class Store:
    save: Save
    """The match on the table."""

    def __init__(self) -> None:
        self.settings = self._stored_settings = Settings()
        self.waiting: list[Save] = []
        """Matches that were left for another, the latest last."""
        self.records = Records()
        self.seen = Seen()
        self.progress = Progress()
        self.friends = Friends()
        self.journey = Journey()
        self.gathering: Data | None = None
        """To store with the next reply. It is read only by the code that wants it."""
        self._stored_matches: list[object] = []
        self._damaged: list[object] = []
        """Results, tables and waiting matches that the page has yet to keep aside."""

    def read_settings(self, text: str | None) -> None:
        """Before each command: the page changes them by itself, and so may another tab."""
        self.settings = self._stored_settings = settings_in(text)

    def load(self, texts: Mapping[str, str | None]) -> tuple[bool, dict[str, str]]:
        """Returns whether there is a match, and the documents that cannot be read, with why."""
        unreadable: dict[str, str] = {}

        def read(name: str, reader: Callable[[object], T]) -> T | None:
            try:
                text = texts.get(name)
                return None if text is None else reader(load_json(text, MAX_DOCUMENT_BYTES))
            except RecordError as error:
                unreadable[name] = error.reason
                return None

        if self.settings.damaged:
            unreadable["settings"] = "malformed"
            self.settings = replace(self.settings, damaged=0)
        self.records = read("records", Records.from_data) or Records()
        self.seen = read("seen", Seen.from_data) or Seen()
        self.progress = read("puzzles", Progress.from_data) or Progress()
        self.friends = read("friends", Friends.from_data) or Friends()
        self.journey = read("journey", Journey.from_data) or Journey()
        self._damaged = self.records.damaged + self.progress.damaged + self.friends.damaged
        self._damaged += self.journey.damaged
        self.waiting, self._stored_matches = [], []
        return bool(read("match", self._read_matches)), unreadable

    def take_changes(self) -> dict[str, str]:
        """The documents to store, the save last: its result must never be ahead of the records."""
        texts = {}
        if self.settings is not self._stored_settings:
            texts["settings"], self._stored_settings = dumps(self.settings.to_data()), self.settings
        documents: dict[str, Document] = {
            "records": self.records,
            "seen": self.seen,
            "puzzles": self.progress,
            "friends": self.friends,
            "journey": self.journey,
        }
        for name, document in documents.items():
            if document.is_changed:
                texts[name], document.is_changed = dumps(document.to_data()), False
        if (stamps := self._stamps()) != self._stored_matches:
            # In one document, so that a failed write cannot lose a match between two.
            waiting = {"waiting": [save.to_data() for save in self.waiting]} if self.waiting else {}
            texts["match"], self._stored_matches = dumps(self.save.to_data() | waiting), stamps
        if self.gathering:
            texts["gathering"], self.gathering = dumps(self.gathering), None
        if self._damaged:
            texts["aside:results"], self._damaged = dumps(self._damaged), []
        return texts

    @property
    def saves(self) -> list[Save]:
        return [self.save, *self.waiting]

    def waiting_as(self, match_id: str) -> Save | None:
        return next((save for save in self.waiting if save.id == match_id), None)

    def open_on(self, match: Match) -> Save | None:
        """The unfinished match on the deals of that one, whether it is on the table or waiting."""
        return next((save for save in self.saves if save.is_on(match)), None)

    def holds(self, other: Save) -> bool:
        """Whether that match, or an unfinished one on its deals, is on the table or waiting."""
        return any(save.id == other.id or save.is_on(other.match) for save in self.saves)

    def has_ended(self, save: Save) -> bool:
        return self.records.has_ended(save) or key_of(save.id) in self.journey.bouts

    def has_seen(self, match: Match) -> bool:
        deals = deals_id(match)
        return deals in self.seen.deals or self.records.first_on(deals) is not None

    def begun_days(self) -> set[str | None]:
        return {save.day for save in self.saves if not save.match.is_over}

    def table_for(self, match: Match) -> list[Entry]:
        """The results that links have brought, less the person's own from a version 1 link."""
        table = self.friends.table_for(match)
        if table and (first := self.records.first_on(deals_id(match))):
            return [entry for entry in table if entry != Entry.of_total(first.level, first.total)]
        return table

    def rivals_of(self, save: Save) -> list[Entry]:
        """The other results on its deals, the best first."""
        table = self.table_for(save.match) if save.is_plain else []
        return [entry for entry in table if entry.id != entry_id(key_of(save.id))]

    def people_on(self, match: Match, own: Entry | None = None) -> tuple[list[Entry], Entry | None]:
        """Those who have played these deals, and the person's entry: their first try, or `own`."""
        first = self.records.first_on(deals_id(match))
        if first and first.scoring == Scoring.of(match.rules):
            own = self.entry_of(first)
        return ranked(self.table_for(match), own), own

    def entry_of(self, result: Result) -> Entry:
        try:
            return self.finished(result.id).entry
        except RecordError:  # Its rounds are no longer kept.
            return Entry.of(result, None)

    def finished(self, result_id: str | None) -> Finished:
        """A kept match, or else the one just finished. Either was at a plain table."""
        save = self.save
        if result_id is None and save.match.is_over and save.is_plain:
            return Finished(result_of(save, 0), save.match, save.cpu_seed, save.cpus)
        if not (kept := self.records.replays().get(result_id or "")):
            raise RecordError("not_kept", "that match is no longer kept")
        result, replay = kept
        match = match_from_data(replay.match)
        if not match.is_over or Scoring.of(match.rules) != result.scoring:
            raise malformed("moves", "the replay is not of its result")
        return Finished(result, match, replay.cpu_seed, replay.cpus)

    def _stamps(self) -> list[object]:
        return [save.stamp for save in self.saves] if hasattr(self, "save") else []

    def _read_matches(self, data: object) -> Save:
        """Those that wait come first, to outlast a damaged match. Each costs only itself."""
        entries = SAVE.check(data).get("waiting", [])
        entries = entries[-MOST_WAITING:] if isinstance(entries, list) else [entries]
        for each in entries:
            try:
                self.waiting.append(Save.from_data(each))
            except RecordError:
                self._damaged.append(each)
        self.save = Save.from_data(data)
        if len(self.waiting) == len(entries):
            self._stored_matches = self._stamps()
        for save in self.saves:
            # Version 1 kept only the total, and a table may have been pushed out since.
            if save.target is not None and not self.friends.table_for(save.match):
                lost = Friends()
                lost.add(save.match, [Entry.of_total(save.level, save.target)])
                self.friends.take_in(lost)
        return self.save
