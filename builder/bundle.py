"""Bundling the page's modules and styles: sixty requests would hold up Python's downloads."""

from __future__ import annotations

from pathlib import Path

from .node import LOCK, node_package
from .project import cached, files_under, fingerprint, program, run

_SUPPORTED = ("--format=esm", "--target=ios16.4,safari16.4,chrome111,firefox121")
"""web/shell/fallback.js tells older browsers to update."""
_GATHERING_STYLES = ("features/gathering/door.css", "features/gathering/gathering.css")
_BUNDLES = (
    # These two share the worker's client, through a chunk. What main.js imports later is split off.
    ("main.js", "engine/ignition.js", "--splitting", *_SUPPORTED),
    ("engine/worker.js", "main.css", *_GATHERING_STYLES, *_SUPPORTED),
    ("shell/fallback.js", "--format=iife", "--target=es5"),
)


def build_bundle(web: Path) -> Path:
    """The folder of bundles. They are not minified, so that an error's text stays readable."""

    def build(folder: Path) -> None:
        # The WebAssembly build is one file for every platform.
        esbuild = [program("node"), str(node_package("esbuild-wasm") / "bin" / "esbuild")]
        options = ["--bundle", "--charset=utf8", "--loader:.svg=file"]
        options += ["--entry-names=[name]", f"--outdir={folder}"]
        for bundle in _BUNDLES:
            run(*esbuild, *bundle, *options, cwd=web, failure="Could not bundle the page.")

    sources = [Path(__file__), LOCK, *files_under(web)]
    return cached(f"bundle-{fingerprint(sources)}", build)
