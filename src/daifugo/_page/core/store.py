"""All that the page stores. It knows what has changed, so no command has to say."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from ..._game.record import load_json
from ..._values.errors import RecordError
from .fields import Data, dumps

MAX_DOCUMENT_BYTES = 32_000_000
"""Several times what any browser's localStorage holds, so that every export can be imported."""


class Document(ABC):
    """It is stored as "daifugo:<key>:v1". Made without arguments, it is a newcomer's."""

    key: ClassVar[str]
    in_backup: ClassVar[str | None] = None
    """Its name in a backup, if it goes there."""
    is_changed = False
    """Set by each of its methods that changes it."""
    damaged: Sequence[object] = ()
    """The entries that could not be read, for the page to keep aside."""
    fault: str | None = None
    """Why the stored text must be kept aside whole, though a part of it was read."""

    def __init_subclass__(cls) -> None:
        DOCUMENTS.append(cls)

    @classmethod
    @abstractmethod
    def from_data(cls, data: object) -> Self: ...

    @abstractmethod
    def to_data(self) -> Data: ...

    @classmethod
    def from_backup(cls, data: object) -> Self:
        return cls.from_data(data)

    def to_backup(self) -> object:
        return self.to_data()

    def take_change(self) -> bool:
        """Whether it has changed since this was last asked."""
        was_changed, self.is_changed = self.is_changed, False
        return was_changed


DOCUMENTS: list[type[Document]] = []
D = TypeVar("D", bound=Document)


class Store:
    def __init__(self, texts: Mapping[str, str | None]) -> None:
        self._texts = dict(texts)
        self._documents: dict[type[Document], Any] = {}
        self._damaged: list[object] = []
        self.unreadable: dict[str, str] = {}
        """The documents that the page has yet to keep aside, with why."""

    def __getitem__(self, kind: type[D]) -> D:
        if kind not in self._documents:
            self._documents[kind] = self._read(kind)
        document: D = self._documents[kind]
        return document

    def take_changes(self) -> dict[str, str]:
        changed = (each for each in self._documents.values() if each.take_change())
        texts = {each.key: dumps(each.to_data()) for each in changed}
        if self._damaged:
            texts["aside:results"], self._damaged = dumps(self._damaged), []
        return texts

    def take_unreadable(self) -> dict[str, str]:
        unreadable, self.unreadable = self.unreadable, {}
        return unreadable

    def _read(self, kind: type[D]) -> D:
        document = kind()
        try:
            if (text := self._texts.pop(kind.key, None)) is not None:
                document = kind.from_data(load_json(text, MAX_DOCUMENT_BYTES))
        except RecordError as error:
            document.fault = error.reason
        if document.fault:
            self.unreadable[kind.key] = document.fault
        self._damaged += document.damaged
        document.is_changed |= bool(document.damaged)
        return document
