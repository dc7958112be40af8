"""What goes with every command and every reply."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

Params = dict[str, str | int | list[str]]


class Phrase(TypedDict):
    """A sentence for the page to word."""

    code: str
    """A key of the locale files."""
    params: Params
    """Some are worded by their name, such as `level`, `day` and `standing`."""


class Question(TypedDict):
    """Its title and buttons are under "confirm.<name>"."""

    name: str
    lines: list[Phrase]


class Refusal(TypedDict):
    code: str
    """Its sentence is under "refusal.<code>"."""
    details: Params


class Request(TypedDict):
    command: str
    args: dict[str, object]
    now: int
    """In milliseconds, by the device's clock."""
    entropy: str
    """Random hex digits, for any match that the command starts."""
    settings: str | None
    """The stored document."""
    answers: dict[str, bool]
    """To the questions that this command has put so far."""
    seat: NotRequired[int]
    """Whose command it is. By default, the first person here."""


Notice = Literal["daily_in_play", "waiting", "hint"]


class Reply(TypedDict):
    """A `question` to answer first, a `refusal`, or else all the other fields."""

    question: NotRequired[Question]
    refusal: NotRequired[Refusal]
    result: NotRequired[object]
    """It holds only what the request's seat may see."""
    store: NotRequired[dict[str, str]]
    """The documents to store, in this order. They hold hidden cards, and stay on this device."""
    all_or_nothing: NotRequired[bool]
    """If the page cannot store all of them, it stores none, and opens again."""
    notice: NotRequired[Notice | None]
    """Its words are under "notice.<notice>"."""
