"""The choices that a meld sets off: 7渡し, 10捨て and 12ボンバー."""

from __future__ import annotations

from .._values.cards import of_rank, unpack
from .._values.events import Event
from .._values.moves import PASS, ChoiceKind, Move
from .state import Choice, State


def ask(state: State, asked: tuple[tuple[ChoiceKind, str], ...]) -> None:
    """Queue the choices that the meld just played sets off."""
    seat = state.turn
    neighbour = state.after(seat, state.active)[0]
    state.choices = tuple(
        Choice(kind, rule, seat, neighbour if kind == "give" else None) for kind, rule in asked
    )
    _stop_at_empty_hand(state)


def choose_after_play(state: State, move: Move, events: list[Event]) -> None:
    _, rule, seat, receiver = state.choices[0]
    state.choices = state.choices[1:]
    if move is PASS:
        state.choices = tuple(choice for choice in state.choices if choice.rule != rule)
        events.append(Event("decline", seat, rule=rule))
    elif receiver is not None:
        state.hands[seat] -= move.bits
        state.hands[receiver] += move.bits
        events.append(Event("give", seat, cards=move.cards, to=receiver, rule=rule))
    elif move.kind == "discard":
        _discard(state, seat, move.bits, rule, events)
    else:
        events.append(Event("name", seat, move, rule=rule))
        for victim in (seat, *state.after(seat, state.active)):
            if bits := of_rank(state.hands[victim], move.low):
                _discard(state, victim, bits, rule, events)
    _stop_at_empty_hand(state)


def _discard(state: State, seat: int, bits: int, rule: str, events: list[Event]) -> None:
    state.hands[seat] -= bits
    state.played += bits
    events.append(Event("discard", seat, cards=tuple(unpack(bits)), rule=rule))


def _stop_at_empty_hand(state: State) -> None:
    if not state.hands[state.turn]:
        state.choices = tuple(choice for choice in state.choices if choice.kind == "name")
