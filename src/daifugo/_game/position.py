"""A position from the facts that a player at a real table knows, checked for sense."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .._engine.legality import fits_lock, objection
from .._engine.opening import exchange_choices
from .._engine.state import Choice, State
from .._rules import Rules
from .._values.cards import (
    JOKER_RANK,
    JOKER_SHIFT,
    SUITS,
    Card,
    contains,
    count,
    pack,
    read_cards,
)
from .._values.errors import check_type, excerpt, whole_number
from .._values.moves import Move
from .._values.spelling import suits_in
from .marks import SET_BY, UNTURNED, implied_marks

Cards = str | Iterable[Card | str]


@dataclass(frozen=True, kw_only=True)
class Position:
    """The arguments of `View.from_position`. Each has the name of a member of `View`."""

    hand: Cards
    counts: Sequence[int]
    seat: int = 0
    turn: int | None = None
    table: Move | str | None = None
    table_seat: int | None = None
    passed: Sequence[int] | None = None
    locked_suits: str = ""
    number_lock: bool = False
    revolution: bool | None = None
    jack_back: bool | None = None
    omen: bool | None = None
    direction: int | None = None
    must_open: bool = False
    choices: Sequence[Choice | str] = ()
    fouling: bool = False
    offered: Cards = ()
    places: Sequence[int | None] | None = None
    fallen: int | None = None
    champion: int | None = None
    ranking: Sequence[int] = ()
    played: Cards = ()
    rules: Rules | None = None

    def build(self) -> tuple[State, tuple[int, ...]]:
        """The state, with the other hands empty, and the sizes of the hands."""
        counts = _numbers("counts", self.counts, range(JOKER_SHIFT + 3))
        require(3 <= len(counts) <= 6, f"counts needs three to six numbers, not {len(counts)}")
        rules = Rules(seats=len(counts)) if self.rules is None else self.rules
        check_type("rules", rules, Rules)
        require(
            len(counts) == rules.seats, f"counts has {len(counts)} numbers for {rules.seats} seats"
        )
        state = State(rules, [0] * rules.seats, 0)
        seat = _seat("seat", self.seat, state)
        state.turn = state.owner = seat if self.turn is None else _seat("turn", self.turn, state)
        self._set_cards(state, seat, counts)
        self._with_marks_implied(state)._set_marks(state)
        self._set_places(state, counts)
        self._set_trick(state, counts)
        self._set_choices(state, seat, counts)
        return state, counts

    def meld(self) -> Move | None:
        table = self.table
        return table if table is None or isinstance(table, Move) else Move.parse(table)

    def lock(self) -> int:
        check_type("locked_suits", self.locked_suits, str)
        return sum({1 << SUITS.index(suit) for suit in suits_in(self.locked_suits)})

    def _with_marks_implied(self, state: State) -> Position:
        unsaid = [name for name in UNTURNED if getattr(self, name) is None]
        implied: dict[str, Any] = implied_marks(state) if unsaid else {}
        return replace(self, **{name: implied[name] for name in unsaid})

    def _set_marks(self, state: State) -> None:
        for name in ("number_lock", "revolution", "jack_back", "omen", "must_open", "fouling"):
            value = getattr(self, name)
            require(value in (True, False), f"{name} must be True or False, not {excerpt(value)}")
        require(
            self.direction in (1, -1), f"direction must be 1 or -1, not {excerpt(self.direction)}"
        )
        state.suit_lock = self.lock()
        state.number_lock, state.revolution = bool(self.number_lock), bool(self.revolution)
        state.jack_back, state.is_sealed = bool(self.jack_back), bool(self.omen)
        state.must_open = state.is_dealt = bool(self.must_open)
        state.fouling, state.direction = bool(self.fouling), 1 if self.direction == 1 else -1
        for name, rules in SET_BY.items():
            is_set = {"locked_suits": state.suit_lock, "direction": state.direction < 0}.get(
                name, getattr(self, name)
            )
            is_allowed = not is_set or not state.switches.isdisjoint(rules)
            require(is_allowed, f"{name} cannot be so without the rule {' or '.join(rules)}")

    def _set_cards(self, state: State, seat: int, counts: Sequence[int]) -> None:
        hand, played = _cards("hand", self.hand), _cards("played", self.played)
        require(
            len(hand) == counts[seat],
            f"counts has {counts[seat]} for seat {seat}, but its hand has {len(hand)}",
        )
        state.table = self.meld()
        if state.table:
            played += (Counter(state.table.cards) - Counter(played)).elements()
        seen = pack([*hand, *played])
        jokers = state.rules.jokers
        require(
            seen >> JOKER_SHIFT <= jokers,
            f"{seen >> JOKER_SHIFT} jokers are named, but the deck has {jokers}",
        )
        state.hands[seat], state.played = pack(hand), pack(played)
        hidden, unseen = sum(counts) - len(hand), JOKER_SHIFT + jokers - count(seen)
        require(
            hidden <= unseen,
            f"counts gives the others {hidden} cards, but only {unseen} are unseen",
        )

    def _set_places(self, state: State, counts: Sequence[int]) -> None:
        seats = state.seats
        state.ranking = _numbers("ranking", self.ranking, seats)
        require(sorted(state.ranking) in ([], list(seats)), "ranking must name each seat once")
        champion = state.ranking[0] if state.ranking else None
        state.champion = (
            champion if self.champion is None else _seat("champion", self.champion, state)
        )
        require(champion in (None, state.champion), "champion must be the first of ranking")
        if self.places is None:
            out = [s for s in seats if not counts[s] and not (self.choices and s == state.turn)]
            by_place = dict(enumerate(out))
        else:
            places = _listed("places", self.places)
            require(len(places) == len(seats), f"places needs {len(seats)} entries")
            taken = _numbers("places", [place for place in places if place is not None], seats)
            require(len(set(taken)) == len(taken), "places names one place twice")
            by_place = {place: seat for seat, place in enumerate(places) if place is not None}
        free = [place for place in seats if place not in by_place]
        top, bottom = (free[0], free[-1] + 1) if free else (len(seats), len(seats))
        require(len(free) == bottom - top, "places must fill from the first or from the last")
        require(len(free) != 1, "the round is over once only one seat is left: give it a place")
        state.finished = tuple(by_place[place] for place in seats[:top])
        state.sunk = tuple(by_place[place] for place in seats[bottom:])
        state.active -= sum(1 << seat for seat in by_place.values())
        state.is_over = not free
        if not state.is_over:
            self._check_seats(state, counts)

    def _check_seats(self, state: State, counts: Sequence[int]) -> None:
        holders = [seat for seat in state.sunk if counts[seat]]
        fallen = holders[:1] if self.fallen is None else [_seat("fallen", self.fallen, state)]
        state.has_fallen = bool(fallen)
        require(
            fallen in ([], list(state.sunk[:1])),
            "the fallen seat takes the best of the places at the bottom",
        )
        for seat in state.seats:
            if state.active >> seat & 1:
                require(counts[seat] or self.choices, f"seat {seat} has no cards and no place")
            else:
                require(
                    not counts[seat] or seat in fallen, f"seat {seat} has a place, yet holds cards"
                )
        require(
            state.active >> state.turn & 1,
            f"it cannot be the turn of seat {state.turn}, which is out",
        )

    def _set_trick(self, state: State, counts: Sequence[int]) -> None:
        table = state.table
        if table is None:
            for name in ("passed", "locked_suits", "number_lock", "jack_back", "fouling"):
                require(not getattr(self, name), f"{name} needs a meld on the table")
            require(self.table_seat is None, "table_seat needs a meld on the table")
            return
        require(table.kind in ("set", "run"), f"table must be a meld, not {table}")
        require(not state.must_open, "must_open is over once a meld is on the table")
        require(_exists(state, table), f"{table} is no meld under these rules")
        fits = table.low == JOKER_RANK or fits_lock(table, state.suit_lock)
        require(
            fits or state.effects[table].cleared_by or state.is_over,
            f"{table} does not fit a lock to {self.locked_suits}",
        )
        require(
            state.suit_lock.bit_count() <= table.size,
            f"{table} is too small for a lock to {self.locked_suits}",
        )
        effects = state.effects[table]
        skips = 0 if state.is_over or self.choices else effects.skips
        said = () if self.passed is None else _numbers("passed", self.passed, state.seats)
        if self.table_seat is not None:
            state.owner = _seat("table_seat", self.table_seat, state)
        elif not self.choices:
            state.owner = _likely_owner(state, skips, said)
        around, before = state.after(state.owner, state.active), _between(state, state.owner)
        passed = before[skips:] if self.passed is None else said
        state.passed = sum({1 << seat for seat in passed})
        state.clearing, state.has_counters = effects.cleared_by, bool(effects.counters)
        if state.is_over or self.choices:
            return
        require(
            state.turn in around,
            f"seat {state.turn} cannot answer its own meld: the table would have cleared",
        )
        require(state.turn not in passed, f"seat {state.turn} has passed, so it is not its turn")
        require(
            state.has_counters or not state.clearing,
            f"{table} would have cleared the table, by {state.clearing}",
        )
        require(
            len({*before} - {*passed}) >= skips,
            f"{table} skips seat {state.turn}, so it is not its turn",
        )
        state.waiting = tuple(seat for seat in around[len(before) :] if seat not in passed)

    def _set_choices(self, state: State, seat: int, counts: Sequence[int]) -> None:
        kinds = [getattr(choice, "kind", choice) for choice in _listed("choices", self.choices)]
        require(kinds or not state.fouling, "fouling needs choices that are yet to be made")
        if state.table:
            require(
                not kinds or state.owner == state.turn,
                "the choices are those of table_seat, so it has the turn",
            )
            neighbours = state.after(state.turn, state.active)
            asked = [
                Choice(kind, rule, state.turn, neighbours[0] if kind == "give" else None)
                for kind, rule in (state.effects[state.table].choices if kinds else ())
            ]
        else:
            is_chosen = state.rules.chosen_exchange and not state.rules.no_exchange
            asked = list(exchange_choices(state.ranking)) if is_chosen and state.ranking else []
        for kind in reversed(kinds):
            while asked and asked[-1].kind != kind:
                asked.pop()
            require(asked, f"nothing here asks for the choices {excerpt(kinds)}")
            state.choices = (asked.pop(), *state.choices)
        if state.choices:
            chooser = state.choices[0].seat
            require(
                self.turn in (None, chooser), f"seat {chooser} is to choose, so it has the turn"
            )
            require(
                counts[chooser] or kinds[0] == "name", f"seat {chooser} has no card to {kinds[0]}"
            )
            state.turn = chooser
        offered = pack(_cards("offered", self.offered))
        due = sum(choice.seat == seat for choice in asked) if state.exchanging else 0
        require(
            count(offered) == due,
            f"by these choices {due} cards are picked for the exchange: name them in offered",
        )
        require(contains(state.hands[seat], offered), "offered must be cards of the hand")
        state.offered = tuple(offered * (other == seat) for other in state.seats)


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(f"impossible position: {problem}")


def _between(state: State, owner: int) -> tuple[int, ...]:
    """The seats still in play that come after `owner` and before the turn."""
    around = state.after(owner, state.active)
    return around[: around.index(state.turn)] if state.turn in around else ()


def _likely_owner(state: State, skips: int, passed: Iterable[int]) -> int:
    """The last seat before the turn whose meld could have reached it, if possible one in play."""
    backwards = state.after(state.turn, (1 << len(state.seats)) - 1)[::-1]
    return min(
        backwards,
        key=lambda seat: (
            len({*_between(state, seat)} - {*passed}) < skips,
            not state.active >> seat & 1,
        ),
    )


def _exists(state: State, meld: Move) -> bool:
    """Whether it could have been led, in either order of strength."""
    lead = State(state.rules, state.hands, 0)
    upside_down = lead.copy()
    upside_down.revolution = True
    return not (objection(lead, meld) and objection(upside_down, meld))


def _listed(name: str, values: Any) -> list[Any]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, not {excerpt(values)}")
    return list(values)


def _numbers(name: str, values: object, allowed: range) -> tuple[int, ...]:
    numbers = [whole_number(value) for value in _listed(name, values)]
    if not all(number in allowed for number in numbers):
        raise ValueError(f"{name} must be numbers from 0 to {allowed[-1]}, not {excerpt(values)}")
    return tuple(number for number in numbers if number is not None)


def _seat(name: str, value: object, state: State) -> int:
    if (seat := whole_number(value)) is None or seat not in state.seats:
        raise ValueError(f"{name} must be a seat from 0 to {state.seats[-1]}, not {excerpt(value)}")
    return seat


def _cards(name: str, cards: Cards) -> list[Card]:
    try:
        return [] if isinstance(cards, str) and not cards.strip() else read_cards(cards)
    except ValueError as error:
        raise ValueError(f"in {name}, {error}") from None
