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
    """Its `Bot`, or else the one player that it defines. A base of another class is none."""
    own = {
        name: value
        for name, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__
    }
    if "Bot" in own:
        return "Bot"
    classes = {it: name for name, it in own.items() if isinstance(it, type)}
    bases = {base for each in classes for base in each.__mro__[1:]}
    players = [name for it, name in classes.items() if hasattr(it, "choose") and it not in bases]
    players += ["choose"] * ("choose" in own)
    if len(players) > 1:
        raise ValueError(f"it has the players {', '.join(players)}: call one of them Bot")
    if not players:
        raise ValueError("it has no class with choose(view), and no function choose")
    return players[0]
