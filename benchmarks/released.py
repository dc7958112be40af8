"""The last release, loaded from git beside today's package, to be measured against."""

from __future__ import annotations

import importlib
import io
import subprocess
import sys
import zipfile
from pathlib import Path
from types import ModuleType

from builder.project import ROOT, cached

RELEASE = "554f3d9"
NAME = "daifugo_released"


def load_released() -> ModuleType:
    """The package's imports are relative, so it works under another name."""

    def extract(folder: Path) -> None:
        command = ["git", "archive", "--format=zip", f"{RELEASE}:src/daifugo"]
        archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder / NAME)

    sys.path.append(str(cached(f"release-{RELEASE}", extract)))
    return importlib.import_module(NAME)
