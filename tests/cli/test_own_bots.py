"""Bots in files, as students hand them in."""

import json
import sys

import pytest

from daifugo import Match

LOWEST = "class {}:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"
FILES = {
    "named.py": LOWEST.format("Helper") + LOWEST.format("Bot"),
    "only class.py": LOWEST.format("Greedy"),
    "random.py": "import random\ndef choose(view):\n    return random.choice(view.legal_moves())",
    "山田.v2.py": "\ufefffrom _shared import Base\r\nclass Mine(Base): pass\r\n",
    "_shared.py": LOWEST.format("Base"),
    "._named.py": "\0",
    "notes.txt": "",
    "two.py": LOWEST.format("One") + LOWEST.format("Other"),
    "template.py": "class Player:\n    choose = None\n" + LOWEST.format("Mine(Player)"),
    "helper.py": "def choose(cards): ...\n" + LOWEST.format("Mine"),
    "syntax.py": "def choose(view:",
    "empty.py": "",
    "crash.py": "print('loaded')\ndef choose(view):\n    return 1 / 0",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


def test_a_folder_is_a_league(command, folder):
    status, out, err = command("league", folder, "--deals", 2, "--with", "hard", "--json")
    result = json.loads(out)
    ranked = {score["name"] for score in result["scores"]}
    assert (status, ranked) == (0, {"named", "only class", "random", "山田.v2", "template", "hard"})
    problems = {each["name"]: each["problem"] for each in result["set_aside"]}
    assert problems.keys() == {"two", "helper", "syntax", "empty", "crash"}
    assert "One, Other" in problems["two"]
    assert "Mine, choose" in problems["helper"]
    assert problems["crash"] == "raised ZeroDivisionError: division by zero (crash.py, line 3)"
    assert "not entered: notes.txt\n" in err
    assert "SyntaxError" in problems["syntax"]
    assert "no class with choose" in problems["empty"]


def test_a_folder_without_bots_is_refused(command, tmp_path):
    assert command("league", tmp_path)[::2] == (2, f"daifugo: there is no .py file in {tmp_path}\n")
    assert "No such file" in command("league", tmp_path / "none")[2]


def test_a_file_is_a_player_in_the_arena_and_by_hand(command, folder):
    bot = f"{folder / 'two.py'}:Other"
    assert bot in command("arena", bot, "easy", "--deals", 2, "--workers", 1)[1]
    assert f"against hard, {bot}, easy." in command("play", "hard", bot, "easy", typed="quit")[1]
    assert "one opponent or 3, not 2" in command("play", "hard", bot)[2]
    assert "not both" in command("play", bot, "--level", "hard")[2]


def test_the_match_is_saved_when_an_opponent_fails_and_no_file_is_left_if_none_began(
    command, folder
):
    saved = folder / "match.json"
    assert command("play", folder / "syntax.py", "--save", saved)[0] == 2
    assert not saved.exists()
    seed = next(seed for seed in range(9) if Match(seed=seed).round.turn)
    status, _, err = command("play", folder / "crash.py", "--seed", seed, "--save", saved)
    assert (status, "crash.py raised ZeroDivisionError" in err) == (1, True)
    assert Match.from_json(saved.read_text()).deals == Match(seed=seed).deals
