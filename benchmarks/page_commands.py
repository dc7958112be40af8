"""The page's slowest commands, over the tests' tour of every one of them, in ms.

python -m builder.pyodide benchmarks/page_commands.py
"""

from __future__ import annotations

import io
import json
import runpy
from collections import defaultdict
from contextlib import redirect_stdout
from statistics import median
from time import perf_counter
from unittest.mock import patch

from daifugo._page import handle
from daifugo._page.core.session import Session

SHOWN = 8


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)

    def timed(request: str, session: Session) -> str:
        start = perf_counter()
        reply = handle(request, session)
        times[json.loads(request)["command"]].append(1000 * (perf_counter() - start))
        return reply

    with patch("daifugo._page.handle", timed), redirect_stdout(io.StringIO()):
        runpy.run_module("tests.pyodide.tour", run_name="__main__")
    print(f"{len(times)} commands, {sum(map(len, times.values())):,} calls")
    for name in sorted(times, key=lambda name: -max(times[name]))[:SHOWN]:
        print(f"| `{name}` | {median(times[name]):.1f} | {max(times[name]):.0f} |")


if __name__ == "__main__":
    main()
