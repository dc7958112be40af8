"""What goes with every command and every reply."""

from typing import NotRequired, TypedDict


class Phrase(TypedDict):
    """A sentence for the page to word."""

    code: str
    """A key of the locale files."""
    params: "dict[str, str | int | list[str] | Phrase]"
    """Some are worded by their name, such as `level`, `day` and `standing`."""


class Question(TypedDict):
    """Its title and buttons are under "confirm.<name>"."""

    name: str
    lines: list[Phrase]
    setting: str | None
    """One that the person may switch off with their yes, so as not to be asked again."""


class Refusal(TypedDict):
    code: str
    """Its sentence is under "refusal.<code>"."""
    details: dict[str, str | int | list[str]]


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


class Reply(TypedDict):
    """A `question` to answer first, a `refusal`, or else all the other fields."""

    question: NotRequired[Question]
    refusal: NotRequired[Refusal]
    result: NotRequired[object]
    """It holds only what the person may see."""
    store: NotRequired[dict[str, str]]
    """The documents to store, all or none. They hold hidden cards, and stay on this device."""
    unreadable: NotRequired[dict[str, str]]
    """The documents to keep aside first, each with its refusal's code."""
    is_atomic: NotRequired[bool]
    """If the page cannot store the documents, it forgets them, and opens again."""
    has_chores: NotRequired[bool]
    """Whether the page is to send `work`."""
    notice: NotRequired[str | None]
    """Its words are under "notice.<notice>"."""
