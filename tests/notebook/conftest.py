from pathlib import Path

import pytest
from nbclient import NotebookClient

import daifugo


@pytest.fixture
def execute(monkeypatch, tmp_path):
    """Runs a notebook in a fresh kernel, which fills in its outputs."""
    monkeypatch.setenv("PYTHONPATH", str(Path(daifugo.__file__).parents[1]))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)

    def run(notebook, folder=tmp_path):
        NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()

    return run
