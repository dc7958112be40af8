"""The tables that a newcomer is shown while Python starts. Each is named for its seed."""

from __future__ import annotations

import json
import sys
from itertools import islice
from pathlib import Path

from .project import cached, fingerprint, run

OPENINGS = "openings"
_HOW_MANY = 48


def build_openings(wheel: Path) -> Path:
    def prepare(folder: Path) -> None:
        run(sys.executable, "-m", __name__, wheel, folder, failure="Could not deal the openings.")

    return cached(f"{OPENINGS}-{fingerprint([wheel, Path(__file__)])}", prepare)


def _write_openings(wheel: str, folder: str) -> None:
    """Asks the wheel what the page will ask it, in a process of its own."""
    sys.path.insert(0, wheel)
    from daifugo._page.bridge import handle
    from daifugo._page.features.match.openings import opening_seeds

    context = {"command": "resume", "now": 0, "entropy": "0", "settings": None, "answers": {}}
    for seed in islice(opening_seeds(), _HOW_MANY):
        reply = handle(json.dumps(context | {"args": {"stored": {}, "opening": seed}}))
        frame = json.dumps(json.loads(reply)["result"]["frame"], separators=(",", ":"))
        Path(folder, f"{seed}.json").write_text(frame, encoding="utf-8")


if __name__ == "__main__":
    _write_openings(*sys.argv[1:])
