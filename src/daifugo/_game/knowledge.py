"""What a seat can tell of the hidden cards, by following them through the round's history."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from .._engine.dealing import hand_sizes
from .._engine.opening import ABOVE_TEN, DIAMOND_THREE
from .._engine.seating import exchanges
from .._engine.state import State
from .._values.cards import (
    JOKER,
    JOKER_SHIFT,
    JOKERS,
    NATURALS,
    contains,
    count,
    each_card,
    of_rank,
    pack,
)
from .._values.events import Event

_CLUB_THREE = 1
_MOST_STEPS = 20_000
"""Only a made-up history can have no explanation. The search for one then stops here."""


class Holding(NamedTuple):
    """One hidden hand."""

    size: int
    known: int = 0
    """The cards that are in it."""
    barred: int = 0
    """A mask of the cards that were not in it as dealt, as the exchange has shown."""
    strays: int = 0
    """How many cards it has been given unseen, which may be any."""


Holdings = list[Holding]
"""By seat, and last the cards that are in no hand. The viewer's own knows nothing."""
_Branches = Iterable[tuple[float, Holdings]]


class _Step(NamedTuple):
    """Cards that leave a hand: an event's kind, or "shed" for plays and discards in a row."""

    kind: str
    seat: int
    to: int | None
    bits: int
    """Empty if the viewer did not see them."""
    size: int


class Tracker:
    """A card that passes between two other seats may be a known one, so there are many answers."""

    def __init__(
        self, state: State, seat: int, counts: Sequence[int], history: Sequence[Event], unseen: int
    ) -> None:
        self._state, self._seat, self._unseen = state, seat, unseen
        self.sizes = [*counts, count(unseen) - sum(counts) + counts[seat]]
        self.impossible = [0] * len(self.sizes)
        """By holder, a mask of the cards that it cannot have, whatever it was given."""
        if state.rules.blind_cards and self.sizes[-1] == _blind_count(state):
            self.impossible[-1] = JOKERS
        self._steps = list(self._read(history))
        self._steps_left = 0
        self.has_guessed = False
        """Whether any answer so far rested on a draw."""

    def holdings(self, rng: Random) -> Holdings:
        sizes = self.sizes.copy()
        for kind, seat, to, _, size in reversed(self._steps):
            sizes[seat] += size
            if to is not None:
                sizes[to] -= size
                if kind == "upheaval":
                    sizes[seat], sizes[to] = sizes[to], sizes[seat]
        self._steps_left = _MOST_STEPS
        found = self._follow(list(map(Holding, sizes)), 0, rng, has_opened=False)
        return found or list(map(Holding, self.sizes))

    def _read(self, history: Sequence[Event]) -> Iterator[_Step]:
        shed: dict[int, int] = {}
        bombable = set(self._state.seats)
        for event in history:
            kind = event.kind
            if kind == "play" or kind == "discard":
                bits = event.move.bits if event.move else pack(event.cards)
                shed[event.seat] = shed.get(event.seat, 0) + bits
            elif event.to is not None:
                yield from _sheddings(shed)
                shed.clear()
                yield self._transfer(event)
            elif kind == "downfall":
                bombable.remove(event.seat)
            elif kind == "name" and event.move:
                for seat in bombable:
                    self.impossible[seat] |= of_rank(NATURALS, event.move.low)
        yield from _sheddings(shed)

    def _transfer(self, event: Event) -> _Step:
        kind, size = str(event.kind), 1
        if "upheaval" in (event.kind, event.rule):
            # The first event swaps the hands, and two more show them to the seats concerned.
            kind, size = "shown" if event.rule else kind, 0
        elif kind == "exchange":
            place = self._state.ranking.index(event.seat)
            size = next(e.cards for e in exchanges(len(self._state.hands)) if place in e[:2])
        return _Step(kind, event.seat, event.to, pack(event.cards), size)

    def _follow(self, hands: Holdings, at: int, rng: Random, has_opened: bool) -> Holdings | None:
        """One draw of the hands after the steps from `at` on, or None if these lead nowhere."""
        self._steps_left -= len(self._steps) - at + 1
        if self._steps_left < 0:
            return None
        for index, step in enumerate(self._steps[at:], at):
            if step.kind == "shed" and not has_opened:
                return self._first_of(self._openings(hands, step.seat), index, rng)
            if step.kind == "give" and not step.bits:
                return self._first_of(_unseen_gifts(hands, step), index + 1, rng)
            if not self._apply(hands, step):
                return None
        if not has_opened:
            return self._first_of(self._openings(hands, self._state.turn), len(self._steps), rng)
        return hands if contains(self._unseen, sum([hand.known for hand in hands])) else None

    def _first_of(self, branches: _Branches, at: int, rng: Random) -> Holdings | None:
        """Try the branches in an order that is drawn by their weights."""
        possible = [branch for branch in branches if branch[0] > 0]
        if len(possible) > 1:
            self.has_guessed = True
            possible.sort(key=lambda branch: -(rng.random() ** (1 / branch[0])))
        for _, hands in possible:
            if found := self._follow(hands, at, rng, has_opened=True):
                return found
        return None

    def _openings(self, hands: Holdings, leader: int) -> _Branches:
        """Who began says where ♦3 was."""
        state = self._state
        is_by_card = state.is_dealt and (state.rules.diamond_start or not state.ranking)
        if not is_by_card or state.exchanging or leader == self._seat:
            yield 1, hands
            return
        size, blind = hands[leader].size, hands[-1].size
        yield size, _with_known(hands, {leader: DIAMOND_THREE})
        if blind:
            # Or else ♦3 is blind and the leader has ♣3, or both are blind and a later card leads.
            share = blind * size / JOKER_SHIFT
            yield share, _with_known(hands, {-1: DIAMOND_THREE, leader: _CLUB_THREE})
            share *= (blind - 1) / JOKER_SHIFT
            yield share, _with_known(hands, {-1: DIAMOND_THREE + _CLUB_THREE})

    def _apply(self, hands: Holdings, step: _Step) -> bool:
        """False if the step shows a card to be elsewhere than supposed."""
        kind, seat, to, bits, size = step
        held, known, barred, strays = hands[seat]
        if to is not None:
            taker, seen = hands[to], bits * (to != self._seat)
            if kind == "upheaval":
                hands[seat], hands[to] = taker, Holding(held, known, barred | ABOVE_TEN)
                return True
            if kind == "shown":
                hands[to] = Holding(taker.size, seen) if bits else taker
                return True
            hands[to] = Holding(taker.size + size, taker.known + seen, taker.barred, taker.strays)
        lost = known and _common(known, bits)
        strays = strays and max(0, strays - count(_common(bits - lost, barred)))
        if kind == "exchange" and to == self._seat and bits:
            barred = self._barred_by(step)
        hands[seat] = Holding(held - size, known - lost, barred, strays)
        for holder, hand in enumerate(hands):
            if hand.known & bits & NATURALS and holder != to:
                return False
        return count(known - lost) <= held - size

    def _barred_by(self, exchange: _Step) -> int:
        """The poor give their strongest cards, and unless they choose, the rich their weakest."""
        ranking, cards = self._state.ranking, each_card(exchange.bits)
        if ranking.index(exchange.seat) > ranking.index(self._seat):
            return (NATURALS | JOKERS) & -cards[0] if cards[0] != JOKER else 0
        return 0 if self._state.rules.chosen_exchange else cards[-1] - 1


