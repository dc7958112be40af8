"""詰め大富豪: the list, a puzzle from it, and the search for the person's own.

A puzzle's key is its number as text, or its position if it is one of the person's own.
The puzzles themselves load only when they are wanted.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date

from ..._game.record import malformed
from ..._game.round import Round
from ..._game.view import View
from ..._values.errors import RecordError
from ..documents.fields import Data
from ..documents.progress import UNSOLVED, Progress
from ..documents.results import key_of
from ..documents.save import match_from_data
from ..frames.moves import texts
from ..person import PERSON
from .session import Session

_DAILY_STRIDE = 127
"""A prime, so that every puzzle has its day, and near two fifths of them, so that grades vary."""


def puzzles(session: Session) -> Data:
    from ...puzzles._collection import entries

    progress, day = session.progress, session.request.today
    shipped = [
        {"key": str(number), "grade": grade, "mark": progress.marks.get(str(number), UNSOLVED)}
        for number, (grade, _) in enumerate(entries(), 1)
    ]
    daily = shipped[_number_of_the_day(day) - 1] | {"is_done": progress.day == day}
    return {"shipped": shipped, "daily": daily}


def find_missed(session: Session) -> Data:
    """Search one more of the person's finished rounds, so that no reply takes long."""
    from ...puzzles import missed

    progress = session.progress
    if unsearched := _next_unsearched(session):
        match_id, index, round_ = unsearched
        found = missed(round_, PERSON) if round_ else []
        positions = {puzzle.view.to_text(): UNSOLVED for puzzle in found}
        progress.merge(Progress(missed=positions, searched={match_id: index + 1}))
        session.changed.add("puzzles")
    return {"missed": _list_missed(progress), "is_done": not unsearched}


def start_puzzle(session: Session, key: str, shows_answer: bool = False) -> Data:
    """Also starts the open one again, with what its search has found."""
    from ...puzzles import get
    from ...puzzles._spotting import own_puzzle
    from .solving import Solving

    is_own, day = key in session.progress.missed, session.request.today

    def on_solved(mark: int) -> None:
        earned = Progress(missed={key: mark}) if is_own else Progress(marks={key: mark})
        earned.day = day if key == str(_number_of_the_day(day)) else ""
        session.progress.merge(earned)
        session.changed.add("puzzles")

    solving = session.practice
    if not (isinstance(solving, Solving) and solving.about["key"] == key):
        try:
            puzzle = own_puzzle(_persons_view(key)) if is_own else get(int(key))
        except ValueError as error:
            raise malformed("puzzle", str(error)) from None
        following = _next_unsolved(session.progress, key)
        about = {"key": key, "number": puzzle.number, "grade": puzzle.grade, "next": following}
        solving = session.practice = Solving(puzzle, about, on_solved, session.helped)
    solving.restart(shows_answer)
    return session.show_round()


def _number_of_the_day(day: str) -> int:
    from ...puzzles import COUNT

    return date.fromisoformat(day).toordinal() * _DAILY_STRIDE % COUNT + 1


def _next_unsolved(progress: Progress, key: str) -> str | None:
    from ...puzzles import COUNT

    marks = progress.missed if key in progress.missed else progress.marks
    keys = list(marks) if key in progress.missed else [str(n + 1) for n in range(COUNT)]
    at = keys.index(key)
    return next((other for other in keys[at + 1 :] + keys[:at] if not marks.get(other)), None)


def _persons_view(position: str) -> View:
    view = View.from_text(position)
    if view.seat != PERSON:
        raise ValueError("it is another seat's")
    return view


def _list_missed(progress: Progress) -> list[Data]:
    listed = []
    for key, mark in progress.missed.items():
        with suppress(ValueError):  # It stays in the document, where a later release may read it.
            listed.append({"key": key, "mark": mark, "hand": texts(_persons_view(key).hand)})
    return listed


def _next_unsearched(session: Session) -> tuple[str, int, Round | None] | None:
    """The oldest such round, after its match's id and its index. A damaged one is None."""
    searched = session.progress.searched
    for match_id, (result, replay) in session.records.replays().items():
        index = searched.get(match_id, 0)
        if index < result.scoring.rounds_per_set * result.scoring.sets:
            with suppress(RecordError, IndexError):
                return match_id, index, match_from_data(replay.match).rounds[index]
            return match_id, index, None
    match, match_id = session.save.match, key_of(session.save.id)
    index = searched.get(match_id, 0)
    return (match_id, index, match.rounds[index]) if index < len(match.round_scores) else None
