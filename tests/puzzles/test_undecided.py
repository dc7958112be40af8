"""A move misses a way out, or fails a puzzle, only when that is proved."""

import random

import pytest

from daifugo import Move, View, puzzles, review
from daifugo._tactics import ways_out
from daifugo.puzzles import Puzzle
from daifugo.review._questions import Question
from tests.puzzles.judges import Pooled, names
from tests.puzzles.shipped import of_grade
from tests.puzzles.test_proofs import assert_refutes

LARGE = View.from_text(
    "hand CQ DQ DK SA D2 H2; counts 6 7 5 5; table H5; table_seat 3; played C3 H3 S3 C4 D4 H4 S4"
    " C5 D5 H5 S5 C6 D6 H6 C7 S7 H9 S9 D10 S10 CJ SJ HQ CK CA C2 S2 JK JK; rules federation"
)
"""CQ is sure, which the search that all the moves share is too short to see."""


def after(move):
    game = LARGE.sample(seed=0)
    game.play(move)
    return game


def test_a_sure_move_that_the_hint_left_undecided_is_no_slip():
    assert Move.parse("CQ") not in ways_out.WaysOut(LARGE).verdicts
    made = next(review.decisions(after("CQ")))
    assert (made.grade, made.loss, made.habit, made.chances[0]) == ("best", 0, None, 1)
    assert puzzles.missed(after("CQ"), 0) == []
    assert Question(after("pass"), 0).mark([Move.parse("CQ")]) == "right"


@pytest.mark.parametrize("move", ["CQ", "pass"])
def test_an_undecided_move_is_not_said_to_miss_a_way_out(move, monkeypatch):
    monkeypatch.setattr(ways_out, "MAX_TRIAL_NODES", 1)
    made = next(review.decisions(after(move)))
    assert made.reason not in ("goes_out", "sure_way_out", "wins_ending")
    assert made.habit != "misses_way_out"
    assert made.best_line == (made.best,)
    assert puzzles.missed(after(move), 0) == []


def test_a_proved_miss_comes_back_as_a_puzzle_that_refutes_it():
    assert next(review.decisions(after("D2"))).reason == "sure_way_out"
    (puzzle,) = puzzles.missed(after("D2"), 0)
    assert [puzzle.check(move).status for move in ("D2", "CQ")] == ["refuted", "open"]


def test_with_few_nodes_play_goes_on_until_a_loss_is_proved():
    rng, unproved, refuted = random.Random(0), 0, 0
    for view in (each.view for each in of_grade(3)[:12]):
        puzzle, judge = Puzzle(view, max_nodes=8, however_easy=True), Pooled(view)
        for first in view.legal_moves():
            made, attempt = [], puzzle.check()
            while attempt.status == "open":
                assert attempt.right_moves
                right = judge.right_moves(judge.follow(attempt.line))
                made.append(rng.choice(attempt.view.legal_moves()) if made else first)
                attempt, is_right = puzzle.check(made), names(made)[-1] in right
                unproved += attempt.status == "open" and not is_right
            assert puzzle.check(made).status == attempt.status
            if attempt.refutation:
                refuted += 1
                assert not is_right
                assert_refutes(puzzle, attempt)
    assert unproved > 0 < refuted
