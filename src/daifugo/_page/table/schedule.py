"""When each beat is shown, and how far the CPUs think ahead: alone, and at a gathering."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from .activity import Activity, Beat
from .pacing import PAUSES_MS, has_scene, reading_time, waits_for_reading

_AHEAD = 3
"""Beats made before they are due. A pass is too short to hide a CPU's thinking, whose time would
show that it had a choice."""


class Schedule:
    def __init__(self, activity: Activity, beats: Iterable[Beat]) -> None:
        self.activity, self._coming = activity, deque(beats)
        self.shown = Beat({}, "still")
        self._unread = 0
        """The milliseconds that the latest cut-in still needed when that beat was shown."""

    @property
    def is_settled(self) -> bool:
        """Whether all that has happened has been released."""
        return not self._coming

    @property
    def may_think(self) -> bool:
        if len(self._coming) >= _AHEAD:
            return False
        latest = self._coming[-1] if self._coming else self.shown
        return latest.frames[self.activity.owner]["phase"] == "waiting" and self.activity.goes_on

    def add(self, beats: Iterable[Beat]) -> None:
        self._coming.extend(beats)

    def think(self) -> bool:
        """Make one move, if any is to be made. Returns whether another is."""
        if self.may_think:
            self.add(self.activity.advance())
        return self.may_think

    def wait(self, is_watching: bool = False) -> int:
        """The milliseconds from the beat that is shown to the next, which must have been made."""
        owner, (frames, arrival) = self.activity.owner, self._coming[0]
        pause: str | None = frames[owner]["pause"]
        if arrival != "played" or not pause:
            return 0
        if any(map(has_scene, self.shown.frames.values())):
            pause = "scene"
        elif self.shown.frames[owner]["may_hurry"] and not is_watching:
            pause = "hurried"
        is_held = self._unread and waits_for_reading(self.shown.frames[owner], frames[owner])
        return max(PAUSES_MS[pause][self._speed], self._unread if is_held else 0)

    def release(self) -> Beat:
        left = self._unread and max(0, self._unread - self.wait())
        self.shown = self._coming.popleft()
        self._unread = reading_time(self.shown.frames[self.activity.owner], self._speed) or left
        return self.shown

    @property
    def _speed(self) -> str:
        return str(self.activity.session.settings.choices["speed"])
