"""How quickly a tap shows, and whether memory grows over many matches.

python -m benchmarks.page_play [--matches 50]
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from builder.site import build_site
from tests.support.host import Host, launch_chromium

THROTTLING = 4
TAPS = 60

# Pauses are cut to nothing. Other timers, such as the watchdog's, keep their length.
# After a key, the page holds no button against double taps.
NO_PAUSES = """
const wait = setTimeout;
addEventListener("load", () => dispatchEvent(new KeyboardEvent("keydown")));
window.setTimeout = (run, ms, ...rest) => wait(run, ms < 3000 ? 0 : ms, ...rest);
"""
# From the click to the first task after the next paint, at every phase of the frame clock.
TIME_TAPS = """async (taps) => {
  const frame = () => new Promise(requestAnimationFrame);
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = async () => { await frame(); await rest(0); return performance.now(); };
  const stamps = [];
  for (let n = 0; n < 31; n++) stamps.push(await frame());
  const cards = [...document.querySelectorAll("#hand button")];
  const times = [];
  for (let n = 0; n < taps; n++) {
    await rest(200 + (n % 17));
    const start = performance.now();
    cards[(n >> 1) % cards.length].click();
    times.push((await painted()) - start);
  }
  return { times, interval: (stamps[30] - stamps[0]) / 30 };
}"""
PLAY_A_MATCH = """() => new Promise((resolve) => {
  const tap = (selector) => document.querySelector(selector)?.click();
  const act = () => {
    const { state } = document.body.dataset;
    if (state === "round-over") tap("#next");
    if (state === "match-over") {
      observer.disconnect();
      resolve();
    }
    if (state !== "your-turn") return;
    tap("#hand button:not(.dimmed)");
    tap(document.querySelector("#play").disabled ? "#pass" : "#play");
    tap("#readings-dialog .option");
  };
  const observer = new MutationObserver(act);
  observer.observe(document.body, { attributeFilter: ["data-state"] });
  tap("#again");
  act();
})"""
# Patched into the copy under test, which otherwise keeps Pyodide to itself.
EXPOSE_PYTHON = "self.pyodide = pyodide; const entry ="
PYTHON_MEMORY = """() => [
  pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
  pyodide._module.HEAP8.length,
]"""


def open_page(browser: Browser, host: Host, script: str = "") -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
    page.add_init_script(script)
    page.goto(host.url)
    page.wait_for_selector('body[data-state="your-turn"]', timeout=120_000)
    return page


def measure_taps(browser: Browser, host: Host) -> None:
    page = open_page(browser, host)
    page.wait_for_timeout(2000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLING})
    result = page.evaluate(TIME_TAPS, TAPS)
    frames = sorted(time / result["interval"] for time in result["times"])
    print(
        f"tap to paint at {THROTTLING}x throttling, in frames of {result['interval']:.1f} ms: "
        f"median {median(frames):.1f}, 95th percentile {frames[int(0.95 * TAPS)]:.1f}"
    )
    page.close()


def measure_memory(browser: Browser, host: Host, matches: int) -> None:
    page = open_page(browser, host, NO_PAUSES)
    devtools = page.context.new_cdp_session(page)
    print("matches  JS heap (MB)  DOM nodes  listeners  Python objects  wasm memory (MB)")
    for played in range(1, matches + 1):
        page.evaluate(PLAY_A_MATCH)
        if played % 10 and played not in (1, matches):
            continue
        page.wait_for_timeout(6000)  # For the last animation to end.
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        dom = devtools.send("Memory.getDOMCounters")
        objects, wasm = page.workers[0].evaluate(PYTHON_MEMORY)
        print(
            f"{played:7}  {heap:12.2f}  {dom['nodes']:9}  {dom['jsEventListeners']:9}  "
            f"{objects:14}  {wasm / 1e6:16.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=50)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build_site(Path(folder, "site"))
        worker = next(site.glob("app-*/worker.js"))
        worker.write_text(
            worker.read_text("utf-8").replace("const entry =", EXPOSE_PYTHON), "utf-8"
        )
        host, browser = Host(site), launch_chromium(playwright)
        measure_taps(browser, host)
        if matches:
            measure_memory(browser, host, matches)


if __name__ == "__main__":
    main()
