"""The file that carries records, settings, puzzles and friends' results to another browser."""

from __future__ import annotations

import json
from typing import NamedTuple

from ..._game.record import load_json, read_rules, write_rules
from ..._rules import Rules
from .fields import Data, Format, read_level
from .friends import Friends
from .progress import Progress
from .records import Records
from .seen import Seen

BACKUP = Format("daifugo-backup", 1)
SETTINGS = Format("daifugo-settings", 1)
MAX_DOCUMENT_BYTES = 32_000_000
"""Several times what any browser's localStorage holds, so that every export can be imported."""


class Backup(NamedTuple):
    settings: Data
    records: Records
    seen: Seen
    progress: Progress
    friends: Friends

    def to_text(self) -> str:
        parts = {"records": self.records.to_data(), "seen": self.seen.to_data()}
        parts |= {"puzzles": self.progress.to_data(), "friends": self.friends.to_data()}
        return json.dumps(BACKUP.wrap(settings=self.settings, **parts))

    @classmethod
    def from_text(cls, text: str) -> Backup:
        """Read all of it before any of it is used, so that a bad file changes nothing."""
        data, settings = _open(text)
        records = Records.from_data(data.get("records"))
        records.check_replays()
        progress = Progress.from_data(data["puzzles"]) if "puzzles" in data else Progress()
        friends = Friends.from_data(data["friends"]) if "friends" in data else Friends()
        return cls(settings, records, Seen.from_data(data.get("seen")), progress, friends)


def settings_in(text: str) -> Data:
    return _open(text)[1]


def _open(text: str) -> tuple[Data, Data]:
    data = BACKUP.check(load_json(text, MAX_DOCUMENT_BYTES))
    settings = SETTINGS.check(data.get("settings"))
    rules, _ = read_table_settings(settings)
    return data, settings | {"rules": write_rules(rules)}


def read_table_settings(settings: Data) -> tuple[Rules, str]:
    """The rules and the level. The other settings are the page's own, and it checks them."""
    return read_rules(settings.get("rules")), read_level(settings)
