"""What one seat may know."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from .._engine.dealing import seed_or_random
from .._engine.legality import legal_moves
from .._engine.seating import seats_in
from .._engine.state import Choice, State
from .._rules import Rules
from .._values.cards import Card, count, full_deck, suit_letters, unpack, write_cards
from .._values.drawn import Drawn
from .._values.errors import excerpt, plain
from .._values.events import Event
from .._values.moves import Move

if TYPE_CHECKING:
    from .round import Round
    from .sampling import Sampler

_FACTS = (
    *("hand", "counts", "seat", "turn", "table", "table_seat", "passed", "locked_suits"),
    *("number_lock", "revolution", "jack_back", "omen", "direction", "must_open", "choices"),
    *("fouling", "offered", "places", "fallen", "champion", "ranking", "played", "rules"),
)
"""The members that make up a position."""


class Stage(NamedTuple):
    """Where a round stands in its match."""

    number: int
    scores: tuple[int, ...]


class View(Drawn):
    """A snapshot of a round from one seat. It holds no hidden card, and no way back to one."""

    __slots__ = ("_counts", "_history", "_sampler", "_seat", "_stage", "chosen_suits", "state")

    def __init__(
        self, state: State, seat: int, history: tuple[Event, ...], stage: Stage | None = None
    ) -> None:
        self._seat = seat
        self._stage = stage
        self._history = history
        self._sampler: Sampler | None = None
        self._counts = tuple(map(count, state.hands))
        self.chosen_suits: tuple[Card, ...] = ()
        """The cards that a position gave without a suit, in the suits chosen for them."""
        self.state = known = state.copy()
        known.hands = [0] * len(state.hands)
        known.hands[seat] = state.hands[seat]
        if any(state.offered):
            known.offered = tuple(state.offered[s] if s == seat else 0 for s in state.seats)

    @classmethod
    def from_position(cls, **facts: Any) -> View:
        """A view from what a player knows: `hand`, `counts`, and any other member by its name.

        Cards that are not named as `played` count as unseen, and suits may be left out. Raises
        ValueError, with the cause, if the position is impossible. See docs/positions.md.
        """
        from .position import Position  # The page starts without these.
        from .suitless import with_suits

        if unknown := sorted(facts.keys() - set(_FACTS)):
            raise ValueError(
                f"{excerpt(unknown[0])} is no fact of a position: choose from {', '.join(_FACTS)}"
            )
        if missing := [name for name in ("hand", "counts") if name not in facts]:
            raise ValueError(f"a position needs its {missing[0]}")
        for name, value in facts.items():  # Each is read more than once.
            facts[name] = plain(list(value) if isinstance(value, Iterator) else value)
        position, chosen = with_suits(Position(**facts))
        state, counts = position.build()
        view = cls(state, int(facts.get("seat", 0)), ())
        view._counts, view.chosen_suits = counts, chosen
        return view

    @classmethod
    def from_text(cls, text: str) -> View:
        """The view of a line from `to_text`, or of one typed in that form."""
        from .position_text import read_position

        return cls.from_position(**read_position(text))

    def to_text(self) -> str:
        """The position in one line. Like a comparison of views, it leaves out the history."""
        from .position_text import write_position

        return write_position(self)

    def sample(self, seed: int | None = None) -> Round:
        """A round that this seat cannot tell from the true one: the hidden cards are dealt anew."""
        sampler = self._sampler
        if sampler is None:
            from .sampling import Sampler

            sampler = self._sampler = Sampler(
                self.state, self._seat, self._counts, self._history, self.unseen_bits
            )
        sampled = sampler.round(seed_or_random(seed))
        sampled.stage = self._stage
        return sampled

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple(unpack(self.hand_bits))

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._counts

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards played or discarded so far, sorted."""
        return tuple(unpack(self.state.played))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in other hands, and the blind ones, sorted."""
        return tuple(unpack(self.unseen_bits))

    @property
    def table(self) -> Move | None:
        """The meld to beat, or None when the seat in turn leads."""
        return self.state.table

    @property
    def table_seat(self) -> int | None:
        """Who played the meld to beat."""
        return self.state.owner if self.state.table else None

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats whose pass still stands."""
        return seats_in(self.state.passed)

    @property
    def revolution(self) -> bool:
        return self.state.revolution

    @property
    def omen(self) -> bool:
        """Whether an オーメン has ruled out any more revolutions."""
        return self.state.is_sealed

    @property
    def must_open(self) -> bool:
        """Whether the lead must have ♦3, or the card in its place, under ♦3スタート."""
        return self.state.must_open

    @property
    def jack_back(self) -> bool:
        return self.state.jack_back

    @property
    def reversed(self) -> bool:
        """Whether the 3 is the strongest rank, by a revolution or by 11バック."""
        return self.state.reversed

    @property
    def locked_suits(self) -> str:
        """Such as `"HS"`, or `""` without a lock."""
        return suit_letters(self.state.suit_lock)

    @property
    def number_lock(self) -> bool:
        return self.state.number_lock

    @property
    def direction(self) -> int:
        """1 for clockwise, and -1 after 9リバース."""
        return self.state.direction

    @property
    def champion(self) -> int | None:
        """The last round's 大富豪."""
        return self.state.champion

    @property
    def ranking(self) -> tuple[int, ...]:
        """The last round's standings. Empty in a set's first round."""
        return self.state.ranking

    @property
    def round_number(self) -> int | None:
        """From 1 to `rules.total_rounds` in a match, and None outside one."""
        return self._stage.number if self._stage else None

    @property
    def scores(self) -> tuple[int, ...] | None:
        """Each seat's points before this round in a match, and None outside one."""
        return self._stage.scores if self._stage else None

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place from 0 (大富豪), or None while it is still in the round."""
        return tuple(map(self.state.place_of, self.state.seats))

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The cards or ranks yet to be chosen before play goes on."""
        return self.state.choices

    @property
    def fouling(self) -> bool:
        """Whether the seat that is choosing has played its last cards as a foul."""
        return self.state.fouling

    @property
    def offered(self) -> tuple[Card, ...]:
        """The cards that this seat has picked so far in a chosen exchange, still in its hand."""
        return tuple(unpack(self.state.offered[self._seat]))

    @property
    def fallen(self) -> int | None:
        """The seat that 都落ち has taken out, until the round is over."""
        state = self.state
        return state.sunk[0] if state.has_fallen and not state.is_over else None

    @property
    def history(self) -> tuple[Event, ...]:
        """The round's events so far, as this seat saw them."""
        return self._history

    def legal_moves(self) -> list[Move]:
        """This seat's moves, sorted. Empty when it is not its turn."""
        return legal_moves(self.state) if self.state.turn == self._seat else []

    # `state`, with the other hands empty, and the members below are low-level and not promised.

    @property
    def hand_bits(self) -> int:
        return self.state.hands[self._seat]

    @property
    def unseen_bits(self) -> int:
        return full_deck(self.rules.jokers) - self.state.played - self.hand_bits

    def suppose(self, hands: Sequence[int]) -> State:
        """The position as it would be with these hands, for a search to play on."""
        state = self.state.copy()
        state.hands = list(hands)
        return state

    def __eq__(self, other: object) -> bool:
        return self._facts() == other._facts() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in _FACTS)

    def __repr__(self) -> str:
        table = self.table and str(self.table)
        hand = write_cards(self.hand)
        chosen = f" chosen_suits={write_cards(self.chosen_suits)!r}" if self.chosen_suits else ""
        return f"<View seat={self.seat} hand={hand!r} table={table!r} counts={self.counts}{chosen}>"
