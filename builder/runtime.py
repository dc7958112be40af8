"""The Python runtime as the page loads it: Pyodide, micropip and the wheel, precompiled."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from .downloads import MICROPIP, PYODIDE, fetch, stock_pyodide
from .project import BUILDER, cached, fingerprint
from .pyodide import run_script
from .wheel import build_wheel

_PRECOMPILE = BUILDER / "precompile.py"


def build_runtime() -> Path:
    """The folder of files that change only when a pin or the trimmed library does."""

    def build(folder: Path) -> None:
        stock = stock_pyodide()
        for name in ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"):
            shutil.copyfile(stock / name, folder / name)
        # Without packages in the lock file, Pyodide has nothing to look for on another host.
        lock = json.loads((stock / "pyodide-lock.json").read_text()) | {"packages": {}}
        (folder / "pyodide-lock.json").write_text(json.dumps(lock))
        _precompile("stdlib", stock / "python_stdlib.zip", folder)
        _precompile("bytecode-only", fetch(MICROPIP), folder)

    recipe = [Path(__file__), _PRECOMPILE, BUILDER / "stdlib.txt", BUILDER / "sitecustomize.py"]
    return cached(f"runtime-{fingerprint(recipe, PYODIDE.sha256, MICROPIP.sha256)}", build)


def build_page_wheel() -> Path:
    """The project's wheel, with Pyodide's bytecode beside its sources."""
    wheel = build_wheel()
    name = f"page-wheel-{fingerprint([wheel, _PRECOMPILE], PYODIDE.sha256)}"
    return cached(name, lambda folder: _precompile("with-bytecode", wheel, folder)) / wheel.name


def _precompile(mode: str, source: Path, folder: Path) -> None:
    arguments = [mode, f"/in/{source.name}", f"/out/{source.name}"]
    run_script(_PRECOMPILE, arguments, mounts={"/in": source.parent, "/out": folder})
