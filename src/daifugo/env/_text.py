"""A match as an onlooker sees it, in plain text."""

from __future__ import annotations

from .._game.match import Match
from .._game.view import View
from .._values.cards import write_cards

_FLAGS = ("revolution", "jack_back", "number_lock")


def describe(match: Match) -> str:
    game = match.round
    view = game.view(game.turn)
    stage = f"Round {len(match.rounds)} of {match.rules.total_rounds}"
    lines = [f"{stage}: {'over' if game.is_over else ', '.join(_conditions(view))}"]
    for seat, (place, score) in enumerate(zip(view.places, match.scores, strict=True)):
        mark = ">" if seat == game.turn and not game.is_over else " "
        held = write_cards(game.hand(seat)) if place is None else f"place {place + 1}"
        passed = " (passed)" if seat in view.passed and place is None else ""
        lines.append(f"{mark} player_{seat} {score:3} points  {held}{passed}")
    return "\n".join(lines)


def _conditions(view: View) -> list[str]:
    conditions = [f"{view.table} by player_{view.table_seat}" if view.table else "empty table"]
    conditions += [name.replace("_", " ") for name in _FLAGS if getattr(view, name)]
    if view.locked_suits:
        conditions.append(f"locked to {view.locked_suits}")
    if view.direction < 0:
        conditions.append("anticlockwise")
    if view.choices:
        conditions.append(f"choosing what to {view.choices[0].kind}")
    return conditions
