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


def _followers(direction: int, seat: int, among: int) -> tuple[int, ...]:
    others = ((seat + step * direction) % MAX_SEATS for step in ANY_SEAT[1:])
    return tuple(other for other in others if among >> other & 1)


FOLLOWERS = {
    direction: [
        [_followers(direction, seat, among) for among in range(1 << MAX_SEATS)] for seat in ANY_SEAT
    ]
    for direction in (1, -1)
}
"""By direction, seat and group: the group's other seats in the order of play from that seat."""
