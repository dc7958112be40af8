"""Earning feats, now and for past play, and showing them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from ...._values.errors import RecordError
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.session import Session
from ...table.protocol import Arrival, Frame, Medal
from ...table.stage import SHOWING, Place
from ..match import MATCH_ENDED, OPENED, Matches, Save
from ..options import IMPORTING, Backup, Intake
from ..records import Records
from . import protocol
from .earned import Feats
from .rows import FEATS, medal_of
from .scene import Scene
from .watching import Watch


@SHOWING.listen
def _earn(session: Session, place: Place, frame: Frame, arrival: Arrival) -> list[Medal]:
    """A table that is only put back on the screen earns what it shows, but without a word."""
    scene = session[Watch].see(session, place, frame, arrival)
    new = session[Feats].judge(scene) if scene else []
    return [] if arrival == "still" else [medal_of(name) for name in new]


@MATCH_ENDED.listen
def _note_end(session: Session, save: Save) -> None:
    session[Watch].last_ended = save


@OPENED.listen
def _look_back_once(session: Session, is_new: bool) -> None:
    feats, records, saves = session[Feats], session[Records], session[Matches].saves
    if feats.has_looked_back:
        return
    if not records.replays() and all(len(save.match.rounds) == 1 for save in saves):
        feats.has_looked_back = True  # It is stored with the first feat.
        return
    steps = _look_back(feats, records, saves)

    def step() -> bool:
        if not (goes_on := next(steps, False)):
            feats.has_looked_back = feats.is_changed = True
        return goes_on

    session.take_on(step)


@IMPORTING.listen
def _take_in(session: Session, backup: Backup) -> list[Phrase]:
    feats, theirs = session[Feats], backup[Feats]
    before = feats.count
    feats.earn(theirs.earned)
    if not theirs.has_looked_back:
        list(_look_back(feats, backup[Records], backup[Matches].saves))
    return Intake(added=feats.count - before).lines("feats")


def _look_back(feats: Feats, records: Records, saves: list[Save]) -> Iterator[bool]:
    """It rests after each replay. The last round of a save is judged when it is on the screen."""
    for save in saves:
        for round_ in save.match.rounds[:-1]:
            feats.judge(Scene.of(round_, save.owner))
    for result, kept in records.replays().values():
        yield True
        with suppress(RecordError):  # Opening its replay will say what is wrong with it.
            save = kept.opened(result)
            for round_ in save.match.rounds:
                feats.judge(Scene.of(round_, save.owner, ended=save))


@command()
def feats(session: Session) -> protocol.Collection:
    kept = session[Feats]
    shelves: list[protocol.MedalShelf] = [
        {
            "name": shelf,
            "medals": [
                {**medal_of(name), "is_earned": name in kept.earned}
                for name, feat in FEATS.items()
                if feat.shelf == shelf
            ],
        }
        for shelf in get_args(protocol.Shelf)
    ]
    return {"earned": kept.count, "total": len(FEATS), "shelves": shelves}
