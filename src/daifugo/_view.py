"""What one seat may know."""

from __future__ import annotations

from collections.abc import Sequence

from ._cards import Card, count, full_deck, suit_letters, unpack, write_cards
from ._drawn import Drawn
from ._events import Event
from ._legality import legal_moves
from ._moves import Move
from ._rules import Rules
from ._state import SEATS, Choice, State, seats_in


class View(Drawn):
    """A snapshot of a round from one seat. It holds no hidden card, and no way back to one."""

    __slots__ = ("_counts", "_history", "_seat", "_state")

    def __init__(self, state: State, seat: int, history: tuple[Event, ...]) -> None:
        self._seat = seat
        self._history = history
        self._counts = tuple(map(count, state.hands))
        self._state = known = state.copy()
        known.hands = [0, 0, 0, 0]
        known.hands[seat] = state.hands[seat]
        if any(state.offered):
            known.offered = tuple(state.offered[s] if s == seat else 0 for s in SEATS)

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(unpack(self._hand))

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._counts

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards played or discarded so far, sorted."""
        return tuple(unpack(self._state.played))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands, and the blind ones, sorted."""
        return tuple(unpack(self._unseen))

    @property
    def table(self) -> Move | None:
        """The meld to beat, or None when the seat in turn leads."""
        return self._state.table

    @property
    def table_seat(self) -> int | None:
        """Who played the meld to beat."""
        return self._state.owner if self._state.table else None

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats whose pass still stands."""
        return seats_in(self._state.passed)

    @property
    def revolution(self) -> bool:
        return self._state.revolution

    @property
    def jack_back(self) -> bool:
        return self._state.jack_back

    @property
    def reversed(self) -> bool:
        """Whether the 3 is the strongest rank, by a revolution or by 11バック."""
        return self._state.reversed

    @property
    def locked_suits(self) -> str:
        """Such as `"HS"`, or `""` without a lock."""
        return suit_letters(self._state.suit_lock)

    @property
    def number_lock(self) -> bool:
        return self._state.number_lock

    @property
    def direction(self) -> int:
        """1 for clockwise, and -1 after 9リバース."""
        return self._state.direction

    @property
    def champion(self) -> int | None:
        """The last round's 大富豪."""
        return self._state.champion

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place from 0 (大富豪) to 3, or None while it is still in the round."""
        return tuple(map(self._state.place_of, SEATS))

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The cards or ranks yet to be chosen before play goes on."""
        return self._state.choices

    @property
    def history(self) -> tuple[Event, ...]:
        """The round's events so far, as this seat saw them."""
        return self._history

    def legal_moves(self) -> list[Move]:
        """This seat's moves, sorted. Empty when it is not its turn."""
        return legal_moves(self._state) if self._state.turn == self._seat else []

    @property
    def _hand(self) -> int:
        return self._state.hands[self._seat]

    @property
    def _unseen(self) -> int:
        return full_deck(self.rules.jokers) - self._state.played - self._hand

    def _suppose(self, hands: Sequence[int]) -> State:
        """The position as it would be with these hands, for a search to play on."""
        state = self._state.copy()
        state.hands = list(hands)
        return state

    def __repr__(self) -> str:
        table = self.table and str(self.table)
        hand = write_cards(self.hand)
        return f"<View seat={self.seat} hand={hand!r} table={table!r} counts={self.counts}>"
