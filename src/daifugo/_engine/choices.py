"""Cards that change hands outside a meld: the exchange, 7渡し, 10捨て and 12ボンバー."""

from __future__ import annotations

from .._values.cards import of_rank, pack, unpack
from .._values.events import Event
from .._values.moves import PASS, ChoiceKind, Move
from .seating import exchanges
from .state import Choice, State


def begin_exchange(state: State, events: list[Event]) -> None:
    """Exchange by the last round's ranking, or ask the richer seats what they give."""
    ranking, pairs = state.ranking, exchanges(len(state.hands))
    if state.rules.chosen_exchange:
        state.choices = tuple(
            Choice("give", "chosen_exchange", ranking[rich], ranking[poor])
            for rich, poor, cards in pairs
            for _ in range(cards)
        )
        state.turn = state.choices[0].seat
        return
    for rich, _, cards in pairs:
        _offer(state, ranking[rich], pack(unpack(state.hands[ranking[rich]])[:cards]))
    _complete_exchange(state, events)


def choose_for_exchange(state: State, move: Move, events: list[Event]) -> None:
    _offer(state, state.turn, move.bits)
    state.choices = state.choices[1:]
    if state.choices:
        state.turn = state.choices[0].seat
    else:
        _complete_exchange(state, events)


def _offer(state: State, seat: int, bits: int) -> None:
    offered = list(state.offered)
    offered[seat] += bits
    state.offered = tuple(offered)


def _complete_exchange(state: State, events: list[Event]) -> None:
    for rich_place, poor_place, cards in exchanges(len(state.hands)):
        rich, poor = state.ranking[rich_place], state.ranking[poor_place]
        strongest = pack(unpack(state.hands[poor])[-cards:])
        for giver, receiver, bits in ((poor, rich, strongest), (rich, poor, state.offered[rich])):
            state.hands[giver] -= bits
            state.hands[receiver] += bits
            events.append(Event("exchange", giver, cards=tuple(unpack(bits)), to=receiver))
    state.offered = (0,) * len(state.hands)
    state.turn = state.owner = state.ranking[-1]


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
