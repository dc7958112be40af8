"""Draw web/icons/preview.png from the game's own art: python -m tools.link_preview"""

from __future__ import annotations

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from builder.project import WEB
from builder.site import PREVIEW
from tests.support.host import Host, launch_chromium

COLOURS = 128


def photograph() -> bytes:
    scene, host = Path(__file__).with_suffix(".html"), Host(WEB)
    host.routes[scene.name] = lambda request: request.send_bytes(scene.read_bytes(), "text/html")
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1200, "height": 630})
        page.goto(host.url + scene.name)
        page.wait_for_selector('[data-face="JK"]')
        return page.screenshot()


def main() -> None:
    picture = Image.open(io.BytesIO(photograph())).convert("RGB")
    picture.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(WEB / PREVIEW, optimize=True)


if __name__ == "__main__":
    main()
