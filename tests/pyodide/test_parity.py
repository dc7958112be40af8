import gzip
from pathlib import Path

from builder.pyodide import run_script
from builder.runtime import STDLIB, build_runtime
from builder.wheel import build_wheel
from daifugo._page.core.registry import COMMANDS
from tests.page.tab import Tab
from tests.pyodide import tour


def test_every_feature_gives_one_transcript_in_cpython_and_in_the_pages_pyodide(
    capsys, monkeypatch, tmp_path
):
    used, ask = set(), Tab.ask
    monkeypatch.setattr(
        Tab, "ask", lambda tab, name, /, **args: used.add(name) or ask(tab, name, **args)
    )
    tour.main()
    assert used == COMMANDS.keys()

    trimmed = tmp_path / "stdlib.zip"
    trimmed.write_bytes(gzip.decompress((build_runtime() / STDLIB).read_bytes()))
    in_pyodide = run_script(
        Path(tour.__file__),
        wheels=[build_wheel()],
        stdlib=trimmed,
    )
    assert in_pyodide.splitlines() == capsys.readouterr().out.splitlines()
