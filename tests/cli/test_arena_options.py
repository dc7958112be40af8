"""The options of `daifugo arena` that keep its games and limit a move's time."""

import sys

import pytest

from daifugo import arena

SHORT = ("arena", "normal", "easy", "--deals", 2, "--workers", 1)


@pytest.fixture(autouse=True)
def own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())


def test_games_are_kept_and_never_written_over(command, tmp_path):
    folder = tmp_path / "games"
    assert command(*SHORT, "--keep-games", folder)[0] == 0
    status, out, err = command(*SHORT, "--keep-games", folder, "--seed", 1)
    assert (status, out, "not empty" in err) == (2, "", True)
    games = arena.run(["normal", "easy"], deals=2, workers=1, keep_games=True).games
    assert [path.read_text() for path in sorted(folder.iterdir())] == [g.record for g in games]


def test_no_player_meets_a_time_limit_of_a_nanosecond(command):
    status, out, err = command(*SHORT, "--time-limit", 1e-9)
    assert (status, out, "limit" in err) == (1, "", True)
