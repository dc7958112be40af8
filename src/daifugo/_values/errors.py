"""The errors that callers catch. Each has a code for programs and a sentence for people."""

from __future__ import annotations

from operator import index
from typing import Any


class CodedError(ValueError):
    """Bad input. `reason` is a stable code, and `details` holds what the sentence mentions."""

    def __init__(self, reason: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would call __init__ with the message alone, and fail between processes.
        return type(self), (self.reason, str(self)), self.__dict__


class IllegalMove(CodedError):
    """The move cannot be made. The round is unchanged."""


class UnreadableMove(IllegalMove):
    """The text is not a move."""


class AmbiguousMove(IllegalMove):
    """The cards have several legal readings, which `details["readings"]` lists."""


class RecordError(CodedError):
    """A saved match, a link or an exported file cannot be read."""


def check_type(name: str, value: object, kind: type) -> None:
    """Refuse an argument of another class, such as a round in place of a view."""
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be a {kind.__name__} object, not {excerpt(value)}")


def plain(value: Any) -> Any:
    """NumPy's scalars and arrays as Python's own, also as the items of a list."""
    if type(value) in (list, tuple):
        return type(value)(map(_unboxed, value))
    return _unboxed(value)


def _unboxed(value: Any) -> Any:
    return value.tolist() if hasattr(type(value), "tolist") else value


def whole_number(value: Any) -> int | None:
    """`value` if it is an integer of any library, but no bool."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def in_words(number: int) -> str:
    """A number of seats, for a message."""
    return ("no", "one", "two", "three", "four", "five", "six")[number]


def excerpt(value: object, limit: int = 40) -> str:
    """Quote outside input for a message, cut short so that the message stays readable."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
