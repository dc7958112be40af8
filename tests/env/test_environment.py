"""The environment as a learner meets it."""

import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from daifugo import IllegalMove, Match, Rules, cpu
from daifugo.env import MOVES, _environment, env, to_action, to_move
from tests.arena.players import Lowest
from tests.engine.helpers import EVERYTHING, play_out, random_rules

SHORT = Rules(rounds_per_set=2)
each_table = pytest.mark.parametrize(
    "options",
    [
        {"rules": SHORT},
        {"rules": EVERYTHING.replace(seats=6, rounds_per_set=2, no_exchange=False)},
        {"rules": SHORT.replace(seats=3), "opponents": "easy"},
    ],
    ids=["standard", "everything", "opponents"],
)


def play_episode(game, seed):
    """Each agent's total reward, under random moves."""
    game.reset(seed=seed)
    rng, totals = Random(0), dict.fromkeys(game.agents, 0)
    for agent in game.agent_iter():
        seen, reward, is_over, _, _ = game.last()
        totals[agent] += reward
        actions = np.flatnonzero(seen["action_mask"])
        assert game.observation_space(agent).contains(seen)
        assert [to_move(action) for action in actions] == game.match.round.legal_moves()
        game.step(None if is_over else rng.choice(actions))
    return totals


@each_table
@pytest.mark.filterwarnings("error::UserWarning", "ignore:Action mask numpy array is all zeros")
def test_it_passes_pettingzoos_own_tests(options):
    api_test(env(**options))
    seed_test(lambda: env(**options))


def test_it_passes_pettingzoos_test_of_rendering(capsys):
    render_test(env)
    assert "Round 1 of 5: empty table" in capsys.readouterr().out


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_rewards_add_up_to_the_scores_under_any_rules(seats):
    format_ = {"rounds_per_set": 2, "sets": 1, "bonus": 3}
    exchange = {"chosen_exchange": True, "no_exchange": False}
    game = env(random_rules(Random(seats), seats).replace(**format_, **exchange))
    assert list(play_episode(game, seed=seats).values()) == game.match.scores
    assert game.match.is_over
    assert game.match.round.moves[0].kind == "give"


def test_a_seed_fixes_its_episode_and_those_after_it():
    def records(seed):
        game = env(Rules(rounds_per_set=1), opponents="easy")
        return [play_episode(game, each) and game.match.to_json() for each in (seed, None, None)]

    first = records(5)
    assert first == records(5)
    assert len({*first, *records(6)}) == 6
    assert Match.from_json(first[0]).deals == Match(Rules(rounds_per_set=1), seed=5).deals


def test_opponents_play_their_own_seats():
    game = env(SHORT, opponents={0: "normal", 2: Lowest()})
    totals = play_episode(game, seed=1)
    assert totals == {"player_1": game.match.scores[1], "player_3": game.match.scores[3]}
    players = {0: cpu.create("normal"), 2: Lowest()}
    replay = game.match.round.rewound()
    for move in game.match.round.moves:
        if replay.turn in players:
            assert move is players[replay.turn].choose(replay.view(replay.turn))
        replay.play(move)


def test_an_episode_without_a_move_for_any_agent_is_dealt_again(monkeypatch):
    matches = [play_out(Match(SHORT, seed=1)), Match(SHORT, seed=2)]
    monkeypatch.setattr(_environment, "Match", lambda *_: matches.pop(0))
    game = env(SHORT, opponents="easy")
    game.reset()
    assert game.last()[0]["action_mask"].any()


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (to_action("pass"), IllegalMove, r"action \d+ is illegal for player_\d: the leader must"),
        (to_action("name K"), IllegalMove, "nothing is to be chosen now"),
        *((bad, ValueError, "a whole number from 0") for bad in (-1, len(MOVES), None, 1.0, "D3")),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, error, cause):
    game = env()
    game.reset(seed=1)
    before = game.match.to_json(), game.agent_selection, game.last(observe=False)
    with pytest.raises(error, match=cause):
        game.step(action)
    assert (game.match.to_json(), game.agent_selection, game.last(observe=False)) == before
    game.step(to_action("D3"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "party"}, "rules must be a Rules"),
        ({"render_mode": "rgb_array"}, "render_mode must be"),
        ({"opponents": "expert"}, "unknown CPU level"),
        ({"opponents": ["easy"]}, "a CPU level or an object with choose"),
        ({"opponents": Lowest}, "a CPU level or an object with choose"),
        ({"opponents": {4: "easy"}}, "seats 0 to 3, not 4"),
        ({"opponents": dict.fromkeys(range(4), "easy")}, "leave a seat"),
    ],
)
def test_bad_arguments_name_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        env(**options)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself(clone):
    game = env(opponents="easy")
    game.reset(seed=1)
    before, twin = game.render(), clone(game)
    action = game.last()[0]["action_mask"].argmax()
    twin.step(action)
    assert game.render() == before != twin.render()
    game.step(action)
    assert game.render() == twin.render()
