"""Rounds played by the actor, and the gradients that it and the critic learn from them.

Both predict three chances: of finishing first, in the top two, and in the top three. Their sum is
the expected points on the 3-2-1-0 scale.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from daifugo.cpu._master.features import (
    BASE_RULES,
    EIGHT_CUT,
    REVOLUTION,
    RUNS,
    SUIT_LOCK,
    describe_position,
    describe_scene,
)

from .compiler import Record, compiled, entry_point
from .network import (
    GRADIENT,
    TRACE,
    VALUES,
    backward,
    forward,
    sigmoid,
    spread_over_rows,
    sum_rows,
)
from .observation import (
    MEMORY,
    begin_later_round,
    describe_hidden,
    forget,
    position_of,
    remember,
    scene_of,
    seating_of,
)
from .opponent import finishing_move, weakest_move
from .simulator import MOST_MOVES, PASS, ROUND, deal, list_moves, step
from .vectors import add_scaled, aligned_records, zeros_like

DEFAULT_RULES = EIGHT_CUT | REVOLUTION | SUIT_LOCK | RUNS
EVERY_SEAT = 0b1111

# The actor's outputs. The wheel gets the score and the chances among equals.
SCORE, CHANCES_AMONG_EQUALS, CHANCES_OTHERWISE = 0, 1, 4

_RULE_SETS = 1 << len(BASE_RULES)
_OTHER_RULES = 0.35
_LATER_ROUNDS = 0.35
_AMONG_EQUALS = 0.25
_MIXED_TABLES = 0.1
_FORCED_MOVES_KEPT = 0.15
_EXPLORATION = 0.015
_LEAST_WEIGHT = 0.1
_LAMBDA = 0.65
_CHANCE_WEIGHT = 0.5
_NEGLIGIBLE = 0.003

DECISION = np.dtype(
    [
        ("seat", np.int64),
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
        ("decisions", np.int64),
        ("traces", np.int64),
        ("returns", np.float64, (4, 3)),
        ("moves", np.int64, (MOST_MOVES,)),
    ]
)


class Workspace(NamedTuple):
    """All the memory that a round needs."""

    table: Any
    games: Any
    """The round, and a copy in which to try moves."""
    decisions: Any
    traces: Any
    shares: Any
    """For each move's trace, the probability that the policy gives it."""


def new_workspace() -> Workspace:
    traces = 16 * MOST_MOVES
    return Workspace(
        aligned_records(TABLE, 1),
        aligned_records(ROUND, 2),
        aligned_records(DECISION, 512),
        aligned_records(TRACE, traces),
        np.zeros(traces),
    )


@entry_point
def seed_simulator(seed: int) -> None:
    np.random.seed(seed)


@entry_point
def play_rounds(
    space: Workspace, actor: Any, critic: Any, rounds: int, temperature: float
) -> float:
    """Play, and add up gradients. Returns seat 0's mean points.

    At temperature 0 this is a test instead: seat 0 plays its best against three weakest-first
    players under the default rules, and nothing is learnt.
    """
    table, game = space.table[0], space.games[0]
    learning, points = temperature > 0, 0
    for _ in range(rounds):
        _set_up(table, game, learning)
        for seat in range(4):
            if not table.simple_seats and seat != game.turn:
                _open_decision(space, actor, seat, 0)
        while game.active:
            move = _choose(space, actor, critic, learning)
            remember(table.memory, game, move)
            step(game, move)
        if learning:
            _learn(space, actor, critic, temperature)
        points += 3 - game.places[0]
    return points / rounds


@compiled
def _set_up(table: Record, game: Record, learning: bool) -> None:
    other_rules = learning and np.random.random() < _OTHER_RULES
    deal(game, np.random.randint(_RULE_SETS) if other_rules else DEFAULT_RULES)
    forget(table.memory)
    table.decisions = table.traces = 0
    table.simple_seats = EVERY_SEAT - 1
    if not learning:
        return
    company = np.random.random()
    if company < _AMONG_EQUALS:
        table.simple_seats = 0
    elif company < _AMONG_EQUALS + _MIXED_TABLES:
        table.simple_seats = 2 * np.random.randint(1, 7)
    if np.random.random() < _LATER_ROUNDS:
        first = np.random.randint(4)
        second = first + np.random.randint(1, 4) & 3
        third = first
        while third in (first, second):
            third = np.random.randint(4)
        begin_later_round(game, table.memory, (first, second, third, 6 - first - second - third))


