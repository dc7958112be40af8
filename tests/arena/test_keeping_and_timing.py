"""Kept games, and the limit on the time of a move."""

import multiprocessing
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest

from daifugo import Rules, arena, review
from daifugo.arena import _games, _tournament, _workers
from tests.arena import players


def test_the_kept_games_are_those_that_were_scored():
    rules = Rules(seats=3, rounds_per_set=2)
    options = {"deals": 2, "rules": rules, "matches": True, "keep_games": True}
    result = arena.run(["normal", "easy"], workers=1, **options)
    assert [(game.deal, game.players.index("normal")) for game in result.games] == [
        (deal, seat) for deal in range(2) for seat in range(3)
    ]
    points = sum(game.match.scores[game.players.index("normal")] for game in result.games)
    assert points / result.rounds == pytest.approx(result["normal"].mean)
    assert result == arena.run(["normal", "easy"], workers=2, **options)

    game = result.games[4]
    assert game.match.to_json() == game.record
    assert review.review_round(game.match.round, seat=1).decisions
    rows = game.rows()
    assert {(row["deal"], row["seating"]) for row in rows} == {(1, 1)}
    assert {(row["seat"], row["player"]) for row in rows} == {*enumerate(game.players)}


@pytest.mark.parametrize(
    ("lineup", "seatings"),
    [
        (["hard", "hard"], {(0, 1, 2, 3): 6}),
        # In two of the six orders round the table, equal players sit opposite each other.
        (["hard", "normal"] * 2, {(0, 2): 2, (1, 3): 2, (0,): 4, (1,): 4, (2,): 4, (3,): 4}),
    ],
)
def test_seatings_that_give_the_same_game_keep_it_once_with_their_weight(lineup, seatings):
    result = arena.run(lineup, deals=6, workers=1, keep_games=True)
    assert Counter(game.seatings for game in result.games) == seatings
    assert (result.rounds, result.scores) == (24, arena.run(lineup, deals=6, workers=1).scores)
    for game in result.games:
        assert game.seating == game.seatings[0]
        assert {row["weight"] for row in game.rows()} == {len(game.seatings)}
    rows = [row for game in result.games for row in game.round_rows()]
    assert sum(row["weight"] for row in rows if row["seat"] == 0) == result.rounds
    hard = [row for row in rows if row["player"].startswith("hard")]
    mean = fmean([row["points"] for row in hard], [row["weight"] for row in hard])
    assert mean == pytest.approx(result["hard"].mean / 2 + result["hard #2"].mean / 2)


def test_a_limit_that_is_met_changes_nothing_and_no_game_is_kept_unasked():
    result = arena.run(["normal", "easy"], deals=2, workers=1, time_limit=600)
    assert result == arena.run(["normal", "easy"], deals=2, workers=1)
    assert result.games == ()


def test_a_late_move_stops_the_run_with_its_position(monkeypatch):
    clock = [1.0]
    monkeypatch.setattr(_games, "perf_counter", lambda: clock[0])

    def ponders(view):
        clock[0] += 3 if len(view.hand) < 9 else 2
        return players.lowest(view)

    late = pytest.raises(arena.PlayerError, match="ponders took 3 s, over the limit of 2 s")
    with ThreadPoolExecutor(1) as pool, late as caught:
        arena.run(["easy", ponders], executor=pool, time_limit=2)
    assert len(caught.value.view.hand) < 9


@pytest.mark.parametrize("workers", [1, 2])
def test_a_player_that_hangs_is_named_and_ended(monkeypatch, workers):
    monkeypatch.setattr(_workers, "_GRACE_SECONDS", 0)
    lineup = [players.Hangs, players.Hangs]
    with pytest.raises(arena.PlayerError, match=r"^Hangs.* the limit of 0.01 s\nin deal \d"):
        arena.run(lineup, workers=workers, time_limit=0.01)
    assert multiprocessing.active_children() == []


def test_players_that_cannot_leave_this_process_are_timed_with_a_warning(monkeypatch):
    monkeypatch.setattr(_tournament, "_forks", lambda: False)
    lineup = [lambda view: players.Dawdles().choose(view), players.Dawdles]
    warned = pytest.warns(UserWarning, match="cannot end a move that hangs")
    with warned, pytest.raises(arena.PlayerError, match="over the limit"):
        arena.run(lineup, workers=1, time_limit=0.001)


@pytest.mark.parametrize("limit", [0, -1, float("nan"), "1", True])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(ValueError, match="time_limit must be seconds above 0"):
        arena.run(["easy", "easy"], time_limit=limit)
