"""Who sits where. A group of seats is a bit mask, and `Rules.seats` says how many there are."""

from __future__ import annotations

from typing import NamedTuple

from .._rules import MAX_SEATS

ANY_SEAT = range(MAX_SEATS)
TITLES = {
    3: ("大富豪", "平民", "大貧民"),
    4: ("大富豪", "富豪", "貧民", "大貧民"),
    5: ("大富豪", "富豪", "平民", "貧民", "大貧民"),
    6: ("大富豪", "富豪", "平民", "平民", "貧民", "大貧民"),
}
"""By the number of seats, and then by place."""


class Exchange(NamedTuple):
    """Two places of the last round, and how many cards go each way."""

    rich: int
    poor: int
    cards: int


def exchanges(seats: int) -> tuple[Exchange, ...]:
    both = (Exchange(0, seats - 1, 2), Exchange(1, seats - 2, 1))
    return tuple(each for each in both if each.rich < each.poor)


def seats_in(group: int) -> tuple[int, ...]:
    return tuple(seat for seat in ANY_SEAT if group >> seat & 1)


def _followers(direction: int, seat: int) -> list[tuple[int, ...]]:
    """Each group extends a smaller one, since this runs while the page starts."""
    groups: dict[int, tuple[int, ...]] = {0: (), 1 << seat: ()}
    for step in ANY_SEAT[1:]:
        other = (seat + step * direction) % MAX_SEATS
        groups |= {group | 1 << other: (*order, other) for group, order in groups.items()}
    return [groups[group] for group in range(1 << MAX_SEATS)]


FOLLOWERS = {way: [_followers(way, seat) for seat in ANY_SEAT] for way in (1, -1)}
"""By direction, seat and group: the group's other seats in the order of play from that seat."""
