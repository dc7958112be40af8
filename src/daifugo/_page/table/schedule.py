"""When each beat is shown, and how far the CPUs think ahead: alone, and at a gathering."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from .activity import Activity, Beat
from .pacing import PAUSES_MS, has_scene

_AHEAD = 3
"""Beats made before they are due. A pass is too short to hide a CPU's thinking, whose time would
show that it had a choice."""


class Schedule:
    def __init__(self, activity: Activity, beats: Iterable[Beat]) -> None:
        self.activity, self._coming = activity, deque(beats)
        self.shown = Beat({}, "still")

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
        return PAUSES_MS[pause][str(self.activity.session.settings.choices["speed"])]

    def release(self) -> Beat:
        self.shown = self._coming.popleft()
        return self.shown
