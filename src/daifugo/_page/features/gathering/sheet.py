"""The sheet that ends a round at a table of friends."""

from __future__ import annotations

from ...core.phrase import say
from ...table.protocol import Frame
from ..match import Exit, Sheet, bare_sheet, way
from . import protocol


def describe_sheet(frame: Frame, room: protocol.Room, result_id: str | None) -> Sheet:
    is_ready = room["people"][room["own"]]["is_ready"]
    is_final = frame["phase"] == "match-over"
    sheet = bare_sheet(frame["table"]["round"], is_final)
    onward: Exit = {**sheet["exits"][0], "action": "ready"}
    sheet["notes"] = [[say("gather.waiting")]] * is_ready
    if not is_final:
        return {**sheet, "exits": [onward] * (not is_ready)}
    review, leave = way("review", "review.title", result_id), way("stand_up", "gather.leave")
    has_new_rules = room["rules"]["values"] != frame["table"]["rules"]["values"]
    interval: protocol.Interval = {
        "kind": "interval",
        "people": [each for each in room["people"] if each["tally"]],
        "new_rules": room["rules"] if has_new_rules else None,
    }
    return {
        **sheet,
        "parts": [interval],
        "asides": [review] * (not is_ready),
        # The wait for the others is a time to look back.
        "exits": [leave, review if is_ready else onward],
    }
