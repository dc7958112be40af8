"""Runs that end early: by a player's exit, a worker's death or a signal."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import daifugo
from daifugo import arena
from daifugo.arena import _tournament
from tests.arena import players

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_player_that_exits_is_named_with_its_position(workers):
    with pytest.raises(arena.PlayerError, match=r"Exits raised SystemExit: 0") as caught:
        arena.run(["easy", players.Exits], workers=workers)
    assert caught.value.view.legal_moves()


def test_a_player_that_exits_when_imported_or_made_is_named(tmp_path, monkeypatch):
    (tmp_path / "quitter.py").write_text("raise SystemExit(0)")
    monkeypatch.syspath_prepend(tmp_path)
    for player, name in [("quitter:Bot", "quitter:Bot"), (players.ExitsWhenMade, "ExitsWhenMade")]:
        with pytest.raises(arena.PlayerError, match=r"SystemExit: 0.* before it played") as caught:
            arena.run(["easy", player])
        assert (caught.value.player, caught.value.view) == (name, None)


def test_a_player_that_takes_its_worker_down_is_named():
    with pytest.raises(arena.PlayerError, match=r"exit status 7 in deal \d") as caught:
        arena.run(["easy", "normal", players.Dies, "easy"], workers=2)
    assert (caught.value.player, caught.value.record) == ("Dies", None)
    assert multiprocessing.active_children() == []


def test_a_broken_executor_is_a_player_error():
    with ProcessPoolExecutor(1) as pool, pytest.raises(arena.PlayerError, match="a worker died"):
        arena.run(["easy", players.Dies], executor=pool)


def test_a_huge_run_starts_to_play_at_once():
    with ThreadPoolExecutor(1) as pool:
        for where in ({"workers": 1}, {"workers": 2}, {"executor": pool}):
            with pytest.raises(arena.PlayerError, match="in deal 0"):
                arena.run([players.Crashes, "easy"], deals=10**30, **where)


def test_an_executor_is_refilled_until_every_deal_is_played(monkeypatch):
    monkeypatch.setattr(_tournament, "_MOST_JOBS_SUBMITTED", 2)
    with ThreadPoolExecutor(2) as pool:
        result = arena.run(["normal", "easy"], deals=7, executor=pool)
    assert result == arena.run(["normal", "easy"], deals=7, workers=1)


@pytest.mark.parametrize("asked", [None, 100])
def test_windows_gets_at_most_61_workers(monkeypatch, asked):
    monkeypatch.setattr(_tournament, "_cores", lambda: 128)
    monkeypatch.setattr(sys, "platform", "win32")
    assert _tournament._usable_workers(asked, []) == 61


@contextmanager
def script(folder, text):
    """A running script. Its output ends only when its workers, which share it, have ended too."""
    (folder / "script.py").write_text(text)
    with subprocess.Popen(
        [sys.executable, "script.py"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(Path(daifugo.__file__).parents[1])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


HUNG = """
import multiprocessing, os, signal, time
from daifugo._cli import main

def hang(view):
    os.write(1, b"hung\\n")
    {hang}

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method({method!r})
    raise SystemExit(main(["arena", "__main__:hang", "easy", "--workers", "2"]))
"""
HOLDS_THE_GIL = "sum(range(10**18))"


@posix_only
@pytest.mark.parametrize("method", ["fork", "forkserver"])
@pytest.mark.parametrize(
    ("send", "name", "hang", "status"),
    [
        ("killpg", "SIGINT", HOLDS_THE_GIL, 130),  # As a terminal sends it.
        ("kill", "SIGINT", HOLDS_THE_GIL, 130),
        ("kill", "SIGTERM", HOLDS_THE_GIL, -15),
        ("kill", "SIGKILL", "time.sleep(600)", -9),
    ],
)
def test_one_signal_ends_every_worker_though_they_hang(tmp_path, method, send, name, hang, status):
    with script(tmp_path, HUNG.format(hang=hang, method=method)) as process:
        assert [process.stdout.readline() for _ in range(2)] == ["hung\n"] * 2
        getattr(os, send)(process.pid, signal.Signals[name])
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == status


UNGUARDED = """
import multiprocessing
from daifugo import arena
multiprocessing.set_start_method({method!r}, force=True)
arena.run(["easy", "easy"], deals=2, workers=2)
"""


@posix_only
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_script_without_the_main_guard_is_told_so(tmp_path, method):
    with script(tmp_path, UNGUARDED.format(method=method)) as process:
        _, errors = process.communicate(timeout=60)
    assert "PlayerError: a worker" in errors.splitlines()[-1]
    assert '__name__ == "__main__"' in errors.splitlines()[-1]
