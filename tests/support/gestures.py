"""The fewest gestures that a move takes, by the page's own selection logic."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

from daifugo import Move, Round
from daifugo._page.core.fields import Data
from daifugo._page.table.seats import PLAIN_SEAT
from daifugo._page.table.turn import describe_turn

WAYS = {
    "plain": "a tap on each card, then 出す",
    "taps": "taps and 出す, with completion",
    "drags": "taps and drags",
}


def turn_of(game: Round, move: Move) -> Data:
    """What the page is sent, and the move to make of it."""
    options = describe_turn(game, PLAIN_SEAT)
    assert options
    return {"moves": options["moves"], "move": str(move)}


def count_gestures(plays: list[Data]) -> list[dict[str, int]]:
    """For each turn in which cards are played, the gestures that each of `WAYS` takes."""
    script = Path(__file__).with_suffix(".mjs")
    output = subprocess.check_output(["node", script], input=json.dumps(plays), text=True)
    counts: list[dict[str, int]] = json.loads(output)
    return counts