@compiled
def _choose(space: Workspace, actor: Any, critic: Any, learning: bool) -> int:
    table, game = space.table[0], space.games[0]
    moves = list_moves(game, table.moves)
    way_out = finishing_move(game, table.moves)
    if way_out != PASS:
        return way_out
    if table.simple_seats >> game.turn & 1:
        return weakest_move(game, table.moves)
    if moves == 1:
        # Nothing to decide, but the coach is asked for the points to expect here too.
        if not table.simple_seats and np.random.random() < _FORCED_MOVES_KEPT:
            _open_decision(space, actor, game.turn, moves)
        return int(table.moves[1])
    decision = _open_decision(space, actor, game.turn, moves)
    if learning:
        _criticise(space, critic, decision)
        _sample(space, decision)
    return int(table.moves[1 + decision.chosen])


@compiled
def _open_decision(space: Workspace, actor: Any, seat: int, moves: int) -> Record:
    """Score the listed moves and pick the best. With none, score the position as it stands."""
    table, game, trial = space.table[0], space.games[0], space.games[1]
    decision = space.decisions[table.decisions]
    decision.seat, decision.scene, decision.moves = seat, table.traces, max(moves, 1)
    decision.chosen, decision.weight = 0, 1.0
    table.decisions += 1
    table.traces += 2 + decision.moves

    seating = seating_of(game, seat)
    scene = scene_of(game, table.memory, seating)
    trace = space.traces[decision.scene]
    trace.rows[0] = 0
    describe_scene(trace.rows, scene)
    shared = sum_rows(actor[VALUES], trace, zeros_like(trace.first))
    best = -math.inf
    for index in range(decision.moves):
        space.games[1] = game
        if moves:
            step(trial, table.moves[1 + index])
        trace = space.traces[decision.scene + 2 + index]
        trace.rows[0] = 0
        describe_position(trace.rows, scene, position_of(trial, seating, game.direction))
        forward(actor[VALUES], trace, shared)
        if not index or trace.outputs[SCORE] > best:
            best, decision.chosen = trace.outputs[SCORE], index
    return decision


@compiled
def _criticise(space: Workspace, critic: Any, decision: Record) -> None:
    table, game = space.table[0], space.games[0]
    seating = seating_of(game, decision.seat)
    trace, known = space.traces[decision.scene + 1], space.traces[decision.scene]
    for cell in range(known.rows[0] + 1):
        trace.rows[cell] = known.rows[cell]
    scene = scene_of(game, table.memory, seating)
    describe_position(trace.rows, scene, position_of(game, seating, game.direction))
    describe_hidden(trace.rows, game, seating, table.simple_seats)
    forward(critic[VALUES], trace, zeros_like(trace.first))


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
def _learn(space: Workspace, actor: Any, critic: Any, temperature: float) -> None:
    """Go back through the round, carrying each seat's λ-return."""
    table, game = space.table[0], space.games[0]
    for seat in range(4):
        for place in range(3):
            table.returns[seat, place] = game.places[seat] <= place
    head = CHANCES_OTHERWISE if table.simple_seats else CHANCES_AMONG_EQUALS
    for number in range(table.decisions - 1, -1, -1):
        decision = space.decisions[number]
        chosen = space.traces[decision.scene + 2 + decision.chosen]
        for place in range(3):
            miss = sigmoid(chosen.outputs[head + place]) - table.returns[decision.seat, place]
            chosen.errors[head + place] = _CHANCE_WEIGHT * miss
        if decision.moves > 1:
            advantage = _teach_critic(space, critic, decision)
            _teach_policy(space, decision, advantage, temperature)
        _teach_actor(space, actor, decision)


@compiled
def _teach_critic(space: Workspace, critic: Any, decision: Record) -> float:
    """Returns the advantage of the move made, and moves the seat's return to before it."""
    returns, trace = space.table[0].returns, space.traces[decision.scene + 1]
    advantage = 0.0
    for place in range(3):
        expected = sigmoid(trace.outputs[place])
        surprise = returns[decision.seat, place] - expected
        advantage += surprise
        trace.errors[place] = -decision.weight * surprise
        returns[decision.seat, place] = expected + _LAMBDA * decision.weight * surprise
    backward(critic, trace)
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
def _teach_actor(space: Workspace, actor: Any, decision: Record) -> None:
    scene = space.traces[decision.scene]
    shared = zeros_like(scene.first)
    for index in range(decision.moves):
        trace = space.traces[decision.scene + 2 + index]
        if index == decision.chosen or trace.errors[SCORE]:
            shared = add_scaled(shared, backward(actor, trace), 1.0)
    spread_over_rows(actor[GRADIENT], scene, shared)
