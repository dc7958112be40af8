"""How long a player waits in a match, with `normal` in their seat and no tap to skip anything.

python -m benchmarks.pacing [--matches 200] [--speeds fast] [--level master] [--chores 20]
                            [--browser SPEED]

It adds up the waits that the page is sent. --chores times each step of the chores in that many of
the day's matches, since a tap may wait behind one. --browser also plays the first match in
Chromium against a clock.
"""

from __future__ import annotations

import argparse
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from daifugo import cpu
from daifugo._page.core.registry import work
from daifugo._page.core.session import Session
from daifugo._page.core.settings import CHOICES, SETTINGS
from daifugo._page.features.match import Save
from daifugo._page.table.pacing import PAUSES_MS, has_scene
from daifugo._page.table.protocol import Shown
from tests.support.pacing import shown_in

SPEEDS = [str(speed) for speed in CHOICES["speed"]]
# After a key, the page holds no button against double taps.
SET_UP = """
localStorage.setItem("daifugo:settings:v1", %r);
crypto.getRandomValues = (bytes) => bytes.fill(0);
addEventListener("load", () => dispatchEvent(new KeyboardEvent("keydown")));
"""
# The player takes no time, so all of it is waiting. Also notes how long each CPU's pass took.
PLAY = """async (moves) => {
  const one = (selector) => document.querySelector(selector);
  const rest = () => new Promise((resolve) => setTimeout(resolve, 4));
  const passes = [];
  let [start, last, turn] = [performance.now(), 0, one("#game .has-turn")];
  new MutationObserver(() => {
    const [now, next] = [performance.now(), one("#game .has-turn")];
    if (next === turn) return;
    if (turn?.matches(":not(.person):has(.passed)")) passes.push(now - last);
    [last, turn] = [now, next];
  }).observe(one("#game"), { subtree: true, attributeFilter: ["class"] });
  for (let state; (state = document.body.dataset.state) !== "match-over"; await rest()) {
    if (state === "round-over") one("#next").click();
    if (state !== "your-turn" || one(".scene")) continue;
    const { cards, faces } = moves.shift() ?? { cards: [] };
    for (const card of cards) one(`#hand [data-card="${card}"][aria-pressed="false"]`).click();
    one(cards.length ? "#play" : "#pass").click();
    const readings = [...document.querySelectorAll("#readings-dialog .option")];
    const drawn = (row) => [...row.querySelectorAll(".card")].map((card) => card.dataset.face);
    readings.find((row) => `${drawn(row)}` === `${faces}`)?.click();
    while (document.body.dataset.state === "your-turn") await rest();
  }
  return { seconds: (performance.now() - start) / 1000, passes: passes.sort((a, b) => a - b) };
}"""


def seconds(match: Iterable[Shown], speed: str) -> float:
    """A scene that the person's own turn follows is in no wait, but they sit through it too."""
    scene = PAUSES_MS["scene"][speed]
    waits = (
        shown["wait"] + scene * (has_scene(shown["frame"]) and not shown["goes_on"])
        for shown in match
    )
    return sum(waits) / 1000


def chore_steps(matches: int, level: str) -> dict[str, list[float]]:
    """The milliseconds that each step took, by its chore."""
    steps = defaultdict(list)

    def do_chores(session: Session) -> None:
        while chore := next(iter(session.chores), None):
            start = time.process_time()
            work(session)
            steps[chore.__qualname__].append(1000 * (time.process_time() - start))

    for seed in range(matches):
        day = Save.of_the_day(level, "1", str(date(2027, 1, 1) + timedelta(seed)))
        list(shown_in(seed, json.dumps(day.to_data()), do_chores))
    return steps


def time_in_browser(speed: str, level: str) -> None:
    from playwright.sync_api import sync_playwright

    from builder.site import build_site
    from tests.support.host import Host, launch_chromium

    match = list(shown_in(0, level=level, speed=speed))
    frames = [shown["frame"] for shown in match]
    own = [after["events"][0] for before, after in pairwise(frames) if before["options"]]
    moves = [event["move"] if event["kind"] == "play" else None for event in own]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build_site(Path(folder, "site")))
        page = launch_chromium(playwright).new_page(viewport={"width": 360, "height": 640})
        page.add_init_script(SET_UP % json.dumps(SETTINGS.wrap(speed=speed, level=level)))
        page.goto(host.url)
        page.wait_for_selector("#rules:enabled", timeout=120_000)
        timed = page.evaluate(PLAY, moves)
    passes = timed["passes"]
    print(
        f"first match against {level}: {seconds(match, speed):.1f} s by "
        f"the table, {timed['seconds']:.1f} s by the clock; {len(passes)} passes took "
        f"{passes[0]:.0f} to {passes[-1]:.0f} ms, median {passes[len(passes) // 2]:.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--speeds", nargs="*", choices=SPEEDS, default=SPEEDS)
    parser.add_argument("--chores", type=int, default=0)
    parser.add_argument("--browser", choices=SPEEDS)
    parser.add_argument("--level", choices=cpu.LEVELS, default="normal")
    args = parser.parse_args()
    for speed in args.speeds:
        matches = (shown_in(seed, level=args.level, speed=speed) for seed in range(args.matches))
        print(
            f"{speed:8}{mean(seconds(each, speed) for each in matches):6.1f} s a match", flush=True
        )
    for name, times in chore_steps(args.chores, args.level).items():
        print(f"{name}: {len(times)} steps, median {median(times):.1f} ms, most {max(times):.0f}")
    if args.browser:
        time_in_browser(args.browser, args.level)


if __name__ == "__main__":
    main()
