"""What a lifetime of results costs when the page opens, and when a match ends.

python -m builder.pyodide benchmarks/lifetime.py
"""

from __future__ import annotations

import json
from time import perf_counter
from typing import Any

from daifugo._page import handle
from tests.support.records import version_1_records

SIZES = (1_000, 30_000)
REPEATS = 5


def timed(command: str, **args: object) -> tuple[float, Any]:
    request = json.dumps({"command": command, "args": args})
    start = perf_counter()
    reply = handle(request)
    return perf_counter() - start, json.loads(reply)


def open_and_finish(records: str) -> tuple[float, float, float]:
    """The seconds for opening, for the match's last move, and for the figures."""
    opening, reply = timed("open", stored={"records": records})
    last = 0.0
    while (frame := reply["result"]["frames"][-1])["phase"] != "match-over":
        if frame["phase"] == "round-over":
            last, reply = timed("next_round")
        elif frame["phase"] == "waiting":
            last, reply = timed("advance")
        else:
            moves = [move["text"] for move in frame["options"]["moves"][-1:]] or ["pass"]
            last, reply = timed("play", moves=moves)
    return opening, last, timed("records")[0]


def main() -> None:
    print("results  characters  migrating (ms)  opening (ms)  finishing (ms)  figures (ms)")
    for count in SIZES:
        stored = {"records": json.dumps(version_1_records(count), separators=(",", ":"))}
        migrating, reply = timed("open", stored=stored)
        records = reply["store"]["records"]
        runs = [open_and_finish(records) for _ in range(REPEATS)]
        opening, finishing, figures = (1000 * min(times) for times in zip(*runs, strict=True))
        print(
            f"{count:7}  {len(records):10}  {1000 * migrating:14.0f}  {opening:12.0f}"
            f"  {finishing:14.0f}  {figures:12.0f}"
        )


if __name__ == "__main__":
    main()
