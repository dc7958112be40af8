"""Rounds played by the actor, and the gradients that it and the critic learn from them.

Both predict the chances of finishing above at least one seat, at least two, and so on. Their sum
is the expected result, in places.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from daifugo._rules import MAX_SEATS
from daifugo.cpu._master.features import describe_position, describe_scene
from daifugo.cpu._master.scene import NOBODY

from .compiler import Record, aligned_records, compiled, entry_point
from .legality import MOST_MOVES, list_moves
from .network import (
    START,
    TRACE,
    VALUES,
    add,
    backward,
    clear,
    forward,
    sigmoid,
    spread_over_rows,
    sum_rows,
)
from .observation import MEMORY, begin_memory, describe_hidden, position_of, remember, scene_of
from .opening import deal, open_round, shorten
from .opponent import NO_MOVE, drop_fouls, finishing_move, weakest_move
from .simulator import ROUND, step

SCORE = 0
"""The actor's first output. Output n, of either network, is for finishing above n seats."""
GAME, TRIAL, BLANK = range(3)

_LATER_ROUNDS, _SHORT_ROUNDS = 0.5, 0.3
_AMONG_EQUALS, _AMONG_EQUALS_BY_DEFAULT = 0.75, 0.35
_MIXED_TABLES = 0.1
_FORCED_MOVES_KEPT = 0.15
_EXPLORATION = 0.015
_LEAST_WEIGHT = 0.1
_LAMBDA = 0.65
_CHANCE_WEIGHT = 0.5
_NEGLIGIBLE = 0.003
_ANCHOR = 0.03

DECISION = np.dtype(
    [
        ("seat", np.int64),
        ("sunk", np.int64),  # The seat is sure to finish above so many,
        ("rivals", np.int64),  # and may finish above so many more.
        ("scene", np.int64),  # Its trace. The critic's follows, then one for each move.
        ("moves", np.int64),
        ("chosen", np.int64),
        ("weight", np.float64),  # How much of this choice was the policy's, not exploration's.
    ]
)
TABLE = np.dtype(
    [
        ("memory", MEMORY),
        ("simple_seats", np.int64),
        ("has_start", np.int64),  # Whether the run began from a file's network,
        ("is_anchored", np.int64),  # and whether this round is held to that one.
        ("decisions", np.int64),
        ("traces", np.int64),
        ("returns", np.float64, (MAX_SEATS, MAX_SEATS)),
        ("moves", np.int64, (MOST_MOVES,)),
    ]
)


class Workspace(NamedTuple):
    """All the memory that one worker needs for a round."""

    gradient: int
    """Which record of each network it adds its gradients to."""
    table: Any
    games: Any
    """The GAME, a TRIAL in which to try moves, and a BLANK one."""
    decisions: Any
    traces: Any
    shares: Any
    """For each move's trace, the probability that the policy gives it."""
    starting_shares: Any
    """The same for the starting network, and the moves of one decision."""


def new_workspace(gradient: int, *, has_start: bool = False) -> Workspace:
    traces, table = 16 * MOST_MOVES, aligned_records(TABLE, 1)
    table.has_start[0] = has_start
    return Workspace(
        gradient,
        table,
        aligned_records(ROUND, 3),
        aligned_records(DECISION, 1024),
        aligned_records(TRACE, traces),
        np.zeros(traces),
        np.zeros(MOST_MOVES),
    )


@entry_point
def play_rounds(
    space: Workspace,
    actor: Any,
    critic: Any,
    books: Any,
    draws: Any,
    seed: int,
    temperature: float,
) -> float:
    """Play a round under each rulebook in `draws`, and add up gradients.

    At temperature 0 this is a test instead: seat 0 plays its best in first rounds against
    weakest-first players, and nothing is learnt. Returns how many seats it beat, on average.
    """
    np.random.seed(seed)
    table, game = space.table[0], space.games[GAME]
    learning, beaten = temperature > 0, 0
    for draw in draws:
        book = books[draw]
        space.games[GAME] = space.games[BLANK]
        _set_up(table, game, book, learning)
        for seat in range(book.seats):
            if not table.simple_seats and seat != game.turn:
                _open_decision(space, book, actor, critic, seat, 0, learning)
        while game.active:
            move = _choose(space, book, actor, critic, learning)
            remember(table.memory, game, move)
            step(game, book, move)
        if learning:
            _learn(space, book, actor, critic, temperature)
        beaten += book.seats - 1 - game.places[0]
    return beaten / len(draws)


