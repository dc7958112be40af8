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
    context = {"now": 1_800_000_000_000, "entropy": "1", "settings": None, "answers": {}}
    request = json.dumps({"command": command, "args": args, **context})
    start = perf_counter()
    reply = handle(request)
    return perf_counter() - start, json.loads(reply)


def open_and_finish(records: str) -> tuple[float, ...]:
    """Seconds for opening, the match's last move, the figures, the rivals, an import."""
    opening, reply = timed("resume", stored={"records": records})
    last = 0.0
    while (frame := reply["result"]["frame"])["phase"] != "match-over":
        if reply["result"]["goes_on"]:
            seconds, reply = timed("advance")
        elif frame["phase"] == "round-over":
            seconds, reply = timed("next_round")
        else:
            moves = [move["text"] for move in frame["options"]["moves"][-1:]] or ["pass"]
            seconds, reply = timed("play", moves=moves)
        last = seconds if "records" in reply["store"] else last
    figures, rivals = timed("career")[0] + timed("records")[0], timed("rivals")[0]
    backup = timed("export_backup")[1]["result"]["text"]
    timed("resume", stored={})
    return opening, last, figures, rivals, timed("import_backup", text=backup)[0]


def main() -> None:
    print("results  characters  migrating  opening  finishing  figures  rivals  importing (ms)")
    for count in SIZES:
        stored = {"records": json.dumps(version_1_records(count), separators=(",", ":"))}
        migrating, reply = timed("resume", stored=stored)
        records = reply["store"]["records"]
        runs = [open_and_finish(records) for _ in range(REPEATS)]
        opening, finishing, figures, rivals, importing = (
            1000 * min(times) for times in zip(*runs, strict=True)
        )
        print(
            f"{count:7}  {len(records):10}  {1000 * migrating:9.0f}  {opening:7.0f}"
            f"  {finishing:9.0f}  {figures:7.0f}  {rivals:6.0f}  {importing:9.0f}"
        )


if __name__ == "__main__":
    main()
