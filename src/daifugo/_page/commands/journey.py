"""成り上がり道中, and a table of one's own. The journey's code loads when it is wanted."""

from __future__ import annotations

from ..._game.match import Match
from ..._game.record import read_rules
from ..._rules import MAX_SEATS, MIN_SEATS, Rules
from ..._values.errors import RecordError
from .. import protocol
from ..documents.fields import read_level
from ..documents.save import OWN_TABLE, Save
from ..frames.phrase import say
from ..frames.resizing import resized
from ..rivals import rival
from ..seats import Seat, Seats
from .session import Session
from .waiting import set_aside_for


def journey(session: Session) -> protocol.Journey:
    from ..frames.journey import describe_journey

    return describe_journey(session.store)


def start_table(session: Session, table: str, is_anew: bool = False) -> protocol.Frames:
    """One that is begun goes on from where it was left, unless it is to be dealt anew."""
    from ..frames.journey import begun_at, reached
    from ..journey.tables import TABLES

    store, entropy = session.store, session.request.entropy
    begun = begun_at(store, table)
    if begun and not is_anew:
        return _sit_down(session, begun)
    if not begun and table not in [*TABLES][: reached(store) + 1]:
        raise RecordError("table_closed", "the table before it is not cleared")
    if begun and begun.stake:
        session.request.confirm("redeal", say("confirm.redeal.text"))
    match, seats = TABLES[table].deal(int(entropy, 16)), TABLES[table].seats
    return _sit_down(session, Save.at(table, match, seats, entropy), instead_of=begun)


def rivals(session: Session) -> protocol.Rivals:
    from ..frames.journey import describe_rivals

    return describe_rivals(session.store)


def start_own_table(
    session: Session, levels: dict[str, str], rules: dict[str, object]
) -> protocol.Frames:
    """With these rivals, each at its level. The rules are fitted to their number."""
    from ..frames.journey import is_met

    if not all(is_met(session.store, character) for character in levels):
        raise RecordError("not_met", "a rival has yet to be met on the journey")
    if not MIN_SEATS <= len(levels) + 1 <= MAX_SEATS:
        limits = {"least": MIN_SEATS - 1, "most": MAX_SEATS - 1}
        raise RecordError("rival_count", "too few or too many rivals", **limits)
    cpus = (rival(character, read_level({"level": level})) for character, level in levels.items())
    return _deal_own(session, (Seat("person"), *cpus), read_rules(rules))


def rematch(session: Session) -> protocol.Frames:
    """New deals at the table of the match that has just ended."""
    save = session.store.save
    if save.stop:
        return start_table(session, save.stop)
    return _deal_own(session, save.seats, save.match.rules)


def _deal_own(session: Session, seats: Seats, rules: Rules) -> protocol.Frames:
    entropy = session.request.entropy
    match = Match(resized(rules, len(seats)), seed=int(entropy, 16))
    return _sit_down(session, Save.at(OWN_TABLE, match, seats, entropy))


def _sit_down(session: Session, save: Save, instead_of: Save | None = None) -> protocol.Frames:
    frames = set_aside_for(session, save, instead_of)
    session.store.journey.meet(save)
    return frames
