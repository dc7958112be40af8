"""What a newcomer is offered: the lesson, and more after a first match.

The lesson's script loads when it is wanted.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from ...._rules import Rules
from ...._values.errors import IllegalMove
from ...core.fields import Data, Format, read
from ...core.phrase import say
from ...core.registry import command
from ...core.session import Session
from ...core.store import Document
from ...table.activity import Activity
from ...table.protocol import Shown
from ...table.stage import REOPENING, Stage, own_table
from ..match import OFFERS, OPENED, ROUND_ENDED, SHEET, Exit, Save, Sheet, way
from ..records import Records

NEWCOMER = Format("daifugo-newcomer", 1)


@dataclass
class Newcomer(Document):
    """The lesson is offered through a first round, reloads included, until it is taken."""

    key = "newcomer"
    is_offered: bool = False

    @classmethod
    def from_data(cls, data: object) -> Self:
        return cls(read(NEWCOMER.check(data), "is_offered", bool))

    def to_data(self) -> Data:
        return NEWCOMER.wrap(is_offered=self.is_offered)

    def set(self, is_offered: bool) -> None:
        self.is_changed |= is_offered != self.is_offered
        self.is_offered = is_offered


@OPENED.listen
def _welcome(session: Session, is_new: bool) -> None:
    if is_new:
        session[Newcomer].set(not session[Records].replays())


@ROUND_ENDED.listen
def _withdraw(session: Session, save: Save) -> None:
    session[Newcomer].set(False)


@OFFERS.listen
def _offer(session: Session, save: Save) -> list[Exit]:
    button: Exit = {**way("lesson", "menu.lesson.name"), "id": "lesson-offer"}
    return [button] * session[Newcomer].is_offered


@SHEET.listen
def _offer_more(session: Session, save: Save, sheet: Sheet) -> None:
    """What many tables play, once, to someone who has only met the defaults."""
    has_defaults = save.match.rules == session.settings.rules == Rules()
    if not (save.match.is_over and save.is_plain and has_defaults) or save.is_shared:
        return
    records = session[Records]
    if len(records.replays()) == records.count == 1 and records.has(save):
        sheet["notes"].append([say("results.more_to_play")])
        sheet["exits"][:0] = [
            way("preset", "results.classic", "classic"),
            way("journey", "results.journey"),
        ]


@REOPENING.listen
def _reopen(session: Session, words: list[str]) -> Activity | None:
    if words[0] != "lesson":
        return None
    from .lesson import Lesson

    return Lesson(session, int(words[-1]))


@command(own_table)
def start_lesson(session: Session) -> Shown:
    from .lesson import Lesson

    session[Newcomer].set(False)
    return session[Stage].enter(Lesson(session))


@command(own_table)
def finish_lesson(session: Session) -> Shown:
    """The exchange that the lesson's round has earned."""
    from .lesson import Lesson

    if not (isinstance(lesson := session[Stage].activity, Lesson) and lesson.round.is_over):
        raise IllegalMove("round_not_over", "the lesson's round is not over")
    lesson.exchange()
    return session[Stage].enter(lesson, lesson.entrance("dealt", since=0))
