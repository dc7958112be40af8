"""From the deal to the first lead: the exchange, 天変地異, and who begins."""

from __future__ import annotations

from collections.abc import Sequence

from .._rules import Rules
from .._values.cards import RANKS, Card, bit_of, pack, stronger_than, unpack
from .._values.events import Event
from .._values.moves import Move
from .dealing import Deal
from .seating import exchanges
from .state import Choice, State

DIAMOND_THREE = bit_of(Card("D3"))
ABOVE_TEN = stronger_than(RANKS.index("10"), is_reversed=False)


def open_round(rules: Rules, hands: Deal, ranking: Sequence[int]) -> tuple[State, list[Event]]:
    """A dealt round at its first decision. `ranking` is empty in a set's first round."""
    state, events = State(rules, list(hands), leader=0), list[Event]()
    state.played = 0  # Blind cards are in no hand, yet nobody has seen them.
    state.is_dealt = True
    state.ranking = tuple(ranking)
    state.champion = ranking[0] if ranking else None
    if not ranking or rules.no_exchange:
        _begin_play(state, events)
    elif rules.chosen_exchange:
        _ask_the_rich(state, events)
    else:
        for rich, _, cards in _pairs(state.ranking):
            _offer(state, rich, pack(unpack(state.hands[rich])[:cards]))
        _complete_exchange(state, events)
    return state, events


def choose_for_exchange(state: State, move: Move, events: list[Event]) -> None:
    _offer(state, state.turn, move.bits)
    state.choices = state.choices[1:]
    if state.choices:
        state.turn = state.choices[0].seat
    else:
        _complete_exchange(state, events)


def opening_card(cards: int) -> int:
    """♦3, or else the first card in sort order."""
    return cards & DIAMOND_THREE or cards & -cards


def exchange_choices(ranking: Sequence[int]) -> tuple[Choice, ...]:
    """All that the rich are asked in a chosen exchange."""
    return tuple(
        Choice("give", "chosen_exchange", rich, poor)
        for rich, poor, cards in _pairs(ranking)
        for _ in range(cards)
    )


def _pairs(seat_of: Sequence[int]) -> list[tuple[int, int, int]]:
    """The richer seat, the poorer seat, and how many cards go each way."""
    return [(seat_of[e.rich], seat_of[e.poor], e.cards) for e in exchanges(len(seat_of))]


def _ask_the_rich(state: State, events: list[Event]) -> None:
    for rich, poor, cards in _pairs(state.ranking) if state.rules.tribute_first else ():
        _pay_tribute(state, poor, rich, cards, events)
    state.choices = exchange_choices(state.ranking)
    state.turn = state.choices[0].seat


def _offer(state: State, seat: int, bits: int) -> None:
    offered = list(state.offered)
    offered[seat] += bits
    state.offered = tuple(offered)


def _complete_exchange(state: State, events: list[Event]) -> None:
    is_paid = state.rules.in_force("tribute_first")
    for rich, poor, cards in _pairs(state.ranking):
        if not is_paid:
            _pay_tribute(state, poor, rich, cards, events)
        _hand_over(state, rich, poor, state.offered[rich], events)
    state.offered = (0,) * len(state.hands)
    _begin_play(state, events)


def _pay_tribute(state: State, poor: int, rich: int, cards: int, events: list[Event]) -> None:
    _hand_over(state, poor, rich, pack(unpack(state.hands[poor])[-cards:]), events)


def _hand_over(
    state: State, giver: int, taker: int, bits: int, events: list[Event], rule: str | None = None
) -> None:
    state.hands[giver] -= bits
    state.hands[taker] += bits
    events.append(Event("exchange", giver, cards=tuple(unpack(bits)), to=taker, rule=rule))


def _begin_play(state: State, events: list[Event]) -> None:
    rules, ranking, hands = state.rules, state.ranking, state.hands
    if rules.upheaval and ranking and not hands[ranking[-1]] & ABOVE_TEN:
        rich, poor = ranking[0], ranking[-1]
        events.append(Event("upheaval", poor, to=rich))
        for giver, taker, bits in ((poor, rich, hands[poor]), (rich, poor, hands[rich])):
            _hand_over(state, giver, taker, bits, events, "upheaval")
    if ranking and not rules.diamond_start:
        leader = ranking[-1]
    else:
        card = opening_card(sum(hands))
        leader = next(seat for seat, hand in enumerate(hands) if hand & card)
    state.turn = state.owner = leader
    state.must_open = rules.diamond_start
