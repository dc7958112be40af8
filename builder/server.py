"""A static server for this machine alone."""

from __future__ import annotations

import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .project import BuildError

DEFAULT_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files with the types that browsers insist on, whatever the system's table says."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {  # noqa: RUF012 (the base class declares it this way)
        ".css": "text/css",
        ".js": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: Any) -> None:
        """One line for each of fifty files would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64


def serve(site: Path, port: int | None) -> None:
    """Serve until interrupted. Without a port, take the usual one, or any if that is busy."""
    with _listen(site, [DEFAULT_PORT, 0] if port is None else [port]) as server:
        print(f"Play at http://localhost:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()


def _listen(site: Path, ports: list[int]) -> SiteServer:
    for port in ports:
        try:
            return SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=site))
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise BuildError(f"Cannot serve on port {port}: {error}") from None
    raise BuildError(f"Port {ports[0]} is in use. Choose another with --port.")
