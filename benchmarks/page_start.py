"""The page's start-up beside stock Pyodide's, and where its time goes.

python -m benchmarks.page_start [--runs 7]

Both are timed in one browser from the start of navigation, in turns, each run with an empty
cache. Stock is Pyodide as shipped, booting in a worker and importing the pinned micropip.
Then a newcomer opens the page over a slow link.
"""

from __future__ import annotations

import argparse
import gzip
import shutil
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from builder.downloads import MICROPIP, fetch
from builder.node import node_package
from builder.project import files_under
from builder.site import build_site
from tests.support.host import Host, PagesHandler, launch_chromium

BITS_A_SECOND = 9_000_000
PACKET = 16_000
STOCK_PAGE = """<script>
new Worker("boot.js", {type: "module"}).onmessage = () => { window.done = performance.now(); };
</script>"""
STOCK_WORKER = f"""
import {{ loadPyodide }} from "./module.js";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{MICROPIP.filename}", location).href);
pyodide.runPython("import micropip");
postMessage("done");
"""
WATCH_THE_PAGE = """
new MutationObserver(() => {
  if (document.querySelector("#hand button")) window.drawn ??= performance.now();
  const state = document.body?.dataset.state;
  if (state && state !== "loading") window.done ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
"""
WORKER_MARKS = """() => [
  ["worker", performance.timeOrigin],
  ...performance.getEntriesByType("mark")
    .map((mark) => [mark.name, performance.timeOrigin + mark.startTime]),
]"""
STAGES = {
    "worker": "until the worker starts",
    "python": "downloads, and Python's boot",
    "micropip": "importing micropip",
    "installed": "micropip installs the wheel",
    "imported": "importing daifugo",
    "done": "the deal, and drawing it",
}


def open_and_wait(page: Page, url: str) -> float:
    page.wait_for_timeout(2000)  # A new window keeps the browser busy for a moment.
    page.goto(url)
    page.wait_for_function("() => window.done", polling=250, timeout=120_000)
    return float(page.evaluate("() => done"))


def time_stock(browser: Browser, host: Host) -> float:
    with browser.new_context() as context:
        return open_and_wait(context.new_page(), host.url + "stock/")


def time_page(browser: Browser, host: Host) -> dict[str, float]:
    """Milliseconds from navigation to the end of each stage, and then those of a return visit."""
    with browser.new_context() as context:
        context.add_init_script(WATCH_THE_PAGE)
        page = context.new_page()
        done = open_and_wait(page, host.url)
        origin = page.evaluate("() => performance.timeOrigin")
        marks = {name: at - origin for name, at in page.workers[0].evaluate(WORKER_MARKS)}
        page.wait_for_selector("#offline-status:not(:empty)")
        page.close()
        page = context.new_page()
        again = open_and_wait(page, host.url)
        return marks | {"done": done, "again": again, "table": page.evaluate("() => window.drawn")}


def time_newcomer(browser: Browser, host: Host) -> tuple[float, float]:
    """Milliseconds to a hand, and until Python is ready."""
    with browser.new_context() as context:
        context.add_init_script(WATCH_THE_PAGE)
        page = context.new_page()
        done = open_and_wait(page, host.url)
        return page.evaluate("() => window.drawn"), done


def slow_host(site: Path) -> Host:
    """It gzips as GitHub Pages does, and all its replies share one link, a packet at a time."""
    zipped = {path: gzip.compress(path.read_bytes(), 6) for path in files_under(site)}
    lock, free_at = threading.Lock(), 0.0

    def send(handler: PagesHandler) -> None:
        nonlocal free_at
        path = Path(handler.translate_path(handler.path))
        path = path / "index.html" if path.is_dir() else path
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(path))
        handler.send_header("Content-Encoding", "gzip")
        handler.send_header("Content-Length", str(len(zipped[path])))
        handler.end_headers()
        for start in range(0, len(zipped[path]), PACKET):
            packet = zipped[path][start : start + PACKET]
            with lock:
                due = free_at = max(free_at, time.perf_counter()) + 8 * len(packet) / BITS_A_SECOND
            time.sleep(max(0, due - time.perf_counter()))
            handler.wfile.write(packet)

    host = Host(site)
    host.routes[""] = send
    return host


def add_stock(site: Path) -> None:
    stock = shutil.copytree(node_package("pyodide"), site / "stock")
    (stock / "pyodide.mjs").rename(stock / "module.js")  # The host has no type for .mjs.
    shutil.copy(fetch(MICROPIP), stock)
    (stock / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    (stock / "boot.js").write_text(STOCK_WORKER, encoding="utf-8")


def report(stock: list[float], ours: list[dict[str, float]]) -> None:
    def typical(name: str) -> float:
        return median(run[name] for run in ours)

    ratios = sorted(run["done"] / baseline for run, baseline in zip(ours, stock, strict=True))
    print(f"stock Pyodide with micropip  {median(stock):6.0f} ms")
    print(f"to a dealt hand              {typical('done'):6.0f} ms")
    each = " ".join(f"{ratio:.2f}" for ratio in ratios)
    print(f"ratio                        {median(ratios):6.2f} (of {each})")
    before = 0.0
    for name, label in STAGES.items():
        print(f"  {label:32}{(typical(name) - before) / typical('done'):4.0%}")
        before = typical(name)
    table, again = typical("table"), typical("again")
    print(f"return visit: table at {table:.0f} ms, Python at {again:.0f} ms ({table / again:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder, "site"))
        slow = slow_host(site)
        add_stock(site)
        host, browser = Host(site), launch_chromium(playwright)
        pairs = [(time_stock(browser, host), time_page(browser, host)) for _ in range(runs)]
        newcomers = [time_newcomer(browser, slow) for _ in range(runs)]
        print(f"Chromium {browser.version}, median of {runs} runs")
    report([stock for stock, _ in pairs], [ours for _, ours in pairs])
    hand, ready = map(median, zip(*newcomers, strict=True))
    print(f"at 9 Mbit/s: hand at {hand:.0f} ms, Python at {ready:.0f} ms ({hand / ready:.2f})")


if __name__ == "__main__":
    main()
