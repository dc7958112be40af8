"""One step of a round, unchecked. `_play` and `_conclude` show the order of resolution."""

from __future__ import annotations

from .._values.cards import CLUBS, JOKER_RANK, unpack
from .._values.events import Event
from .._values.moves import PASS, Move, jokers_in
from .choices import ask, choose_after_play
from .legality import cannot_finish, steps_above
from .opening import choose_for_exchange
from .seating import ANY_SEAT, seats_in
from .state import State

_PASSES = [Event("pass", seat) for seat in ANY_SEAT]
_CLEARS = [Event("clear", seat) for seat in ANY_SEAT]


def step(state: State, move: Move, clears: bool = True) -> list[Event]:
    """Make a legal move in place. Unless it `clears`, a trick that it ends waits for `clear`."""
    events: list[Event] = []
    if not state.choices:
        if move is PASS:
            state.passed |= 1 << state.turn
            state.waiting = state.waiting[1:]
            events.append(_PASSES[state.turn])
        else:
            _play(state, move, events)
    elif state.table is None:
        choose_for_exchange(state, move, events)
    else:
        choose_after_play(state, move, events)
        if not state.choices:
            _conclude(state, state.effects[state.table].skips, events)
    if state.waiting:
        state.turn = state.waiting[0]
    elif clears and is_trick_over(state):
        events.append(clear(state))
    return events


def is_trick_over(state: State) -> bool:
    return not (state.table is None or state.waiting or state.choices or state.is_over)


def clear(state: State) -> Event:
    owner, rule = state.owner, state.clearing
    if not state.active >> owner & 1:
        owner = state.owner = state.after(owner, state.active)[0]
    state.turn = owner
    state.table = state.clearing = None
    state.passed = state.suit_lock = 0
    state.jack_back = state.number_lock = state.has_counters = False
    return Event("clear", owner, rule=rule) if rule else _CLEARS[owner]


def stepped(state: State, move: Move) -> State:
    """The position after a legal move. `state` is unchanged."""
    state = state.copy()
    step(state, move)
    return state


def _play(state: State, meld: Move, events: list[Event]) -> None:
    seat, beaten, effects = state.turn, state.table, state.effects[meld]
    state.fouling = meld.bits == state.hands[seat] and cannot_finish(state, meld)
    countering = state.counters.get(meld) if state.has_counters else None
    state.clearing = countering or effects.cleared_by
    state.has_counters = bool(effects.counters) and not countering
    state.hands[seat] -= meld.bits
    state.played += meld.bits
    state.table, state.owner, state.waiting = meld, seat, ()
    state.must_open = False
    events.append(Event("play", seat, meld))

    # Locks and 11バック end with the trick, so a meld that clears it starts neither.
    if beaten and not state.clearing:
        _lock(state, meld, beaten, events)
    if effects.revolts and not state.is_sealed:
        state.revolution, state.is_sealed = not state.revolution, effects.seals
        events.append(Event("revolution" if state.revolution else "counter_revolution", seat))
    if effects.flips and not state.clearing:
        state.jack_back = not state.jack_back
        events.append(Event("jack_back", seat))
    if effects.reverses:
        state.direction = -state.direction
        events.append(Event("reverse", seat))
    if effects.choices:
        ask(state, effects.choices)
    if not state.choices:
        _conclude(state, effects.skips, events)


def _conclude(state: State, skips: int, events: list[Event]) -> None:
    """The rest of a play, once its last choice is made."""
    if 0 in state.hands:
        _go_out(state, events)
        if state.is_over:
            return
    if not state.rules.lasting_pass:
        state.passed = 0
    if state.clearing and not state.has_counters:
        return
    waiting = state.after(state.owner, state.active & ~state.passed)
    if skips:
        events += [Event("skip", seat) for seat in waiting[:skips]]
    state.waiting = waiting[skips:]


def _lock(state: State, meld: Move, beaten: Move, events: list[Event]) -> None:
    rules = state.rules
    if rules.suit_lock and (shared := meld.suit_bits & beaten.suit_bits) & ~state.suit_lock:
        is_whole = meld.suit_bits == beaten.suit_bits
        if (is_whole or rules.partial_lock) and _may_lock(meld, beaten):
            state.suit_lock |= shared
            event = Event("suit_lock", state.turn, meld)
            if not is_whole:
                cards = tuple(unpack(meld.bits & state.suit_lock * CLUBS))
                event = event._replace(cards=cards, rule="partial_lock")
            events.append(event)
    if rules.number_lock and not state.number_lock and _is_one_step(state, meld, beaten):
        state.number_lock = True
        events.append(Event("number_lock", state.turn, meld))


def _may_lock(meld: Move, beaten: Move) -> bool:
    return meld.kind == "run" or not (meld.size >= 4 or jokers_in(meld) or jokers_in(beaten))


def _is_one_step(state: State, meld: Move, beaten: Move) -> bool:
    return meld.low != JOKER_RANK and steps_above(state, meld, beaten) == 1


def _go_out(state: State, events: list[Event]) -> None:
    player = state.owner
    for seat in (player, *state.after(player, state.active)):
        # The second test is for a seat that 都落ち or 下剋上 placed earlier in this loop.
        if state.hands[seat] or not state.active >> seat & 1:
            continue
        if seat == player and state.fouling:
            _sink(state, Event("foul", seat), events)
            continue
        state.active ^= 1 << seat
        state.finished += (seat,)
        events.append(Event("out", seat))
        if state.rules.uprising and state.ranking[-1:] == state.finished:
            state.finished = tuple(s for s in reversed(state.ranking) if s not in state.sunk)
            state.active = 0
            events.append(Event("uprising", seat))
        champion = state.champion
        if state.rules.downfall and champion is not None and state.active >> champion & 1:
            _sink(state, Event("downfall", champion), events)
    state.fouling = False
    if state.active.bit_count() <= 1:
        state.finished += seats_in(state.active)
        state.active = 0
        state.is_over = True
        events.append(Event("round_over", state.finished[0]))


def _sink(state: State, event: Event, events: list[Event]) -> None:
    """Place a seat at the bottom: above earlier offenders, but below a fallen 大富豪."""
    state.active ^= 1 << event.seat
    above = int(state.has_fallen)
    state.sunk = (*state.sunk[:above], event.seat, *state.sunk[above:])
    state.has_fallen |= event.kind == "downfall"
    events.append(event)
