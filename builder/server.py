"""A static server for this machine alone."""

from __future__ import annotations

import errno
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from .project import BuildError

DEFAULT_PORT = 8000
SUB_PATH = "/daifugo/"
"""At the root, the service worker would answer for every other project that uses the port."""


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


class LocalHandler(SiteHandler):
    """Serves the site under SUB_PATH, and leads there from the root."""

    def send_head(self) -> BytesIO | BinaryIO | None:
        address = urlsplit(self.path)
        if address.path.startswith(SUB_PATH):
            del self.headers["If-Modified-Since"]  # The browser's date may be another file's.
            return super().send_head()
        if address.path in ("/", "/index.html", SUB_PATH.rstrip("/")):
            # Browsers would remember a permanent redirect for the port's next project.
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", address._replace(path=SUB_PATH).geturl())
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(SUB_PATH))


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64


def serve(site: Path, port: int | None) -> None:
    """Serve until interrupted. Without a port, take the usual one, or any if that is busy."""
    with _listen(site, [DEFAULT_PORT, 0] if port is None else [port]) as server:
        address = f"http://localhost:{server.server_port}{SUB_PATH}"
        print(f"Play at {address} (Ctrl+C stops)", flush=True)
        server.serve_forever()


def _listen(site: Path, ports: list[int]) -> SiteServer:
    for port in ports:
        try:
            return SiteServer(("127.0.0.1", port), partial(LocalHandler, directory=site))
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise BuildError(f"Cannot serve on port {port}: {error}") from None
    raise BuildError(f"Port {ports[0]} is in use. Choose another with --port.")
