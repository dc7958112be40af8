"""One deal, played through checked moves."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ._cards import Card, unpack, write_cards
from ._choices import begin_exchange
from ._dealing import Deal, deal, opening_seat, read_hands, seed_or_random
from ._drawn import Drawn
from ._errors import check_type, excerpt, whole_number
from ._events import Event, as_seen_by
from ._legality import legal_moves
from ._moves import Move
from ._resolution import step
from ._rules import Rules
from ._state import SEATS, State
from ._validation import validate
from ._view import View


class Round(Drawn):
    """One deal among four seats. `Round(seed=1)` deals a first round."""

    def __init__(self, *, rules: Rules | None = None, seed: int | None = None) -> None:
        rules = rules_or_default(rules)
        self._begin(_dealt(rules, deal(rules, seed_or_random(seed)), ()))

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[str | Iterable[Card | str]],
        *,
        rules: Rules | None = None,
        leader: int = 0,
        champion: int | None = None,
    ) -> Round:
        """A round with any four non-empty hands. The other cards count as already played."""
        rules = rules_or_default(rules)
        state = State(rules, list(read_hands(hands, rules)), _checked_seat("leader", leader))
        state.champion = None if champion is None else _checked_seat("champion", champion)
        return cls._from_state(state)

    @classmethod
    def _from_deal(cls, rules: Rules, hands: Deal, ranking: Sequence[int] = ()) -> Round:
        """A round of a match. The last round's `ranking` sets off the exchange."""
        return cls._from_state(_dealt(rules, hands, ranking))

    @classmethod
    def _from_state(cls, state: State) -> Round:
        game = cls.__new__(cls)
        game._begin(state)
        return game

    def _begin(self, state: State) -> None:
        self._start = state
        self._state = state.copy()
        self._moves: list[Move] = []
        self._events: list[Event] = []
        self._legal: list[Move] = []
        if state.ranking:
            begin_exchange(self._state, self._events)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def turn(self) -> int:
        """The seat to act. Once the round is over, the seat that acted last."""
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def standings(self) -> list[int]:
        """The seats from 大富豪 down. Empty until the round is over."""
        state = self._state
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
        return unpack(self._state.hands[_checked_seat("seat", seat)])

    def legal_moves(self) -> list[Move]:
        """The moves of the seat in turn, sorted, with the pass last."""
        if not self._legal:
            self._legal = legal_moves(self._state)
        return self._legal.copy()

    def play(self, move: Move | str) -> list[Event]:
        """Make a move for the seat in turn, or raise IllegalMove and change nothing."""
        if not (isinstance(move, Move) and move in (self._legal or self.legal_moves())):
            move = validate(self._state, move)
        events = step(self._state, move)
        self._legal = []
        self._moves.append(move)
        self._events += events
        return events

    def view(self, seat: int) -> View:
        """What `seat` may know now."""
        seat = _checked_seat("seat", seat)
        history = [e if e.to is None else as_seen_by(e, seat) for e in self._events]
        return View(self._state, seat, tuple(history))

    def copy(self) -> Round:
        """An independent round at the same point. Its moves count in no match."""
        twin = Round.__new__(Round)
        twin._start, twin._legal = self._start, self._legal
        twin._state = self._state.copy()
        twin._moves, twin._events = self.moves, self.events
        return twin

    __copy__ = copy

    def rewound(self, moves: int = 0) -> Round:
        """An independent round as it stood after its first `moves` moves."""
        if whole_number(moves) is None or not 0 <= moves <= len(self._moves):
            raise ValueError(f"moves must be from 0 to {len(self._moves)}, not {excerpt(moves)}")
        earlier = Round._from_state(self._start)
        for move in self._moves[:moves]:
            earlier.play(move)
        return earlier

    def __repr__(self) -> str:
        if self.is_over:
            return f"<Round over, standings={self.standings}>"
        hands = [write_cards(self.hand(seat)) for seat in SEATS]
        table = self._state.table and str(self._state.table)
        return f"<Round turn={self.turn} table={table!r} hands={hands}>"


def rules_or_default(rules: Rules | None) -> Rules:
    if rules is None:
        return Rules.preset("standard")
    check_type("rules", rules, Rules)
    return rules


def _dealt(rules: Rules, hands: Deal, ranking: Sequence[int]) -> State:
    state = State(rules, list(hands), ranking[-1] if ranking else opening_seat(hands))
    state.played = 0  # Blind cards are in no hand, yet nobody has seen them.
    state.ranking = tuple(ranking)
    state.champion = ranking[0] if ranking else None
    return state


def _checked_seat(name: str, seat: int) -> int:
    if isinstance(seat, bool) or seat not in SEATS:
        raise ValueError(f"{name} must be 0, 1, 2 or 3, not {excerpt(seat)}")
    return SEATS.index(seat)
