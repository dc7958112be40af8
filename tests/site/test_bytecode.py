"""The page downloads bytecode for the parts of the wheel that it uses, and starts with few."""

import marshal
import subprocess
import sys

from builder import precompile
from builder.project import ROOT

SOURCE = ROOT / "src"


def loaded_by(modules):
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=SOURCE, text=True).split()
    return {name.removeprefix("daifugo.") for name in loaded if name.startswith("daifugo.")}


def test_the_bytecode_is_of_the_layers_that_the_page_imports():
    imported = {
        name.split(".")[0] for name in loaded_by("daifugo._page, daifugo.review, daifugo.puzzles")
    }
    files = {path.relative_to(SOURCE).as_posix(): b"" for path in SOURCE.rglob("*.py")}
    paths = marshal.loads(precompile.wheel(files))
    assert {path.split("/")[1].removesuffix(".py") for path in paths} == imported | {"__init__"}


def test_the_page_starts_without_the_coach_the_weights_or_the_sampler():
    on_first_use = {
        "review",
        "puzzles",
        "cpu._master",
        "_game.knowledge",
        "_game.position",
        "_game.sampling",
    }
    assert loaded_by("daifugo._page") & on_first_use == set()