def _sheddings(shed: dict[int, int]) -> list[_Step]:
    return [_Step("shed", seat, None, bits, count(bits)) for seat, bits in shed.items()]


def _unseen_gifts(hands: Holdings, gift: _Step) -> _Branches:
    """Each card of the giver's is as likely as another to be the gift."""
    assert gift.to is not None
    giver, taker = hands[gift.seat], hands[gift.to]
    unknown = (giver.size - count(giver.known), 0)
    for weight, bits in (unknown, *((1, card) for card in each_card(giver.known))):
        after, strays = hands.copy(), taker.strays + (not bits)
        after[gift.seat] = Holding(giver.size - 1, giver.known - bits, giver.barred, giver.strays)
        after[gift.to] = Holding(taker.size + 1, taker.known + bits, taker.barred, strays)
        yield weight, after


def _with_known(hands: Holdings, cards: dict[int, int]) -> Holdings:
    after = hands.copy()
    for holder, bits in cards.items():
        size, known, barred, strays = after[holder]
        after[holder] = Holding(size, known | bits, barred, strays)
    return after


def _common(cards: int, others: int) -> int:
    return cards & others & NATURALS | min(cards >> JOKER_SHIFT, others >> JOKER_SHIFT) * JOKER


def _blind_count(state: State) -> int:
    return JOKER_SHIFT + state.rules.jokers - sum(hand_sizes(state.rules))
