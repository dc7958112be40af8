"""The wheels that the build downloads: pinned here, verified on every use, and cached.

pip does the fetching, so that its proxy and mirror settings apply.
"""

from __future__ import annotations

import hashlib
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from .project import CACHE, BuildError, run


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str

    @property
    def filename(self) -> str:
        return f"{self.name}-{self.version}-py3-none-any.whl"


PYODIDE_PYTHON = "3.13"
MICROPIP = Pin(
    "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
FLIT_CORE = Pin(
    "flit_core", "3.12.0", "e7a0304069ea895172e3c7bb703292e992c5d1555dd1233ab7b5621b5b69e62c"
)


def fetch(pin: Pin, folder: Path = CACHE / "downloads") -> Path:
    """The pinned file. A cached copy that is damaged is downloaded again."""
    path = folder / pin.filename
    if path.exists() and _sha256(path) == pin.sha256:
        return path
    print(f"Downloading {pin.name} {pin.version}", file=sys.stderr)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        failure = (
            f"Could not download {pin.name} {pin.version}. Check the network, and that "
            "pip is installed and can reach its registry."
        )
        run(*_download_command(pin), cwd=Path(scratch), failure=failure)
        fresh = Path(scratch, pin.filename)
        if (found := _sha256(fresh)) != pin.sha256:
            raise BuildError(f"{pin.filename} has SHA-256 {found}, not the pinned {pin.sha256}.")
        return fresh.replace(path)


def _download_command(pin: Pin) -> list[str]:
    # micropip declares a newer Python than the one that may be running this build.
    options = ["--no-deps", "--only-binary=:all:", "--python-version", PYODIDE_PYTHON]
    return [sys.executable, "-m", "pip", "download", *options, f"{pin.name}=={pin.version}"]


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
