"""A compiled round under any rules. The tests hold it to the engine, move for move.

`game` is a ROUND and `book` a RULEBOOK. Groups of seats are bit masks.
"""

from __future__ import annotations

import numpy as np

from daifugo._rules import MAX_SEATS
from daifugo._values.cards import ALL_SUITS, CLUBS, JOKER_RANK, JOKER_SHIFT, count
from daifugo.cpu._master.masks import Trick
from daifugo.cpu._master.scene import NOBODY, rule_bit

from .compiler import Record, compiled
from .opening import choose_for_exchange
from .rulebook import PASS, cards_of, effects_key, is_run, low_of

ROUND = np.dtype(
    [
        *((name, np.int64, (MAX_SEATS,)) for name in ("hands", "offered", "ranking", "places")),
        ("given", np.int64, (MAX_SEATS * MAX_SEATS,)),  # By giver, then receiver.
        ("pool", np.int64),  # The cards that have been neither seen to leave nor named.
        *((name, np.int64) for name in ("turn", "direction", "table", "owner", "lock", "counters")),
        *((name, np.int64) for name in ("active", "waiting", "passed")),
        *((name, np.int64) for name in ("gives", "discards", "names")),
        *((name, np.int64) for name in ("finished", "offenders", "champion", "underdog", "fallen")),
        *((name, np.bool_) for name in ("revolution", "sealed", "jack_back", "number_lock")),
        *((name, np.bool_) for name in ("clearing", "fouling", "exchanging", "must_open")),
    ],
    align=True,
)

_SUIT_LOCK, _PARTIAL_LOCK = rule_bit("suit_lock"), rule_bit("partial_lock")
_NUMBER_LOCK, LASTING_PASS = rule_bit("number_lock"), rule_bit("lasting_pass")
DOWNFALL, UPRISING = rule_bit("downfall"), rule_bit("uprising")


@compiled
def trick_of(game: Record) -> Trick:
    """The table as the features see it, which is empty while a clear waits."""
    table, reverse = game.table, game.revolution != game.jack_back
    if not table or game.clearing:
        return Trick(0, 0, False, 0, False, reverse)
    size = count(cards_of(table))
    lock = game.lock if is_run(table) or game.lock.bit_count() == size else 0
    return Trick(size, low_of(table), is_run(table), lock, game.number_lock, reverse)


@compiled
def next_seat(game: Record, seat: int, among: int) -> int:
    direction: int = game.direction + MAX_SEATS
    seat = (seat + direction) % MAX_SEATS
    while not among >> seat & 1:
        seat = (seat + direction) % MAX_SEATS
    return seat


@compiled
def is_choosing(game: Record) -> bool:
    return bool(game.gives | game.discards | game.names)


@compiled
def is_foul(game: Record, book: Record, meld: int) -> bool:
    if is_choosing(game) or cards_of(meld) != game.hands[game.turn]:
        return False
    effects = book.effects[effects_key(meld)]
    return bool(effects.fouls_in_revolution if game.revolution else effects.fouls)


@compiled
def is_counter(game: Record, book: Record, meld: int) -> bool:
    found = False
    for cell in range(1, book.counters[game.counters, 0] + 1):
        found |= book.counters[game.counters, cell] == meld
    return found


@compiled
def steps_above(game: Record, meld: int) -> int:
    steps = low_of(meld) - low_of(game.table)
    return -steps if game.revolution != game.jack_back else steps


@compiled
def suits_of(meld: int) -> int:
    suits = 0
    for suit in range(4):
        suits |= (meld & CLUBS << suit != 0) << suit
    return suits


@compiled
def step(game: Record, book: Record, move: int) -> None:
    """Make a legal move. The round is over when no seat is active."""
    if game.exchanging:
        choose_for_exchange(game, book, cards_of(move))
    elif not is_choosing(game) and move == PASS:
        game.passed |= 1 << game.turn
        game.waiting &= ~(1 << game.turn)
        hand_on(game)
    else:
        if is_choosing(game):
            _choose(game, move)
        else:
            _play(game, book, move)
        if not game.hands[game.turn]:
            game.gives = game.discards = 0
        if not is_choosing(game):
            conclude(game, book)


