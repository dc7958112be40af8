"""A round as one seat knows it: the rivals' cards lie face down, and are any of the unseen ones.

A pass proves nothing about a hand, so all that the seat knows is the unseen cards and the size of
each hand. The rivals can therefore draw on one pool, and settle who held what as they play.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from .._engine.legality import is_foul, legal_moves
from .._engine.resolution import step
from .._engine.state import State
from .._game.view import View
from .._values.cards import (
    JOKER,
    JOKER_RANK,
    JOKER_SHIFT,
    NATURALS,
    count,
    each_card,
    full_deck,
    of_rank,
    unpack,
)
from .._values.moves import PASS, Move, make_parting
from .outlook import unseen_in_play

_FACE_DOWN = 1 << 60
"""A rival's hand is one of these for each card, but for any that the seat knows it to hold."""


class Turn(NamedTuple):
    """A move, with what it shows of the hidden cards."""

    seat: int
    move: Move
    shown: tuple[tuple[int, int], ...]
    """The cards that it turns face up, after the seat that held them."""
    after: State


class Pool:
    def __init__(self, view: View, *, remembers_gifts: bool = False) -> None:
        """A later view does not tell where the seat's gift went, so as a rule it joins the pool."""
        self.seat, self._view, self._remembers_gifts = view.seat, view, remembers_gifts
        self._deck = full_deck(view.rules.jokers)
        hands = [size * _FACE_DOWN for size in view.counts]
        hands[view.seat] = view.hand_bits
        self.start = view.suppose(hands)
        self.start.played += view.unseen_bits - unseen_in_play(view)

    def moves(self, state: State) -> tuple[list[Move], int]:
        """Those that decide a position soonest first, and how many were looked over."""
        hands, turn = state.hands, state.turn
        hidden, known = divmod(hands[turn], _FACE_DOWN)
        if not hidden:
            moves = legal_moves(state)
            return _boldest_first(state, moves), len(moves)
        pooled = state.copy()
        pooled.hands[turn] = self._unseen(state) + known
        listed = legal_moves(pooled)
        if known:
            moves = [m for m in listed if count(_beyond(m.bits, known)) <= hidden]
        else:
            moves = [m for m in listed if m.size <= hidden]
        moves = _boldest_first(state, moves)
        if self._is_secret_gift(state):
            drawn = [m for m in moves if _beyond(m.bits, known)]
            moves = [m for m in moves if m not in drawn[1:]]
        elif any(hands[seat] < hands[turn] for seat in state.waiting if seat != self.seat):
            moves.insert(0, moves.pop())  # The pass, to make way for a shorter hand.
        return moves, len(listed)

    def boldest(self, state: State) -> Move:
        """The first of `moves` that is no foul."""
        return min(self.moves(state)[0], key=lambda move: is_foul(state, move))

    def turns(self, state: State, move: Move) -> Iterator[Turn]:
        """What may come of a move. Only a named rank can lie in several ways."""
        if move.kind == "name":
            return self._namings(state, move)
        seat, after = state.turn, state.copy()
        hands, to = after.hands, state.choices[0].to if move.kind == "give" else None
        drawn = 0 if seat == self.seat else _beyond(move.bits, hands[seat] % _FACE_DOWN)
        hands[seat] += drawn - count(drawn) * _FACE_DOWN
        is_hidden = drawn or (seat == self.seat and not self._remembers_gifts)
        if to is not None and to != self.seat and is_hidden:
            hands[to] += _FACE_DOWN - move.bits
            drawn = 0
        step(after, move)
        return iter([Turn(seat, move, ((seat, drawn),) if drawn else (), after)])

    def deal(self, turns: Sequence[Turn]) -> tuple[list[int], list[tuple[int, Move]]]:
        """Hands on which these turns can be played from the start, and their moves on that deal."""
        view, state = self._view, self.start
        # A place for each hidden card, which secret gifts pass on, until a turn shows what it is.
        dealt = [
            [[0] for _ in range(size * (s != self.seat))] for s, size in enumerate(view.counts)
        ]
        held, secrets = [places.copy() for places in dealt], {}
        for index, (seat, _, shown, after) in enumerate(turns):
            for holder, cards in shown:
                for card in each_card(cards):
                    held[holder].pop()[0] = card
            if self._is_secret_gift(state) and after.hands[seat] == state.hands[seat] - _FACE_DOWN:
                secrets[index] = held[seat].pop()
                held[state.choices[0].to or 0].append(secrets[index])
            state = after
        in_play, places = self._unseen(state), [place for hand in dealt for place in hand]
        bombed = view.unseen_bits - in_play - sum(place[0] for place in places)
        spare = each_card(bombed) + each_card(in_play)
        # A seat that a 12ボンバー could still reach gets no survivor of one.
        for seat in sorted(state.seats, key=lambda seat: seat in self.start.sunk):
            for place in held[seat]:
                place[0] = spare.pop()
        hands = [sum(place[0] for place in hand) for hand in dealt]
        hands[self.seat] = view.hand_bits
        gifts = {at: make_parting("give", unpack(place[0])[0]) for at, place in secrets.items()}
        return hands, [(turn.seat, gifts.get(at, turn.move)) for at, turn in enumerate(turns)]

    def _namings(self, state: State, move: Move) -> Iterator[Turn]:
        """Each way to share the rank among the rivals. The rest are blind or in a fallen hand."""
        unseen, rivals = self._unseen(state), state.after(self.seat, state.active)
        named, sizes = of_rank(unseen, move.low), [state.hands[s] // _FACE_DOWN for s in rivals]
        cards, out_of_play = each_card(named), count(unseen) - sum(sizes)
        for shares in product(*(range(min(size, len(cards)), -1, -1) for size in sizes)):
            if not 0 <= len(cards) - sum(shares) <= out_of_play:
                continue
            after, left, shown = state.copy(), cards.copy(), []
            for rival, share in zip(rivals, shares, strict=True):
                bits = sum(left.pop() for _ in range(share))
                after.hands[rival] += bits - share * _FACE_DOWN
                shown.append((rival, bits))
            after.played += sum(left)
            step(after, move)
            yield Turn(state.turn, move, tuple(shown), after)

    def _unseen(self, state: State) -> int:
        return self._deck - state.played - sum(state.hands) % _FACE_DOWN

    def _is_secret_gift(self, state: State) -> bool:
        choice = state.choices[0] if state.choices else None
        return bool(choice and choice.kind == "give" and self.seat not in (choice.seat, choice.to))


def strength(state: State, meld: Move) -> int:
    """Its rank in the order in force."""
    return -meld.low if state.reversed and meld.low != JOKER_RANK else meld.low


def _boldest_first(state: State, moves: list[Move]) -> list[Move]:
    """The largest and strongest melds, or in a choice the weakest cards. A pass stays last."""
    if len(moves) > 2 or moves[-1] is not PASS:
        sign = 1 if state.choices else -1
        moves.sort(key=lambda move: (move is PASS, -move.size, sign * strength(state, move)))
    return moves


def _beyond(cards: int, known: int) -> int:
    """Those of `cards` that are not among the `known` ones."""
    jokers = max(0, (cards >> JOKER_SHIFT) - (known >> JOKER_SHIFT))
    return (cards & ~known & NATURALS) + jokers * JOKER
