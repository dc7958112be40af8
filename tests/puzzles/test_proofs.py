"""Every shipped puzzle, and every verdict that it can give, held to the brute-force referee."""

import pytest

from tests.puzzles.judges import Pooled, after, every_deal, names, outcome, referee_at, wins_on_all
from tests.puzzles.shipped import of_grade, shipped


def assert_refutes(puzzle, attempt):
    view, refutation = puzzle.view, attempt.refutation
    own, *rivals = refutation.hands
    assert (own, tuple(map(len, refutation.hands))) == (view.hand, view.counts)
    assert tuple(sorted(card for hand in rivals for card in hand)) == view.unseen
    game = referee_at(view, [names(hand) for hand in refutation.hands])
    for seat, move in attempt.line + refutation.line:
        assert (outcome(game), game.turn) == (None, seat)
        game.play(str(move))
    assert outcome(game) is False


def assert_judged_rightly(puzzle, judge, made, seen):
    attempt = puzzle.check(made)
    if attempt.view in seen:
        return
    seen.add(attempt.view)
    game = judge.follow(attempt.line)
    if attempt.status == "solved":
        assert outcome(game) is True
        return
    assert set(names(attempt.right_moves)) == judge.right_moves(game), (puzzle, made)
    for move in attempt.right_moves:
        assert_judged_rightly(puzzle, judge, [*made, move], seen)
    for move in sorted(set(attempt.view.legal_moves()) - set(attempt.right_moves)):
        assert_refutes(puzzle, puzzle.check([*made, move]))


@pytest.mark.parametrize("grade", [1, 2, 3, 4, 5])
def test_the_solution_always_wins_and_every_move_is_judged_rightly(grade):
    for puzzle in of_grade(grade):
        judge = Pooled(puzzle.view)
        assert judge.wins(judge.start, tuple(names(puzzle.solution))), puzzle
        assert_judged_rightly(puzzle, judge, [], set())

        melds = [meld for meld in judge.moves(judge.start).values() if meld and meld.ranks]
        weakest = min(meld.ranks[0] * judge.start.upward for meld in melds)
        plain = {meld.text for meld in melds if meld.ranks[0] * judge.start.upward == weakest}
        assert not plain & judge.right_moves(judge.start), puzzle


def test_pooling_the_unseen_cards_gives_the_verdicts_of_trying_every_deal():
    small = [p for p in shipped() if len(p.view.unseen) <= 6 and len(p.view.hand) <= 5]
    small = [p for p in small if sum(map(bool, p.view.counts)) > 2][:12]
    assert len(small) > 5
    for puzzle in small:
        deals, right = every_deal(puzzle.view), puzzle.check().right_moves
        for move in puzzle.view.legal_moves():
            assert wins_on_all([after(game, str(move)) for game in deals]) == (move in right)
