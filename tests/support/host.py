"""A stand-in for GitHub Pages on the loopback interface, and a browser to point at it."""

from __future__ import annotations

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

from builder.server import SiteHandler, SiteServer
from builder.toolchain import browser_on_path

SUB_PATH = "/games/daifugo/"
_UNWANTED_FEATURES = (
    # Each new window would load the address bar's popups, at half the cost of booting Python.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # Chromium reads one such list only, so this repeats what matters of Playwright's.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning"
)


class Host:
    """Serves `folder`, which may be swapped, under a sub-path and with Pages' cache header."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.requests: list[str] = []
        self.faults: dict[str, Callable[[PagesHandler], None]] = {}
        """What to do, by the end of its path, in place of serving a file."""
        self.routes: dict[str, Callable[[PagesHandler], None]] = {}
        """The same, for addresses that the site lacks."""
        self.connections: list[socket.socket] = []
        self._server = SiteServer(("127.0.0.1", 0), partial(PagesHandler, host=self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        """Stop, and also drop the connections that a browser keeps alive."""
        self._server.shutdown()
        self._server.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class PagesHandler(SiteHandler):
    def __init__(self, connection: socket.socket, *args: Any, host: Host) -> None:
        self.host = host
        host.connections.append(connection)
        with suppress(ConnectionError):  # A browser that closes mid-download is no error.
            super().__init__(connection, *args)

    def do_GET(self) -> None:
        self.host.requests.append(self.path)
        special = self.host.routes | self.host.faults
        if answer := next((f for end, f in special.items() if self.path.endswith(end)), None):
            answer(self)
        elif self.path.startswith(SUB_PATH):
            self.send_file()
        else:
            self.send_error(404)

    def do_POST(self) -> None:
        self.do_GET()

    def send_bytes(self, body: bytes, content_type: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def send_file(self) -> None:
        # Releases built within one second would look unmodified to a date comparison.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.host.folder)
        return super().translate_path("/" + path.removeprefix(SUB_PATH))

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """The Chromium or Chrome on PATH, or else Playwright's own."""
    args = [f"--disable-features={_UNWANTED_FEATURES}", *flags]
    return playwright.chromium.launch(executable_path=browser_on_path(), args=args)
