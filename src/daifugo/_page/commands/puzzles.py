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
from .. import protocol
from ..documents.progress import UNSOLVED, Progress
from ..documents.results import key_of
from ..documents.save import match_from_data
from ..frames.moves import texts
from ..seats import PLAIN_SEAT
from .session import Session

_DAILY_STRIDE = 127
"""A prime, so that every puzzle has its day, and near two fifths of them, so that grades vary."""


def puzzles(session: Session) -> protocol.PuzzleList:
    from ...puzzles._collection import entries

    progress, day = session.store.progress, session.request.today
    shipped: list[protocol.Shipped] = [
        {"key": str(number), "grade": grade, "mark": progress.marks.get(str(number), UNSOLVED)}
        for number, (grade, _) in enumerate(entries(), 1)
    ]
    daily = shipped[_number_of_the_day(day) - 1]
    return {"shipped": shipped, "daily": {**daily, "is_done": progress.day == day}}


def find_missed(session: Session) -> protocol.MissedList:
    """Search one more of the person's finished rounds, so that no reply takes long."""
    from ...puzzles import missed

    progress = session.store.progress
    if unsearched := _next_unsearched(session):
        match_id, index, round_ = unsearched
        found = missed(round_, PLAIN_SEAT) if round_ else []
        positions = {puzzle.view.to_text(): UNSOLVED for puzzle in found}
        progress.merge(Progress(missed=positions, searched={match_id: index + 1}))
    return {"missed": _list_missed(progress), "is_done": not unsearched}


def start_puzzle(session: Session, key: str, shows_answer: bool = False) -> protocol.Frames:
    """Also starts the open one again, with what its search has found."""
    from ...puzzles import get
    from ...puzzles._spotting import own_puzzle
    from ..activities.puzzle import Solving

    is_own, day = key in session.store.progress.missed, session.request.today

    def on_solved(mark: int) -> None:
        earned = Progress(missed={key: mark}) if is_own else Progress(marks={key: mark})
        earned.day = day if key == str(_number_of_the_day(day)) else ""
        session.store.progress.merge(earned)

    solving = session.activity
    if not (isinstance(solving, Solving) and solving.key == key):
        try:
            puzzle = own_puzzle(_persons_view(key)) if is_own else get(int(key))
        except ValueError as error:
            raise malformed("puzzle", str(error)) from None
        following = _next_unsolved(session.store.progress, key)
        solving = Solving(session, puzzle, key, following, on_solved)
    solving.restart(shows_answer)
    return session.enter(solving)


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
    if view.seat != PLAIN_SEAT:
        raise ValueError("it is another seat's")
    return view


def _list_missed(progress: Progress) -> list[protocol.Missed]:
    listed: list[protocol.Missed] = []
    for key, mark in progress.missed.items():
        with suppress(ValueError):  # It stays in the document, where a later release may read it.
            listed.append({"key": key, "mark": mark, "hand": texts(_persons_view(key).hand)})
    return listed


def _next_unsearched(session: Session) -> tuple[str, int, Round | None] | None:
    """The oldest such round, after its match's id and its index. A damaged one is None."""
    searched = session.store.progress.searched
    for match_id, (result, replay) in session.store.records.replays().items():
        index = searched.get(match_id, 0)
        if index < result.scoring.rounds_per_set * result.scoring.sets:
            with suppress(RecordError, IndexError):
                return match_id, index, match_from_data(replay.match).rounds[index]
            return match_id, index, None
    save = session.store.save
    index = searched.get(key_of(save.id), 0)
    is_left = save.is_plain and index < len(save.match.round_scores)
    return (key_of(save.id), index, save.match.rounds[index]) if is_left else None
