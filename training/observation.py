"""What a seat of the simulator sees, and the hidden cards that only the critic sees."""

from __future__ import annotations

import numpy as np

from daifugo._rules import MAX_SEATS
from daifugo._values.cards import ALL_SUITS, JOKER_RANK, contains, count, stronger_than
from daifugo._values.ranks import run_starts, strength_of, strongest_rank
from daifugo.cpu._master.hand_features import role_of
from daifugo.cpu._master.layout import FEATURES, Layout, put
from daifugo.cpu._master.masks import answers_in, ranks_with
from daifugo.cpu._master.scene import NO_TITLE, NOBODY, Owed, Position, Powers, Rival, Scene
from daifugo.cpu._master.tells import Tells, after_meld, after_pass

from .compiler import Record, compiled
from .opening import NO_EXCHANGE, pairs_in
from .opponent import NO_MOVE
from .rulebook import PASS, cards_of, is_run, low_of
from .simulator import (
    DOWNFALL,
    LASTING_PASS,
    UPRISING,
    conclude,
    hand_on,
    is_choosing,
    next_seat,
    step,
    trick_of,
)

MEMORY = np.dtype(
    [
        ("tells", np.int64, (MAX_SEATS, len(Tells._fields))),
        ("titles", np.int64, (MAX_SEATS,)),
        ("seats", np.int64, (MAX_SEATS,)),  # By slot, for the latest scene.
        ("slots", np.int64, (MAX_SEATS + 1,)),  # By seat, or NOBODY.
    ]
)
"""What the seats remember of a round."""

_UNKNOWN = 1 << 60
"""Stands for the hidden cards of a hand, so that a trial move shows nothing of them."""

_layout = Layout(FEATURES)
_HELD = _layout.block(role=3, strength=14, cards=4)
_SHAPE = _layout.block(role=3, ranks=10, sets=4)
_DUEL = _layout.block(role=3, ahead=5, behind=5)
_RUNS = _layout.block(role=3, runs=3)
_ANSWERS = _layout.block(role=3, answers=3)
_FOULS = _layout.block(role=3, fouls=3, clean=4)
_SHEDS = _layout.block(role=3, shedding=3, others=5)
_IS_SIMPLE = _layout.block(role=3)
CRITIC_FEATURES = _layout.rows


@compiled
def begin_memory(memory: Record, game: Record, book: Record) -> None:
    for seat in range(MAX_SEATS):
        _write_tells(memory, seat, Tells(0, 0, 0, 0, 0))
        memory.titles[seat] = NO_TITLE
    if game.champion != NOBODY and not book.rules & NO_EXCHANGE:
        for pair in range(pairs_in(book)):
            memory.titles[game.ranking[pair]] = pair
            memory.titles[game.ranking[book.seats - 1 - pair]] = NO_TITLE - 1 - pair


@compiled
def remember(memory: Record, game: Record, move: int) -> None:
    """Note a move that is about to be made."""
    if is_choosing(game):
        return
    tells, trick = _read_tells(memory, game.turn), trick_of(game)
    if move == PASS:
        tells = after_pass(tells, trick)
    else:
        tells = after_meld(tells, trick, cards_of(move), low_of(move), is_run(move))
    _write_tells(memory, game.turn, tells)


@compiled
def _read_tells(memory: Record, seat: int) -> Tells:
    cells = memory.tells
    return Tells(cells[seat, 0], cells[seat, 1], cells[seat, 2], cells[seat, 3], cells[seat, 4])


@compiled
def _write_tells(memory: Record, seat: int, tells: Tells) -> None:
    for field, value in enumerate(tells):
        memory.tells[seat, field] = value


@compiled
def scene_of(game: Record, book: Record, memory: Record, seat: int) -> Scene:
    """It also notes the seating in `memory`, for the positions that follow."""
    crowd, other, p = game.active.bit_count() - 1, seat, book.powers
    for slot in range(MAX_SEATS + 1):
        memory.slots[slot] = NOBODY
    for slot in range(crowd + 1):
        memory.seats[slot], memory.slots[other] = other, slot
        other = next_seat(game, other, game.active)
    return Scene(
        book.rules,
        Powers(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11]),
        book.seats,
        book.jokers,
        game.pool - game.hands[seat],
        crowd,
        (
            _rival(game, memory, 1),
            _rival(game, memory, 2),
            _rival(game, memory, 3),
            _rival(game, memory, 4),
            _rival(game, memory, 5),
        ),
        memory.titles[seat],
        memory.slots[game.champion] if book.rules & DOWNFALL else NOBODY,
        memory.slots[game.underdog] if book.rules & UPRISING and not game.finished else NOBODY,
        int(game.fallen != NOBODY),
        game.offenders,
        game.revolution,
        game.table == PASS,
        game.exchanging,
    )


