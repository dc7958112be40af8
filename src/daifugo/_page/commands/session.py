"""One tab's state, which every command is given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._values.errors import RecordError
from .. import protocol
from ..activities.activity import Activity
from ..activities.match import Playing
from ..context import Context
from ..documents.save import Save, deals_id
from ..frames.replay import Replay
from ..seats import first_person

if TYPE_CHECKING:  # These load only when they are wanted.
    from ..frames.review import Review
    from ..gathering.phones import Phone


class Session(Context):
    """The store, the activity on the table, and whatever is open for study."""

    activity: Activity

    def __init__(self) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self.review: Review | None = None
        """Of the match under study."""
        self.grading: Review | None = None
        """Of a kept match, for the records."""
        self.ungradable: set[str] = set()
        """The results whose match is damaged, or had no free decision."""
        self.phone: Phone | None = None
        """Set at a table of several phones."""

    @property
    def is_gathered(self) -> bool:
        """Whether such a table is on the screen, while `activity` waits."""
        return bool(self.phone and self.phone.chair.frame)

    def check_at_own_table(self) -> None:
        if self.is_gathered:
            raise RecordError("at_table", "the person is at a table with friends")

    @property
    def viewer(self) -> int:
        """Whose command this is."""
        seat = self.request.seat
        return first_person(self.activity.seats) if seat is None else seat

    def enter(self, activity: Activity, arrival: protocol.Arrival = "dealt") -> protocol.Frames:
        self.activity = activity
        return activity.enter(first_person(activity.seats), arrival)

    def begin(self, save: Save) -> protocol.Frames:
        """Deal a new match, which counts unless its deals have been seen."""
        save.counted = not self.store.has_seen(save.match)
        self.store.seen.add(deals_id(save.match))
        return self.put_on_table(save, "dealt")

    def put_on_table(self, save: Save, arrival: protocol.Arrival = "still") -> protocol.Frames:
        self.store.save = save
        return self.enter(Playing(self, save), arrival)

    def studied(self) -> Replay:
        if self.replay is None:  # The worker was restarted.
            raise RecordError("not_kept", "no match is open for study")
        return self.replay
