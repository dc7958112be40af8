"""The stations in life, a row each."""

from __future__ import annotations

from typing import NamedTuple

from ...table.protocol import Title


class Station(NamedTuple):
    name: str
    fortune: int
    """The least that it takes, in 両."""
    room: str
    """What it brings for the plain table."""
    dress: Title


STATIONS = (
    Station("penniless", 0, "parlour", "beggar"),
    Station("drifter", 30, "alley", "beggar"),
    Station("tenant", 150, "tenement", "poor"),
    Station("stallholder", 350, "stall", "poor"),
    Station("bath_keeper", 700, "bathhouse", "commoner"),
    Station("shipper", 1200, "ferry", "commoner"),
    Station("tea_master", 2000, "teahouse", "commoner"),
    Station("merchant", 3200, "storehouse", "rich"),
    Station("patron", 5000, "fireworks", "rich"),
    Station("magnate", 7200, "gate", "rich"),
    Station("tycoon", 10_000, "mansion", "tycoon"),
)


def step_at(fortune: int) -> int:
    """The position in `STATIONS` of the best that this fortune has reached."""
    return sum(station.fortune <= fortune for station in STATIONS) - 1
