"""Shipped in the page's standard library, where Python runs it first of all, to start faster.

It leans on private parts of Python, which is safe because Pyodide is pinned.
"""

import gc
import marshal
import os
import sys
import zipimport
import zlib
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import SourceFileLoader, spec_from_file_location

_ZIP_HEADER, _PYC_HEADER = 30, 16


class Archive:
    """A zip that the build wrote, so a plain one. Each file is one read."""

    def __init__(self, path: str) -> None:
        self.entries = zipimport.zipimporter(path)._get_files()  # type: ignore[attr-defined]
        self._file = os.open(path, os.O_RDONLY)

    def read(self, entry: str) -> bytes:
        _, is_deflated, size, _, offset, *_ = self.entries[entry]
        data = os.pread(self._file, size, offset + _ZIP_HEADER + len(entry))
        return zlib.decompress(data, -zlib.MAX_WBITS) if is_deflated else data

    def close(self) -> None:
        os.close(self._file)


class Bytecode(Archive):
    """Finds modules in a zip that precompile.py wrote.

    Python's own zipimport opens the zip, and unmarshals the module, twice for every import.
    """

    def __init__(self, archive: str, home: str) -> None:
        super().__init__(archive)
        self._home = home

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for source in (f"{stem}.py", f"{stem}/__init__.py"):
            if f"{source}c" in self.entries:
                loader = _Loader(name, f"{self._home}/{source}")
                loader.archive, loader.entry = self, f"{source}c"
                return spec_from_file_location(name, loader.path, loader=loader)
        return None


class _Loader(SourceFileLoader):
    archive: Bytecode
    entry: str

    def get_code(self, fullname: str):  # type: ignore[no-untyped-def]
        return marshal.loads(self.archive.read(self.entry)[_PYC_HEADER:])


def import_from(archive: str, home: str | None = None) -> Bytecode:
    """Import from this zip. `home` is the folder with the modules' sources and data, if any."""
    finder = Bytecode(archive, home or archive)
    sys.meta_path.insert(2, finder)  # After those for built-in and frozen modules.
    return finder


def unpack_wheels_quickly() -> None:
    """micropip leaves the unpacking to shutil, whose file objects cost more than the inflating."""
    import shutil

    shutil.unregister_unpack_format("whl")
    shutil.register_unpack_format("whl", [".whl"], _unpack)


def _unpack(path: str, target: str) -> None:
    wheel = Archive(path)
    for folder in {os.path.dirname(name) for name in wheel.entries}:
        os.makedirs(f"{target}/{folder}", exist_ok=True)
    for name, (*_, checksum) in wheel.entries.items():
        data = wheel.read(name)
        if zlib.crc32(data) != checksum:
            raise ValueError(f"{name} is damaged in the wheel")
        file = os.open(f"{target}/{name}", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o666)
        os.write(file, data)
        os.close(file)
    wheel.close()


def resume_collecting() -> None:
    """Turn the collector back on, for what is made after the start-up."""
    gc.freeze()
    gc.enable()


def _reuse_patterns(stdlib: Bytecode) -> None:
    """Take the start-up's regular expressions from the build, since compiling them is slow."""
    import _sre  # type: ignore[import-not-found]
    from re import _compiler  # type: ignore[attr-defined]

    compiled, compile_anew = marshal.loads(stdlib.read("patterns")), _compiler.compile

    def compile_pattern(pattern: object, flags: int = 0) -> object:
        parts = compiled.pop((pattern, flags), None)
        return _sre.compile(*parts) if parts else compile_anew(pattern, flags)

    _compiler.compile = compile_pattern


# Start-up creates many objects and no garbage.
gc.disable()
_STDLIB = os.path.dirname(__file__)
_reuse_patterns(import_from(_STDLIB))
sys.path.remove(_STDLIB)  # Or micropip would read it again, in search of installed packages.
