"""Runs inside Pyodide, so that the bytecode it writes is that Python's own.

Compiling on the player's phone would take most of the start-up. Usage:
precompile.py (stdlib | micropip | wheel) SOURCE.zip TARGET
"""

from __future__ import annotations

import ast
import gzip
import importlib.util
import io
import marshal
import sys
import zipfile
from pathlib import Path

Files = dict[str, bytes]

SITE_PACKAGES = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""That of a .pyc which is never checked against its source: see PEP 552."""
BEFORE_THE_BUNDLE = (
    "encodings/__init__.py",
    "encodings/aliases.py",
    "encodings/utf_8.py",
    "importlib/__init__.py",
    "sitecustomize.py",
)
NOT_FOR_THE_PAGE = {"__main__", "_by_hand", "_cli", "_notebook", "arena", "env"}


def stdlib(files: Files) -> bytes:
    """A zip with what Python needs to run sitecustomize.py, and a bundle of all stdlib.txt."""
    lines = Path(__file__).with_name("stdlib.txt").read_text(encoding="utf-8").splitlines()
    listed = {name for line in lines if not line.startswith("#") for name in line.split()}
    hook = Path(__file__).with_name("sitecustomize.py")
    kept = {}
    for name, data in (files | {hook.name: hook.read_bytes()}).items():
        module = name.removesuffix(".py")
        if name != module and {module, name.split("/")[0]} & listed and f"-{module}" not in listed:
            # Pyodide reads its own docstrings as it boots.
            kept[name] = bytecode(data, name, keep_docstrings="pyodide/" in name)
    first = {f"{name}c": PYC_HEADER + kept.pop(name) for name in BEFORE_THE_BUNDLE}
    return zipped(first | {"bundle": marshal.dumps(kept)})


def micropip(files: Files) -> bytes:
    """A bundle of the wheel's modules."""
    kept = {name: bytecode(data, name) for name, data in files.items() if name.endswith(".py")}
    # A bundle has a package only if it has its __init__.
    for folder in sorted({folder for name in kept for folder in Path(name).parents[:-1]}):
        kept.setdefault(f"{folder}/__init__.py", bytecode(b"", f"{folder}/__init__.py"))
    return marshal.dumps(kept)


def wheel(files: Files) -> bytes:
    """A bundle of what the page imports from the wheel, at the start or later."""
    kept = {
        name: bytecode(untyped(data), f"{SITE_PACKAGES}/{name}")
        for name, data in files.items()
        if name.endswith(".py") and name.split("/")[1].removesuffix(".py") not in NOT_FOR_THE_PAGE
    }
    return marshal.dumps(kept)


def untyped(source: bytes) -> ast.Module:
    """Without its functions' annotations, which nothing in the page reads."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return module


def bytecode(source: bytes | ast.Module, path: str, *, keep_docstrings: bool = False) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    return marshal.dumps(code)


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, so an unchanged runtime keeps its fingerprint.
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def main(mode: str, source: str, target: str) -> None:
    convert = {"stdlib": stdlib, "micropip": micropip, "wheel": wheel}[mode]
    with zipfile.ZipFile(source) as archive:
        converted = convert({name: archive.read(name) for name in archive.namelist()})
    # That is smaller than compressing each module, and a browser inflates faster than Python does.
    Path(target).write_bytes(gzip.compress(converted, mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
