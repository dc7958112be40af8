"""The example notebook runs from top to bottom, and draws what it shows."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

import daifugo

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_tour(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(Path(daifugo.__file__).parents[1]))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": EXAMPLES}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawn = [
        {"text/html", "image/png"} & output.data.keys() for output in outputs if "data" in output
    ]
    assert drawn == [{"text/html"}] * 4 + [{"image/png"}] + [{"text/html"}] * 3
