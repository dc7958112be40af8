"""The compiled simulator against the real engine: same moves, same outcomes, same features."""

import numpy as np
import pytest

from daifugo import Round, Rules, cpu
from daifugo._engine.dealing import generator, pick, shuffled
from daifugo._engine.resolution import stepped
from daifugo._values.cards import count
from daifugo._values.moves import PASS
from daifugo.cpu._master.features import BASE_RULES, describe_position, describe_scene
from daifugo.cpu._master.perception import Perception

pytest.importorskip("numba", reason="numba has no wheel for Intel Macs")

from training import observation, opponent, simulator
from training.compiler import entry_point
from training.selfplay import new_workspace, seed_simulator


@entry_point
def start(space, rules):
    simulator.deal(space.games[0], rules)
    observation.forget(space.table[0].memory)


@entry_point
def exchange(space, ranking):
    observation.begin_later_round(space.games[0], space.table[0].memory, ranking)


@entry_point
def list_moves(space):
    return simulator.list_moves(space.games[0], space.table[0].moves)


@entry_point
def normal_move(space):
    game, moves = space.games[0], space.table[0].moves
    return opponent.finishing_move(game, moves) or opponent.weakest_move(game, moves)


@entry_point
def describe_and_play(space, move):
    game, memory, rows = space.games[0], space.table[0].memory, space.traces[0].rows
    seating, direction = observation.seating_of(game, game.turn), game.direction
    scene = observation.scene_of(game, memory, seating)
    observation.remember(memory, game, move)
    simulator.step(game, move)
    rows[0] = 0
    if game.hands[seating[0]]:
        describe_scene(rows, scene)
        describe_position(rows, scene, observation.position_of(game, seating, direction))


def encoded(move):
    if move is PASS:
        return simulator.PASS
    flag = simulator.RUN_FLAG if move.kind == "run" else 0
    return move.bits | move.low << simulator.RANK_SHIFT | flag


def engine_rows(game, move):
    perception, after, rows = Perception(game.view(game.turn)), stepped(game.state, move), []
    if after.hands[game.turn]:
        describe_scene(rows, perception.scene)
        describe_position(rows, perception.scene, perception.position(after))
    return rows


def listed(cells):
    return cells[1 : cells[0] + 1].tolist()


def twin_round(space, seed):
    """Deal in the simulator, and return the same round in the engine."""
    rng = generator("twin", seed)
    bits = pick(range(1 << len(BASE_RULES)), rng)
    rules = Rules(**{name: bool(bits >> bit & 1) for bit, name in enumerate(BASE_RULES)})
    seed_simulator(seed)
    start(space, bits)
    hands = tuple(space.games.hands[0].tolist())
    ranking = tuple(shuffled(range(4), rng)) if seed % 2 else ()
    if ranking:
        exchange(space, ranking)
    return Round.from_deal(rules, hands, ranking)


@pytest.fixture(scope="module")
def space():
    return new_workspace()


def test_the_simulator_follows_the_engine_move_for_move(space):
    normal, seen = cpu.create("normal"), set()
    for seed in range(150):
        game, rng = twin_round(space, seed), generator("moves", seed)
        while not game.is_over:
            moves = game.legal_moves()
            list_moves(space)
            assert space.games.turn[0] == game.turn
            assert sorted(listed(space.table.moves[0])) == sorted(map(encoded, moves))
            assert normal_move(space) == encoded(normal.choose(game.view(game.turn)))
            move = pick(moves, rng)
            describe_and_play(space, encoded(move))
            assert listed(space.traces.rows[0]) == engine_rows(game, move)
            seen |= {event.rule or event.kind for event in game.play(move)}
        assert space.games.active[0] == 0
        assert np.argsort(space.games.places[0]).tolist() == game.standings
    effects = {"eight_cut", "revolution", "suit_lock", "jack_back", "skip", "reverse"}
    assert seen >= effects | {"spade_three", "downfall"}


def test_the_simulator_deals_the_whole_deck_evenly(space):
    seed_simulator(0)
    sizes, first_cards = np.zeros(4), np.zeros(4)
    for _ in range(2000):
        start(space, 0)
        hands = space.games.hands[0].tolist()
        assert sorted(map(count, hands)) == [13, 13, 14, 14]
        assert count(sum(hands)) == 54
        sizes += list(map(count, hands))
        first_cards += [hand & 1 for hand in hands]
    assert sizes / 2000 == pytest.approx([13.5] * 4, abs=0.05)
    assert first_cards / 2000 == pytest.approx([0.25] * 4, abs=0.04)
