"""Matches, reviews and tournaments as tables."""

import pandas
import pytest

from daifugo import Match, Rules, arena, review
from tests.engine.helpers import EVERYTHING, play_out, text


def table_of(source):
    rows = source.rows()
    assert len({tuple(row) for row in rows}) == 1
    kinds = {type(value) for row in rows for value in row.values()}
    assert kinds <= {str, int, float, bool, type(None)}
    return pandas.DataFrame(rows)


@pytest.mark.parametrize("seats", [3, 6])
def test_a_match_has_a_row_for_each_move(seats):
    match = Match(EVERYTHING.replace(seats=seats, rounds_per_set=2, bonus=5), seed=1)
    play_out(match)
    moves = table_of(match)
    assert list(moves["move"]) == [str(move) for game in match.rounds for move in game.moves]
    for row in match.rows()[::7]:
        ended = match.rounds[row["round"]]
        game = ended.rewound(row["index"])
        view = game.view(game.turn)
        assert (row["seat"], row["hand"]) == (view.seat, text(view.hand))
        assert (row["table"], row["reversed"]) == (view.table and str(view.table), view.reversed)
        assert row["legal_moves"] == len(view.legal_moves())
        assert ended.standings[row["place"]] == view.seat
        assert row["points"] == match.round_scores[row["round"]][view.seat]


def test_a_round_in_play_has_no_places_yet():
    match = Match(seed=1)
    assert match.rows() == []
    match.play(match.round.legal_moves()[0])
    (row,) = match.rows()
    assert (row["kind"], row["cards"], row["place"], row["points"]) == ("set", 1, None, None)


def test_a_reviews_rows_join_those_of_its_match():
    match = Match(Rules(rounds_per_set=2), seed=1)
    play_out(match)
    judged = review.review_match(match, seat=2)
    moves = table_of(match)
    joined = table_of(judged).merge(moves, on=["round", "index", "seat", "move"])
    assert len(joined) == sum(moves["seat"] == 2)
    assert sum(joined["is_mistake"]) == sum(len(each.mistakes) for each in judged.rounds)
    last = judged.rounds[-1]
    assert list(table_of(last)["loss"]) == [decision.loss for decision in last.decisions]


def test_a_tournament_has_a_row_for_each_player():
    result = arena.run(["normal", "easy"], deals=3, rules=Rules(seats=3), workers=1)
    table = table_of(result).set_index("player")
    assert list(table.index) == ["normal", "easy"]
    assert tuple(table.loc["easy", ["low", "high"]]) == result["easy"].interval
    assert tuple(table.loc["easy", "1st":"3rd"]) == result["easy"].titles
    assert list(table["mean"]) == [score.mean for score in result.scores]
    assert "4th" not in table
