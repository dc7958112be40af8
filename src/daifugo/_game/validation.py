"""Turning what a caller asks for into a legal move, or into an error that names the cause."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from .._engine.legality import legal_moves, objection, spendable
from .._engine.opening import opening_card
from .._engine.state import State
from .._values.cards import Card, suit_letters, unpack, write_cards
from .._values.errors import IllegalMove
from .._values.moves import PASS, Move
from .._values.notation import Selection, read

REFUSALS = {
    "round_over": "the round is over",
    "choice_expected": "seat {seat} must first choose what to {choice}, so {move} cannot be played",
    "no_choice": "nothing is to be chosen now, so {move} cannot be played",
    "leader_must_play": "the leader must play and cannot pass",
    "not_in_hand": "{move} is not in hand for seat {seat}",
    # The rest go from the furthest miss to the nearest: the nearest reading explains a refusal.
    "no_meld": "{move} is no meld under these rules",
    "opening_card": "{move} lacks {card}, which the first lead must have",
    "only_counters": "{move} cannot stop {table} from clearing: only twice as many 4s can",
    "wrong_shape": "{move} is the wrong kind or size: the table asks for a {kind} of {size}",
    "too_weak": "{move} is too weak to beat {table}",
    "runs_overlap": "{move} overlaps {table}, and must lie wholly beyond it",
    "suit_locked": "{move} breaks the suit lock: the suits are locked to {suits}",
    "number_locked": "{move} breaks the number lock: it must be exactly one rank beyond {table}",
}


def validate(state: State, asked: object) -> Move:
    """The legal move that `asked`, a move or its text, stands for."""
    if state.is_over:
        raise _refusal(state, "round_over", asked)
    parsed = asked if isinstance(asked, Move) else read(asked)
    if isinstance(parsed, Selection):
        return parsed.pick(_legal_melds(state, parsed.cards, parsed.readings()))
    if parsed.kind in ("set", "run"):
        return _legal_melds(state, parsed.cards, [parsed], parsed)[0]
    if parsed in legal_moves(state):
        return parsed
    if not state.choices:
        raise _refusal(state, "leader_must_play" if parsed is PASS else "no_choice", parsed)
    if parsed.kind == state.choices[0].kind:
        raise _refusal(state, "not_in_hand", write_cards(parsed.cards))
    raise _refusal(state, "choice_expected", parsed)


def refusal_of(
    state: State, cards: Sequence[Card], readings: list[Move], shown: object = None
) -> IllegalMove | None:
    """Why no reading of these cards may be played. None if one may."""
    shown = shown or write_cards(cards)
    if state.choices:
        return _refusal(state, "choice_expected", shown)
    if missing := Counter(cards) - Counter(unpack(spendable(state))):
        return _refusal(state, "not_in_hand", write_cards(missing.elements()))
    objections = [objection(state, meld) for meld in readings]
    if None in objections:
        return None
    nearest = max(filter(None, objections), key=list(REFUSALS).index, default="no_meld")
    return _refusal(state, nearest, shown)


def _legal_melds(
    state: State, cards: Sequence[Card], readings: list[Move], shown: object = None
) -> list[Move]:
    if refusal := refusal_of(state, cards, readings, shown):
        raise refusal
    return [meld for meld in readings if not objection(state, meld)]


def _refusal(state: State, reason: str, move: object) -> IllegalMove:
    details: dict[str, object] = {"move": str(move)[:80], "seat": state.turn}
    if table := state.table:
        details |= {"table": str(table), "kind": table.kind, "size": table.size}
        details["suits"] = suit_letters(state.suit_lock)
    if state.must_open:
        details["card"] = write_cards(unpack(opening_card(state.hands[state.turn])))
    if state.choices:
        details["choice"] = state.choices[0].kind
    return IllegalMove(reason, REFUSALS[reason].format(**details), **details)
