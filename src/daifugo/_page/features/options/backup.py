"""The backup's file, and what features need to take in their part of one."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from ...._game.record import load_json
from ...._values.errors import RecordError
from ...core.fields import Format
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import Hook
from ...core.session import Session
from ...core.settings import Settings
from ...core.store import DOCUMENTS, MAX_DOCUMENT_BYTES, Document

K = TypeVar("K")
T = TypeVar("T")
D = TypeVar("D", bound=Document)
BACKUP = Format("daifugo-backup", 1)


def write_backup(session: Session) -> str:
    parts = {kind.in_backup: session[kind].to_backup() for kind in DOCUMENTS if kind.in_backup}
    return json.dumps(BACKUP.wrap(settings=session.settings.to_data(), **parts))


class Backup:
    """All of one that can be read. `backup[Kind]` is its document of that kind."""

    def __init__(self, text: str, own: Settings) -> None:
        self._data, self.damaged = BACKUP.check(load_json(text, MAX_DOCUMENT_BYTES)), 0
        """How many parts and entries cannot."""
        self.settings = self._part("settings", lambda part: Settings.from_data(part, own)) or own
        self._documents: dict[type[Document], Any] = {
            kind: self._part(kind.in_backup, kind.from_backup) or kind()
            for kind in DOCUMENTS
            if kind.in_backup
        }
        self.damaged += self.settings.damaged
        self.damaged += sum(len(each.damaged) for each in self._documents.values())

    def __getitem__(self, kind: type[D]) -> D:
        document: D = self._documents[kind]
        return document

    def _part(self, name: str, reader: Callable[[object], T]) -> T | None:
        try:
            return None if self._data.get(name) is None else reader(self._data[name])
        except RecordError as error:
            if error.reason == "newer":  # An update will read all of it.
                raise
            self.damaged += 1
            return None


IMPORTING = Hook[[Session, Backup], list[Phrase]]()
"""Each feature takes in its documents, and says what it did."""


class Intake(NamedTuple):
    """What an import did with one kind of entry."""

    added: int = 0
    left_out: int = 0
    """For lack of room."""

    def lines(self, name: str) -> list[Phrase]:
        return [say(f"import.{what}.{name}", n=n) for what, n in self._asdict().items() if n]


def fill_up(own: dict[K, T], theirs: Mapping[K, T], most: int) -> tuple[dict[K, T], Intake]:
    """All of `own`, after as many of the latest of `theirs` as there is room for."""
    new = [entry for entry in theirs.items() if entry[0] not in own]
    left_out = max(0, len(new) - max(0, most - len(own)))
    return dict(new[left_out:]) | own, Intake(len(new) - left_out, left_out)
