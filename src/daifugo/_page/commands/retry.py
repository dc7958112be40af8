"""ここから打ち直す: a finished round, played on again from one of the person's decisions."""

from __future__ import annotations

from collections.abc import Iterable

from ..._game.round import Round
from ..._values.errors import IllegalMove
from ..._values.moves import Move
from ..documents.fields import Data
from ..frames.replay import Replay
from ..frames.rules import titles_of
from ..person import PERSON
from . import turns
from .practice import Practice


class Retry(Practice):
    def __init__(self, replay: Replay, round_number: int, index: int, number: int) -> None:
        """It starts before move `index` of that round, the person's decision `number`."""
        original = replay.match.rounds[round_number]
        if not original.is_over:
            raise IllegalMove("round_not_over", "the round is not over")
        self.round = original.rewound(index)
        turns.check_turn(self.round)
        self.scoreboard = replay.scoreboard(round_number, is_scored=False)
        self._cpus = replay.cpus
        self._facts = {
            "kind": "retry",
            "round": round_number,
            "index": index,
            "number": number,
            "before": _outcome(original),
        }

    def admit(self, moves: list[Move]) -> list[Move]:
        return moves

    def cpus_moves(self) -> Iterable[Move]:
        return turns.cpus_moves(self.round, *self._cpus)

    def hint(self) -> Data:
        return turns.hint(self.round)

    def annotate(self, frame: Data) -> Data:
        now = _outcome(self.round) if frame["phase"] == "round-over" else None
        # The panel tells the outcome, and nothing is at stake.
        return {"practice": self._facts | {"now": now}, "results": None, "story": None}


def _outcome(round_: Round) -> Data:
    place = round_.standings.index(PERSON)
    return {"place": place, "title": titles_of(round_.rules.seats)[place]}
