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


class Bytecode:
    """Finds modules in a zip that precompile.py wrote, and loads each with one read.

    Python's own zipimport opens the zip, and unmarshals the module, twice for every import.
    """

    def __init__(self, archive: str, home: str) -> None:
        self._entries = zipimport.zipimporter(archive)._get_files()  # type: ignore[attr-defined]
        self._file = os.open(archive, os.O_RDONLY)
        self._home = home

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for source in (f"{stem}.py", f"{stem}/__init__.py"):
            if f"{source}c" in self._entries:
                loader = _Loader(name, f"{self._home}/{source}")
                loader.archive, loader.entry = self, f"{source}c"
                return spec_from_file_location(name, loader.path, loader=loader)
        return None

    def read(self, entry: str) -> bytes:
        _, is_deflated, size, _, offset, *_ = self._entries[entry]
        data = os.pread(self._file, size, offset + _ZIP_HEADER + len(entry))
        return zlib.decompress(data, -zlib.MAX_WBITS) if is_deflated else data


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


def _reuse_patterns(stdlib: Bytecode) -> None:
    """Take the start-up's regular expressions from the build, since compiling them is slow."""
    import _sre  # type: ignore[import-not-found]
    from re import _compiler  # type: ignore[attr-defined]

    compiled, compile_anew = marshal.loads(stdlib.read("patterns")), _compiler.compile

    def compile_pattern(pattern: object, flags: int = 0) -> object:
        parts = compiled.pop((pattern, flags), None)
        return _sre.compile(*parts) if parts else compile_anew(pattern, flags)

    _compiler.compile = compile_pattern


# Start-up creates many objects and no garbage. The worker turns collection back on afterwards.
gc.disable()
_reuse_patterns(import_from(os.path.dirname(__file__)))
