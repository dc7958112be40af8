"""Many players at mixed tables, some of them broken."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from daifugo import Rules, arena
from daifugo.arena import _workers
from daifugo.arena._seatings import balanced_seatings
from tests.arena import players

SOUND = {"hard": "hard", "a": "normal", "b": "normal", "easy": "easy", "low": players.Lowest}
QUICK = {"deals": 4, "workers": 1}


@pytest.fixture(scope="module")
def board():
    return arena.league(SOUND, deals=60, workers=1)


@pytest.mark.parametrize(("size", "spread"), [(5, 0), (7, 0), (8, 0.5), (30, 0.5)])
def test_everyone_has_every_seat_of_a_deal_and_meets_everyone_alike(size, spread):
    follows = Counter(dict.fromkeys(permutations(range(size), 2), 0))
    for deal in range(360):
        seatings = balanced_seatings(size, deal, seed=1)
        assert all(sorted(seat) == [*range(size)] for seat in zip(*seatings, strict=True))
        follows.update(seating[:2] for seating in seatings)
    assert max(follows.values()) - min(follows.values()) <= spread * 360 / (size - 1)


def test_the_best_comes_first_and_equals_cannot_be_told_apart(board):
    names = [score.name for score in board.scores]
    assert (names[0], names[-1]) == ("hard", "easy")
    assert {"a", "b"} in map(set, board.too_close)
    assert not any("easy" in pair for pair in board.too_close)
    assert sum(score.mean for score in board.scores) == pytest.approx(5 * board.even)
    assert board.rounds == 5 * 60


def test_a_leaderboard_prints_plots_and_has_rows(board):
    lines, rows = repr(board).splitlines(), board.rows()
    assert lines[0].startswith("A league of 5 at tables of four, 60 deals")
    assert [line.endswith("~") for line in lines[2:7]] == [r["too_close_to_next"] for r in rows]
    assert [row["rank"] for row in rows] == [1, 2, 3, 4, 5]
    assert json.loads(board.to_json())["too_close"] == [[*pair] for pair in board.too_close]
    assert board.plot().axes[0].get_yticklabels()[0].get_text() == "hard"


def test_neither_the_order_nor_the_workers_change_a_score():
    expected = arena.league(SOUND, **QUICK)
    assert arena.league(dict(reversed(SOUND.items())), deals=4, workers=2) == expected
    with ThreadPoolExecutor(2) as pool:
        assert arena.league(SOUND, deals=4, executor=pool) == expected


@pytest.mark.parametrize(("size", "seats"), [(2, 4), (3, 4), (4, 6), (9, 3)])
def test_any_number_plays_at_any_table(size, seats):
    rules = Rules(seats=seats, rounds_per_set=2, seven_pass=True)
    result = arena.league(["easy"] * size, rules=rules, matches=True, **QUICK)
    assert sum(score.mean for score in result.scores) == pytest.approx(size * result.even)


def test_those_that_fail_are_set_aside_as_if_they_had_never_entered():
    broken = {
        "<crashes>": players.Crashes,
        "cheats": players.AlwaysPasses,
        "dies": players.Dies,
        "missing": "no_such_module:Bot",
        "quits": players.ExitsWhenMade,
        "typo": "hrad",
    }
    result = arena.league(SOUND | broken, deals=4, workers=2)
    assert result.scores == arena.league(SOUND, **QUICK).scores
    assert result.set_aside.keys() == broken.keys()
    assert "failed to load: ModuleNotFoundError" in result.set_aside["missing"].problem
    view = result.set_aside["<crashes>"].view
    with pytest.raises(ZeroDivisionError):
        players.Crashes().choose(view)
    assert view.to_text() in repr(result)
    assert "&lt;crashes&gt; raised ZeroDivisionError" in result._repr_html_()


def test_a_hang_is_set_aside_with_its_position_and_so_is_one_on_loading(monkeypatch, tmp_path):
    monkeypatch.setattr(_workers, "_GRACE_SECONDS", 0)
    monkeypatch.setattr(_workers, "_LOADING_SECONDS", 0)
    (stuck := tmp_path / "stuck.py").write_text("while True: pass")
    entrants = [players.lowest, players.Lowest, players.hangs_in_round_two, str(stuck)]
    result = arena.league(entrants, deals=2, workers=1, matches=True, time_limit=0.5)
    assert [score.name for score in result.scores] == ["Lowest", "lowest"]
    assert result.set_aside[str(stuck)].problem.startswith("did not load within 0.5 s")
    view = result.set_aside["hangs_in_round_two"].view
    assert (view.round_number, len(view.hand) < 9, view.turn) == (2, True, view.seat)


def test_a_league_that_nobody_survives_says_why():
    result = arena.league([players.Crashes, players.AlwaysPasses], **QUICK)
    assert (result.scores, result.rounds, repr(result).count("Set aside")) == ((), 0, 2)
    with pytest.raises(ValueError, match="at least two entrants, not 1"):
        arena.league(["hard"])
