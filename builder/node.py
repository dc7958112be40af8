"""The npm packages in package-lock.json: Pyodide, esbuild and the linters."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

from .project import ROOT, program, run

LOCK = ROOT / "package-lock.json"


def node_package(name: str) -> Path:
    """The folder of a package, as its makers ship it."""
    install_node_packages()
    return ROOT / "node_modules" / name


def install_node_packages(root: Path = ROOT) -> None:
    """Install the lock's packages, unless npm's record of its last install already has them."""
    record = root / "node_modules" / ".package-lock.json"
    if not (record.exists() and _hashes(root / LOCK.name) <= _hashes(record)):
        print("Installing the Node packages into node_modules", file=sys.stderr)
        failure = "Could not install the Node packages. Check that npm can reach its registry."
        options = ["--include=dev", "--no-audit", "--no-fund"]
        run(program("npm"), "ci", *options, cwd=root, failure=failure)


def _hashes(lock: Path) -> set[str]:
    """Optional packages are left out, since each platform gets other ones."""
    packages: dict[str, Any] = json.loads(lock.read_bytes())["packages"]
    required = (info for info in packages.values() if not info.get("optional"))
    return {info["integrity"] for info in required if "integrity" in info}
