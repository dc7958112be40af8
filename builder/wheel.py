"""Building the project's wheel."""

from __future__ import annotations

import sys
from pathlib import Path

from .downloads import FLIT_CORE, fetch
from .project import ROOT, cached, files_under, fingerprint, run


def build_wheel() -> Path:
    """The wheel of the sources as they are now."""

    def build(folder: Path) -> None:
        backend = ["--no-index", "--find-links", str(fetch(FLIT_CORE).parent)]
        command = [sys.executable, "-m", "pip", "wheel", "--no-deps", *backend]
        run(*command, "--wheel-dir", folder, ROOT, failure="Could not build the wheel.")

    metadata = [ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE")]
    folder = cached(f"wheel-{fingerprint([*metadata, *files_under(ROOT / 'src')])}", build)
    return next(folder.glob("*.whl"))
