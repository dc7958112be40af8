"""The coach's hints and reasons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from ..._game.view import View
from ..._values.cards import JOKER, Card, pack
from ..._values.melds import runs_in, sets_in
from ..._values.moves import PASS, Move
from . import protocol
from .moves import describe_move
from .turn import moves_at_once

if TYPE_CHECKING:  # The weights load only when they are wanted.
    from ...review import Advice

_LEAST_HOPE = 5
"""In per cent."""
_DETAILS: Final = ("how", "choice", "cards", "seat", "suits", "rule", "count", "other_count")


def describe_reason(
    reason: str | None, details: Mapping[str, Any], beside: Iterable[Move] = ()
) -> protocol.Reason | None:
    """`beside` has the moves that are named with it."""
    if reason is None:
        return None
    wording = f"{reason}_{details['how']}" if "how" in details else reason
    other, meld = _instead_of(details), _as_meld(details)
    named = [*beside, *moves_in(details)]
    described: protocol.Reason = {
        "code": reason,
        "wording": wording,
        "instead_of": describe_option(other, named),
        "meld": describe_option(meld, named)[0] if meld else None,
    }
    for name in _DETAILS:
        if name in details:
            described[name] = details[name]
    return described


def moves_in(details: Mapping[str, Any]) -> list[Move]:
    """Those that a reason may name."""
    return _instead_of(details) + _as_meld(details)


def _instead_of(details: Mapping[str, Any]) -> list[Move]:
    return [Move.parse(text) for text in details.get("instead_of", ())]


def _as_meld(details: Mapping[str, Any]) -> list[Move]:
    """Several cards have a shorter name if they are one set or run."""
    cards = details.get("cards", ())
    bits = pack(map(Card, cards))
    melds = sets_in(bits, 4) + runs_in(bits) if len(cards) > 1 and bits < JOKER else []
    return [meld for meld in melds if meld.bits == bits]


def describe_option(moves: Iterable[Move], beside: Sequence[Move] = ()) -> list[protocol.NamedMove]:
    """A move, a whole choice or a way out. Empty for a pass.

    A meld's name tells only its shape and rank, so beside a namesake it needs its suits too.
    """
    return [
        {**describe_move(move), "has_namesake": any(_are_namesakes(move, m) for m in beside)}
        for move in moves
        if move is not PASS
    ]


def _are_namesakes(one: Move, other: Move) -> bool:
    is_alike = (one.kind, one.size, one.low) == (other.kind, other.size, other.low)
    return is_alike and one.size > 1 and one is not other


def percent(chance: float) -> int:
    """Only what is proved is 100."""
    # Pythons sum floats differently, which must not decide how a half is rounded.
    return 100 if chance == 1 else min(99, round(round(100 * chance, 6)))


def bare_hint(moves: Sequence[Move]) -> protocol.Hint:
    """A hint that only points at cards."""
    return {"moves": describe_option(moves), "reason": None, "line": [], "candidates": []}


def without_suggestion(picture: protocol.Picture) -> protocol.Picture:
    """For a choice that is put as a question, where the suggested cards could be the answer."""
    options = picture["options"]
    if not (options and options["choice"]):
        return picture
    return {**picture, "options": {**options, "choice": {**options["choice"], "suggested": []}}}


def describe_advice(advice: Advice, view: View) -> protocol.Hint:
    best, most = advice.candidates[0], moves_at_once(view)
    places = [place for place in view.state.seats if place not in view.places]
    # Three times 1% would tell the candidates no way apart.
    hopes = (
        place for place in places[:-1] if percent(sum(best.chances[: place + 1])) >= _LEAST_HOPE
    )
    goal = next(hopes, places[-2])
    named = [*(each.moves[0] for each in advice.candidates), *moves_in(advice.details)]
    candidates: list[protocol.Candidate] = [
        {
            "moves": describe_option(each.moves if most == 1 else sorted(each.moves), named),
            "picks": describe_option(each.moves[:most]),
            "percent": percent(sum(each.chances[: goal + 1])),
        }
        for each in advice.candidates
    ]
    return {
        "moves": candidates[0]["picks"],
        "reason": describe_reason(advice.reason, advice.details, named),
        "line": describe_option(advice.line if len(advice.line) > len(best.moves) else ()),
        "candidates": candidates,
        "goal": {"place": goal + 1, "or_better": goal != places[0]},
    }
