"""A table of the journey, with a CPU in the person's seat."""

from __future__ import annotations

from daifugo import Match, cpu
from daifugo._page.features.journey.tables import Table


def play(table: Table, level: str, seed: int) -> Match:
    match = table.deal(seed)
    players = [
        cpu.create(seat.level or level, seed=seed + number, style=seat.style)
        for number, seat in enumerate(table.seats)
    ]
    while not match.is_over:
        round_ = match.next_round() if match.round.is_over else match.round
        round_.play(players[round_.turn].choose(round_.view(round_.turn)))
    return match
