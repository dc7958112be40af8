"""The coach's hints and reasons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..._game.view import View
from ..._values.moves import PASS, Move
from ..documents.fields import Data
from .moves import describe_move
from .rules import titles_of
from .turn import moves_at_once

if TYPE_CHECKING:  # The weights load only when they are wanted.
    from ...review import Advice


def describe_reason(reason: str | None, details: Mapping[str, Any]) -> Data | None:
    """For `reasonText` in web/ui/reasons.js."""
    if reason is None:
        return None
    wording = f"{reason}_{details['how']}" if "how" in details else reason
    other = describe_option(map(Move.parse, details.get("instead_of", ())))
    return {**details, "code": reason, "wording": wording, "instead_of": other}


def describe_option(moves: Iterable[Move]) -> list[Data]:
    """A move, a whole choice or a way out. Empty for a pass."""
    return [describe_move(move) for move in moves if move is not PASS]


def percent(chance: float) -> int:
    """Only what is proved is 100."""
    return 100 if chance == 1 else min(99, round(100 * chance))


def bare_hint(moves: Sequence[Move]) -> Data:
    """A hint that only points at cards."""
    return {"moves": describe_option(moves), "reason": None, "line": [], "candidates": []}


def describe_advice(advice: Advice, view: View) -> Data:
    place, most = len(view.state.finished), moves_at_once(view)
    candidates = [
        {
            "moves": describe_option(each.moves),
            "picks": describe_option(each.moves[:most]),
            "percent": percent(each.chances[place]),
        }
        for each in advice.candidates
    ]
    return {
        "moves": candidates[0]["picks"],
        "reason": describe_reason(advice.reason, advice.details),
        "line": describe_option(advice.line),
        "candidates": candidates,
        "title": titles_of(view.rules.seats)[place],
    }
