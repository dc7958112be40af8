"""Everything that the build downloads: pinned here, verified on every use, and cached.

pip and npm do the fetching, so that their proxy and mirror settings apply.
"""

from __future__ import annotations

import hashlib
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from .project import CACHE, BuildError, cached, program, run


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str
    from_npm: bool = False

    @property
    def filename(self) -> str:
        return f"{self.name}-{self.version}{'.tgz' if self.from_npm else '-py3-none-any.whl'}"


# Later Pyodide releases drop the check that avoids a WebKit crash on iOS 18, and are larger.
PYODIDE = Pin(
    "pyodide",
    "0.29.5",
    "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
    from_npm=True,
)
PYODIDE_PYTHON = "3.13"
MICROPIP = Pin(
    "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
# The WebAssembly build is one file for every platform.
ESBUILD = Pin(
    "esbuild-wasm",
    "0.28.2",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
    from_npm=True,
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
            f"{'npm' if pin.from_npm else 'pip'} is installed and can reach its registry."
        )
        run(*_download_command(pin), cwd=Path(scratch), failure=failure)
        fresh = Path(scratch, pin.filename)
        if (found := _sha256(fresh)) != pin.sha256:
            raise BuildError(f"{pin.filename} has SHA-256 {found}, not the pinned {pin.sha256}.")
        return fresh.replace(path)


def unpacked(pin: Pin) -> Path:
    """The folder of an npm package, as its makers ship it."""

    def unpack(folder: Path) -> None:
        with tarfile.open(fetch(pin)) as archive:
            for member in archive:
                if content := archive.extractfile(member):
                    path = folder / Path(member.name).relative_to("package")
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content.read())

    return cached(f"{pin.name}-{pin.sha256[:12]}", unpack)


def _download_command(pin: Pin) -> list[str]:
    if pin.from_npm:
        return [program("npm"), "pack", "--silent", f"{pin.name}@{pin.version}"]
    # micropip declares a newer Python than the one that may be running this build.
    options = ["--no-deps", "--only-binary=:all:", "--python-version", PYODIDE_PYTHON]
    return [sys.executable, "-m", "pip", "download", *options, f"{pin.name}=={pin.version}"]


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
