"""Looking for missed ways out in each round that has ended, between the page's commands."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from ...._values.errors import RecordError
from ...core.session import Session
from ..match import OPENED, ROUND_ENDED, Matches, Save
from ..records import Records, key_of
from .progress import UNSOLVED, Progress


class Search:
    def __init__(self) -> None:
        self._due: deque[Iterator[None]] = deque()

    def add(self, session: Session, steps: Iterator[None]) -> None:
        self._due.append(steps)
        session.take_on(self._step)

    def _step(self) -> bool:
        for _ in self._due[0]:
            return True
        self._due.popleft()
        return bool(self._due)


OPENED.listen(lambda session, _: search_the_rest(session))


@ROUND_ENDED.listen
def _search_round(session: Session, save: Save) -> None:
    session[Search].add(session, _search(session[Progress], key_of(save.id), save))


def search_the_rest(session: Session) -> None:
    """Those that an import has brought, or that ended just before the page was closed."""
    searched = session[Progress].searched
    for key, (result, _) in session[Records].replays().items():
        if searched.get(key, 0) < result.scoring.rounds:
            session[Search].add(session, _search_kept(session, key))
    for save in session[Matches].saves:
        if searched.get(key_of(save.id), 0) < len(save.match.round_scores):
            _search_round(session, save)


def _search_kept(session: Session, key: str) -> Iterator[None]:
    with suppress(RecordError):  # Opening its replay will say what is wrong with it.
        yield from _search(session[Progress], key, session[Records].replay(key)[1])


def _search(progress: Progress, key: str, save: Save) -> Iterator[None]:
    """It rests after each decision, so that no tap waits long."""
    from ....puzzles._spotting import spot

    while (index := progress.searched.get(key, 0)) < len(save.match.round_scores):
        found = {}
        for puzzle in spot(save.match.rounds[index], save.owner):
            if puzzle:
                found[puzzle.view.to_text()] = UNSOLVED
            yield
        progress.merge(Progress(missed=found, searched={key: index + 1}))
