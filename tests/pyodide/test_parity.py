from pathlib import Path

from builder.pyodide import run_script
from builder.runtime import build_page_wheel, build_runtime
from daifugo._page.session import Session
from tests.page.tab import Tab
from tests.pyodide import tour


def test_every_feature_gives_one_transcript_in_cpython_and_in_the_pages_pyodide(
    capsys, monkeypatch
):
    used, ask = set(), Tab.ask
    monkeypatch.setattr(
        Tab, "ask", lambda tab, name, **args: used.add(name) or ask(tab, name, **args)
    )
    tour.main()
    assert used == {name for name in vars(Session) if not name.startswith("_")}

    in_pyodide = run_script(
        Path(tour.__file__),
        wheels=[build_page_wheel()],
        stdlib=build_runtime() / "python_stdlib.zip",
    )
    assert in_pyodide.splitlines() == capsys.readouterr().out.splitlines()
