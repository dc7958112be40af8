"""What each activity adds to the frames of its round."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from .coach import Moment, NamedMove, Reason
from .envelope import Phrase
from .journey import Outcome
from .records import Placing, RankChange
from .turn import Move

ExitId = Literal[
    "friends",
    "daily",
    "calendar",
    "review",
    "share",
    "next",
    "again",
    "resume",
    "rematch",
    "rivals",
    "journey",
    "ending",
    "stand_up",
]


class Exit(TypedDict):
    id: ExitId
    label: Phrase
    argument: str | None
    """The calendar's day, or the id of the match to resume."""


class Sheet(TypedDict):
    """What ends a round of the match."""

    heading: list[Phrase]
    notes: list[list[Phrase]]
    """A paragraph each."""
    rank: RankChange | None
    outcome: NotRequired[Outcome]
    offers: list[Exit]
    """Once the match is over, what waits behind a tap, with the table of points."""
    exits: list[Exit]
    """The buttons on the sheet itself: as few as will do, with the main one last."""


class Match(TypedDict):
    kind: Literal["match"]
    id: str
    level: str | None
    """Null at a table that has its own CPUs and rules."""
    occasion: list[Phrase]
    """For the tab on the felt: the day's name, and the score to beat."""
    sheet: Sheet | None


class Gathered(TypedDict):
    kind: Literal["gathering"]
    id: str
    sheet: Sheet | None


LessonStage = Literal["task", "done", "rest"]


class Lesson(TypedDict):
    kind: Literal["lesson"]
    id: str
    step: str
    stage: LessonStage
    """The person is to move, has moved, or is to read and go on."""
    progress: float
    """From 0 to 1."""
    cards: list[str]
    """The cards that a task asks for. None for a pass."""
    slip: Literal["cards", "pass"] | None
    """What the person has just tried in its place."""
    is_match_new: bool
    """Whether the person has yet to join the match that comes after."""


RetryMode = Literal["play", "ask", "answer"]
"""To play on, to find a better move first, or to be shown it."""
QuizStage = Literal["open", "right", "closer", "same", "wrong", "answer"]


class Quiz(TypedDict):
    """A question. Once it is marked, play rests until the page asks to `advance`."""

    stage: QuizStage
    moves: list[NamedMove]
    """The answer if there is a `reason`, and else the move of the match."""
    is_choice: bool
    reason: Reason | None
    """Why the answer is better."""
    gain: list[Phrase]


class Retry(TypedDict):
    kind: Literal["retry"]
    id: str
    start: Moment
    quiz: Quiz | None
    before: Placing
    now: Placing | None


class Plays(TypedDict):
    seat: int
    melds: list[Move]


RefutationCode = Literal["beaten", "stranded", "passed", "foul"]


class Refutation(TypedDict):
    code: RefutationCode
    plays: list[Plays]
    goes_on: bool


class Moral(TypedDict):
    code: str
    move: Move
    next: Move
    """The move after it."""
    last: Move


class Solving(TypedDict):
    kind: Literal["puzzle"]
    id: str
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
    answer: list[Move]
    is_fixed: bool
    """Whether the answer wins in its order whatever the others do."""
    refutation: Refutation | None
    moral: Moral | None
    """Of the moves that solved it."""


Activity = Match | Gathered | Lesson | Retry | Solving
