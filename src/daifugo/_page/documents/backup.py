"""The file that carries all that the person has to another browser."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..._game.record import load_json, malformed
from ..._values.errors import RecordError
from .fields import Format
from .friends import Friends
from .journey import Journey
from .progress import Progress
from .records import Records
from .save import MOST_WAITING, Save
from .seen import Seen
from .settings import Settings

T = TypeVar("T")
BACKUP = Format("daifugo-backup", 1)
MAX_DOCUMENT_BYTES = 32_000_000
"""Several times what any browser's localStorage holds, so that every export can be imported."""


class Backup(NamedTuple):
    settings: Settings
    records: Records
    seen: Seen
    puzzles: Progress
    friends: Friends
    journey: Journey
    matches: list[Save]
    """Those that are unfinished, the latest last."""

    def to_text(self) -> str:
        parts = {name: getattr(self, name).to_data() for name in self._fields if name != "matches"}
        return json.dumps(BACKUP.wrap(**parts, matches=[save.to_data() for save in self.matches]))


def read_backup(text: str, own: Settings) -> tuple[Backup, int]:
    """All of it that can be read, and how many parts and entries cannot."""
    data = BACKUP.check(load_json(text, MAX_DOCUMENT_BYTES))
    damaged = 0

    def attempt(reader: Callable[[object], T], part: object) -> T | None:
        nonlocal damaged
        try:
            return None if part is None else reader(part)
        except RecordError as error:
            if error.reason == "newer":  # An update will read all of it.
                raise
            damaged += 1
            return None

    settings = attempt(lambda part: Settings.from_data(part, own), data.get("settings")) or own
    records = attempt(Records.from_data, data.get("records")) or Records()
    records.check_replays()
    seen = attempt(Seen.from_data, data.get("seen")) or Seen()
    puzzles = attempt(Progress.from_data, data.get("puzzles")) or Progress()
    friends = attempt(Friends.from_data, data.get("friends")) or Friends()
    journey = attempt(Journey.from_data, data.get("journey")) or Journey()
    entries = attempt(_listed_matches, data.get("matches")) or []
    matches = [save for entry in entries if (save := attempt(Save.from_data, entry))]
    damaged += settings.damaged + len(records.damaged + puzzles.damaged + friends.damaged)
    damaged += len(journey.damaged)
    return Backup(settings, records, seen, puzzles, friends, journey, matches), damaged


def _listed_matches(part: object) -> list[object]:
    if not isinstance(part, list) or len(part) > MOST_WAITING + 1:
        raise malformed("matches", "they must be a short list")
    return part
