"""The position in a round: plain data, cheap to copy."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter
from typing import NamedTuple

from .._rules import EffectsByMeld, Rules, effects_of, switches_in_force
from .._values.cards import full_deck
from .._values.moves import ChoiceKind, Move
from .seating import FOLLOWERS


class Choice(NamedTuple):
    """A card or rank that a seat has yet to choose."""

    kind: ChoiceKind
    rule: str
    seat: int
    to: int | None = None
    """The seat that would receive the card."""


class State:
    """Everything that decides how a round goes on. Groups of seats are bit masks."""

    def __init__(self, rules: Rules, hands: list[int], leader: int) -> None:
        self.rules = rules
        self.switches = switches_in_force(rules)
        self.hands = hands
        self.played = full_deck(rules.jokers) - sum(hands)
        """The cards that everyone has seen leave the round."""
        self.is_dealt = False
        """Whether the rules picked the first leader, who then tells where ♦3 is."""
        self.turn = leader
        self.direction = 1
        self.revolution = False
        self.is_sealed = False
        """Whether an オーメン has ruled out any more revolutions."""
        self.must_open = False
        """Whether the lead must have the opening card, under ♦3スタート."""

        self.table: Move | None = None
        self.owner = leader
        """Who played the meld on the table, or is to lead."""
        self.has_counters = False
        """Whether its effects list any, which spares most turns the look-up."""
        self.waiting: tuple[int, ...] = ()
        """The seats that may still answer it, from `turn` on."""
        self.passed = 0
        self.jack_back = False
        self.suit_lock = 0
        self.number_lock = False

        # A play's choices come before its consequences, so these outlive the move that set them.
        self.choices: tuple[Choice, ...] = ()
        self.clearing: str | None = None
        """The switch that clears the table, once any seats `waiting` have let it."""
        self.fouling = False

        self.ranking: tuple[int, ...] = ()
        """The last round's standings. Empty in a set's first round."""
        self.offered: tuple[int, ...] = (0,) * len(hands)
        """The cards picked so far in a chosen exchange. They stay in hand until it ends."""
        self.champion: int | None = None

        self.active = (1 << len(hands)) - 1
        self.finished: tuple[int, ...] = ()
        self.sunk: tuple[int, ...] = ()
        """Seats placed from the bottom by a foul or by 都落ち, the best place first."""
        self.has_fallen = False
        self.is_over = False

        # CPython 3.11 reads attributes slowly from copies of its key-sharing dicts.
        self.__dict__ = dict(self.__dict__.items())

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.hands = self.hands.copy()
        return twin

    def conditions(self) -> tuple[object, ...]:
        """Everything but the hands that bears on the rest of the round, for a search's key."""
        conditions: tuple[object, ...] = _read_conditions(self.__dict__)
        return conditions

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def effects(self) -> EffectsByMeld:
        # Looked up, not kept: the table lists the melds that any seat has thought about, and a
        # view must not lead to those.
        return effects_of(self.switches)

    @property
    def counters(self) -> Mapping[Move, str]:
        """The melds that beat the table under any lock or order, each with its switch."""
        return self.effects[self.table].counters if self.table and self.has_counters else {}

    @property
    def reversed(self) -> bool:
        """Whether the 3 is the strongest rank."""
        return self.revolution != self.jack_back

    @property
    def exchanging(self) -> bool:
        return bool(self.choices) and self.table is None

    def revolts(self, meld: Move) -> bool:
        return self.effects[meld].revolts and not self.is_sealed

    def after(self, seat: int, among: int) -> tuple[int, ...]:
        """The other seats of the group `among`, in the order of play from `seat`."""
        return FOLLOWERS[self.direction][seat][among]

    def place_of(self, seat: int) -> int | None:
        """From 0 for 大富豪, once the seat has left the round."""
        if seat in self.finished:
            return self.finished.index(seat)
        if seat in self.sunk:
            return len(self.hands) - len(self.sunk) + self.sunk.index(seat)
        return None


# A new field is one of the conditions unless it is named here.
_NO_CONDITIONS = {"rules", "switches", "hands", "played", "has_counters"}
_read_conditions = itemgetter(*(f for f in vars(State(Rules(), [], 0)) if f not in _NO_CONDITIONS))
