"""The stored match, as the activity on the table."""

from __future__ import annotations

from typing import cast

from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.session import Session
from ...table.activity import Activity, Beat
from ...table.news import opening_of
from ...table.protocol import Cheer, Frame, Hint, Picture
from ...table.table import Scoreboard
from . import protocol
from .hooks import MATCH_ENDED, OFFERS, ROUND_ENDED, TAB
from .save import Save
from .sheet import describe_sheet, occasion_of


class Playing(Activity):
    def __init__(self, session: Session, save: Save) -> None:
        super().__init__(session, save.id, save.match.round, save.seats, save.cpu_seed)
        self.save, self.scoreboard, self.room = save, Scoreboard.of(save.match), save.room

    @property
    def bookmark(self) -> list[str]:
        return []

    def describe(self, picture: Picture) -> protocol.MatchFacts:
        session, save = self.session, self.save
        is_unrated = save.is_plain and not save.is_rated
        return {
            "kind": "match",
            "id": self.id,
            "level": None if save.venue else save.level,
            "occasion": occasion_of(session, save) + [say("rank.unrated")] * is_unrated,
            "tab": next((each for some in TAB(session, save) for each in some), None),
            "offers": [each for some in OFFERS(session, save) for each in some],
            "sheet": describe_sheet(session, save) if picture["results"] else None,
        }

    def deal(self) -> Beat:
        """The next round."""
        self.round = self.save.match.next_round()
        self.scoreboard = Scoreboard.of(self.save.match)
        return self.entrance("dealt", since=0)

    def on_moved(self) -> None:
        self.scoreboard = Scoreboard.of(self.save.match)
        if self.round.is_over:
            ROUND_ENDED(self.session, self.save)
        if self.save.match.is_over:
            MATCH_ENDED(self.session, self.save)

    def cheer(self, frame: Frame) -> Cheer | None:
        sheet = cast("protocol.MatchFacts", frame["activity"])["sheet"]
        return "match" if sheet and sheet["is_won"] else super().cheer(frame)

    def hint(self) -> Hint:
        if self.save.is_rated and self.session.settings.choices["ask_before_hint"]:
            line = say(f"confirm.hint.{'shared' if self.save.is_shared else 'text'}")
            self.session.request.confirm("hint", line, setting="ask_before_hint")
        self.save.hinted = True
        return super().hint()

    def opening(self, picture: Picture, is_dealt: bool) -> list[Phrase]:
        is_uncounted = is_dealt and picture["table"]["round"] == 1 and not self.save.counted
        return opening_of(picture, is_dealt) + [say("results.uncounted")] * is_uncounted
