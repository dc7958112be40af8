"""The command line of build.py."""

from __future__ import annotations

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor

from .node import install_node_packages
from .project import BuildError, program
from .server import serve
from .site import build_site, gzipped_size
from .toolchain import call, ensure_browser, has_module, python_with_tools


def main() -> int:
    arguments = _parser().parse_args()
    try:
        match arguments.command:
            case "test":
                return _test(arguments.pytest)
            case "lint":
                return _lint()
            case "serve":
                serve(build_site(), arguments.port)
            case _:
                print(f"Wrote dist/ ({gzipped_size(build_site()) / 1e6:.2f} MB gzipped)")
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Without a command, write the site to dist/.")
    commands = parser.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build the site and serve it on localhost")
    serving.add_argument("--port", type=int, help="default: 8000, or any free port if that is busy")
    testing = commands.add_parser("test", help="run every test")
    testing.add_argument("pytest", nargs="*", help="arguments for pytest; put -- before options")
    commands.add_parser("lint", help="run the linters and the type checkers")
    return parser


def _test(pytest_arguments: list[str]) -> int:
    python = python_with_tools()
    install_node_packages()
    with ThreadPoolExecutor() as pool:
        site = pool.submit(build_site)  # Once, here, so that the tests find every step cached.
        ensure_browser(python)
        site.result()
    # One process more than two cores, since a browser test often waits.
    return call(python, "-m", "pytest", "--numprocesses=3", "--dist=loadfile", *pytest_arguments)


def _lint() -> int:
    python = python_with_tools()
    install_node_packages()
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
