"""The command line of build.py."""

from __future__ import annotations

import argparse
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from .node import install_node_packages
from .project import BuildError, program
from .server import serve
from .site import build_site, gzipped_size
from .toolchain import call, ensure_browser, has_module, python_with_tools

_SITE_URL = re.compile(r"https?://[a-z\d][a-z\d.-]*(:\d{1,5})?(/[^\s?#]*)?", re.IGNORECASE)


def main() -> int:
    arguments = _parser().parse_args()
    try:
        match arguments.command:
            case "test":
                return _test(arguments.pytest, lint=arguments.lint)
            case "lint":
                return _lint(_install_tools())
            case "protocol":
                return call(python_with_tools(), "-m", "tools.protocol")
            case "serve":
                serve(build_site(), arguments.port)
            case _:
                site = build_site(site_url=arguments.site_url)
                print(f"Wrote dist/ ({gzipped_size(site) / 1e6:.2f} MB gzipped)")
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Without a command, write the site to dist/.")
    parser.add_argument(
        "--site-url",
        type=read_site_url,
        metavar="URL",
        help="where the site will be, which link previews need for their picture",
    )
    commands = parser.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build the site and serve it on localhost")
    serving.add_argument("--port", type=int, help="default: 8000, or any free port if that is busy")
    testing = commands.add_parser("test", help="run every test")
    testing.add_argument("pytest", nargs="*", help="arguments for pytest; put -- before options")
    testing.add_argument("--lint", action="store_true", help="lint first, while the site builds")
    commands.add_parser("lint", help="run the linters and the type checkers")
    commands.add_parser("protocol", help="write the page's types anew from those in Python")
    return parser


def read_site_url(text: str) -> str:
    """The address of the site's folder, ready to have a path added."""
    if not _SITE_URL.fullmatch(url := text.strip()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a site's URL. It needs http:// or https:// and a host in ASCII, and "
            "no space, ? or #, as in https://example.github.io/daifugo/"
        )
    return quote(url.removesuffix("/index.html").rstrip("/"), safe=":/%@+") + "/"


def _install_tools() -> Path:
    """Returns the Python that has them."""
    with ThreadPoolExecutor() as pool:
        node_packages = pool.submit(install_node_packages)
        python = python_with_tools()
        node_packages.result()
    return python


def _test(pytest_arguments: list[str], *, lint: bool) -> int:
    python = _install_tools()
    with ThreadPoolExecutor() as pool:
        # The site is built once, here, so that the tests find every step cached.
        site, browser = pool.submit(build_site), pool.submit(ensure_browser, python)
        if lint and (status := _lint(python)):
            return status
        site.result()
        browser.result()
    # One process more than two cores, since a browser test often waits.
    sharing = ["--numprocesses=3", "--dist=loadgroup", "--no-loadscope-reorder"]
    return call(python, "-m", "pytest", *sharing, "--durations=10", *pytest_arguments)


def _lint(python: Path) -> int:
    # Intel Macs have no numba, and without its types the trainer cannot be checked.
    skipped = [] if has_module(python, "numba") else ["--exclude", "^training/"]
    statuses = [
        call(python, "-m", "ruff", "check"),
        call(python, "-m", "ruff", "format", "--check"),
        call(python.with_name("lint-imports")),
        call(python, "-m", "mypy", *skipped),
        call(program("npm"), "run", "--silent", "lint"),
        call(program("npm"), "run", "--silent", "types"),
    ]
    return int(any(statuses))
