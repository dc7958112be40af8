"""Run a Python script in real Pyodide, under Node.

python -m builder.pyodide SCRIPT [ARGUMENT ...] runs it with the project's wheel installed.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from .node import node_package
from .project import BUILDER, ROOT, BuildError, program, run
from .wheel import build_wheel


def run_script(
    script: Path,
    arguments: Sequence[str] = (),
    *,
    wheels: Sequence[Path] = (),
    mounts: Mapping[str, Path] | None = None,
    stdlib: Path | None = None,
) -> str:
    """What the script prints. The project is importable, and `mounts` adds other folders."""
    job = {
        "pyodide": node_package("pyodide"),
        "stdlib": stdlib,
        "wheels": wheels,
        "mounts": {"/project": ROOT, "/script": script.resolve().parent, **(mounts or {})},
        "argv": [f"/script/{script.name}", *arguments],
    }
    command = [program("node"), str(BUILDER / "in_pyodide.mjs"), json.dumps(job, default=str)]
    return run(*command, failure=f"{script.name} failed in Pyodide.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        print(run_script(Path(sys.argv[1]), sys.argv[2:], wheels=[build_wheel()]), end="")
    except BuildError as error:
        sys.exit(str(error))
