"""The environment as a learner meets it."""

import copy
import pickle
from itertools import product
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

from daifugo import IllegalMove, Match, Rules, cpu
from daifugo.env import MOVES, _environment, env, to_action, to_move
from tests.arena.players import Lowest
from tests.engine.helpers import EVERYTHING, play_out, random_rules, text
from tests.env.test_encoding import cards_in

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


@pytest.mark.parametrize(
    "opponents",
    [
        Lowest,
        Lowest().choose,
        "tests.arena.players:Lowest",
        [Lowest],
        (Lowest, Lowest(), lambda view: str(Lowest().choose(view))),
        {"a": Lowest, "b": Lowest, "c": Lowest},
    ],
)
def test_opponents_are_whatever_the_arena_takes(opponents):
    games = env(SHORT, opponents=opponents), env(SHORT, opponents=Lowest())
    assert [list(play_episode(game, seed=1)) for game in games] == [["player_0"]] * 2
    assert games[0].match.to_json() == games[1].match.to_json()


def test_a_list_sits_in_order_and_its_objects_are_not_copied():
    class Noting(Lowest):
        def __init__(self):
            self.seats = set()

        def choose(self, view):
            self.seats.add(view.seat)
            return super().choose(view)

    opponents = [Noting() for _ in range(3)]
    play_episode(env(SHORT, opponents=opponents), seed=1)
    assert [each.seats for each in opponents] == [{1}, {2}, {3}]


def test_each_agent_is_told_the_places_once_with_its_reward():
    game, told = env(Rules(rounds_per_set=3, points=(4, 3, 2, 1))), []
    game.reset(seed=1)
    for agent in game.agent_iter():
        seen, reward, is_over, _, info = game.last()
        assert bool(info) == bool(reward)
        if info:
            seat = int(agent[-1])
            assert game.match.rounds[info["round"]].standings[info["places"][seat]] == seat
            assert reward == 4 - info["places"][seat]
            told.append((info["round"], seat))
        game.step(None if is_over else seen["action_mask"].argmax())
    assert sorted(told) == list(product(range(3), range(4)))


def test_the_state_has_every_hand():
    game = env(Rules(seats=5), opponents="easy")
    game.reset(seed=1)
    game.step(game.last()[0]["action_mask"].argmax())
    assert cards_in(game.state()) == [text(game.match.round.hand(seat)) for seat in range(5)]
    assert game.state_space.contains(game.state())


def test_observations_are_the_receivers_to_change():
    game = env()
    game.reset(seed=1)
    before = copy.deepcopy(game.last()[0])
    for numbers in game.last()[0].values():
        numbers[:] = 7
    np.testing.assert_equal(game.last()[0], before)


def test_pettingzoos_checks_of_order_stay():
    game = env()
    assert str(game) == "daifugo_v0"
    for name in ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos"):
        with pytest.raises(AttributeError, match=f"{name} cannot be accessed before reset"):
            getattr(game, name)
    for early in (lambda: game.step(0), lambda: game.observe("player_0"), game.state):
        with pytest.raises(AssertionError, match="reset"):
            early()
    game.reset(seed=1)
    with pytest.raises(AssertionError, match="need to call step"):
        list(game.agent_iter(2))


def test_pettingzoos_wrapper_ends_an_episode_on_an_illegal_action():
    game = TerminateIllegalWrapper(env(), illegal_reward=-1)
    game.reset(seed=1)
    offender, rewards = game.agent_selection, {}
    game.step(to_action("pass"))
    for agent in game.agent_iter():
        rewards[agent] = game.last()[1]
        game.step(None)
    assert rewards == dict.fromkeys(game.possible_agents, 0) | {offender: -1}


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
        ({"opponents": ["easy", "hard"]}, "one opponent or 3, not 2"),
        ({"opponents": 7}, "an opponent is a CPU level, a function"),
        ({"opponents": dict}, "dict is no player"),
        ({"opponents": "tests.arena.players:Nobody"}, "cannot load the player"),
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
