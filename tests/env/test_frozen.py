"""Trained policies depend on these numbers. Never change a digest."""

import zlib
from random import Random

import numpy as np
import pytest

from daifugo import Rules
from daifugo.env import MOVES, action_features, env, observe
from tests.engine.helpers import text

MARKS = ("number_lock", "partial_lock", "diamond_start", "omen", "chosen_exchange", "upheaval")
BUSY = Rules.preset("party").replace(rounds_per_set=3, **dict.fromkeys(MARKS, True))


def test_the_actions():
    assert (len(MOVES), zlib.crc32(text(MOVES).encode())) == (8871, 4271317210)
    assert zlib.crc32(action_features().tobytes()) == 2124718007


@pytest.mark.parametrize(
    ("rules", "digest"),
    [
        (Rules(), 3145014028),
        (Rules.preset("party").replace(seats=3, upheaval=True), 191351064),
        (Rules.preset("federation").replace(sets=1), 1245534111),
        (BUSY.replace(seats=5), 2979431042),
        (BUSY.replace(seats=6, tribute_first=True), 3068566007),
    ],
)
def test_every_seats_observations_of_a_match_and_their_bounds(rules, digest):
    game, rng = env(rules), Random(0)
    game.reset(seed=1)
    found = zlib.crc32(game.observation_space("player_0")["observation"].high.tobytes())
    for agent in game.agent_iter():
        for each in game.possible_agents:
            seen, from_the_view = game.observe(each), observe(game.view(each))
            for name in ("observation", "action_mask"):
                assert seen[name].tobytes() == from_the_view[name].tobytes()
                found = zlib.crc32(seen[name].tobytes(), found)
        actions = np.flatnonzero(game.observe(agent)["action_mask"])
        game.step(actions[int(rng.random() * len(actions))] if len(actions) else None)
    assert found == digest
