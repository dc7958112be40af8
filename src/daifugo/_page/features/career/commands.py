"""The career at the head of 戦績, and what it adds to the match's last sheet."""

from __future__ import annotations

from dataclasses import replace

from ...core.registry import command
from ...core.session import Session
from ..match import SHEET, Save, Sheet
from ..records import RESET, Records
from . import protocol
from .fortune import earned_by, fortune_of, matches_of
from .stations import STATIONS, step_at

_STATIONS: list[protocol.Station] = [
    {"name": name, "step": step, "fortune": fortune, "room": room, "dress": dress}
    for step, (name, fortune, room, dress) in enumerate(STATIONS)
]


@SHEET.listen
def _add_takings(session: Session, save: Save, sheet: Sheet) -> None:
    records = session[Records]
    if save.match.is_over and records.has(save):
        fortune, earned = fortune_of(session), earned_by(records, records.result_of(save))
        takings: protocol.Takings = {
            **_wealth(fortune),
            "kind": "takings",
            "earned": earned,
            "has_risen": step_at(fortune - earned) < step_at(fortune),
        }
        sheet["parts"].append(takings)


@RESET.listen
def _move_out(session: Session) -> None:
    settings, room = session.settings, STATIONS[0].room
    if settings.room != room:
        session.settings = replace(settings, choices=settings.choices | {"room": room})


@command()
def career(session: Session) -> protocol.Career:
    rounds_won, revolutions = session[Records].deeds()
    return {
        **_wealth(fortune_of(session)),
        "stations": _STATIONS,
        "matches": matches_of(session),
        "rounds_won": rounds_won,
        "revolutions": revolutions,
    }


def _wealth(fortune: int) -> protocol.Wealth:
    station, *later = _STATIONS[step_at(fortune) :]
    return {"fortune": fortune, "station": station, "next": later[0] if later else None}
