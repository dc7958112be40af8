"""The entries of earlier versions of the records, as today's results and kept matches."""

from __future__ import annotations

from base64 import urlsafe_b64decode
from typing import Any

from ...._game.record import Record
from ...._rules import Rules
from ...core.fields import read, read_between, read_level, read_optional, read_total
from ...core.request import day_at
from ...table.scoring import Scoring
from ..match import SAVE, VENUES, deals_id, deals_of_the_day, read_edition
from .kept import Kept, read_habits
from .results import ELSEWHERE, FLAGS, YEAR_3000, Result, key_of

_DAY_MS = 86_400_000


def is_forfeit(line: object) -> bool:
    """Version 3 charged the rank for a hint, or for leaving a match. Those are forgiven."""
    return isinstance(line, str) and line[FLAGS : FLAGS + 1] == "8"


def result_of_version_1(data: object) -> Result:
    result = Result(
        id=key_of(read(data, "id", str)),
        deals=key_of(read(data, "deals", str)),
        at=read_between(data, "at", 0, YEAR_3000),
        level=read_level(data),
        scoring=Scoring.from_data(read(data, "scoring", dict)),
        place=read_between(data, "place", 0, Rules.seats - 1),
        total=read_total(data, "total"),
        hinted=read(data, "hinted", bool),
        counted=read(data, "counted", bool),
    )
    # It kept no day. A day's match may have ended after midnight.
    days = (day_at(result.at - before) for before in (0, _DAY_MS))
    day = next((day for day in days if result.deals == key_of(deals_of_the_day(day))), None)
    return result._replace(day=day)


def plain_replay(data: Any, result: Result) -> Kept:
    """Versions 1 to 3 kept a plain table's match without the rest of its save."""
    save = SAVE.wrap(
        version=1,
        id=urlsafe_b64decode(result.id).hex(),
        match=read(data, "match", dict),
        cpu_seed=read(data, "cpu_seed", int),
        cpus=read_edition(data),
        **{name: getattr(result, name) for name in ("level", "day", "hinted", "counted")},
    )
    return Kept(result.id, save, read_habits(data))


def side_match(data: Any) -> tuple[Result, Kept]:
    """Version 3 kept the matches at other tables apart, and their bouts in the journey."""
    save = read(data, "save", dict)
    record = Record.from_data(read(save, "match", dict))
    venue = read_optional(save, "venue", str)
    result = Result(
        id=key_of(read(save, "id", str)),
        deals=key_of(deals_id(record)),
        at=read_between(data, "at", 0, YEAR_3000),
        level=read_level(save),
        scoring=Scoring.of(record.rules),
        place=read_between(data, "place", 0, record.rules.seats - 1),
        total=read_total(data, "total"),
        hinted=read(save, "hinted", bool),
        counted=read(save, "counted", bool),
        venue=venue if venue in VENUES else ELSEWHERE,
        is_capped=True,
    )
    return result, Kept(result.id, save)
