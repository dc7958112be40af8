import io

import pytest

from daifugo._cli import main


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `daifugo` in this process. Returns its status, its output and its errors."""

    def run(*arguments, typed="", is_terminal=False):
        keyboard = io.StringIO(typed)
        keyboard.isatty = lambda: is_terminal
        monkeypatch.setattr("sys.stdin", keyboard)
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
