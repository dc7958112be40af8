"""The Python runtime as the page loads it: Pyodide and micropip, and bytecode for all of it."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from .downloads import MICROPIP, fetch
from .node import LOCK, node_package
from .project import BUILDER, cached, fingerprint
from .pyodide import run_script

# Not named .gz, which some hosts would send with a Content-Encoding.
STDLIB = "python_stdlib.bin"
INSTALLER = f"micropip-{MICROPIP.version}.bin"
BYTECODE = "bytecode.bin"
_PRECOMPILE = BUILDER / "precompile.py"
_COMPILER = [_PRECOMPILE, BUILDER / "in_pyodide.mjs", LOCK]


def build_runtime() -> Path:
    """The folder of files that change only when a pin or the trimmed library does."""

    def build(folder: Path) -> None:
        stock = node_package("pyodide")
        # Browsers refuse a module without a script's type, and nginx has none for .mjs.
        shutil.copyfile(stock / "pyodide.mjs", folder / "pyodide.js")
        for name in ("pyodide.asm.js", "pyodide.asm.wasm"):
            shutil.copyfile(stock / name, folder / name)
        # Without packages in the lock file, Pyodide has nothing to look for on another host.
        lock = json.loads((stock / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
        _precompile("stdlib", stock / "python_stdlib.zip", folder / STDLIB)
        _precompile("micropip", fetch(MICROPIP), folder / INSTALLER)

    recipe = [Path(__file__), BUILDER / "stdlib.txt", BUILDER / "sitecustomize.py"]
    return cached(f"runtime-{fingerprint([*recipe, *_COMPILER], MICROPIP.sha256)}", build)


def build_bytecode(wheel: Path) -> Path:
    """The file that spares the page from compiling the wheel."""
    name = f"bytecode-{fingerprint([wheel, *_COMPILER])}"
    return cached(name, lambda folder: _precompile("wheel", wheel, folder / BYTECODE)) / BYTECODE


def _precompile(mode: str, source: Path, target: Path) -> None:
    arguments = [mode, f"/in/{source.name}", f"/out/{target.name}"]
    mounts = {"/in": source.parent, "/out": target.parent}
    run_script(_PRECOMPILE, arguments, mounts=mounts)
