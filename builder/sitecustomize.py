"""Shipped in the page's standard library, where Python runs it first of all, to start faster."""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader


class Bundle:
    """Finds modules in what precompile.py wrote: their bytecode, by the path of their source.

    Python's own zipimport opens the zip, and unmarshals the module, twice for every import.
    """

    def __init__(self, data: bytes, home: str) -> None:
        self._modules: dict[str, bytes] = marshal.loads(data)
        self._home = home

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for source in (f"{stem}.py", f"{stem}/__init__.py"):
            if source in self._modules:
                loader = BundleLoader(name, f"{self._home}/{source}")
                loader.bytecode = self._modules[source]
                spec = ModuleSpec(name, loader, origin=loader.path)
                spec.has_location = True
                if loader.is_package(name):
                    spec.submodule_search_locations = [f"{self._home}/{stem}"]
                return spec
        return None


class BundleLoader(SourceFileLoader):
    bytecode: bytes

    def get_code(self, fullname: str):  # type: ignore[no-untyped-def]
        return marshal.loads(self.bytecode)


def import_from(path: str, home: str) -> None:
    """Import from this bundle. `home` is the folder with the modules' sources and data, if any."""
    with open(path, "rb") as file:
        _add(Bundle(file.read(), home))


def resume_collecting() -> None:
    """Turn the collector back on, for what is made after the start-up."""
    gc.freeze()
    gc.enable()


def _add(bundle: Bundle) -> None:
    sys.meta_path.insert(2, bundle)  # After the finders of built-in and frozen modules.


# Start-up creates many objects and no garbage.
gc.disable()
_STDLIB = os.path.dirname(__file__)
_add(Bundle(__spec__.loader.get_data(f"{_STDLIB}/bundle"), _STDLIB))  # type: ignore[union-attr]
sys.path.remove(_STDLIB)  # Or micropip would read it again, in search of installed packages.