@compiled
def _play(game: Record, book: Record, meld: int) -> None:
    effects, countering = book.effects[effects_key(meld)], is_counter(game, book, meld)
    game.fouling = is_foul(game, book, meld)
    game.clearing = countering or effects.clears
    game.counters = 0 if countering else effects.counters
    if game.table and not game.clearing:
        _lock(game, book.rules, meld)
    game.hands[game.turn] -= cards_of(meld)
    game.pool -= cards_of(meld)
    game.table, game.owner, game.waiting, game.must_open = meld, game.turn, 0, False
    if effects.revolts and not game.sealed:
        game.revolution, game.sealed = not game.revolution, effects.seals
    if effects.flips and not game.clearing:
        game.jack_back = not game.jack_back
    if effects.reverses:
        game.direction = -game.direction
    game.gives, game.discards, game.names = effects.gives, effects.discards, effects.names


@compiled
def _lock(game: Record, rules: int, meld: int) -> None:
    suits, beaten = suits_of(meld), suits_of(game.table)
    plain = not cards_of(meld | game.table) >> JOKER_SHIFT and count(cards_of(meld)) < 4
    if (
        rules & _SUIT_LOCK
        and (is_run(meld) or plain)
        and (suits == beaten or rules & _PARTIAL_LOCK)
    ):
        game.lock |= suits & beaten
    if rules & _NUMBER_LOCK and low_of(meld) != JOKER_RANK and steps_above(game, meld) == 1:
        game.number_lock = True


@compiled
def _choose(game: Record, move: int) -> None:
    seat, card = game.turn, cards_of(move)
    game.hands[seat] -= card
    if game.gives:
        receiver = next_seat(game, seat, game.active)
        game.hands[receiver] += card
        game.given[seat * MAX_SEATS + receiver] |= card
        game.gives = game.gives - 1 if card else 0
    elif game.discards:
        game.pool -= card
        game.discards = game.discards - 1 if card else 0
    else:
        spared = ~(ALL_SUITS << 4 * low_of(move))
        game.pool &= spared
        for victim in range(MAX_SEATS):
            game.hands[victim] &= spared
        game.names -= 1


@compiled
def conclude(game: Record, book: Record) -> None:
    """The rest of a play, once its last choice is made."""
    seat = game.turn
    _go_out(game, book)
    if not game.active:
        return
    if not book.rules & LASTING_PASS:
        game.passed = 0
    if game.counters or not game.clearing:
        game.waiting = game.active & ~game.passed & ~(1 << seat)
        for _ in range(book.effects[effects_key(game.table)].skips):
            if game.waiting:
                game.waiting -= 1 << next_seat(game, seat, game.waiting)
    hand_on(game)


@compiled
def hand_on(game: Record) -> None:
    """To the next seat that is waiting, or else clear the table."""
    if game.waiting:
        game.turn = next_seat(game, game.turn, game.waiting)
        return
    owner = game.owner
    game.turn = owner if game.active >> owner & 1 else next_seat(game, owner, game.active)
    game.table = game.lock = game.passed = game.counters = 0
    game.jack_back = game.number_lock = game.clearing = False


@compiled
def _go_out(game: Record, book: Record) -> None:
    for distance in range(MAX_SEATS):
        seat = (game.owner + distance * game.direction + MAX_SEATS) % MAX_SEATS
        if game.hands[seat] or not game.active >> seat & 1:
            continue
        if game.fouling and not distance:
            game.offenders += 1
            _place(game, seat, book.seats - game.offenders)
        elif book.rules & UPRISING and seat == game.underdog and not game.finished:
            for place in range(book.seats - 1, -1, -1):
                _finish(game, game.ranking[place])
        else:
            _finish(game, seat)
            if book.rules & DOWNFALL and game.active >> game.champion & 1:
                game.fallen = game.champion
                game.active -= 1 << game.champion
    game.fouling = False
    if game.active.bit_count() <= 1:
        if game.active:
            _finish(game, game.active.bit_length() - 1)
        if game.fallen != NOBODY:
            game.places[game.fallen] = game.finished


@compiled
def _finish(game: Record, seat: int) -> None:
    if game.active >> seat & 1:
        _place(game, seat, game.finished)
        game.finished += 1


@compiled
def _place(game: Record, seat: int, place: int) -> None:
    game.places[seat] = place
    game.active -= 1 << seat
