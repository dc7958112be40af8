"""The position in a round: plain data, cheap to copy."""

from __future__ import annotations

from typing import NamedTuple

from ._cards import full_deck
from ._moves import ChoiceKind, Move
from ._rules import EffectsByMeld, Rules, effects_of, switches_in_force

SEATS = range(4)
EVERY_SEAT = 0b1111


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
        self.turn = leader
        self.direction = 1
        self.revolution = False

        self.table: Move | None = None
        self.owner = leader
        """Who played the meld on the table."""
        self.waiting: tuple[int, ...] = ()
        """The seats that may still answer it, from `turn` on."""
        self.passed = 0
        self.jack_back = False
        self.suit_lock = 0
        self.number_lock = False

        # A play's choices come before its consequences, so these outlive the move that set them.
        self.choices: tuple[Choice, ...] = ()
        self.clearing: str | None = None
        self.fouling = False

        self.ranking: tuple[int, ...] = ()
        """The last round's standings, if they set off an exchange."""
        self.offered: tuple[int, ...] = (0, 0, 0, 0)
        """The cards picked so far in a chosen exchange. They stay in hand until it ends."""
        self.champion: int | None = None

        self.active = EVERY_SEAT
        self.finished: tuple[int, ...] = ()
        self.sunk: tuple[int, ...] = ()
        """Seats placed from the bottom by a foul or by 都落ち, the best place first."""
        self.has_fallen = False
        self.is_over = False

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.hands = self.hands.copy()
        return twin

    @property
    def effects(self) -> EffectsByMeld:
        # Looked up, not kept: the table lists the melds that any seat has thought about, and a
        # view must not lead to those.
        return effects_of(self.switches)

    @property
    def reversed(self) -> bool:
        """Whether the 3 is the strongest rank."""
        return self.revolution != self.jack_back

    @property
    def exchanging(self) -> bool:
        return bool(self.choices) and self.table is None

    def after(self, seat: int, among: int) -> tuple[int, ...]:
        """The other seats of the group `among`, in the order of play from `seat`."""
        return _FOLLOWERS[self.direction][seat][among]

    def place_of(self, seat: int) -> int | None:
        """0 for 大富豪 to 3 for 大貧民, once the seat has left the round."""
        if seat in self.finished:
            return self.finished.index(seat)
        if seat in self.sunk:
            return 4 - len(self.sunk) + self.sunk.index(seat)
        return None


def seats_in(group: int) -> tuple[int, ...]:
    return tuple(seat for seat in SEATS if group >> seat & 1)


def _followers(direction: int, seat: int, among: int) -> tuple[int, ...]:
    others = ((seat + step * direction) % 4 for step in (1, 2, 3))
    return tuple(other for other in others if among >> other & 1)


_FOLLOWERS = {
    direction: [[_followers(direction, seat, among) for among in range(16)] for seat in SEATS]
    for direction in (1, -1)
}
