"""Why a pick of cards cannot be played: the reason that more cards, or fewer, would not cure."""

from __future__ import annotations

from collections.abc import Iterable

from ..._engine import legality
from ..._engine.state import State
from ..._game.validation import REFUSALS, refusal_of
from ..._game.view import View
from ..._values.cards import NATURALS, contains, count, pack
from ..._values.moves import Move
from ..._values.notation import Selection, read
from ..core.protocol import Refusal
from . import protocol
from .table import is_partly_locked


def objection(view: View, table: protocol.Table, cards: list[str]) -> Refusal | None:
    """Why the viewer cannot play these cards, if they cannot."""
    selection = read(" ".join(cards))
    if view.turn != view.seat or not isinstance(selection, Selection):
        return None
    if not (refusal := refusal_of(view.state, selection.cards, selection.readings())):
        return None
    code = refusal.reason
    if code in ("no_meld", "wrong_shape"):
        code = _behind_the_shape(view.state, pack(selection.cards), code)
    if code == "too_weak":
        code = _weakness(view)
    elif code == "suit_locked" and is_partly_locked(view):
        code = "partly_locked"
    flip = {"rule": table["flipped_by"]} if table["flipped_by"] else {}
    return {"code": code, "details": refusal.details | flip}


def _behind_the_shape(state: State, picked: int, code: str) -> str:
    """Judge a pick of the wrong shape by the melds of the right shape that it could become."""
    table = state.table

    def shaped(cards: int) -> list[Move]:
        melds = legality.melds_in(state, cards)
        return [m for m in melds if not table or (m.kind, m.size) == (table.kind, table.size)]

    in_hand = shaped(state.hands[state.turn])
    if larger := [meld for meld in in_hand if contains(meld.bits, picked)]:
        return _nearest(state, larger) or ("wrong_shape" if table else "unfinished_run")
    if code == "wrong_shape" and (smaller := shaped(picked)):
        return _nearest(state, smaller) or code
    if table and count(picked) < table.size:
        # The hand has no such meld. Would any card of the deck have helped?
        wished = [meld for meld in shaped(NATURALS) if contains(meld.bits, picked & NATURALS)]
        return (_nearest(state, wished) or f"short_{table.kind}") if wished else code
    return code


def _nearest(state: State, melds: Iterable[Move]) -> str | None:
    """The objection to the meld that comes nearest to being legal. None if one is."""
    codes = [legality.objection(state, meld) for meld in melds]
    return None if None in codes else max(filter(None, codes), key=list(REFUSALS).index)


def _weakness(view: View) -> str:
    """The refusal of a weak meld, with whatever has changed the order of strength."""
    if view.table and view.table.rank is None:
        return "too_weak_joker"
    causes = ["revolution"] * view.revolution + ["jack_back"] * view.jack_back
    return "_".join(["too_weak", *causes])
