"""Runs inside Pyodide, so that the bytecode it writes is that Python's own.

Compiling on the player's phone would take most of the start-up. Usage:
precompile.py (stdlib | micropip | wheel) SOURCE.zip TARGET
"""

from __future__ import annotations

import gzip
import importlib.util
import io
import marshal
import re
import sys
import zipfile
from pathlib import Path
from typing import Any
from unittest import mock

Files = dict[str, bytes]

SITE_PACKAGES = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
UNCHECKED_HASH_PYC = (1).to_bytes(4, "little")
NOT_FOR_THE_PAGE = {"__main__", "_by_hand", "_cli", "_notebook", "arena", "env"}


def stdlib(files: Files) -> bytes:
    """The modules in stdlib.txt, and sitecustomize.py with its compiled patterns."""
    lines = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8").splitlines()
    listed = {name for line in lines if not line.startswith("#") for name in line.split()}
    hook = Path(__file__).with_name("sitecustomize.py")
    kept = {}
    for name, data in (files | {hook.name: hook.read_bytes()}).items():
        module = name.removesuffix(".py")
        if name != module and {module, name.split("/")[0]} & listed and f"-{module}" not in listed:
            # Pyodide reads its own docstrings as it boots.
            kept[name + "c"] = bytecode(data, name, keep_docstrings="pyodide/" in name)
    return gzipped(kept | {"patterns": patterns()})


def patterns() -> bytes:
    """What each regular expression of Pyodide's boot and micropip's import compiles to."""
    importlib.import_module("micropip")
    private: Any = re
    compiled = {}
    for _, pattern, flags in list(private._cache):
        with mock.patch("_sre.compile") as last_step:
            private._compiler.compile(pattern, flags)
        text, all_flags, code, *groups = last_step.call_args.args
        compiled[pattern, int(flags)] = (text, int(all_flags), list(map(int, code)), *groups)
    return marshal.dumps(compiled)


def micropip(files: Files) -> bytes:
    """The wheel with bytecode in place of its sources, to be imported as a zip."""
    kept = {}
    for name, data in files.items():
        if name.endswith(".py"):
            kept[name + "c"] = bytecode(data, name)
            # sitecustomize.py finds a package only by its __init__.
            for folder in Path(name).parents[:-1]:
                kept.setdefault(f"{folder}/__init__.pyc", bytecode(b"", f"{folder}/__init__.py"))
        elif not name.endswith("/RECORD"):
            kept[name] = data
    return zipped(kept, zipfile.ZIP_DEFLATED)


def wheel(files: Files) -> bytes:
    """The bytecode of what the page imports from the wheel, at the start or later."""
    kept = {
        name + "c": bytecode(data, f"{SITE_PACKAGES}/{name}")
        for name, data in files.items()
        if name.endswith(".py") and name.split("/")[1].removesuffix(".py") not in NOT_FOR_THE_PAGE
    }
    return gzipped(kept)


def bytecode(source: bytes, path: str, *, keep_docstrings: bool = False) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH_PYC + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def gzipped(files: Files) -> bytes:
    """A zip that is gzipped whole.

    That is smaller than compressing each file, and a browser inflates faster than Python does.
    """
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def zipped(files: Files, method: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, so an unchanged runtime keeps its fingerprint.
            archive.writestr(zipfile.ZipInfo(name), data, method, 9)
    return buffer.getvalue()


def main(mode: str, source: str, target: str) -> None:
    convert = {"stdlib": stdlib, "micropip": micropip, "wheel": wheel}[mode]
    with zipfile.ZipFile(source) as archive:
        Path(target).write_bytes(convert({name: archive.read(name) for name in archive.namelist()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
