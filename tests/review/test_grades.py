"""Grades, accuracy, candidates, and choices of several cards."""

import pickle
from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from daifugo import Move, Round, Rules, View, cpu, review
from daifugo.review._grades import accuracy_of, grade_of
from tests.support.coach_accuracy import accuracies, reviews_by_level
from tests.support.rounds import dealt

PASS = Move.parse("pass")


def after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def verdicts(game, moves):
    """On the seat in turn making these moves."""
    made = review.decisions(after(game, moves), game.turn)
    return [decision for decision in made if decision.index >= len(game.moves)]


def exchange(number):
    return dealt(Rules.preset("federation"), 4 * number + 1)


def choice_after(meld):
    hand = f"C3 D4 H5 S6 D9 CK HA {meld}"
    rules = Rules(seven_pass=True, ten_discard=True, queen_bomber=True)
    view = View.from_position(hand=hand, counts=(len(hand.split()), 12, 12, 12), rules=rules)
    return after(view.sample(1), [meld])


CHOICES = {
    **{f"exchange {number}": exchange(number) for number in range(4)},
    **{meld: choice_after(meld) for meld in ("C7 D7", "C10 D10 H10", "CQ DQ")},
}


@pytest.mark.parametrize("game", CHOICES.values(), ids=CHOICES)
def test_the_hinted_cards_are_best_in_any_order(game):
    hinted = game.copy()
    while hinted.state.choices[:1] == game.state.choices[:1]:
        hinted.play(review.advise(hinted.view(game.turn)).move)
    moves = hinted.moves[len(game.moves) :]
    for order in (order for order in permutations(moves) if PASS not in order[:-1]):
        first, *later = verdicts(game, order)
        assert (first.loss, first.best, first.moves) == (0, order[0], order)
        assert first.grade in ("best", "great")
        assert [(d.move, d.continues, d.loss) for d in later] == [(m, True, 0) for m in order[1:]]
        assert verdicts(game, order[:1])[0].loss == 0 or order[0].kind == "name"


@pytest.mark.parametrize("game", CHOICES.values(), ids=CHOICES)
def test_a_poor_choice_loses_the_same_in_any_order_and_only_once(game):
    size = game.state.choices.count(game.state.choices[0])
    strongest = [move for move in game.legal_moves() if move is not PASS][-size:]
    losses = set()
    for order in permutations(strongest):
        first, *later = verdicts(game, order)
        losses.add(first.loss)
        assert len(later) == size - 1
        assert not any(d.loss or d.is_mistake or d.accuracy is not None for d in later)
        assert first.best in game.legal_moves()
        assert first.details["instead_of"] == list(map(str, order)) or not first.loss
    assert len(losses) == 1


def test_the_candidates_of_an_exchange_are_whole_and_agree_with_the_review():
    game = exchange(0)
    candidates = review.advise(game.view(game.turn)).candidates
    assert len({tuple(sorted(each.moves)) for each in candidates}) == 3
    assert {len(each.moves) for each in candidates} == {2}
    for each in candidates:
        assert verdicts(game, each.moves)[0].expected == pytest.approx(each.expected, abs=0.02)


def test_candidates_differ_in_more_than_a_suit():
    view = View.from_text("hand C3 C9 D9 H9 SK; counts 5 9 9 9; table S5; table_seat 3")
    candidates = review.advise(view).candidates
    assert {each.moves[0].rank for each in candidates} == {"9", "K", None}


def test_a_find_is_praised_and_the_obvious_move_is_a_blunder():
    game = Round.from_hands(["C3 S2", "D9", "C7", "HA"])
    ((found,), (missed,)) = verdicts(game, ["S2"]), verdicts(game, ["C3"])
    assert (found.grade, found.accuracy, found.details["instead_of"]) == ("great", 100, ["C3"])
    assert (missed.grade, missed.reason, missed.is_mistake) == ("blunder", "sure_way_out", True)
    assert list(map(str, missed.best_line)) == ["S2", "C3"]
    assert missed.best_chances[0] == 1 > missed.chances[0]


def test_a_round_without_a_free_decision_has_no_accuracy():
    reviewed = review.review_round(after(Round.from_hands(["C3", "D9", "C7", "HA"]), ["C3"]))
    assert [decision.grade for decision in reviewed.decisions] == ["forced"]
    assert reviewed.accuracy is review.MatchReview(0, (reviewed,)).accuracy is None


def test_small_losses_lower_the_accuracy_without_being_mistakes():
    assert [grade_of(loss) for loss in (0, 0.04, 0.1, 0.2, 1)] == list(review.GRADES[2:])
    made = review.Decision(0, PASS, 1.0, PASS, 1.1, False)
    assert review.accuracy([replace(made, accuracy=accuracy_of(0.1))] * 9 + [made]) < 70


def test_accuracy_ranks_the_levels():
    reviews = reviews_by_level("standard", 16)
    means = [fmean(accuracies(reviews[level])) for level in cpu.LEVELS]
    assert means == sorted(set(means))


def test_a_table_without_stakes_has_no_mistakes():
    game = Round(rules=Rules(points=(1, 1, 1, 1)), seed=1)
    assert sum(review.advise(game.view(game.turn)).chances) == pytest.approx(1)
    assert verdicts(game, game.legal_moves()[-1:])[0].grade == "best"


def test_reports_still_compare_hash_and_pickle_by_their_first_fields():
    game = Round(seed=1)
    advice = review.advise(game.view(game.turn))
    (decision,) = verdicts(game, [advice.move])
    assert {advice} == {review.Advice(advice.move, advice.expected, advice.reason)}
    assert {decision} == {pickle.loads(pickle.dumps(decision))}


def played_by(level, seed):
    game, player = Round(seed=seed), cpu.create(level, 0)
    while not game.is_over:
        game.play(player.choose(game.view(game.turn)))
    return game


def test_a_move_that_ties_with_the_best_gets_a_reason_of_its_own():
    game = Round.from_hands(["C3 H2 D2", "D9 DK", "C7 CK", "HA S9"])
    twos = [move for move in game.legal_moves() if move.size == 1 and move.rank == "2"]
    for two in twos:
        trial = game.copy()
        trial.play(two)
        (decision,) = review.decisions(trial)
        assert (decision.move is not decision.best, decision.reason) == (True, "sure_way_out")
        assert decision.details["instead_of"] != [str(two)]

    games = [played_by("normal", seed) for seed in range(3)]
    ties = [
        each
        for game in games
        for seat in range(4)
        for each in review.decisions(game, seat)
        if each.grade == "best" and each.move is not each.best
    ]
    assert "about_equal" in {tie.reason for tie in ties}
    assert [tie.details["instead_of"] for tie in ties] == [[str(tie.best)] for tie in ties]


def test_declining_a_long_choice_is_compared_with_a_whole_other_one():
    view = View.from_text(
        "hand D4 S4 C5 C6 C7 H8; counts 6 9 10 0; table C10 H10; table_seat 0; direction -1;"
        " choices discard discard; places - 3 - 0; ranking 1 3 2 0; played H3 S3 D5 D6 H6 S7 S8 C9"
        " D9 C10 H10 CJ DJ HJ SJ CQ DQ SQ CK CA DA HA SA C2 D2 H2 S2 JK JK; rules party"
    )
    advice = review.advise(view)
    assert str(advice.move) == "pass"
    assert advice.instead_of.kind == "discard"
