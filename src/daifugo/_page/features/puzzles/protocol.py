"""詰め大富豪. A key is a number as text, or a missed way out's position."""

from typing import Literal, TypedDict

from ...table import protocol as table_protocol


class Entry(TypedDict):
    key: str
    mark: int
    """0 if unsolved, 1 if solved with help, and 2 if solved."""


class Shipped(Entry):
    grade: int


class DailyPuzzle(Shipped):
    is_done: bool


class NextPuzzle(Shipped):
    hand: list[str]


class PuzzleList(TypedDict):
    shipped: list[Shipped]
    next: NextPuzzle
    daily: DailyPuzzle


class Missed(Entry):
    hand: list[str]


class MissedList(TypedDict):
    missed: list[Missed]


class Plays(TypedDict):
    seat: int
    melds: list[table_protocol.Move]


RefutationCode = Literal["beaten", "stranded", "passed", "foul"]


class Refutation(TypedDict):
    code: RefutationCode
    plays: list[Plays]
    goes_on: bool


class Moral(TypedDict):
    code: str
    move: table_protocol.Move
    next: table_protocol.Move
    """The move after it."""
    last: table_protocol.Move


class Solving(table_protocol.Activity):
    key: str
    number: int | None
    """Null, like the grade, for a missed way out."""
    grade: int | None
    next: str | None
    """The key of the next one that is unsolved."""
    stage: Literal["open", "solved", "refuted", "answer"]
    is_helped: bool
    unseen: list[str]
    played: list[str] | None
    """To show instead, when the unseen cards are too many."""
    unusual_rules: list[str]
    """The switches in force beyond the standard ones."""
    answer: list[table_protocol.Move]
    is_fixed: bool
    """Whether the answer wins in its order whatever the others do."""
    refutation: Refutation | None
    moral: Moral | None
    """Of the moves that solved it."""
