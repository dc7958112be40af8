"""What the main thread spends on each frame of a round, on a tap, and on a table that only waits.

python -m benchmarks.page_frames [--rounds 1] [--sound]

It reads CPU time from Chromium's trace, so other work on the machine counts for little.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from builder.site import build_site
from daifugo._page.core.settings import SETTINGS
from tests.support.host import Host, launch_chromium

from .pacing import SET_UP
from .page_play import TAPS, THROTTLING, TIME_TAPS

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
FRAME_MS = 1000 / 60
BUDGET_MS = 16
WAITING_MS = 10_000
# The player takes a moment over each tap, and plays the first card that can be played.
PLAY_A_ROUND = """async () => {
  const one = (selector) => document.querySelector(selector);
  const rest = () => new Promise((resolve) => setTimeout(resolve, 300));
  window.cutIns ??= new Set();
  one("#next")?.click();
  for (await rest(); !document.body.dataset.state.endsWith("over"); await rest()) {
    if (one(".cut-in")) cutIns.add(one(".cut-in"));
    if (document.body.dataset.state !== "your-turn" || one(".scene")) continue;
    one("#hand button:not(.dimmed)")?.click();
    await rest();
    one(one("#play").disabled ? "#pass" : "#play").click();
    one("#readings-dialog .option")?.click();
  }
}"""


class Trace(NamedTuple):
    """In milliseconds."""

    tasks: list[tuple[float, float]]
    """When each task of the main thread began, and its CPU time."""
    commits: list[float]
    """When it handed each frame to the compositor."""

    @property
    def span(self) -> float:
        return self.tasks[-1][0] - self.tasks[0][0]

    def by_drawn_frame(self) -> list[float]:
        """Each frame that the main thread drew, with all its work since the one before."""
        costs = [0.0] * (len(self.commits) + 1)
        for start, cpu in self.tasks:
            costs[bisect_left(self.commits, start)] += cpu
        return costs[:-1]

    def by_screen_frame(self) -> list[float]:
        """Each sixtieth of a second. A long task counts against every one that it holds up."""
        costs = Counter[int]()
        for start, cpu in self.tasks:
            first = int((start - self.tasks[0][0]) / FRAME_MS)
            for frame in range(first, first + int(cpu / FRAME_MS) + 1):
                costs[frame] += round(cpu * 1000)
        return [costs[frame] / 1000 for frame in range(max(costs) + 1)]


def traced(browser: Browser, page: Page, act: Callable[[], object]) -> Trace:
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.evaluate("console.timeStamp()")
    act()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    stamp = next(event for event in events if event["name"] == "TimeStamp")
    own = [each for each in events if (each["pid"], each["tid"]) == (stamp["pid"], stamp["tid"])]
    tasks = [each for each in own if each["name"] == "RunTask" and each["ts"] > stamp["ts"]]
    return Trace(
        sorted((each["ts"] / 1000, each.get("tdur", 0) / 1000) for each in tasks),
        sorted(each["ts"] / 1000 for each in own if each["name"] == "Commit"),
    )


def summary(costs: list[float]) -> str:
    ordered = sorted(costs)
    within = sum(cost < BUDGET_MS for cost in costs) / len(costs)
    return (
        f"{within:.1%} of {len(costs)} under {BUDGET_MS} ms, "
        f"95th percentile {ordered[int(0.95 * len(costs))]:.1f}, most {ordered[-1]:.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(6), default=1)
    parser.add_argument("--sound", action="store_true")
    args = parser.parse_args()
    settings = SETTINGS.wrap(speed="fast", level="normal", sound=args.sound, music=args.sound)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host, browser = Host(build_site(Path(folder, "site"))), launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 390, "height": 664}, service_workers="block")
        page.add_init_script(SET_UP % json.dumps(settings))
        page.goto(host.url)
        page.wait_for_selector('body[data-state="your-turn"]', timeout=120_000)
        page.wait_for_timeout(8000)  # For the last words and gestures to end.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLING})

        idle = traced(browser, page, lambda: page.wait_for_timeout(WAITING_MS))
        share = sum(cpu for _, cpu in idle.tasks) / WAITING_MS
        print(f"waiting: {share:.2%} of the main thread, {len(idle.commits)} frames drawn")
        timed: dict[str, Any] = {}
        taps = traced(browser, page, lambda: timed.update(page.evaluate(TIME_TAPS, TAPS)))
        print(
            f"a tap: {sum(cpu for _, cpu in taps.tasks) / TAPS:.1f} ms of the main thread, "
            f"painted after {median(timed['times']) / FRAME_MS:.1f} frames by the clock"
        )
        if not args.rounds:
            return
        play = traced(
            browser, page, lambda: [page.evaluate(PLAY_A_ROUND) for _ in range(args.rounds)]
        )
        print(f"playing: {play.span / 1000:.0f} s, {page.evaluate('cutIns.size')} cut-ins")
        print(f"  frames of the screen: {summary(play.by_screen_frame())}")
        print(f"  frames that the main thread drew: {summary(play.by_drawn_frame())}")


if __name__ == "__main__":
    main()