@compiled
def _rival(game: Record, memory: Record, slot: int) -> Rival:
    other = memory.seats[slot]
    cards, given = count(game.hands[other]), game.given[memory.seats[0] * MAX_SEATS + other]
    return Rival(cards, memory.titles[other], given, _read_tells(memory, other))


@compiled
def position_of(trial: Record, book: Record, memory: Record, move: int) -> Position:
    """What a move, or NO_MOVE, leaves to the latest scene's seat. `trial` is a copy to spoil."""
    seat, direction, gift, named = memory.seats[0], trial.direction, 0, 0
    if move != NO_MOVE and trial.gives:
        gift = cards_of(move)
    elif move != NO_MOVE and trial.names and not trial.discards:
        named = ALL_SUITS << 4 * low_of(move)
    unseen = trial.pool - trial.hands[seat] + gift & ~named
    for other in range(MAX_SEATS):
        if other != seat:
            trial.hands[other] = _UNKNOWN
    if trial.exchanging:
        owed = Owed(_owed_in_exchange(trial, book, seat) - (gift != 0), 0, 0)
        trial.hands[seat] -= trial.offered[seat] + gift
        trial.turn = trial.underdog
    else:
        if move != NO_MOVE:
            step(trial, book, move)
        owed = Owed(trial.gives, trial.discards, trial.names)
        if is_choosing(trial):
            conclude(trial, book)
    stops = 0
    if trial.clearing:
        for cell in range(1, book.counters[trial.counters, 0] + 1):
            stops += contains(unseen, cards_of(book.counters[trial.counters, cell]))
        trial.waiting = 0
        hand_on(trial)
    waiting = barred = 0
    for slot in range(trial.active.bit_count()):
        waiting |= (trial.waiting >> memory.seats[slot] & 1) << slot
        barred |= (trial.passed >> memory.seats[slot] & 1) << slot
    trick = trick_of(trial)
    return Position(
        trial.hands[seat],
        unseen,
        trick,
        trick.lock != trial.lock,
        trial.revolution,
        trial.sealed,
        trial.direction != direction,
        memory.slots[trial.turn],
        memory.slots[trial.owner] if trial.table else NOBODY,
        waiting,
        barred if book.rules & LASTING_PASS else 0,
        stops,
        owed,
        gift,
        named,
    )


@compiled
def _owed_in_exchange(game: Record, book: Record, seat: int) -> int:
    if seat == game.turn:
        return int(game.gives)
    return int(pairs_in(book) > 1 and seat == game.ranking[1])


@compiled
def describe_hidden(
    rows: Record, game: Record, memory: Record, powers: Powers, simple_seats: int
) -> None:
    """The other hands, and which of them the weakest-first player holds."""
    own, reverse, trick = game.hands[memory.seats[0]], game.revolution, trick_of(game)
    crowd = game.active.bit_count() - 1
    fouls = powers.fouls_in_revolution if reverse else powers.fouls
    sheds = powers.gives | powers.discards | powers.names
    for slot in range(1, crowd + 1):
        role, hand = role_of(slot, crowd) - 1, game.hands[memory.seats[slot]]
        for rank in range(JOKER_RANK + 1):
            cards = count(hand & ALL_SUITS << 4 * rank)
            if cards:
                put(rows, _HELD, role, strength_of(rank, reverse), cards - 1)
        put(rows, _SHAPE, role, ranks_with(hand, 1), ranks_with(hand, 2))
        ahead = count(own & stronger_than(strongest_rank(hand, reverse), reverse))
        behind = count(hand & stronger_than(strongest_rank(own, reverse), reverse))
        put(rows, _DUEL, role, ahead, behind)
        put(rows, _RUNS, role, run_starts(hand).bit_count())
        if trick.size:
            put(rows, _ANSWERS, role, answers_in(hand, trick))
        if hand & fouls:
            put(rows, _FOULS, role, count(hand & fouls) - 1, ranks_with(hand & ~fouls, 1))
        if hand & sheds:
            put(rows, _SHEDS, role, count(hand & sheds) - 1, ranks_with(hand & ~sheds, 1))
        if simple_seats >> memory.seats[slot] & 1:
            put(rows, _IS_SIMPLE, role)
