"""How long a player waits in a match, with `normal` in their seat and no tap to skip anything.

python -m benchmarks.pacing [--matches 200] [--browser SPEED [--level master]]

It adds up the pauses of the frames that the page is sent. With --browser, it also plays the first
match in Chromium against a clock.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import mean

from daifugo import cpu
from daifugo._page import handle, protocol
from daifugo._page.core.session import Session
from daifugo._page.core.settings import CHOICES, SETTINGS
from daifugo._page.table.pacing import PAUSES_MS
from daifugo._page.table.seats import PLAIN_SEAT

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


def frames_of(
    seed: int, level: str = "normal", save: str | None = None
) -> Iterator[protocol.Frame]:
    """All that the page shows of one match: a stored one, or else under the default rules."""
    session, player = Session(), cpu.create("normal")
    context = {"entropy": f"{seed:032x}", "settings": json.dumps(SETTINGS.wrap(level=level))}
    request: dict[str, object] = {"command": "open", "args": {"stored": {"match": save}}}
    while True:
        frames = json.loads(handle(json.dumps(request | context), session))["result"]["frames"]
        yield from frames
        match frames[-1]["phase"]:
            case "match-over":
                return
            case "your-turn":
                move = player.choose(session.activity.round.view(PLAIN_SEAT))
                request = {"command": "play", "args": {"moves": [str(move)]}}
            case phase:
                request = {"command": "advance" if phase == "waiting" else "next_round", "args": {}}


def pauses_of(frames: list[protocol.Frame]) -> Iterator[str]:
    """As web/table/flow.js takes them. A scene outlasts the pause that runs behind it."""
    for shown, coming in pairwise(frames):
        if any(event["kind"] == "exchange" and event["cards"] for event in shown["events"]):
            yield "scene"
        elif shown["phase"] == "waiting" and coming["pause"]:
            yield "hurried" if shown["may_hurry"] else coming["pause"]


def seconds(pauses: Counter[str], speed: str) -> float:
    return sum(PAUSES_MS[kind][speed] * count for kind, count in pauses.items()) / 1000


def time_in_browser(speed: str, level: str) -> None:
    from playwright.sync_api import sync_playwright

    from benchmarks.host import Host, launch_chromium
    from builder.site import build_site

    frames = list(frames_of(0, level))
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
        f"first match against {level}: {seconds(Counter(pauses_of(frames)), speed):.1f} s by "
        f"the table, {timed['seconds']:.1f} s by the clock; {len(passes)} passes took "
        f"{passes[0]:.0f} to {passes[-1]:.0f} ms, median {passes[len(passes) // 2]:.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--browser", choices=SPEEDS)
    parser.add_argument("--level", choices=cpu.LEVELS, default="normal")
    args = parser.parse_args()
    matches = [Counter(pauses_of(list(frames_of(n, args.level)))) for n in range(args.matches)]
    print(f"{'pause':8} a match" + "".join(f"{speed:>8}" for speed in SPEEDS))
    for kind in PAUSES_MS:
        count = mean(match[kind] for match in matches)
        times = (count * PAUSES_MS[kind][speed] / 1000 for speed in SPEEDS)
        print(f"{kind:8}{count:8.1f}" + "".join(f"{time:8.1f}" for time in times))
    totals = (mean(seconds(match, speed) for match in matches) for speed in SPEEDS)
    print(f"{'seconds':16}" + "".join(f"{total:8.1f}" for total in totals))
    if args.browser:
        time_in_browser(args.browser, args.level)


if __name__ == "__main__":
    main()
