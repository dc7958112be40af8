"""What the person may do, and what each move would set off."""

from __future__ import annotations

from ..._engine.legality import is_foul
from ..._engine.opening import opening_card
from ..._game.round import Round
from ..._game.view import View
from ..._values.cards import JOKER_RANK, unpack
from ..._values.moves import PASS, Move
from ...cpu._picking import pick_choice
from ..documents.fields import Data
from ..person import PERSON
from .completion import shortcuts
from .moves import describe_move, tags_of, texts


def describe_turn(round_: Round) -> Data | None:
    """What the person may do, if it is their turn."""
    view = round_.view(PERSON)
    moves = view.legal_moves()
    if not moves or passes_unasked(view):
        return None
    options = [move for move in moves if move is not PASS]
    if view.choices:
        described = [describe_move(move) | {"effects": [], "foul": False} for move in options]
    else:
        described = _melds(view, options)
    return {
        "moves": described,
        "can_pass": PASS in moves,
        "choice": _choice(round_, view),
        "task": _task(view),
    }


def passes_unasked(view: View) -> bool:
    """Under 4止め everyone has a turn, but only someone who could stop the 8s need tap."""
    return bool(view.state.clearing) and view.legal_moves() == [PASS]


def _task(view: View) -> Data:
    if view.must_open:
        return {"code": "open", "cards": texts(unpack(opening_card(view.hand_bits)))}
    code = "lead" if view.table is None else "stop" if view.state.clearing else "answer"
    return {"code": code, "cards": []}


def _choice(round_: Round, view: View) -> Data | None:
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
        "suggested": _suggested(round_),
    }


def _suggested(round_: Round) -> list[Data]:
    """What a plain player would pick with one tap. Empty for a pass."""
    trial, moves = round_.copy(), list[Data]()
    most = moves_at_once(round_.view(PERSON))
    while len(moves) < most and (move := pick_choice(trial.view(PERSON))) is not PASS:
        moves.append(describe_move(move))
        trial.play(move)
    return moves


def moves_at_once(view: View) -> int:
    """The page asks for a rule's cards all together, and for ranks one at a time."""
    if not view.choices or view.choices[0].kind == "name":
        return 1
    return min(view.choices.count(view.choices[0]), len(view.hand))


def _melds(view: View, melds: list[Move]) -> list[Data]:
    """Legal melds with what each would do, the strongest first."""
    state = view.state

    def weakness(meld: Move) -> int:
        return meld.low if state.reversed and meld.low != JOKER_RANK else -meld.low

    picks = shortcuts(meld.bits for meld in melds)

    def describe(meld: Move) -> Data:
        data = describe_move(meld) | {"effects": _effects(view, meld), "foul": is_foul(state, meld)}
        if meld.bits in picks:
            data["shortcuts"] = [texts(unpack(pick)) for pick in picks[meld.bits]]
        return data

    return [describe(meld) for meld in sorted(melds, key=weakness)]


def _effects(view: View, meld: Move) -> list[str]:
    state = view.state
    effects = tags_of(view, meld)
    if meld.bits == state.hands[state.turn] and not is_foul(state, meld):
        effects.append("out")
    return effects
