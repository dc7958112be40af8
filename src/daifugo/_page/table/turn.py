"""What the viewer may do, and what each move would set off."""

from __future__ import annotations

from collections.abc import Sequence

from ..._engine.legality import is_foul
from ..._engine.opening import opening_card
from ..._game.round import Round
from ..._game.view import View
from ..._values.cards import JOKER_RANK, unpack
from ..._values.moves import PASS, Move
from ...cpu._picking import pick_choice
from . import protocol
from .completion import shortcuts
from .moves import describe_move, tags_of, texts


def describe_turn(round_: Round, viewer: int, auto_passes: bool = False) -> protocol.Options | None:
    """What the viewer may do, if it is their turn."""
    view = round_.view(viewer)
    moves = view.legal_moves()
    if not moves or passes_unasked(view, auto_passes):
        return None
    options = [move for move in moves if move is not PASS]
    described = [_legal(move) for move in options] if view.choices else _melds(view, options)
    return {
        "moves": described,
        "can_pass": PASS in moves,
        "may_auto_pass": not options,
        "choice": _choice(round_, view),
        "task": _task(view),
    }


def passes_unasked(view: View, auto_passes: bool) -> bool:
    """Under 4止め everyone has a turn, but only someone who could stop the 8s need tap."""
    return bool(auto_passes or view.state.clearing) and view.legal_moves() == [PASS]


def _task(view: View) -> protocol.Task:
    if view.must_open:
        return {"code": "open", "cards": texts(unpack(opening_card(view.hand_bits)))}
    if view.table is None:
        return {"code": "lead", "cards": []}
    return {"code": "stop" if view.state.clearing else "answer", "cards": []}


def _choice(round_: Round, view: View) -> protocol.Choice | None:
    if not view.choices:
        return None
    first, most = view.choices[0], moves_at_once(view)
    return {
        "kind": first.kind,
        "rule": first.rule,
        "to": first.to,
        "is_exchange": view.state.exchanging,
        "left": view.choices.count(first),
        "least": 1 if PASS in view.legal_moves() else most,
        "most": most,
        "suggested": _suggested(round_, view.seat, most),
    }


def _suggested(round_: Round, viewer: int, most: int) -> list[protocol.Move]:
    """What a plain player would pick with one tap. Empty for a pass."""
    trial = round_.copy()
    moves: list[protocol.Move] = []
    while len(moves) < most and (move := pick_choice(trial.view(viewer))) is not PASS:
        moves.append(describe_move(move))
        trial.play(move)
    return moves


def moves_at_once(view: View) -> int:
    """The page asks for a rule's cards all together, and for ranks one at a time."""
    if not view.choices or view.choices[0].kind == "name":
        return 1
    return min(view.choices.count(view.choices[0]), len(view.hand))


def _melds(view: View, melds: list[Move]) -> list[protocol.LegalMove]:
    """Legal melds with what each would do, the strongest first."""
    state = view.state

    def weakness(meld: Move) -> int:
        return meld.low if state.reversed and meld.low != JOKER_RANK else -meld.low

    picks = shortcuts(meld.bits for meld in melds)

    def describe(meld: Move) -> protocol.LegalMove:
        data = _legal(meld, _effects(view, meld), is_foul(state, meld))
        if meld.bits in picks:
            data["shortcuts"] = [texts(unpack(pick)) for pick in picks[meld.bits]]
        return data

    return [describe(meld) for meld in sorted(melds, key=weakness)]


def _legal(move: Move, effects: Sequence[str] = (), foul: bool = False) -> protocol.LegalMove:
    # mypy takes a key that is not required for a missing one.
    return {**describe_move(move), "effects": [*effects], "foul": foul}  # type: ignore[typeddict-item]


def _effects(view: View, meld: Move) -> list[str]:
    state = view.state
    effects = tags_of(view, meld)
    if meld.bits == state.hands[state.turn] and not is_foul(state, meld):
        effects.append("out")
    return effects
