"""Where things are, and how a step runs a program or keeps its result."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDER = ROOT / "builder"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
WEB = ROOT / "web"


class BuildError(Exception):
    """A step failed, for a reason that the message explains."""


def program(name: str) -> str:
    """The path of a program that comes with Node."""
    if path := shutil.which(name):
        return path
    raise BuildError(f"{name} is not on PATH. Install Node.js 20 or later, then try again.")


def run(*command: str | Path, failure: str, cwd: Path = ROOT) -> str:
    """Run a command quietly and return its output. `failure` says what it means if it fails."""
    # Node always writes UTF-8 to a pipe. Python would use the system's encoding, such as cp932.
    env = os.environ | {"PYTHONIOENCODING": "utf-8", "NODE_PATH": str(ROOT / "node_modules")}
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-25:]
        raise BuildError("\n  ".join([failure, *last_lines]))
    return done.stdout


def files_under(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return sorted((path for path in found if path.is_file()), key=Path.as_posix)


def fingerprint(files: Iterable[Path], *texts: str) -> str:
    """A short name that changes whenever one of the files or texts does."""
    digest = hashlib.sha256("\n".join(texts).encode())
    for path in files:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """The cache folder `name`, filled by `make` if missing. It appears whole or not at all."""
    folder = CACHE / "build" / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            staged = Path(scratch, name)
            staged.mkdir()
            make(staged)
            if not folder.exists():  # Another build may have finished first.
                staged.rename(folder)
    return folder
