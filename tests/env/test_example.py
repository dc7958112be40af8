"""The example that learns runs from nothing to the arena."""

import os
import re
import subprocess
import sys

from builder.project import ROOT


def test_a_few_lessons_improve_its_play(tmp_path):
    command = [sys.executable, ROOT / "examples/learn.py", "--lessons", "4", "--deals", "10"]
    variables = os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        command, cwd=tmp_path, env=variables, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    shown = [float(points) for points in re.findall(r"points=([\d.]+)", done.stderr)]
    assert shown[-1] > shown[0] + 0.2
    assert re.search(r"Saved +\d\.\d", done.stdout)
    assert (tmp_path / "learning-curve.png").read_bytes().startswith(b"\x89PNG")
