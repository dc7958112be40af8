"""Choosing rivals, and how the person has fared against each."""

from __future__ import annotations

import re
from contextlib import suppress

from ...._game.match import Match
from ...._game.record import read_rules
from ...._rules import MAX_SEATS, MIN_SEATS, Rules
from ...._values.errors import RecordError
from ...core.fields import read_level
from ...core.phrase import say
from ...core.registry import command
from ...core.session import Session
from ...table.cast import RIVALS, rival, rivals_at
from ...table.protocol import Shown
from ...table.resizing import resized
from ...table.rules import describe_rules
from ...table.seats import CHARACTERS, Seat, Seats
from ...table.stage import own_table
from ..journey import TABLES, Journey
from ..match import SHEET, VENUES, Matches, Save, Sheet, set_aside_for, way
from ..records import RESET, Records
from . import protocol

OWN_TABLE = "own"
_FIRST_SCREEN = CHARACTERS[:3]
"""Everyone has met these."""
_RECENT = 10

VENUES[OWN_TABLE] = say("rivals.table")


@SHEET.listen
def _add_to_sheet(session: Session, save: Save, sheet: Sheet) -> None:
    if save.match.is_over and save.venue == OWN_TABLE:
        sheet["offers"].append(way("rivals", "rivals.change"))
        sheet["exits"] = [{**way("rematch", "journey.rematch"), "action": "same_rivals"}]


@RESET.listen
def _forget_old_bouts(session: Session) -> None:
    session[Journey].bouts, session[Journey].is_changed = {}, True


@command()
def rivals(session: Session) -> protocol.Rivals:
    """It opens on the person's last table of their own, or else on the first screen's."""
    last, bouts = _last_own_table(session), _bouts(session)
    levels = dict.fromkeys(_FIRST_SCREEN, session.settings.level)
    if last:
        levels = {seat.character or "": seat.level for seat in last.seats if seat.level}
    described: list[protocol.Rival] = [
        {
            "character": name,
            "style": row.style,
            "is_met": name in _FIRST_SCREEN or name in session[Journey].met or bool(bouts[name]),
            "found_at": next(key for key, at in TABLES.items() if name in rivals_at(at.seats)),
            "wins": sum(bouts[name]),
            "losses": bouts[name].count(False),
            "recent": bouts[name][-_RECENT:],
            "level": levels.get(name),
        }
        for name, row in RIVALS.items()
    ]
    rules = last.match.rules if last else session.settings.rules
    return {"rivals": described, "rules": describe_rules(rules)}


@command(own_table)
def start_own_table(session: Session, levels: dict[str, str], rules: dict[str, object]) -> Shown:
    """With these rivals, each at its level. The rules are fitted to their number."""
    if levels.keys() - {each["character"] for each in rivals(session)["rivals"] if each["is_met"]}:
        raise RecordError("not_met", "a rival has yet to be met on the journey")
    if not MIN_SEATS <= len(levels) + 1 <= MAX_SEATS:
        limits = {"least": MIN_SEATS - 1, "most": MAX_SEATS - 1}
        raise RecordError("rival_count", "too few or too many rivals", **limits)
    cpus = (rival(character, read_level({"level": level})) for character, level in levels.items())
    return _deal(session, (Seat("person"), *cpus), read_rules(rules))


@command(own_table)
def same_rivals(session: Session) -> Shown:
    """New deals at the table of the match that has just ended."""
    return _deal(session, session[Matches].save.seats, session[Matches].save.match.rules)


def _deal(session: Session, seats: Seats, rules: Rules) -> Shown:
    entropy = session.request.entropy
    match = Match(resized(rules, len(seats)), seed=int(entropy, 16))
    return set_aside_for(session, Save.at(OWN_TABLE, match, seats, entropy))


def _bouts(session: Session) -> dict[str, list[bool]]:
    """Whether the person ended above each rival, the latest last."""
    recorded, old = session[Records].bouts(), session[Journey].bouts
    earlier = [bout for key, bout in old.items() if key not in recorded]
    letters = "".join(recorded.values())
    return {
        name: [bout[name] for bout in earlier if name in bout]
        + [each.isupper() for each in re.findall(row.letter, letters, re.IGNORECASE)]
        for name, row in RIVALS.items()
    }


def _last_own_table(session: Session) -> Save | None:
    begun = (save for save in session[Matches].unfinished if save.venue == OWN_TABLE)
    kept = [key for key, (each, _) in session[Records].replays().items() if each.venue == OWN_TABLE]
    with suppress(RecordError):  # Opening its replay will say what is wrong with it.
        return next(begun, None) or (session[Records].replay(kept[-1])[1] if kept else None)
    return None
