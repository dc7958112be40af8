"""ここから打ち直す: a finished round, played on again from one of the person's decisions.

It may open as a question. The first move is then marked, and play rests on the mark.
"""

from __future__ import annotations

from collections.abc import Iterable

from ...._game.record import malformed
from ...._game.round import Round
from ...._values.errors import IllegalMove
from ...._values.moves import Move
from ....review._questions import Question
from ...core.fields import digest
from ...core.session import Session
from ...table import protocol as table_protocol
from ...table.activity import Activity
from ...table.hints import without_suggestion
from ...table.protocol import Picture, Placing
from ...table.rules import describe_placing
from ...table.seats import plain_table
from ...table.turns import check_turn
from . import protocol
from .replay import Replay
from .review import describe_quiz


class Retry(Activity):
    def __init__(
        self, session: Session, replay: Replay, start: protocol.Moment, mode: protocol.RetryMode
    ) -> None:
        rounds, viewer, index = replay.match.rounds, replay.viewer, start["index"]
        if not (
            0 <= start["round"] < len(rounds) and 0 <= index <= len(rounds[start["round"]].moves)
        ):
            raise malformed("moves", "the match has no such position")
        original = rounds[start["round"]]
        if not original.is_over:
            raise IllegalMove("round_not_over", "the round is not over")
        round_ = original.rewound(index)
        check_turn(round_, viewer)
        # The CPUs stay as they were, and others stand in for any other people.
        usual = plain_table(len(replay.seats), session.settings.level, viewer)
        seats = tuple(
            old if old.level else new for old, new in zip(replay.seats, usual, strict=True)
        )
        name = digest("retry", index, *original.moves)
        super().__init__(session, name, round_, seats, replay.cpu_seed)
        self.scoreboard = replay.scoreboard(start["round"], is_scored=False)
        self.room = replay.room
        self._original, self._start, self._mode = original, start, mode
        self._result_id = replay.result_id
        question = None if mode == "play" else Question(original, index)
        # A stored position may be no mistake to a later coach.
        self._question = question if question and question.has_answer else None
        self._quiz = describe_quiz(self._question, "open") if self._question else None

    def next_moves(self) -> Iterable[Move] | None:
        if self._question and self._mode == "answer":
            return self._question.best
        return super().next_moves()

    @property
    def bookmark(self) -> list[str] | None:
        if not self._result_id:
            return None
        round_, index = self._start["round"], self._start["index"]
        return ["retry", self._result_id, str(round_), str(index), self._mode]

    def put_question_away(self) -> None:
        if self._is_marked:
            self._quiz = None

    def on_moved(self) -> None:
        question, moves = self._question, self.round.moves[self._start["index"] :]
        if not question:
            self._quiz = None
        elif mark := question.mark(moves):
            stage: protocol.QuizStage = "answer" if self._mode == "answer" else mark
            self._quiz = describe_quiz(question, stage, moves if mark == "right" else ())
            self._question = None

    def describe(self, picture: Picture) -> protocol.Retry:
        viewer = picture["table"]["viewer"]
        return {
            "kind": "retry",
            "id": self.id,
            "start": self._start,
            "quiz": self._quiz,
            "before": _placing(self._original, viewer),
            "now": _placing(self.round, viewer) if picture["results"] else None,
        }

    def adjust(self, picture: Picture) -> Picture:
        """The panel tells the outcome, and nothing is at stake."""
        shown: Picture = {**picture, "results": None, "story": None}
        if self._is_marked:
            table: table_protocol.Table = {**picture["table"], "turn": None}
            resting: Picture = {**shown, "options": None, "may_hurry": False}
            return {**resting, "phase": "round-over", "table": table}
        if self._question and self._mode == "answer":
            return {**shown, "phase": "waiting", "options": None}
        return without_suggestion(shown) if self._question else shown

    @property
    def _is_marked(self) -> bool:
        return bool(self._quiz) and not self._question


def _placing(round_: Round, seat: int) -> Placing:
    return describe_placing(round_.standings.index(seat), round_.rules.seats)
