"""One agent against CPUs, as Gymnasium's tools and learners meet it."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from daifugo import IllegalMove, Match, Rules
from daifugo.env import env, observe, to_action

ID = "daifugo.env:Daifugo-v0"
SHORT = Rules(rounds_per_set=2)
ILLEGAL = to_action("name K")


@pytest.mark.parametrize(
    "options",
    [
        {"opponents": "normal"},
        {"rules": Rules.preset("party").replace(seats=6), "opponents": "easy"},
    ],
)
@pytest.mark.filterwarnings("error", "ignore:an illegal action")  # The checker ignores the mask.
def test_it_passes_gymnasiums_checker(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def test_it_plays_the_episode_of_pettingzoos_environment():
    options = {"rules": SHORT, "opponents": {0: "easy", 1: "normal", 3: "easy"}}
    game, twin = gymnasium.make(ID, **options), env(**options)
    (seen, info), is_over, total, places = game.reset(seed=1), False, 0, []
    twin.reset(seed=1)
    while not is_over:
        mask = game.unwrapped.action_masks()
        np.testing.assert_equal({"observation": seen, "action_mask": mask}, twin.last()[0])
        np.testing.assert_equal(seen, observe(game.unwrapped.view())["observation"])
        np.testing.assert_equal((info["action_mask"], game.unwrapped.state()), (mask, twin.state()))
        twin.step(mask.argmax())
        seen, reward, is_over, is_cut, info = game.step(mask.argmax())
        total += reward
        places += [info["places"]] if "places" in info else []
    match = game.unwrapped.match
    assert (total, is_cut, mask.dtype) == (match.scores[2], False, bool)
    for last in (info["action_mask"], game.unwrapped.action_masks()):
        assert [*last.nonzero()[0]] == [to_action("pass")]
    assert places == [each.view(0).places for each in match.rounds]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_works_in_vector_environments(mode):
    games = gymnasium.make_vec(ID, 2, mode, rules=Rules(rounds_per_set=1), opponents="easy")
    (_, info), ends = games.reset(seed=1), 0
    while ends < 4:
        np.testing.assert_equal(np.array(games.call("action_masks")), info["action_mask"])
        assert info["action_mask"].any(axis=1).all()
        actions = games.action_space.sample(tuple(info["action_mask"]))
        _, rewards, ended, _, info = games.step(actions)
        assert "illegal" not in info
        assert [3 - places[0] for places in info.get("places", []) if places] == [*rewards[ended]]
        ends += ended.sum()
    games.close()


def test_an_illegal_action_forfeits_the_rounds_that_are_left():
    game = gymnasium.make(ID, rules=Rules(points=(3, 1, -1, -3)))
    game.reset(seed=1)
    with pytest.warns(UserWarning, match="an illegal action forfeited"):
        _, reward, is_over, _, info = game.step(ILLEGAL)
    assert [*info["action_mask"].nonzero()[0]] == [to_action("pass")]
    assert (reward, is_over) == (-15, True)
    assert "nothing is to be chosen now" in info["illegal"]
    with pytest.raises(ResetNeeded):
        game.step(game.unwrapped.action_masks().argmax())


def test_an_evaluation_that_forgets_the_mask_is_warned_once():
    game = gymnasium.make(ID)
    with pytest.warns(UserWarning, match="action_mask") as warned:  # noqa: PT031
        for seed in range(3):
            game.reset(seed=seed)
            game.step(ILLEGAL)
    assert len(warned) == 1


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_pictures_are_refused_with_the_error_after_which_stable_baselines_tries_again():
    with pytest.raises(TypeError, match="render_mode must be"):
        gymnasium.make(ID, render_mode="rgb_array")


@pytest.mark.parametrize(
    ("options", "action", "error"), [({"strict": True}, ILLEGAL, IllegalMove), ({}, -1, ValueError)]
)
def test_a_refused_action_changes_nothing(options, action, error):
    game = gymnasium.make(ID, **options).unwrapped
    game.reset(seed=1)
    before = game.match.to_json()
    with pytest.raises(error):
        game.step(action)
    assert game.match.to_json() == before
    assert not game.step(game.action_masks().argmax())[2]


def test_an_opponents_illegal_move_is_no_forfeit():
    game = gymnasium.make(ID, opponents=lambda view: "name K")
    game.reset(seed=next(s for s in range(99) if Match(seed=s).round.turn == 0))
    with pytest.raises(IllegalMove, match="the opponent in seat 1 moved illegally"):
        game.step(game.unwrapped.action_masks().argmax())


def test_it_needs_one_free_seat_and_a_reset():
    with pytest.raises(ValueError, match="one seat for the agent, not 3"):
        gymnasium.make(ID, opponents={1: "easy"})
    with pytest.raises(ResetNeeded):
        gymnasium.make(ID).unwrapped.action_masks()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_alike(clone):
    game = gymnasium.make(ID, opponents="easy")
    action = game.reset(seed=1)[1]["action_mask"].argmax()
    np.testing.assert_equal(clone(game).step(action), game.step(action))


def test_maskable_ppo_trains_on_it_without_a_wrapper():
    sb3 = pytest.importorskip("sb3_contrib", reason="it needs PyTorch, which CI does without")
    game = gymnasium.make(ID, rules=SHORT, strict=True)
    model = sb3.MaskablePPO("MlpPolicy", game, n_steps=128, n_epochs=1, seed=0).learn(256)
    assert len(model.ep_info_buffer) > 2
    seen, _ = game.reset(seed=1)
    mask = game.unwrapped.action_masks()
    assert mask[model.predict(seen, action_masks=mask)[0]]


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_stable_baselines_makes_it_by_name():
    sb3 = pytest.importorskip("sb3_contrib", reason="it needs PyTorch, which CI does without")
    from stable_baselines3.common.env_util import make_vec_env

    games = make_vec_env(ID, 2, seed=0, env_kwargs={"rules": SHORT, "strict": True})
    model = sb3.MaskablePPO("MlpPolicy", games, n_steps=64, n_epochs=1, seed=0).learn(256)
    assert len(model.ep_info_buffer) > 2
    assert sb3.MaskablePPO("MlpPolicy", ID).env.num_envs == make_vec_env(ID).num_envs == 1
