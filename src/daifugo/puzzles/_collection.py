"""The shipped puzzles. Each line of the file is a grade and a position, and may never change."""

from __future__ import annotations

from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("puzzles.txt")


@cache
def entries() -> tuple[tuple[int, str], ...]:
    lines = (line.split(" ", 1) for line in FILE.read_text(encoding="ascii").splitlines())
    return tuple((int(grade), position) for grade, position in lines)
