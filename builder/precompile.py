"""Runs inside Pyodide, so that the bytecode it writes is that Python's own.

Compiling on the player's phone would take most of the start-up. Usage:
precompile.py (stdlib | bytecode-only | with-bytecode) SOURCE.zip TARGET.zip
"""

from __future__ import annotations

import base64
import hashlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

Files = Iterator[tuple[str, bytes]]

SITE_PACKAGES = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
UNCHECKED_HASH_PYC = (1).to_bytes(4, "little")


def bytecode(source: bytes, path: str, *, keep_docstrings: bool) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH_PYC + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def stdlib(files: Files) -> Files:
    """Only the modules in stdlib.txt, as bytecode."""
    lines = Path(__file__).with_name("stdlib.txt").read_text().splitlines()
    listed = {name for line in lines if not line.startswith("#") for name in line.split()}
    hook = Path(__file__).with_name("sitecustomize.py")
    for name, data in (*files, (hook.name, hook.read_bytes())):
        module = name.removesuffix(".py")
        if name != module and {module, name.split("/")[0]} & listed and f"-{module}" not in listed:
            # Pyodide reads its own docstrings as it boots.
            yield name + "c", bytecode(data, name, keep_docstrings="pyodide/" in name)


def bytecode_only(files: Files) -> Files:
    for name, data in files:
        if name.endswith(".py"):
            yield name + "c", bytecode(data, name, keep_docstrings=False)
            # Imported from a zip, a package without __init__.py needs an entry for its folder.
            yield from ((f"{folder}/", b"") for folder in Path(name).parents[:-1])
        else:
            yield name, data


def with_bytecode(files: Files) -> Files:
    for name, data in files:
        yield name, data
        if name.endswith(".py"):
            compiled = bytecode(data, f"{SITE_PACKAGES}/{name}", keep_docstrings=False)
            yield importlib.util.cache_from_source(name), compiled


def with_fresh_record(files: dict[str, bytes]) -> dict[str, bytes]:
    """A wheel lists its own files, so the list must follow them."""

    def line(name: str) -> str:
        if name.endswith(".dist-info/RECORD"):
            return f"{name},,\n"
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[name]).digest()).rstrip(b"=")
        return f"{name},sha256={digest.decode()},{len(files[name])}\n"

    records = (name for name in files if name.endswith(".dist-info/RECORD"))
    listing = "".join(line(name) for name in files if not name.endswith("/"))
    return files | dict.fromkeys(records, listing.encode())


def main(mode: str, source: str, target: str) -> None:
    convert = {"stdlib": stdlib, "bytecode-only": bytecode_only, "with-bytecode": with_bytecode}
    with zipfile.ZipFile(source) as archive:
        files = dict(convert[mode]((name, archive.read(name)) for name in archive.namelist()))
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in with_fresh_record(files).items():
            # A bare ZipInfo has a fixed date, so an unchanged runtime keeps its fingerprint.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(*sys.argv[1:])
