"""The page downloads bytecode for the parts of the wheel that it uses, and for no others."""

import json
import subprocess
import sys

from builder import precompile
from builder.project import ROOT


def test_the_bytecode_is_of_the_layers_that_the_page_imports():
    source = ROOT / "src"
    script = "import sys, daifugo._page, daifugo.review; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True).split()
    imported = {name.split(".")[1] for name in loaded if name.startswith("daifugo.")}

    files = {path.relative_to(source).as_posix(): b"" for path in source.rglob("*.py")}
    paths = json.loads(precompile.wheel(files))
    shipped = {path.split("/daifugo/")[1].removeprefix("__pycache__/") for path in paths}
    assert {name.split("/")[0].split(".")[0] for name in shipped} == imported | {"__init__"}
