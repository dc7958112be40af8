"""One tab's state, which every command is given."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from . import protocol
from .fields import dumps
from .request import Request
from .settings import Settings, settings_in
from .store import DOCUMENTS, Document, Store

T = TypeVar("T")
Chore = Callable[[], bool]
"""It does a little, and returns whether more is left."""


class Session:
    """`session[Kind]` is the one `Kind` of this tab: a stored document, or a feature's state."""

    def __init__(self) -> None:
        self.request = Request()
        self.settings = self._stored_settings = Settings()
        self.notice: str | None = None
        """What the reply is to tell in passing."""
        self.store = Store({})
        self.chores: dict[Chore, None] = {}
        """What to get on with between the page's commands, in order."""
        self._states: dict[type, Any] = {}

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._states:
            self._states[kind] = self.store[kind] if issubclass(kind, Document) else kind()
        state: T = self._states[kind]
        return state

    def begin(self, message: protocol.Request) -> None:
        self.request = Request(message["now"], message["entropy"], message["answers"])
        # The page changes the settings by itself, and so may another tab.
        self.settings = self._stored_settings = settings_in(message["settings"])
        self.notice = None

    def load(self, texts: Mapping[str, str | None]) -> None:
        """Start afresh from storage. All that has loaded is read now, to tell of damage at once."""
        self.store, self.chores, self._states = Store(texts), {}, {}
        if self.settings.damaged:
            self.store.unreadable["settings"] = "malformed"
            self.settings = replace(self.settings, damaged=0)
        for kind in DOCUMENTS:
            self[kind]

    def take_on(self, chore: Chore, is_urgent: bool = False) -> None:
        self.chores = {chore: None} | self.chores if is_urgent else self.chores | {chore: None}

    def take_changes(self) -> dict[str, str]:
        texts = self.store.take_changes()
        if self.settings is not self._stored_settings:
            texts["settings"] = dumps(self.settings.to_data())
        return texts
