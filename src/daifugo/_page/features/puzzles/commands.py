"""The list of puzzles, and a puzzle from it. The puzzles themselves load only when they are wanted.

A puzzle's key is its number as text, or its position if it is one of the person's own.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date

from ...._game.record import malformed
from ...._game.view import View
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.session import Session
from ...table.activity import Activity
from ...table.moves import texts
from ...table.protocol import Shown
from ...table.stage import REOPENING, Stage, own_table
from ..menu import Item, offer
from ..options import IMPORTING, Backup
from . import protocol
from .missed import search_the_rest
from .progress import UNSOLVED, Progress

_DAILY_STRIDE = 127
"""A prime, so that every puzzle has its day, and near two fifths of them, so that grades vary."""

offer(Item(80, "puzzles"))


@IMPORTING.listen
def _take_in(session: Session, backup: Backup) -> list[Phrase]:
    intake = session[Progress].take_in(backup[Progress], session.request.today)
    search_the_rest(session)
    return intake.lines("puzzles")


@REOPENING.listen
def _reopen(session: Session, words: list[str]) -> Activity | None:
    return _solving(session, words[-1]) if words[0] == "puzzle" else None


@command()
def puzzles(session: Session) -> protocol.PuzzleList:
    from ....puzzles import get
    from ....puzzles._collection import entries

    progress, day = session[Progress], session.request.today
    shipped: list[protocol.Shipped] = [
        {"key": str(number), "grade": grade, "mark": progress.marks.get(str(number), UNSOLVED)}
        for number, (grade, _) in enumerate(entries(), 1)
    ]
    daily = shipped[_number_of_the_day(day) - 1]
    # Once all are solved, those that took a hint come round again.
    onward = min(shipped, key=lambda entry: entry["mark"])
    return {
        "shipped": shipped,
        "next": {**onward, "hand": texts(get(int(onward["key"])).view.hand)},
        "daily": {**daily, "is_done": progress.day == day},
    }


@command()
def missed_puzzles(session: Session) -> protocol.MissedList:
    listed: list[protocol.Missed] = []
    for key, mark in session[Progress].missed.items():
        with suppress(ValueError):  # It stays in the document, where a later release may read it.
            listed.append({"key": key, "mark": mark, "hand": texts(View.from_text(key).hand)})
    return {"missed": listed}


@command(own_table)
def start_puzzle(session: Session, key: str, shows_answer: bool = False) -> Shown:
    """Also starts the open one again, with what its search has found."""
    from .solving import Solving

    solving = session[Stage].activity
    if not (isinstance(solving, Solving) and solving.key == key):
        solving = _solving(session, key)
    assert isinstance(solving, Solving)
    solving.restart(shows_answer)
    return session[Stage].enter(solving)


def _solving(session: Session, key: str) -> Activity:
    from ....puzzles import get
    from ....puzzles._spotting import own_puzzle
    from .solving import Solving

    progress, day = session[Progress], session.request.today
    is_own = key in progress.missed

    def on_solved(mark: int) -> None:
        earned = Progress(missed={key: mark}) if is_own else Progress(marks={key: mark})
        earned.day = day if key == str(_number_of_the_day(day)) else ""
        progress.merge(earned)

    try:
        puzzle = own_puzzle(View.from_text(key)) if is_own else get(int(key))
    except ValueError as error:
        raise malformed("puzzle", str(error)) from None
    return Solving(session, puzzle, key, _next_unsolved(progress, key), on_solved)


def _number_of_the_day(day: str) -> int:
    from ....puzzles import COUNT

    return date.fromisoformat(day).toordinal() * _DAILY_STRIDE % COUNT + 1


def _next_unsolved(progress: Progress, key: str) -> str | None:
    from ....puzzles import COUNT

    marks = progress.missed if key in progress.missed else progress.marks
    keys = list(marks) if key in progress.missed else [str(n + 1) for n in range(COUNT)]
    at = keys.index(key)
    return next((other for other in keys[at + 1 :] + keys[:at] if not marks.get(other)), None)
