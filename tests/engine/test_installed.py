"""The built wheel, installed alone and away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from builder.wheel import build_wheel

A_MATCH = """
import json, daifugo
from daifugo import Match, cpu

match = Match(seed=7)
players = [cpu.create(level, seed=1) for level in cpu.LEVELS]
while not match.is_over:
    game = match.next_round() if match.round.is_over else match.round
    game.play(players[game.turn].choose(game.view(game.turn)))
print(json.dumps({"file": daifugo.__file__, "points": sum(match.scores)}))
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs a program of a bare virtual environment that holds only the wheel."""
    home = tmp_path_factory.mktemp("installed")
    programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(program, *arguments):
        command = [programs / program, *arguments]
        return subprocess.check_output(command, cwd=home, env=clean, text=True)

    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    target = ["--python", home / "venv"]
    run(sys.executable, "-m", "pip", *target, "install", "--no-index", build_wheel())
    return run


def test_it_plays_a_match_with_every_level(installed):
    report = json.loads(installed("python", "-c", A_MATCH))
    assert "site-packages" in report["file"]
    assert report["points"] == 30


def test_its_command_works_without_the_extras(installed):
    report = json.loads(installed("daifugo", "arena", "normal", "easy", "--deals", "2", "--json"))
    assert report["rounds"] == 8


def test_the_environment_says_what_to_install(installed):
    attempt = "try:\n    import daifugo.env\nexcept ImportError as error:\n    print(error)"
    assert "env extra brings: pip install pettingzoo" in installed("python", "-c", attempt)


def test_it_is_pure_python_and_typed():
    wheel = build_wheel()
    assert wheel.name.endswith("-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "daifugo/py.typed" in archive.namelist()
