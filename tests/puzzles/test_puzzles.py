"""The collection, and the API around it."""

import hashlib
from collections import Counter
from statistics import median

import pytest

from daifugo import IllegalMove, Move, Round, Rules, View, cpu, puzzles
from daifugo._tactics.unbroken import forced_way_out
from daifugo.puzzles import Puzzle
from daifugo.puzzles._collection import FILE
from tests.notebook.test_display import cards_in, parsed, words_in
from tests.puzzles.judges import names
from tests.puzzles.shipped import of_grade, shipped
from tools.find_puzzles import candidates_from
from tools.puzzle_grading import chance_at_random
from tools.puzzle_positions import positions_in


def view_of(*hands, **rules):
    """Seat 0 leads, and the cards that are in no hand have been played."""
    return Round.from_hands(hands, rules=Rules(seats=len(hands), **rules)).view(0)


def test_a_number_keeps_its_puzzle():
    first = "\n".join(FILE.read_text("ascii").splitlines()[:300])
    assert hashlib.sha256(first.encode()).hexdigest()[:16] == "955974b70ff88512"


def test_the_grades_rise_and_no_two_hands_are_alike():
    assert Counter(puzzle.grade for puzzle in shipped()) == dict.fromkeys(range(1, 6), 60)
    assert len({tuple(card.rank for card in p.view.hand) for p in shipped()}) == puzzles.COUNT
    assert sum(puzzle.view.rules == Rules() for puzzle in shipped()) > 250
    chances = [median(map(chance_at_random, of_grade(grade)[::4])) for grade in range(1, 6)]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 10 * chances[-1]


def test_a_solution_wins_on_sampled_deals_against_cpus():
    player = cpu.create("normal")
    for puzzle in shipped()[::3]:
        game, prize = puzzle.view.sample(seed=1), puzzle.view.counts.count(0)
        for move in puzzle.solution:
            while game.turn != 0:
                game.play(player.choose(game.view(game.turn)))
            game.play(move)
        assert game.view(0).places[0] == prize, puzzle


@pytest.mark.parametrize("number", [0, -1, puzzles.COUNT + 1, 1.5, "1", None, True])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match=f"from 1 to {puzzles.COUNT}"):
        puzzles.get(number)


def test_a_line_that_lets_the_lead_go_is_right_if_it_surely_comes_back():
    puzzle = Puzzle(view_of("C4 H8 DK S2", "C5 HA", "D6 S7"))
    assert forced_way_out(puzzle.view) is None
    assert names(puzzle.check().right_moves) == ["H8", "DK"]
    attempt = puzzle.check("♦K")
    assert (attempt.status, str(attempt.view.table)) == ("open", "HA")
    assert names(attempt.right_moves) == ["S2"]
    for line in (["DK", "S2", "H8", Move.parse("C4")], ["H8", "DK", "S2", "C4"]):
        assert puzzle.check(line).status == "solved"


def test_a_line_stops_at_its_first_wrong_move():
    puzzle = Puzzle(view_of("H6 H8 S8", "S9 H10", "DA"))
    attempt = puzzle.check(["S8", "H6", "H8"])
    assert (attempt.status, str(attempt.refutation.move)) == ("refuted", "H6")
    assert names(move for _, move in attempt.line) == ["S8", "H6"]
    assert [(seat, str(move)) for seat, move in attempt.refutation.line] == [(1, "pass"), (2, "DA")]
    assert names(attempt.refutation.hands[2]) == ["DA"]
    with pytest.raises(IllegalMove, match="not in hand"):
        puzzle.check("C3")
    with pytest.raises(ValueError, match="solved before"):
        puzzle.check([*puzzle.solution, "H6"])


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (view_of("C4 D5", "S9", "DA"), "no sure way out"),
        (view_of("CA D2", "S9", "D5"), "the weakest meld wins"),
        (view_of("C4", "S9", "D5"), "no melds to choose from"),
        (Round(seed=1).view(Round(seed=1).turn), "at most 10 cards"),
        (view_of("C4 D7 H8", "S9 C9", "D5 SK", seven_pass=True), "a choice"),
        (view_of("C4 H8", "S9 JK", "D5", blind_cards=True), "a joker is unseen"),
        (View.from_text("hand C4 H8; counts 2 1 1; turn 1"), "no melds to choose from"),
    ],
)
def test_a_position_that_is_no_puzzle_is_refused_with_the_cause(view, cause):
    with pytest.raises(ValueError, match=cause):
        Puzzle(view)


def test_only_a_wrong_move_is_a_missed_way_out():
    def missed_after(*moves):
        game = Round.from_hands(["H6 H8 S8", "S9 H10", "DA", "C3"])
        for move in moves:
            game.play(move)
        return [names(puzzle.view.hand) for puzzle in puzzles.missed(game, 0)]

    assert missed_after("H8", "S8", "H6") == []
    assert missed_after("H8", "H6") == [["H6", "S8"]]


def test_a_puzzle_draws_itself_with_the_solution_folded_away():
    puzzle = Puzzle(view_of("H6 H8 S8", "S9 H10", "DA"))
    page = parsed(puzzle._repr_html_())
    (folded,) = page.iterfind(".//details")
    assert folded.get("open") is None
    assert [n.get("aria-label") for n in folded.iterfind(".//*[@role]")] == ["H8", "S8", "H6"]
    assert cards_in(puzzle)[:-3] == ["H6", "H8", "S8", "S9", "H10", "DA"]
    assert repr(puzzle) == "<Puzzle hand H6 H8 S8; counts 3 2 1>"
    assert "can lose" in words_in(puzzle.check("H6"))
    assert "Right so far" in words_in(puzzle.check("H8"))
    assert "Solved" in words_in(puzzle.check(puzzle.solution))


def test_the_finder_finds_puzzles_of_seat_0_in_a_match():
    found = candidates_from(positions_in(seed=1))
    assert found
    assert {(candidate.view.seat, candidate.view.turn) for candidate in found} == {(0, 0)}
