"""ここから打ち直す: a finished round, played on again from one of the person's decisions."""

from __future__ import annotations

from ..._game.round import Round
from ..._values.errors import IllegalMove
from .. import protocol
from ..context import Context
from ..documents.fields import digest
from ..frames.replay import Replay
from ..frames.rules import describe_placing
from ..seats import plain_table
from . import turns
from .activity import Activity


class Retry(Activity):
    def __init__(
        self, context: Context, replay: Replay, round_number: int, index: int, number: int
    ) -> None:
        """It starts before move `index` of that round, the person's decision `number`."""
        original, viewer = replay.match.rounds[round_number], replay.viewer
        if not original.is_over:
            raise IllegalMove("round_not_over", "the round is not over")
        round_ = original.rewound(index)
        turns.check_turn(round_, viewer)
        # The CPUs stay as they were, and others stand in for any other people.
        usual = plain_table(len(replay.seats), context.store.save.level, viewer)
        seats = tuple(
            old if old.level else new for old, new in zip(replay.seats, usual, strict=True)
        )
        name = digest("retry", index, *original.moves)
        super().__init__(context, name, round_, seats, replay.cpu_seed)
        self.scoreboard = replay.scoreboard(round_number, is_scored=False)
        self._original, self._start = original, (round_number, index, number)

    def describe(self, picture: protocol.Picture) -> protocol.Retry:
        viewer, (round_number, index, number) = picture["table"]["viewer"], self._start
        return {
            "kind": "retry",
            "id": self.id,
            "round": round_number,
            "index": index,
            "number": number,
            "before": _placing(self._original, viewer),
            "now": _placing(self.round, viewer) if picture["results"] else None,
        }

    def adjust(self, picture: protocol.Picture) -> protocol.Picture:
        """The panel tells the outcome, and nothing is at stake."""
        return {**picture, "results": None, "story": None}


def _placing(round_: Round, seat: int) -> protocol.Placing:
    return describe_placing(round_.standings.index(seat), round_.rules.seats)
