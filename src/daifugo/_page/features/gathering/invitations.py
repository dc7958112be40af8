"""The invitations that a host has shown. Any number of guests may answer each."""

from __future__ import annotations

from ...._values.errors import RecordError
from .codes import IDS, Code, Endpoint

OPEN_INVITATIONS = 3


class Invitations:
    def __init__(self, last_link: int) -> None:
        self._last_link = last_link
        self._shown: dict[int, Endpoint] = {}
        self._open: list[int] = []
        """Those whose own link still waits for a guest."""
        self._taken: set[Code] = set()

    def add(self, endpoint: Endpoint) -> int:
        link = self._next_link()
        self._shown[link] = endpoint
        self._open.append(link)
        return link

    def expire(self) -> list[int]:
        """The links to close. The last few stay, since they may be on their way to someone."""
        expired, self._open = self._open[:-OPEN_INVITATIONS], self._open[-OPEN_INVITATIONS:]
        return expired

    def take(self, reply: Code) -> tuple[int, Endpoint | None]:
        """The guest's link. A link serves one guest, so a later one gets a new link, which is to
        pose as the invitation's endpoint."""
        if reply.link not in self._shown:
            raise RecordError("code_old", "its invitation is from before a reload")
        if reply in self._taken:
            raise RecordError("code_used", "the reply has been read already")
        self._taken.add(reply)
        if reply.link not in self._open:
            return self._next_link(), self._shown[reply.link]
        self._open.remove(reply.link)
        return reply.link, None

    def has_better_than(self, link: int) -> bool:
        """Whether the newest invitation would connect on more networks."""
        newest = [*self._shown.values()][-1]
        return self._shown[link].needs_multicast and not newest.needs_multicast

    def _next_link(self) -> int:
        self._last_link = (self._last_link + 1) % len(IDS)
        return self._last_link
