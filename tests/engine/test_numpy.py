"""NumPy's values count as Python's own, and none of them comes back."""

import json

import numpy as np
import pytest

from daifugo import Match, Round, Rules, View, arena, cpu, puzzles

ONE, YES = np.uint8(1), np.True_


@pytest.mark.parametrize("points", [np.array([99, 1, 0], np.int8), [np.int8(99), ONE, 0]])
def test_rules_hold_plain_values(points):
    given = {"jack_back": YES, "runs": np.False_, "seats": np.int64(3), "jokers": np.array(1)}
    expected = Rules(jack_back=True, runs=False, seats=3, jokers=1, points=(99, 1, 0))
    for rules in (Rules(**given, points=points), Rules().replace(**given, points=points)):
        assert (rules, hash(rules), repr(rules)) == (expected, hash(expected), repr(expected))
        assert Match(rules, seed=ONE).to_json() == Match(expected, seed=1).to_json()
    assert Rules(seats=np.int64(5)).points == (4, 3, 2, 1, 0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Rules(jokers=YES), "jokers must"),
        (lambda: Rules(jokers=np.float64(1)), "jokers must"),
        (lambda: Rules(runs=ONE), "runs must"),
        (lambda: Rules(runs=np.array([True, False])), "runs must"),
        (lambda: Rules(points=np.array([3.5, 2, 1, 0])), "points must"),
        (lambda: Rules(points=np.zeros((4, 2), int)), "points must"),
        (lambda: Round(seed=YES), "seed must"),
        (lambda: Round(seed=1).view(YES), "seat must"),
        (lambda: Round(seed=1).hand(np.arange(2)), "seat must"),
        (lambda: View.from_position(hand="C4", counts=np.array(3)), "counts must"),
        (lambda: arena.run(["easy", "easy"], deals=np.float64(2)), "deals must"),
        (lambda: arena.run(["easy", "easy"], matches=np.ones(2, bool)), "matches must"),
    ],
)
def test_what_is_wrong_in_python_is_wrong_in_numpy(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_position_is_read_from_arrays():
    line = "hand C4 H9; counts 2 6 2; seat 0; revolution; ranking 0 1 2; choices give give"
    view = View.from_position(
        hand=np.array(["C4", "H9"]),
        counts=np.array([2, 6, 2]),
        seat=np.int8(0),
        revolution=YES,
        passed=np.array([], int),
        ranking=np.arange(3),
        choices=np.array(["give", "give"]),
        rules=Rules(seats=3, chosen_exchange=YES),
    )
    assert view.to_text() == View.from_text(f"{line}; rules chosen_exchange").to_text()


def test_rounds_matches_players_and_puzzles_take_them():
    match = Match.from_deals(np.array(Match(seed=1).deals))
    assert match.to_json() == Match(seed=1).to_json()
    game = Round.from_hands(np.array([["S3"], ["S4"], ["S5"], ["S6"]]), leader=ONE, champion=ONE)
    view = game.rewound(np.int64(0)).view(ONE)
    assert json.dumps([view.seat, view.turn, view.champion]) == "[1, 1, 1]"
    assert game.play(cpu.create("easy", ONE).choose(view.sample(ONE).view(ONE)))
    assert json.dumps(puzzles.get(ONE).number) == "1"


def test_the_arena_takes_them_and_its_result_is_indexed_by_them():
    names = ["easy", "normal"]
    result = arena.run(
        np.array(names), deals=np.int8(2), seed=ONE, workers=ONE, matches=np.False_, keep_games=YES
    )
    expected = arena.run(names, deals=2, seed=1, workers=1, keep_games=True)
    assert (result, repr(result.games)) == (expected, repr(expected.games))
    assert json.loads(result.to_json())["seed"] == 1
    assert result[np.argmax([score.mean for score in result.scores])] == result["normal"]
