"""One deal, played through checked moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from .._engine.dealing import Deal, deal, read_hands, seed_or_random
from .._engine.legality import legal_moves
from .._engine.opening import open_round
from .._engine.resolution import clear, is_trick_over, step
from .._engine.state import State
from .._rules import Rules
from .._values.cards import Card, unpack, write_cards
from .._values.drawn import Drawn
from .._values.errors import check_type, excerpt, plain, whole_number
from .._values.events import Event, as_seen_by
from .._values.moves import Move
from .validation import validate
from .view import Stage, View


class Round(Drawn):
    """One deal. `Round(seed=1)` deals a first round."""

    def __init__(self, *, rules: Rules | None = None, seed: int | None = None) -> None:
        rules = rules_or_default(rules)
        self._begin(*open_round(rules, deal(rules, seed_or_random(seed)), ()))

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[str | Iterable[Card | str]],
        *,
        rules: Rules | None = None,
        leader: int = 0,
        champion: int | None = None,
    ) -> Round:
        """A round with any non-empty hand for each seat. The other cards count as played."""
        rules = rules_or_default(rules)
        state = State(rules, list(read_hands(hands, rules)), _checked_seat("leader", leader, rules))
        state.champion = None if champion is None else _checked_seat("champion", champion, rules)
        return cls.from_state(state)

    def _begin(self, state: State, events: Sequence[Event]) -> None:
        self._start = state, events
        self.state = state.copy()
        self._moves: list[Move] = []
        self._events = list(events)
        self._legal: list[Move] = []
        self.stage: Stage | None = None

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def turn(self) -> int:
        """The seat to act. Once the round is over, the seat that acted last."""
        return self.state.turn

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    @property
    def standings(self) -> list[int]:
        """The seats from 大富豪 down. Empty until the round is over."""
        state = self.state
        return [*state.finished, *state.sunk] if state.is_over else []

    @property
    def moves(self) -> list[Move]:
        """The moves made so far."""
        return self._moves.copy()

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, with nothing hidden."""
        return self._events.copy()

    def hand(self, seat: int) -> list[Card]:
        return unpack(self.state.hands[_checked_seat("seat", seat, self.rules)])

    def legal_moves(self) -> list[Move]:
        """The moves of the seat in turn, sorted, with the pass last."""
        if not self._legal:
            self._legal = legal_moves(self.state)
        return self._legal.copy()

    def play(self, move: Move | str) -> list[Event]:
        """Make a move for the seat in turn, or raise IllegalMove and change nothing."""
        if not (isinstance(move, Move) and move in (self._legal or self.legal_moves())):
            move = validate(self.state, move)
        events = step(self.state, move)
        self._legal = []
        self._moves.append(move)
        self._events += events
        return events

    def view(self, seat: int) -> View:
        """What `seat` may know now."""
        seat = _checked_seat("seat", seat, self.rules)
        history = [e if e.to is None else as_seen_by(e, seat) for e in self._events]
        return View(self.state, seat, tuple(history), self.stage)

    def copy(self) -> Round:
        """An independent round at the same point. Its moves count in no match."""
        twin = Round.__new__(Round)
        twin._start, twin._legal, twin.stage = self._start, self._legal, self.stage
        twin.state = self.state.copy()
        twin._moves, twin._events = self.moves, self.events
        return twin

    __copy__ = copy

    def rewound(self, moves: int = 0) -> Round:
        """An independent round as it stood after its first `moves` moves."""
        if whole_number(moves) is None or not 0 <= moves <= len(self._moves):
            raise ValueError(f"moves must be from 0 to {len(self._moves)}, not {excerpt(moves)}")
        earlier = Round.from_state(*self._start)
        earlier.stage = self.stage
        for move in self._moves[:moves]:
            earlier.play(move)
        return earlier

    # `state`, `stage` and the members below are low-level and not promised.

    @classmethod
    def from_deal(cls, rules: Rules, hands: Deal, ranking: Sequence[int] = ()) -> Round:
        """A round of a match. The last round's `ranking` sets off the exchange."""
        return cls.from_state(*open_round(rules, hands, ranking))

    @classmethod
    def from_state(cls, state: State, events: Sequence[Event] = ()) -> Round:
        """A round that starts at `state`, which these events led to."""
        new = cls.__new__(cls)
        new._begin(state, events)
        return new

    def play_in_stages(self, move: Move | str) -> Iterator[list[Event]]:
        """`play`, but pausing before a clear, with the trick still on the table. Exhaust it."""
        move = validate(self.state, move)
        events = step(self.state, move, clears=False)
        self._legal = []
        self._moves.append(move)
        self._events += events
        is_over = is_trick_over(self.state)
        yield events
        if is_over:
            self._events.append(clear(self.state))
            self._legal = []
            yield self._events[-1:]

    def __repr__(self) -> str:
        if self.is_over:
            return f"<Round over, standings={self.standings}>"
        hands = [write_cards(self.hand(seat)) for seat in self.state.seats]
        table = self.state.table and str(self.state.table)
        return f"<Round turn={self.turn} table={table!r} hands={hands}>"


def rules_or_default(rules: Rules | None) -> Rules:
    if rules is None:
        return Rules.preset("standard")
    check_type("rules", rules, Rules)
    return rules


def _checked_seat(name: str, seat: int, rules: Rules) -> int:
    seats = range(rules.seats)
    if type(seat) is not int:
        seat = plain(seat)
    if isinstance(seat, bool) or seat not in seats:
        raise ValueError(f"{name} must be a seat from 0 to {seats[-1]}, not {excerpt(seat)}")
    return seats.index(seat)
