"""The options of `daifugo arena` that keep its games and limit a move's time."""

import sys

import pytest

from daifugo import Match, arena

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
    files = [path.read_text() for path in sorted(folder.iterdir())]
    assert [Match.from_json(text).to_json() for text in files] == [game.record for game in games]


def test_a_kept_game_is_reviewed_from_its_bots_seat(command, tmp_path):
    assert command(*SHORT, "--keep-games", tmp_path)[0] == 0
    game = tmp_path / "deal-1-seating-2.json"
    assert command("review", game)[1].startswith("Seat 2 (normal)")
    assert command("review", game, "--player", "easy")[1].startswith("Seat 0 (easy)")
    assert command("review", game, "--seat", 3)[1].startswith("Seat 3 (easy)")
    assert "it has easy, normal" in command("review", game, "--player", "hard")[2]
    game.write_text(game.read_text().replace('"players":["easy",', '"players":['))
    assert "bad players" in command("review", game)[2]


def test_no_player_meets_a_time_limit_of_a_nanosecond(command):
    status, out, err = command(*SHORT, "--time-limit", 1e-9)
    assert (status, out, "limit" in err) == (1, "", True)
