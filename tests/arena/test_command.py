"""`daifugo arena` from a shell."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import daifugo
from daifugo import Rules, arena
from daifugo._cli import main


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs the command in this process. Returns its status, its output and its errors."""
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        try:
            status = main(["arena", "--deals", "4", "--workers", "1", *line.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_it_prints_the_librarys_result(command):
    status, out, err = command("normal easy --seed 3")
    mean = arena.run(["normal", "easy"], deals=4, seed=3, workers=1)[0].mean
    assert (status, err) == (0, "")
    assert out.splitlines()[2].split()[:2] == ["normal", f"{mean:.3f}"]


def test_rules_are_a_preset_with_changes(command):
    changes = "--on sandstorm --on long_neck --off runs --jokers 1 --rounds-per-set 2"
    _, out, _ = command(f"normal easy --json --matches --rules party {changes} --points 5 2 0 -1")
    report = json.loads(out)
    assert Rules(**report["rules"]) == Rules.preset("party").replace(
        sandstorm=True, long_neck=True, runs=False, jokers=1, rounds_per_set=2, points=(5, 2, 0, -1)
    )
    assert report["rounds"] == 32


def test_other_numbers_of_seats(command, tmp_path):
    status, output, _ = command("--seats 3 --points 5 1 0 normal easy --on coup --json")
    result = json.loads(output)
    assert (status, result["rounds"], result["even"]) == (0, 12, 2)
    assert len(result["scores"][0]["titles"]) == 3
    status, output, _ = command(
        f"normal easy easy easy easy easy --seats 6 --plot {tmp_path}/a.png"
    )
    assert (status, "Six players" in output, "6th" in output) == (0, True, True)
    assert "one against four) or five" in command("--seats 5 easy easy easy easy")[2]


def test_it_saves_a_plot(command, tmp_path):
    assert command(f"normal easy --plot {tmp_path}/result.png")[0] == 0
    assert (tmp_path / "result.png").read_bytes().startswith(b"\x89PNG")


def test_a_plot_without_matplotlib_fails_before_the_run(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    status, out, err = command("normal easy --plot result.png")
    assert (status, out, "arena extra" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hard", "two players"),
        ("hard expert", "unknown CPU level"),
        ("hard nobody:Bot", "cannot load the player"),
        ("hard easy --on eights", "invalid choice"),
        ("hard easy --on runs --off runs", "both on and off"),
        ("hard easy --jokers 3", "jokers must be"),
        ("hard easy --plot result.doc", "must end in"),
        ("hard easy --plot nowhere/result.png", "folder does not exist"),
    ],
)
def test_bad_arguments_get_a_message_and_no_traceback(command, line, words):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert words in err
    assert "Traceback" not in err


@pytest.mark.parametrize("workers", [1, 2])
def test_a_failing_player_gets_its_traceback_and_its_position(command, workers):
    status, _, err = command(f"tests.arena.players:Crashes easy --workers {workers}")
    assert status == 1
    assert "players.py" in err
    assert "Match.from_json" in err


@pytest.mark.parametrize("player", ["Exits", "ExitsWhenMade", "Dies"])
def test_a_player_that_ends_its_process_has_failed(command, player):
    status, out, err = command(f"tests.arena.players:{player} easy --workers 2")
    assert (status, out) == (1, "")
    assert f"daifugo: tests.arena.players:{player} " in err


@pytest.mark.parametrize(("workers", "start"), [(1, "spawn"), (2, "spawn"), (2, None)])
def test_what_a_player_prints_stays_out_of_the_json(tmp_path, workers, start):
    (tmp_path / "talker.py").write_text(
        "import os\nprint('loaded')\n"
        "def choose(view):\n"
        "    print('thinking')\n    os.write(1, b'raw')\n    return view.legal_moves()[0]\n"
    )
    script = (
        f"import multiprocessing; multiprocessing.set_start_method({start!r});"
        "from daifugo._cli import main; main()"
    )
    arguments = f"arena talker:choose easy --deals 2 --workers {workers} --json".split()
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(Path(daifugo.__file__).parents[1])},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)["deals"] == 2
    assert all(word in done.stderr for word in ("loaded", "thinking", "raw"))


def test_it_finds_a_users_player_in_the_current_folder(tmp_path):
    bot = "class Player:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"
    (tmp_path / "my_bot.py").write_text(bot)
    arguments = ["arena", "my_bot:Player", "easy", "--deals", "4", "--workers", "2", "--json"]
    out = subprocess.check_output(
        [sys.executable, "-P", "-m", "daifugo", *arguments],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(Path(daifugo.__file__).parents[1])},
    )
    assert [score["name"] for score in json.loads(out)["scores"]] == ["my_bot:Player", "easy"]
