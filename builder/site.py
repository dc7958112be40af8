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

from .bundle import build_bundle
from .openings import OPENINGS, build_openings
from .project import DIST, ROOT, WEB, files_under, fingerprint
from .runtime import BYTECODE, INSTALLER, STDLIB, build_bytecode, build_runtime
from .wheel import build_wheel

PREVIEW = "icons/preview.png"
"""The picture for link previews. The page never shows it, so no player downloads it."""

_PLACEHOLDER = re.compile(r"\{\{ (\S+) \}\}")
_WITH_A_SITE_URL = re.compile(r"<!-- With a site URL -->.*?<!-- End -->\n", re.DOTALL)


def build_site(target: Path = DIST, web: Path = WEB, site_url: str | None = None) -> Path:
    """Write the whole site to `target`, replacing what is there. `read_site_url` gives the URL."""
    runtime_source, wheel, bundle = build_runtime(), build_wheel(), build_bundle(web)
    bytecode = build_bytecode(wheel)
    app = target / f"app-{fingerprint([*files_under(bundle), wheel, bytecode])}"
    runtime = target / f"runtime-{fingerprint(files_under(runtime_source))}"

    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(runtime_source, runtime)
    shutil.copytree(bundle, app)
    shutil.copytree(build_openings(wheel), app / OPENINGS)
    shutil.copy(wheel, app)
    shutil.copy(bytecode, app)
    shutil.copytree(web / "icons", target / "icons")
    shutil.copy(web / "manifest.webmanifest", target)
    _write(target / "licenses.txt", _licenses())
    _write(target / "index.html", _page(web, app, runtime, app / wheel.name, site_url))
    _write(target / "sw.js", _service_worker(web, target, runtime))
    # A server reads as another user, whatever modes pip and the umask gave.
    for path in (target, *target.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    return target


def gzipped_size(site: Path) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files_under(site))


def _page(web: Path, app: Path, runtime: Path, wheel: Path, site_url: str | None) -> str:
    """index.html, with each `{{ name }}` replaced by a value below or by that file of `web`."""

    def url(path: Path) -> str:
        return path.relative_to(app.parent).as_posix()

    fetched = [path for path in files_under(runtime) if path.suffix != ".js"]
    release = {
        "build": app.name,
        "runtime": f"{runtime.name}/",
        "micropip": url(runtime / INSTALLER),
        "stdlib": url(runtime / STDLIB),
        "wheel": url(wheel),
        "bytecode": url(app / BYTECODE),
        "openings": sorted(int(path.stem) for path in files_under(app / OPENINGS)),
        # Hosts compress on the fly, so only the build knows the totals for a progress bar.
        "sizes": {url(path): path.stat().st_size for path in (*fetched, wheel, app / BYTECODE)},
    }
    chunks = re.findall(r'^(?:\} from|import) "\./(chunk-\w+\.js)"', _read(app / "main.js"), re.M)
    preloads = "\n".join(f'<link rel="modulepreload" href="{url(app / name)}">' for name in chunks)
    values = {"app": app.name, "preloads": preloads, "release": json.dumps(release)}
    page = _read(web / "index.html")
    if site_url:
        values["site"] = site_url
    else:  # Link previews take only absolute URLs, so those tags are left out.
        page = _WITH_A_SITE_URL.sub("", page)
    return _PLACEHOLDER.sub(lambda match: values.get(match[1]) or _read(web / match[1]), page)


def _service_worker(web: Path, site: Path, runtime: Path) -> str:
    def cache_of(paths: list[Path]) -> dict[str, str]:
        return {path.relative_to(site).as_posix(): _integrity(path) for path in paths}

    rest = [path for path in files_under(site) if runtime not in path.parents]
    # Openings serve a first visit only, which no service worker has yet.
    rest = [path for path in rest if path != site / PREVIEW and path.parent.name != OPENINGS]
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
