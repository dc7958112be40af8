"""The development tools, installed on first use: Python's in .venv, and a browser."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from .project import CACHE, ROOT, BuildError, fingerprint, run

_VENV = ROOT / ".venv"
_NO_PYTHON = "The Python in .venv does not start. Delete that folder, then try again."
# The first is the quickest, since it has no windows to set up.
_BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


def python_with_tools() -> Path:
    """The Python that has everything in requirements-dev.txt."""
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    requirements = ROOT / "requirements-dev.txt"
    stamp = _VENV / f".installed-{fingerprint([requirements], str(ROOT))}"
    if not stamp.exists():
        for stale in _VENV.glob(".installed-*"):
            stale.unlink()
        print("Installing the Python tools into .venv", flush=True)
        failure = "Could not create .venv. On Debian or Ubuntu, install python3-venv first."
        run(sys.executable, "-m", "venv", _VENV, failure=failure)
        failure = "Could not install the Python tools. Check that pip can reach its registry."
        # Most of their modules are never imported, and compiling them all takes long.
        options = ["--require-hashes", "--no-compile", "-r"]
        run(python, "-m", "pip", "install", *options, requirements, failure=failure)
        make_importable(ROOT / "src", python)
        stamp.touch()
    return python


def make_importable(source: Path, python: Path) -> None:
    """So that `python -m daifugo`, the benchmarks and the training run from the checkout."""
    locate = "import sysconfig; print(sysconfig.get_path('purelib'))"
    packages = Path(run(python, "-c", locate, failure=_NO_PYTHON).strip())
    # Pythons differ on a .pth file's encoding. A path within the checkout is plain ASCII.
    (packages / "daifugo.pth").write_text(os.path.relpath(source, packages), encoding="ascii")


def has_module(python: Path, name: str) -> bool:
    find = f"import importlib.util; print(importlib.util.find_spec({name!r}) is not None)"
    return run(python, "-c", find, failure=_NO_PYTHON).strip() == "True"


def browser_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def ensure_browser(python: Path) -> None:
    """Use a Chromium or Chrome on PATH, or else install Playwright's, or else the system's."""
    if browser_on_path():
        return
    print("No Chromium or Chrome is on PATH; installing one", flush=True)
    install = [str(python), "-m", "playwright", "install", "--only-shell"]
    may_use_apt = bool(shutil.which("apt-get")) and os.geteuid() == 0
    try:
        run(*install, "chromium", failure="Could not download Playwright's Chromium.")
        if may_use_apt:
            run(*install, "--with-deps", "chromium", failure="Could not install its libraries.")
    except BuildError as error:
        if not may_use_apt:
            raise BuildError(f"{error}\nInstall Chromium or Chrome, and put it on PATH.") from None
        print("Playwright's download failed; installing the system's package", flush=True)
        failure = "Could not install Chromium. Install it or Chrome yourself, and put it on PATH."
        run("apt-get", "update", failure=failure)
        packages = ["--no-install-recommends", _BROWSERS[0], "fonts-noto-cjk"]
        run("apt-get", "install", "--yes", *packages, failure=failure)


def call(*command: str | Path) -> int:
    """Run a tool with its output on show, and return its exit status."""
    # The tools are installed without bytecode. If none were kept, as in many containers, each of
    # the tests' processes would compile all that it imports.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(CACHE / "python")}
    return subprocess.run(command, cwd=ROOT, env=env).returncode
