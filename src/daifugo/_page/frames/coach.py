"""The coach's hints and reasons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..._game.view import View
from ..._values.cards import JOKER, Card, pack
from ..._values.melds import runs_in, sets_in
from ..._values.moves import PASS, Move
from ..documents.fields import Data
from .moves import describe_move
from .turn import moves_at_once

if TYPE_CHECKING:  # The weights load only when they are wanted.
    from ...review import Advice

_LEAST_HOPE = 5
"""In per cent."""


def describe_reason(reason: str | None, details: Mapping[str, Any]) -> Data | None:
    """For `reasonText` in web/ui/reasons.js."""
    if reason is None:
        return None
    wording = f"{reason}_{details['how']}" if "how" in details else reason
    other = describe_option(map(Move.parse, details.get("instead_of", ())))
    meld = _as_meld(details.get("cards", ()))
    return {**details, "code": reason, "wording": wording, "instead_of": other, "meld": meld}


def _as_meld(cards: Sequence[str]) -> Data | None:
    """Several cards have a shorter name if they are one set or run."""
    bits = pack(map(Card, cards))
    melds = sets_in(bits, 4) + runs_in(bits) if len(cards) > 1 and bits < JOKER else []
    return next((describe_move(meld) for meld in melds if meld.bits == bits), None)


def describe_option(moves: Iterable[Move]) -> list[Data]:
    """A move, a whole choice or a way out. Empty for a pass."""
    return [describe_move(move) for move in moves if move is not PASS]


def percent(chance: float) -> int:
    """Only what is proved is 100."""
    # Pythons sum floats differently, which must not decide how a half is rounded.
    return 100 if chance == 1 else min(99, round(round(100 * chance, 6)))


def bare_hint(moves: Sequence[Move]) -> Data:
    """A hint that only points at cards."""
    return {"moves": describe_option(moves), "reason": None, "line": [], "candidates": []}


def describe_advice(advice: Advice, view: View) -> Data:
    best, most = advice.candidates[0], moves_at_once(view)
    places = [place for place in view.state.seats if place not in view.places]
    # Three times 1% would tell the candidates no way apart.
    hopes = (
        place for place in places[:-1] if percent(sum(best.chances[: place + 1])) >= _LEAST_HOPE
    )
    goal = next(hopes, places[-2])
    candidates = [
        {
            "moves": describe_option(each.moves if most == 1 else sorted(each.moves)),
            "picks": describe_option(each.moves[:most]),
            "percent": percent(sum(each.chances[: goal + 1])),
        }
        for each in advice.candidates
    ]
    return {
        "moves": candidates[0]["picks"],
        "reason": describe_reason(advice.reason, advice.details),
        "line": describe_option(advice.line if len(advice.line) > len(best.moves) else ()),
        "candidates": candidates,
        "goal": {"place": goal + 1, "or_better": goal != places[0]},
    }
