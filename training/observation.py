"""What a seat of the simulator sees, and the hidden cards that only the critic sees."""

from __future__ import annotations

import numpy as np

from daifugo._values.cards import ALL_SUITS, JOKER_RANK, count, stronger_than
from daifugo.cpu._master.features import DOWNFALL, FEATURES, NOBODY, Position, Rival, Scene
from daifugo.cpu._master.masks import (
    answers_in,
    ranks_with,
    run_starts,
    strength_of,
    strongest_rank,
)
from daifugo.cpu._master.tells import Tells, after_meld, after_pass

from .compiler import Record, compiled
from .simulator import PASS, cards_of, exchange, is_run, low_of, next_seat, trick_of

MEMORY = np.dtype(
    [
        ("tells", np.int64, (4, len(Tells._fields))),
        ("titles", np.int64, (4,)),
        ("given", np.int64, (4, 4)),  # By giver, then receiver.
    ]
)
"""What the seats remember of a round."""

_HELD = 0
_SHAPE = _HELD + 14 * 4
_DUEL = _SHAPE + 10 * 4
_RUNS = _DUEL + 5 * 5
_ANSWERS = _RUNS + 3
_IS_SIMPLE = _ANSWERS + 3
_PER_RIVAL = _IS_SIMPLE + 1
CRITIC_FEATURES = FEATURES + 3 * _PER_RIVAL


@compiled
def forget(memory: Record) -> None:
    for seat in range(4):
        _write_tells(memory, seat, Tells(0, 0, 0, 0, 0))
        memory.titles[seat] = NOBODY
        for other in range(4):
            memory.given[seat, other] = 0


@compiled
def begin_later_round(game: Record, memory: Record, ranking: tuple[int, int, int, int]) -> None:
    """Turn a fresh deal into the round after one with these standings."""
    for place in range(4):
        memory.titles[ranking[place]] = place
    for place in range(2):
        rich, poor = ranking[place], ranking[3 - place]
        memory.given[rich, poor], memory.given[poor, rich] = exchange(game, rich, poor, 2 - place)
    game.champion = ranking[0]
    game.turn = game.owner = ranking[3]


@compiled
def remember(memory: Record, game: Record, move: int) -> None:
    """Note a move that is about to be made."""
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
def seating_of(game: Record, seat: int) -> tuple[int, int, int, int]:
    """The seat in each slot, and NOBODY in the empty ones."""
    rivals = game.active.bit_count() - 1
    first = next_seat(game, seat, game.active)
    second = next_seat(game, first, game.active) if rivals > 1 else NOBODY
    third = next_seat(game, second, game.active) if rivals > 2 else NOBODY
    return seat, first, second, third


@compiled
def _slot(seating: tuple[int, int, int, int], seat: int) -> int:
    for slot in range(4):
        if seating[slot] == seat != NOBODY:
            return slot
    return NOBODY


@compiled
def scene_of(game: Record, memory: Record, seating: tuple[int, int, int, int]) -> Scene:
    seat, hands = seating[0], game.hands
    return Scene(
        game.rules,
        hands[0] + hands[1] + hands[2] + hands[3] - hands[seat],
        (
            _rival(game, memory, seat, seating[1]),
            _rival(game, memory, seat, seating[2]),
            _rival(game, memory, seat, seating[3]),
        ),
        memory.titles[seat],
        _slot(seating, game.champion) if game.rules & DOWNFALL else NOBODY,
        game.finished,
        game.revolution,
        game.table == PASS,
    )


@compiled
def _rival(game: Record, memory: Record, seat: int, other: int) -> Rival:
    if other == NOBODY:
        return Rival(0, NOBODY, 0, Tells(0, 0, 0, 0, 0))
    cards, given = count(game.hands[other]), memory.given[seat, other]
    return Rival(cards, memory.titles[other], given, _read_tells(memory, other))


@compiled
def position_of(game: Record, seating: tuple[int, int, int, int], direction: int) -> Position:
    """`seating` and `direction` date from before the move."""
    waiting = 0
    for slot in range(4):
        waiting |= (game.waiting >> seating[slot] & 1) << slot
    return Position(
        game.hands[seating[0]],
        trick_of(game),
        game.revolution,
        game.direction != direction,
        _slot(seating, game.turn),
        _slot(seating, game.owner) if game.table else NOBODY,
        waiting,
    )


@compiled
def describe_hidden(
    rows: Record, game: Record, seating: tuple[int, int, int, int], simple_seats: int
) -> None:
    """The other hands, and which of them the weakest-first player holds."""
    own, reverse, trick = game.hands[seating[0]], game.revolution, trick_of(game)
    for slot in range(1, game.active.bit_count()):
        first, hand = FEATURES + (slot - 1) * _PER_RIVAL, game.hands[seating[slot]]
        for rank in range(JOKER_RANK + 1):
            cards = count(hand & ALL_SUITS << 4 * rank)
            if cards:
                rows.append(first + _HELD + strength_of(rank, reverse) * 4 + cards - 1)
        rows.append(first + _SHAPE + min(ranks_with(hand, 1), 9) * 4 + min(ranks_with(hand, 2), 3))
        ahead = count(own & stronger_than(strongest_rank(hand, reverse), reverse))
        behind = count(hand & stronger_than(strongest_rank(own, reverse), reverse))
        rows.append(first + _DUEL + min(ahead, 4) * 5 + min(behind, 4))
        rows.append(first + _RUNS + min(run_starts(hand).bit_count(), 2))
        if trick.size:
            rows.append(first + _ANSWERS + min(answers_in(hand, trick), 2))
        if simple_seats >> seating[slot] & 1:
            rows.append(first + _IS_SIMPLE)
