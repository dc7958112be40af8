"""Finding a player in its author's code: `module:Bot`, `path/to/file.py:Bot` or `file.py`."""

from __future__ import annotations

import importlib.util
import pkgutil
import sys
from hashlib import sha256
from importlib.machinery import ModuleSpec, SourceFileLoader
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from .._values.errors import excerpt

_USUAL_NAMES = ("Bot", "Player", "choose")


def load(spec: str) -> object:
    source, _, name = (spec, "", "") if spec.endswith(".py") else spec.rpartition(":")
    try:
        if not source.endswith(".py"):
            return pkgutil.resolve_name(spec)
        module = _module_at(Path(source).expanduser().resolve())
        return attrgetter(name or _player_in(module))(module)
    except Exception as error:
        raise ValueError(f"cannot load the player {excerpt(spec)}: {error}") from error


def _module_at(path: Path) -> ModuleType:
    # Named by its whole path, so that two bot.py don't meet, and random.py hides nothing.
    name = f"{path.stem}_{sha256(bytes(path)).hexdigest()[:8]}".replace(".", "_")
    if name not in sys.modules:
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))  # For the modules that lie beside it.
        loader = SourceFileLoader(name, str(path))
        module = importlib.util.module_from_spec(ModuleSpec(name, loader))
        module.__file__ = str(path)
        sys.modules[name] = module
        try:
            loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _player_in(module: ModuleType) -> str:
    """What the file itself defines under a usual name, or else its one class with `choose`."""
    own = {
        name: value
        for name, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__
    }
    usual = [name for name in _USUAL_NAMES if name in own]
    classes = [name for name, it in own.items() if isinstance(it, type) and hasattr(it, "choose")]
    if usual or len(classes) == 1:
        return (usual or classes)[0]
    if classes:
        raise ValueError(f"it has the players {', '.join(classes)}: call one of them Bot")
    raise ValueError("it has no class with choose(view), and no function choose")
