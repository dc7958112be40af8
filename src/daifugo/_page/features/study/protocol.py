"""A match to step through, the coach's review of it, and a retry."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ...core.protocol import Phrase
from ...table import protocol as table_protocol
from ...table.protocol import CutIn, GameEvent, NamedMove, Placing, Reason, Standings


class Source(TypedDict):
    """A result's `id`, a `file` or a link's `fragment`. With none, the rounds finished so far."""

    id: NotRequired[str]
    file: NotRequired[str]
    fragment: NotRequired[str]


class RoundOutline(TypedDict):
    finished: bool
    moves: list[int]
    """How many have been made at each step of the replay."""
    final: NotRequired[Standings]
    """Set on the round that ended the match."""


class Outline(TypedDict):
    rounds: list[RoundOutline]
    name: str | None
    """Whose match it is: null for the person's own, and "" for someone unnamed."""
    table: table_protocol.Table
    """The first round's, for who sits where."""
    may_retry: bool
    """Whether the table is free for a position to be played again."""


class ReplayStep(TypedDict):
    table: table_protocol.Table
    events: list[GameEvent]
    cut_ins: list[CutIn]
    hands: list[list[str]] | None


class Odds(TypedDict):
    """The chances, in per cent, of finishing within the `top` places."""

    top: int
    played: int
    better: int


class Decision(TypedDict):
    index: int
    """Its first move's position in the round."""
    number: int
    """Its own among the viewer's decisions, from 1."""
    grade: str
    expected: float
    is_choice: bool
    played: list[NamedMove]
    """A move or a whole choice. Empty for a pass."""
    better: list[NamedMove] | None
    """If it fell short: the best move or whole choice."""
    sequel: list[NamedMove]
    """The rest of the sure way out that `better` starts, or nothing."""
    reason: Reason | None
    odds: Odds | None


Verdict = Literal["well_played", "small_steps", "mistakes", "no_choice"]
Luck = Literal["good", "even", "poor"]


class Report(TypedDict):
    accuracy: int | None
    verdict: Verdict
    deal: Luck
    deal_value: float
    points: int
    scale: Sequence[int]
    decisions: list[Decision]
    forced: int
    """How many more turns the viewer had, with only one legal move."""
    lessons: list[int]
    """Positions in `decisions`: the costliest mistakes, the worst first."""
    finds: list[int]
    """Likewise, the good finds."""


class Moment(TypedDict):
    """Before move `index` of a round: in the kept match `result_id`, or else in the studied one."""

    round: int
    index: int
    result_id: NotRequired[str]


class Habit(TypedDict):
    code: str
    note: Phrase
    """How often."""
    examples: list[Moment]
    """Where it cost the most in a match, the latest first."""


class HabitSearch(TypedDict):
    is_done: bool
    habit: Habit | None


class SentReplay(TypedDict):
    fragment: str | None
    """Null while the match goes on, or if no link can carry it."""


class ReviewProgress(TypedDict):
    round: int
    """The one that was asked for, or else the costliest so far."""
    progress: float
    """From 0 to 1, when that round is settled and its report is ready."""
    is_done: bool
    """Of the whole match, like the accuracy."""
    accuracy: int | None


class Grading(TypedDict):
    left: int
    is_news: bool
    """Whether one more match is done."""


RetryMode = Literal["play", "ask", "answer"]
"""To play on, to find a better move first, or to be shown it."""
QuizStage = Literal["open", "right", "closer", "same", "wrong", "answer"]


class Quiz(TypedDict):
    """A question. Once it is marked, play rests until the page asks to `play_on`."""

    stage: QuizStage
    moves: list[NamedMove]
    """The answer if there is a `reason`, and else the move of the match."""
    is_choice: bool
    reason: Reason | None
    """Why the answer is better."""


class Retry(table_protocol.Activity):
    start: Moment
    quiz: Quiz | None
    before: Placing
    now: Placing | None
