"""The stored match: its rounds, its result, and 達人's par on the day's deals."""

from __future__ import annotations

from .. import fairness, protocol
from ..context import Context
from ..documents.save import Save
from ..frames.news import opening_of
from ..frames.phrase import say
from ..frames.sheet import describe_sheet, occasion_of
from ..frames.table import Scoreboard
from . import turns
from .activity import Activity

_PAR_MOVES_AT_A_TIME = 4
"""Each of the match's own moves pays for this many, so the par is known long before the end."""


class Playing(Activity):
    is_saved = True

    def __init__(self, context: Context, save: Save) -> None:
        super().__init__(context, save.id, save.match.round, save.seats, save.cpu_seed)
        self.save, self.scoreboard = save, Scoreboard.of(save.match)

    def describe(self, picture: protocol.Picture) -> protocol.Match:
        store, save, today = self.context.store, self.save, self.context.request.today
        return {
            "kind": "match",
            "id": self.id,
            "level": None if save.venue else save.level,
            "occasion": occasion_of(store, save, today),
            "sheet": describe_sheet(store, save, today) if picture["results"] else None,
        }

    def next_round(self) -> None:
        self.round = self.save.match.next_round()
        self.scoreboard = Scoreboard.of(self.save.match)

    def on_moved(self) -> None:
        self.scoreboard = Scoreboard.of(self.save.match)
        _work_on_par(self.save)
        if self.save.match.is_over:
            self.context.store.records.add(self.save, self.context.request.now)
            if self.save.venue:
                self.context.store.journey.add(self.save, _stars_of(self.save))

    def cheer(self, picture: protocol.Picture) -> protocol.Cheer | None:
        is_cleared = picture["phase"] == "match-over" and any(_stars_of(self.save)[:1])
        return "match" if is_cleared else super().cheer(picture)

    def hint(self, viewer: int) -> protocol.Hint:
        fairness.take_hint(self.context)
        return super().hint(viewer)

    def opening(self, picture: protocol.Picture, is_dealt: bool) -> list[protocol.Phrase]:
        is_uncounted = is_dealt and picture["table"]["round"] == 1 and not self.save.counted
        return opening_of(picture, is_dealt) + [say("results.uncounted")] * is_uncounted


def _stars_of(save: Save) -> tuple[bool, ...]:
    if not save.stop:
        return ()
    from ..journey.tables import TABLES

    return TABLES[save.stop].stars(save.match, save.owner)


def _work_on_par(save: Save) -> None:
    """Let 達人 play a little more of the day's deals, or all the rest if the match is over."""
    if save.day is None or save.par is not None:
        return
    match = save.masters_try = save.masters_try or save.unplayed()
    made = 0
    while not match.is_over and (made < _PAR_MOVES_AT_A_TIME or save.match.is_over):
        round_ = match.next_round() if match.round.is_over else match.round
        level = save.seats[round_.turn].level or "master"
        for move in turns.cpus_moves(round_, level, save.cpu_seed):
            round_.play(move)
        made += 1
    if match.is_over:
        save.par, save.masters_try = match.scores[save.owner], None
