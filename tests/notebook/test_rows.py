"""Matches, reviews and tournaments as tables."""

from itertools import product
from operator import itemgetter

import pandas
import pytest

from daifugo import Match, Rules, arena, review
from daifugo._values.cards import RANKS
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


def test_a_match_has_a_row_for_each_seat_in_each_round():
    match = play_out(Match(Rules(seats=5, rounds_per_set=2, bonus=5), seed=1))
    rows = match.round_rows()
    assert [(row["round"], row["seat"]) for row in rows] == list(product(range(2), range(5)))
    assert [row["points"] for row in rows] == [*match.round_scores[0], *match.round_scores[1]]
    assert {(row["last_place"], row["gave"], row["received"]) for row in rows[:5]} == {(None,) * 3}
    assert [row["last_place"] for row in rows[5:]] == [row["place"] for row in rows[:5]]
    by_place = sorted(rows[5:], key=itemgetter("place"))
    assert [row["seat"] for row in by_place] == match.round.standings
    assert [row["title"] for row in by_place] == ["大富豪", "富豪", "平民", "貧民", "大貧民"]
    second = sorted(rows[5:], key=itemgetter("last_place"))
    dealt = [match.deals[1][row["seat"]].split() for row in second]
    gifts = [dealt[0][:2], dealt[1][:1], [], dealt[3][-1:], dealt[4][-2:]]
    assert [row["gave"] for row in second] == [" ".join(cards) or None for cards in gifts]
    assert [row["received"] for row in second] == [row["gave"] for row in reversed(second)]


def test_a_round_in_play_has_its_exchange_but_not_an_upheavals_swap():
    deck = [suit + rank for rank in RANKS for suit in "CDHS"]
    hands = [deck[start : start + 13] for start in (13, 26, 39, 0)]
    rules = Rules(jokers=0, rounds_per_set=2, upheaval=True)
    match = Match.from_deals([hands] * 2, rules=rules, ranking=(0, 1, 2, 3))
    assert "upheaval" in [event.kind for event in match.round.events]
    poorest = {"round": 0, "seat": 3, "last_place": 3, "gave": "S5 C6", "received": "D6 H6"}
    assert match.round_rows()[3] == poorest | dict.fromkeys(("place", "points", "title"))


def test_the_arenas_games_name_the_player_of_each_seat_in_each_round():
    options = {"rules": Rules(rounds_per_set=2), "matches": True, "keep_games": True}
    result = arena.run(["normal", "easy"], deals=2, workers=1, **options)
    table = pandas.DataFrame(row for game in result.games for row in game.round_rows())
    assert len(table.groupby(["deal", "seating", "round", "seat"])) == len(table) == 64
    means = table.groupby("player")["points"].mean()
    assert dict(means) == pytest.approx({name: result[name].mean for name in ("normal", "easy")})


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
