"""Assembling the site.

The app and the runtime each go in a folder named for its contents. A host's cache can then
never mix two releases, and an update leaves an unchanged runtime where it is.
"""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path

from .downloads import MICROPIP
from .project import DIST, ROOT, WEB, files_under, fingerprint
from .runtime import build_page_wheel, build_runtime

_PLACEHOLDER = re.compile(r"\{\{ (\S+) \}\}")
_AT_THE_ROOT = ("manifest.webmanifest", "icons")


def build_site(target: Path = DIST, web: Path = WEB) -> Path:
    """Write the whole site to `target`, replacing what is there."""
    runtime_source, wheel = build_runtime(), build_page_wheel()
    app = target / f"app-{fingerprint([*files_under(web), wheel])}"
    runtime = target / f"runtime-{fingerprint(files_under(runtime_source))}"

    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(runtime_source, runtime)
    not_app = shutil.ignore_patterns("*.html", "*.d.ts", "sw.js", *_AT_THE_ROOT)
    shutil.copytree(web, app, ignore=not_app)
    shutil.copy(wheel, app)
    shutil.copytree(web / "icons", target / "icons")
    shutil.copy(web / "manifest.webmanifest", target)
    _write(target / "licenses.txt", _licenses())
    _write(target / "index.html", _page(web, app, runtime, app / wheel.name))
    _write(target / "sw.js", _service_worker(web, target, runtime))
    return target


def gzipped_size(site: Path) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files_under(site))


def _page(web: Path, app: Path, runtime: Path, wheel: Path) -> str:
    """index.html, with each `{{ name }}` replaced by a value below or by that file of `web`."""

    def url(path: Path) -> str:
        return path.relative_to(app.parent).as_posix()

    fetched = [path for path in files_under(runtime) if path.suffix not in (".js", ".mjs")]
    release = {
        "build": app.name,
        "runtime": f"{runtime.name}/",
        "micropip": url(runtime / MICROPIP.filename),
        "wheel": url(wheel),
        # Hosts compress on the fly, so only the build knows the totals for a progress bar.
        "sizes": {url(path): path.stat().st_size for path in (*fetched, wheel)},
    }
    modules = [path for path in files_under(app) if path.suffix == ".js"]
    loaded_apart = ("worker.js", "downloads.js", "fallback.js", "ignition.js", "client.js")
    values = {
        "app": app.name,
        "release": json.dumps(release),
        "preloads": "\n".join(
            f'<link rel="modulepreload" href="{url(path)}">'
            for path in modules
            if path.name not in loaded_apart
        ),
    }
    return _PLACEHOLDER.sub(
        lambda match: values.get(match[1]) or _read(web / match[1]), _read(web / "index.html")
    )


def _service_worker(web: Path, site: Path, runtime: Path) -> str:
    def cache_of(paths: list[Path]) -> dict[str, str]:
        return {path.relative_to(site).as_posix(): _integrity(path) for path in paths}

    rest = [path for path in files_under(site) if runtime not in path.parents]
    caches = {
        runtime.name: cache_of(files_under(runtime)),
        f"site-{fingerprint(rest)}": cache_of(rest),
    }
    return f"const RELEASE = {json.dumps(caches, indent=1)};\n\n{_read(web / 'sw.js')}"


def _licenses() -> str:
    texts = [ROOT / "LICENSE", ROOT / "NOTICE", *files_under(ROOT / "licenses")]
    return "\n\n".join(f"===== {path.name} =====\n\n{_read(path)}" for path in texts)


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")
