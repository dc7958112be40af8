"""Looking back at a match: stepping through it, and the coach's review. It changes nothing."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from .._game.match import Match
from .documents import Data
from .game import PERSON
from .table import before_the_clear, describe_table, ends_trick
from .wording import describe_events, describe_move, texts

if TYPE_CHECKING:
    from ..review import Decision

_DECISIONS_PER_REPLY = 2
"""Python cannot be interrupted, so short replies are what lets the page show progress or stop."""


class Step(NamedTuple):
    """One picture of a replay. A move that clears the table makes two."""

    moves: int
    since: int
    """The first of the round's events that it tells of."""
    clearing: bool = False


class Study:
    """A match that is open for replay and review."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._steps = [list(_steps(match, index)) for index in range(len(match.rounds))]
        self._decisions: Iterator[Decision] = iter(())

    def outline(self) -> Data:
        rounds = zip(self._match.rounds, self._steps, strict=True)
        return {
            "rounds": [
                {"finished": game.is_over, "moves": [step.moves for step in steps]}
                for game, steps in rounds
            ]
        }

    def frame(self, index: int, position: int, reveal: bool) -> Data:
        whole, step = self._match.rounds[index], self._steps[index][position]
        game = whole.rewound(step.moves)
        table = describe_table(self._match, index, game)
        events = describe_events(game, step.since)
        if step.clearing:
            before = describe_table(self._match, index, whole.rewound(step.moves - 1))
            table = before_the_clear(before, table, game, game.events[step.since :])
            events.pop()
        shown = reveal and whole.is_over
        return {
            "table": table,
            "events": events,
            "hands": [texts(game.hand(seat)) for seat in game.state.seats] if shown else None,
        }

    def begin_review(self, index: int) -> Data:
        from ..review import deal_value, decisions  # The weights load only when they are wanted.

        game = self._match.rounds[index]
        self._decisions = decisions(game, PERSON)
        points = game.rules.points
        return {
            "deal_value": deal_value(game, PERSON),
            "points": points[game.standings.index(PERSON)] if game.is_over else None,
            "scale": points,
            "total": _count_turns(self._match, index),
        }

    def continue_review(self) -> list[Data]:
        """The next few decisions, and none once the review is done."""
        return [
            {
                "index": decision.index,
                "move": describe_move(decision.move),
                "expected": decision.expected,
                "best": describe_move(decision.best),
                "best_expected": decision.best_expected,
                "loss": decision.loss,
                "is_mistake": decision.is_mistake,
            }
            for decision in islice(self._decisions, _DECISIONS_PER_REPLY)
        ]


def _steps(match: Match, index: int) -> Iterator[Step]:
    whole = match.rounds[index]
    game = whole.rewound()
    since = 0
    yield Step(0, since)
    for moves, move in enumerate(whole.moves, 1):
        known = len(game.events)
        events = game.play(move)
        if describe_events(game, known):
            since = known
        if ends_trick(events):
            yield Step(moves, known, clearing=True)
            since = known + len(events) - 1
        yield Step(moves, since)


def _count_turns(match: Match, index: int) -> int:
    whole = match.rounds[index]
    game, turns = whole.rewound(), 0
    for move in whole.moves:
        turns += game.turn == PERSON
        game.play(move)
    return turns
