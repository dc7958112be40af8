"""Records of any size, and the rank that a CPU earns in the person's seat."""

from __future__ import annotations

import json
from functools import cache
from random import Random
from typing import Any

from daifugo import Match, Rules, cpu
from daifugo._page.core.fields import digest
from daifugo._page.features.match.save import Save
from daifugo._page.features.records.rank import changes
from daifugo._page.features.records.records import Records
from daifugo._page.table.seats import PLAIN_SEAT
from daifugo._page.table.turns import cpus_moves


def played_out(match: Match, player: cpu.Player) -> Match:
    """To its end, with that player in every seat."""
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        game.play(player.choose(game.view(game.turn)))
    return match


@cache
def _finished_match() -> Any:
    return json.loads(played_out(Match(seed=1), cpu.create("normal")).to_json())


def version_1_records(count: int, start: int = 1_700_000_000_000) -> dict[str, Any]:
    """Records as format 1 holds them, the last twenty with their match."""
    rng = Random(count)
    results = [
        {
            "id": f"{rng.getrandbits(48):012x}",
            "at": start + number * 600_000,
            "level": rng.choice(cpu.LEVELS),
            "place": rng.randrange(4),
            "total": rng.randrange(16),
            "scoring": {"rounds_per_set": 5, "sets": 1, "points": [3, 2, 1, 0], "bonus": 0},
            "deals": f"{rng.getrandbits(48):012x}",
            "cpu_seed": rng.getrandbits(48),
            "hinted": rng.random() < 0.3,
            "counted": True,
            "match": _finished_match() if number >= count - 20 else None,
        }
        for number in range(count)
    ]
    return {"format": "daifugo-records", "version": 1, "results": results}


def rating_after(matches: int, level: str, against: str, run: int) -> int:
    """Every level, in every run, gets deals of its own."""
    records = Records()
    for number in range(matches):
        save = Save.shuffled(Rules(), against, digest("rank", level, run, number))
        match = save.match
        while not match.is_over:
            round_ = match.next_round() if match.round.is_over else match.round
            mover = level if round_.turn == PLAIN_SEAT else against
            for move in cpus_moves(round_, mover, save.cpu_seed):
                round_.play(move)
        records.add(save, now=number)
    *_, last = changes(records.results())
    return last.after
