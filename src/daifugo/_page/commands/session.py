"""One tab's state, which every command is given."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from ..._game.match import Match
from ..._game.record import malformed
from ..._game.round import Round
from ..._values.errors import RecordError
from ..documents.fields import Data, dumps
from ..documents.friends import Entry, Friends, ranked
from ..documents.progress import Progress
from ..documents.records import Records, result_of
from ..documents.results import Result, Scoring
from ..documents.save import Save, deals_id, match_from_data
from ..documents.seen import Seen
from ..documents.settings import Settings, settings_in
from ..frames.days import streaks
from ..frames.frame import frame_of
from ..frames.match import describe_match, describe_waiting, scoreboard_of
from ..frames.rank import describe_change
from ..frames.replay import Replay
from ..frames.table import Scoreboard
from .practice import Practice
from .request import Request

if TYPE_CHECKING:  # The coach loads only when it is wanted.
    from ..frames.review import Review


class Finished(NamedTuple):
    result: Result
    match: Match
    cpu_seed: int
    cpus: int

    @property
    def entry(self) -> Entry:
        return Entry.of(self.result, self.match, self.cpus)


class Session:
    """The match in progress, the records, and whatever is open for practice or replay."""

    save: Save

    def __init__(self) -> None:
        self.request = Request()
        self._new_settings: Settings | None = None
        self.waiting: list[Save] = []
        """Matches that were left for another, the latest last."""
        self.friends = Friends()
        self.records = Records()
        self.seen = Seen()
        self.progress = Progress()
        self.practice: Practice | None = None
        self.helped: set[str] = set()
        """The puzzles that got a hint or the answer in this visit."""
        self.replay: Replay | None = None
        self.review: Review | None = None
        """The latest, whether for the study or for the records."""
        self.ungradable: set[str] = set()
        """The results whose match is damaged, or had no free decision."""
        self.changed: set[Literal["records", "seen", "puzzles", "friends", "match"]] = set()
        """The documents that the page has yet to store."""
        self.damaged: list[object] = []
        """Results, tables and waiting matches that it has yet to keep aside."""

    @property
    def settings(self) -> Settings:
        return self._new_settings or settings_in(self.request.settings)

    def change_settings(self, settings: Settings) -> None:
        self._new_settings = settings

    def take_changes(self) -> dict[str, str]:
        """The documents to store, the save last: its result must never be ahead of the records."""
        texts = {}
        if self._new_settings:
            texts["settings"] = dumps(self._new_settings.to_data())
        if "records" in self.changed:
            texts["records"] = dumps(self.records.to_data())
        if "seen" in self.changed:
            texts["seen"] = dumps(self.seen.to_data())
        if "puzzles" in self.changed:
            texts["puzzles"] = dumps(self.progress.to_data())
        if "friends" in self.changed:
            texts["friends"] = dumps(self.friends.to_data())
        if "match" in self.changed:
            # In one document, so that a failed write cannot lose a match between two.
            waiting = {"waiting": [save.to_data() for save in self.waiting]} if self.waiting else {}
            texts["match"] = dumps(self.save.to_data() | waiting)
        if self.damaged:
            texts["aside:results"] = dumps(self.damaged)
        self.changed, self.damaged, self._new_settings = set(), [], None
        return texts

    def has_seen(self, match: Match) -> bool:
        deals = deals_id(match)
        return deals in self.seen.deals or self.records.first_on(deals) is not None

    def open_on(self, match: Match) -> Save | None:
        """The unfinished match on the deals of that one, whether it is on the table or waiting."""
        return next((save for save in (self.save, *self.waiting) if save.is_on(match)), None)

    def holds(self, other: Save) -> bool:
        """Whether that match, or an unfinished one on its deals, is on the table or waiting."""
        ids = [save.id for save in (self.save, *self.waiting)]
        return other.id in ids or self.open_on(other.match) is not None

    def begun_days(self) -> set[str | None]:
        return {save.day for save in (self.save, *self.waiting) if not save.match.is_over}

    def table_for(self, match: Match) -> list[Entry]:
        """The results that links have brought, less the person's own from a version 1 link."""
        table = self.friends.table_for(match)
        if table and (first := self.records.first_on(deals_id(match))):
            return [entry for entry in table if entry != Entry.of_total(first.level, first.total)]
        return table

    def people_on(self, match: Match, own: Entry | None = None) -> tuple[list[Entry], Entry | None]:
        """Those who have played these deals, and the person's entry: their first try, or `own`."""
        first = self.records.first_on(deals_id(match))
        if first and first.scoring == Scoring.of(match.rules):
            own = self.entry_of(first)
        return ranked(self.table_for(match), own), own

    def entry_of(self, result: Result) -> Entry:
        try:
            return self.finished(result.id).entry
        except RecordError:  # Its rounds are no longer kept.
            return Entry.of(result, None)

    def see(self, deals: str) -> None:
        if deals not in self.seen.deals:
            self.seen = self.seen.plus([deals])
            self.changed.add("seen")

    def begin(self, save: Save) -> Data:
        save.counted = not self.has_seen(save.match)
        self.see(deals_id(save.match))
        return self.put_on_table(save)

    def put_on_table(self, save: Save) -> Data:
        self.save = save
        self.changed.add("match")
        return self.show_table()

    def describe_waiting(self) -> list[Data]:
        return [describe_waiting(save, self.table_for(save.match)) for save in self.waiting]

    @property
    def round(self) -> Round:
        """The round on screen."""
        return (self.practice or self.save.match).round

    @property
    def scoreboard(self) -> Scoreboard:
        return self.practice.scoreboard if self.practice else scoreboard_of(self.save.match)

    @property
    def is_match_new(self) -> bool:
        """Whether the person has yet to join the match."""
        return not (self.save.stake or self.save.match.is_over)

    def studied(self) -> Replay:
        if self.replay is None:  # The worker was restarted.
            raise RecordError("not_kept", "no match is open for study")
        return self.replay

    def show(self, frames: list[Data]) -> Data:
        """The reply that puts these frames of the round on screen."""
        if self.practice:
            for frame in frames:
                frame |= self.practice.annotate(frame)
                frame["practice"]["is_match_new"] = self.is_match_new
        match = describe_match(self.save, self.table_for(self.save.match))
        if frames[-1]["phase"] == "match-over":
            frames[-1]["outcome"] = self._outcome()
        return {"frames": [frame | {"match": match} for frame in frames]}

    def _outcome(self) -> Data:
        """What the finished match means beyond its own table."""
        save, days, today = self.save, self.records.days(), self.request.today
        return {
            "rank": describe_change(self.records, result_of(save, 0)),
            "par": save.par,
            "streak": streaks(days, today, self.begun_days())["streak"] if save.day else 0,
            "days": [day for day in days if day >= today],
            "waiting": self.describe_waiting(),
        }

    def show_round(self, since: int | None = None) -> Data:
        return self.show([frame_of(self.round, self.scoreboard, since)])

    def show_table(self, since: int | None = None) -> Data:
        """Show the match, which ends any practice."""
        self.practice = None
        return self.show_round(since)

    def finished(self, result_id: str | None) -> Finished:
        """A kept match, or else the one just finished."""
        if result_id is None and self.save.match.is_over:
            save = self.save
            return Finished(result_of(save, 0), save.match, save.cpu_seed, save.cpus)
        if not (kept := self.records.replays().get(result_id or "")):
            raise RecordError("not_kept", "that match is no longer kept")
        result, replay = kept
        match = match_from_data(replay.match)
        if not match.is_over or Scoring.of(match.rules) != result.scoring:
            raise malformed("moves", "the replay is not of its result")
        return Finished(result, match, replay.cpu_seed, replay.cpus)
