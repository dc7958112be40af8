"""The coach's hints and reviews."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from .envelope import Phrase
from .turn import Move


class NamedMove(Move):
    has_namesake: bool
    """Whether another move that is named with it has the same shape and rank."""


class Reason(TypedDict):
    """Why one move beats another. docs/coach.md says which details each code has."""

    code: str
    wording: str
    """The code, and how it comes about if there are several ways."""
    instead_of: list[NamedMove]
    """The other move, or all the moves of the other choice. Empty for a pass."""
    meld: NamedMove | None
    """The `cards`, if they are a set or a run."""
    how: NotRequired[str]
    choice: NotRequired[str]
    cards: NotRequired[list[str]]
    seat: NotRequired[int]
    suits: NotRequired[str]
    rule: NotRequired[str]
    count: NotRequired[int]
    other_count: NotRequired[int]


class Candidate(TypedDict):
    moves: list[NamedMove]
    """Empty for a pass."""
    picks: list[NamedMove]
    """Those of them that one tap makes."""
    percent: int
    """The chance of the hint's `goal`."""


class Goal(TypedDict):
    """The best place within reach, from 1, and whether a better one is open, though hopeless."""

    place: int
    or_better: bool


class Hint(TypedDict):
    moves: list[NamedMove]
    """What to select. Empty for a pass."""
    reason: Reason | None
    line: list[NamedMove]
    """A sure way out that goes on beyond the first candidate, or nothing."""
    candidates: list[Candidate]
    goal: NotRequired[Goal]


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
    notes: list[Phrase]
    """How often, and whether that is changing."""
    examples: list[Moment]
    """Where it cost the most in a match, the latest first."""


class HabitSearch(TypedDict):
    is_done: bool
    habit: Habit | None


class ReviewProgress(TypedDict):
    progress: float
    """Of the round, from 0 to 1."""
    is_done: bool
    """Of the whole match, like the accuracy."""
    accuracy: int | None
