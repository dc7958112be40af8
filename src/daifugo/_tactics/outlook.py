"""One move ahead, from a view: what it sets off, whether it can be beaten, and whether it fouls."""

from __future__ import annotations

from .._engine.legality import cannot_finish, is_foul
from .._engine.resolution import step
from .._engine.state import State
from .._game.view import View
from .._values.cards import THREE, TWO, count, of_rank
from .._values.errors import check_type
from .._values.events import Event
from .._values.melds import sets_in
from .._values.moves import PASS, Move, jokers_in, times_in
from .threats import can_answer

_UNKNOWN = 1 << 60
"""Stands for the hidden cards of a hand, so that the engine never takes the hand for empty."""


def safe_moves(view: View) -> list[Move]:
    """The legal moves without the fouls, unless nothing else is legal. Never empty."""
    check_type("view", view, View)
    moves = view.legal_moves()
    if not moves:
        cause = "the round is over" if view.state.is_over else f"it is seat {view.turn}'s turn"
        raise ValueError(f"seat {view.seat} has no move to choose: {cause}")
    if not view.rules.foul_finish:
        return moves
    return [move for move in moves if not is_foul(view.state, move)] or moves


def spends_trump(meld: Move, is_reversed: bool) -> bool:
    """Whether `meld` holds a joker or a card of the strongest rank."""
    return jokers_in(meld) > 0 or times_in(meld, THREE if is_reversed else TWO) > 0


def leaves_only_fouls(state: State, move: Move) -> bool:
    """Whether the seat in turn could no longer go out cleanly after `move`."""
    if state.revolts(move) and not state.choices:
        state = state.copy()
        state.revolution = not state.revolution
    return holds_only_fouls(state, state.hands[state.turn] - move.bits)


def holds_only_fouls(state: State, hand: int) -> bool:
    """Whether `hand` has cards, and going out on any of them is a foul."""
    if not (state.rules.foul_finish and hand):
        return False
    return all(cannot_finish(state, single) for single in sets_in(hand, 1) if single.size == 1)


def supposed(view: View) -> State:
    """The position for the engine to play on, with the other hands unknown."""
    hand = view.hand_bits
    return view.suppose([hand if seat == view.seat else _UNKNOWN for seat in view.state.seats])


def after_playing(view: View, meld: Move) -> State:
    """The table once `meld` and its effects have landed, apart from any choices."""
    return _play_past_choices(view, meld)[0]


def rules_set_off(view: View, meld: Move) -> list[str]:
    """The switches that playing `meld` now would be seen to set off, in the catalogue's order."""
    after, events, asked = _play_past_choices(view, meld)
    effects = view.state.effects[meld]
    fired = {after.clearing, *asked} | {
        rule for e in events for rule in ([e.rule] if e.rule else effects.causes_of(e.kind))
    }
    return [rule for rule in view.state.effects.rules if rule in fired]


def can_be_beaten(view: View, meld: Move) -> bool:
    """Whether any seat could answer `meld`, played now, with the cards that this seat cannot see.

    The choices that the meld sets off are left aside.
    """
    return is_open(view, after_playing(view, meld), unseen_in_play(view))


def is_open(view: View, state: State, unseen: int) -> bool:
    """Whether a seat that is still to act could beat the table, in a `supposed` position."""
    if state.table is None or state.is_over:
        return False
    sizes = (view.counts[seat] + count(state.hands[seat] - _UNKNOWN) for seat in state.waiting)
    return can_answer(state, unseen, max(sizes))


def unseen_in_play(view: View) -> int:
    """The unseen cards but for bombed ranks, whose survivors are blind or in a fallen hand."""
    unseen = view.unseen_bits
    for event in view.history:
        if event.kind == "name" and event.move:
            unseen -= of_rank(unseen, event.move.low)
    return unseen


def _play_past_choices(view: View, meld: Move) -> tuple[State, list[Event], set[str]]:
    """The position after `meld`, its events, and the rules that ask for a choice."""
    state = supposed(view)
    events = step(state, meld)
    asked = {choice.rule for choice in state.choices}
    if asked:
        state.choices = state.choices[:1]
        events += step(state, PASS)
    return state, events, asked