@compiled
def _set_up(table: Record, game: Record, book: Record, learning: bool) -> None:
    is_short = learning and np.random.random() < _SHORT_ROUNDS
    deal(game, book, learning and not is_short and np.random.random() < _LATER_ROUNDS)
    if is_short:
        shorten(game, book)
    open_round(game, book)
    begin_memory(table.memory, game, book)
    table.decisions = table.traces = 0
    table.is_anchored = table.has_start and book.is_default and not is_short
    table.simple_seats = game.active - 1
    if not learning:
        return
    company = np.random.random() - (_AMONG_EQUALS_BY_DEFAULT if book.is_default else _AMONG_EQUALS)
    if company < 0:
        table.simple_seats = 0
    elif company < _MIXED_TABLES:
        table.simple_seats = 2 + 2 * np.random.randint(game.active // 2 - 1)


@compiled
def _choose(space: Workspace, book: Record, actor: Any, critic: Any, learning: bool) -> int:
    table, game = space.table[0], space.games[GAME]
    list_moves(game, book, table.moves)
    drop_fouls(game, book, table.moves)
    moves, way_out = table.moves[0], finishing_move(game, book, table.moves)
    if way_out != NO_MOVE:
        return way_out
    if table.simple_seats >> game.turn & 1:
        return weakest_move(game, book, table.moves)
    # A forced move leaves nothing to decide, but the coach is asked what to expect there too.
    if moves == 1 and (table.simple_seats or np.random.random() > _FORCED_MOVES_KEPT):
        return int(table.moves[1])
    decision = _open_decision(space, book, actor, critic, game.turn, moves, learning)
    return int(table.moves[1 + decision.chosen])


@compiled
def _open_decision(
    space: Workspace, book: Record, actor: Any, critic: Any, seat: int, moves: int, learning: bool
) -> Record:
    """Score the listed moves and pick one. With none, score the position as it stands."""
    table, game, trial = space.table[0], space.games[GAME], space.games[TRIAL]
    scene = scene_of(game, book, table.memory, seat)
    decision = space.decisions[table.decisions]
    decision.seat, decision.scene, decision.moves = seat, table.traces, max(moves, 1)
    decision.sunk, decision.rivals = game.offenders + (game.fallen != NOBODY), scene.crowd
    decision.chosen, decision.weight = 0, 1.0
    table.decisions += 1
    table.traces += 2 + decision.moves

    known = space.traces[decision.scene]
    known.rows[0] = 0
    describe_scene(known.rows, scene)
    clear(known.first)
    sum_rows(actor[VALUES], known)
    best, is_judged = -math.inf, learning and moves > 1
    # Index -1 is the critic's: it judges the position before the move.
    for index in range(-1 if is_judged else 0, decision.moves):
        space.games[TRIAL] = game
        move = table.moves[1 + index] if moves and index >= 0 else NO_MOVE
        trace = space.traces[decision.scene + 2 + index]
        trace.rows[0] = 0
        clear(trace.first)
        describe_position(trace.rows, scene, position_of(trial, book, table.memory, move))
        if index < 0:
            for cell in range(1, known.rows[0] + 1):
                trace.rows.append(known.rows[cell])
            describe_hidden(trace.rows, game, table.memory, scene.powers, table.simple_seats)
            forward(critic[VALUES], trace)
            continue
        add(trace.first, known.first)
        forward(actor[VALUES], trace)
        if not index or trace.outputs[SCORE] > best:
            best, decision.chosen = trace.outputs[SCORE], index
    if is_judged:
        _sample(space, decision)
    return decision


@compiled
def _sample(space: Workspace, decision: Record) -> None:
    """Replace the best move by a draw from the policy, with a floor under every move."""
    first, moves, shares = decision.scene + 2, decision.moves, space.shares
    best, total = space.traces[first + decision.chosen].outputs[SCORE], 0.0
    for index in range(first, first + moves):
        shares[index] = math.exp(max(space.traces[index].outputs[SCORE] - best, -60.0))
        total += shares[index]
    draw = np.random.random()
    for index in range(first, first + moves):
        shares[index] /= total
        chance = (1 - _EXPLORATION) * shares[index] + _EXPLORATION / moves
        if draw >= 0:
            decision.chosen, decision.weight = index - first, min(shares[index] / chance, 1.0)
        draw -= chance


@compiled
def _learn(space: Workspace, book: Record, actor: Any, critic: Any, temperature: float) -> None:
    """Go back through the round, carrying each seat's λ-return."""
    table, game = space.table[0], space.games[GAME]
    for seat in range(book.seats):
        for above in range(book.seats):
            table.returns[seat, above] = game.places[seat] + above < book.seats
    for number in range(table.decisions - 1, -1, -1):
        decision = space.decisions[number]
        chosen = space.traces[decision.scene + 2 + decision.chosen]
        if not table.simple_seats:
            for above in range(decision.sunk + 1, decision.sunk + 1 + decision.rivals):
                miss = sigmoid(chosen.outputs[above]) - table.returns[decision.seat, above]
                chosen.errors[above] = _CHANCE_WEIGHT * miss
        if decision.moves > 1:
            advantage = _teach_critic(space, critic, decision)
            _teach_policy(space, decision, advantage, temperature)
            if table.is_anchored:
                _anchor(space, actor[START], decision)
        _teach_actor(space, actor, decision)


@compiled
def _teach_critic(space: Workspace, critic: Any, decision: Record) -> float:
    """Returns the advantage of the move made, and moves the seat's return to before it."""
    returns, trace = space.table[0].returns, space.traces[decision.scene + 1]
    advantage = 0.0
    for above in range(decision.sunk + 1, decision.sunk + 1 + decision.rivals):
        expected = sigmoid(trace.outputs[above])
        surprise = returns[decision.seat, above] - expected
        advantage += surprise
        trace.errors[above] = -decision.weight * surprise
        returns[decision.seat, above] = expected + _LAMBDA * decision.weight * surprise
    backward(critic[VALUES], critic[space.gradient], trace)
    return advantage


@compiled
def _teach_policy(space: Workspace, decision: Record, advantage: float, temperature: float) -> None:
    """The policy gradient with an entropy bonus.

    At its fixed point a move's score is its advantage over the temperature. The least weight
    holds even the moves that only exploration tries to that, so none is written off for good.
    """
    first = decision.scene + 2
    usual = 0.0
    for index in range(first, first + decision.moves):
        usual += space.shares[index] * space.traces[index].outputs[SCORE]
    chosen = space.traces[first + decision.chosen]
    push = advantage - temperature * (chosen.outputs[SCORE] - usual)
    push *= max(decision.weight, _LEAST_WEIGHT)
    kept = 0.0
    for index in range(first, first + decision.moves):
        if space.shares[index] > _NEGLIGIBLE:
            space.traces[index].errors[SCORE] = push * space.shares[index]
            kept += space.shares[index]
    chosen.errors[SCORE] -= push * kept


@compiled
def _anchor(space: Workspace, start: Record, decision: Record) -> None:
    """Draw the policy towards the starting one, so that the other tables do not wear it away."""
    scene, spare = space.traces[decision.scene], space.traces[decision.scene + 1]
    first, shares, total = decision.scene + 2, space.starting_shares, 0.0
    clear(scene.first)
    sum_rows(start, scene)
    for index in range(decision.moves):
        space.traces[decision.scene + 1] = space.traces[first + index]
        clear(spare.first)
        add(spare.first, scene.first)
        forward(start, spare)
        shares[index] = math.exp(np.float64(spare.outputs[SCORE]))
        total += shares[index]
    kept = 0.0
    for index in range(decision.moves):
        gap = space.shares[first + index] - shares[index] / total
        if abs(gap) > _NEGLIGIBLE:
            space.traces[first + index].errors[SCORE] += _ANCHOR * gap
            kept += gap
    space.traces[first + decision.chosen].errors[SCORE] -= _ANCHOR * kept


@compiled
def _teach_actor(space: Workspace, actor: Any, decision: Record) -> None:
    scene, gradient = space.traces[decision.scene], actor[space.gradient]
    clear(scene.first)
    for index in range(decision.moves):
        trace = space.traces[decision.scene + 2 + index]
        if index == decision.chosen or trace.errors[SCORE]:
            backward(actor[VALUES], gradient, trace)
            add(scene.first, trace.first)
    spread_over_rows(gradient, scene)
