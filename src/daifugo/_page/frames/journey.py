"""The map of the journey, what its tables add to the match's sheets, and the rivals."""

from __future__ import annotations

from contextlib import suppress

from ..._values.errors import RecordError
from .. import protocol
from ..documents.results import key_of
from ..documents.save import OWN_TABLE, Save
from ..documents.store import Store
from ..journey.tables import PRIZES, TABLES, Prize, Table
from ..rivals import RIVALS
from ..seats import CHARACTERS
from .phrase import say
from .rules import describe_rules, titles_of

_FIRST_SCREEN = CHARACTERS[:3]
"""Everyone has met these."""
_RECENT = 10


def reached(store: Store) -> int:
    """How many tables are cleared in a row from the first."""
    uncleared = (at for at, name in enumerate(TABLES) if not store.journey.earners(name)[0])
    return next(uncleared, len(TABLES))


def begun_at(store: Store, venue: str) -> Save | None:
    unfinished = (save for save in store.saves if not save.match.is_over)
    return next((save for save in unfinished if save.venue == venue), None)


def is_met(store: Store, character: str) -> bool:
    return character in _FIRST_SCREEN or character in store.journey.met


def describe_journey(store: Store) -> protocol.Journey:
    at, stars, ladder = reached(store), len(store.journey.stars), titles_of(5)[::-1]
    return {
        "stops": [_stop(store, name, number <= at) for number, name in enumerate(TABLES)],
        "at": at,
        "title": ladder[at * (len(ladder) - 1) // len(TABLES)],
        "stars": stars,
        "prizes": [_prize(prize, stars) for prize in PRIZES],
    }


def goal_at(name: str) -> protocol.Phrase:
    place = TABLES[name].place
    return say(f"journey.goal.{'place' if place else 'first'}", n=place + 1)


def feat_note(store: Store, save: Save, name: str) -> list[protocol.Phrase]:
    """Between rounds: that the feat is done, or else what it is, while it is yet to earn."""
    table = TABLES[name]
    if table.stars(save.match, save.owner)[2]:
        return [say("journey.feat_done"), _feat(table)]
    return [] if store.journey.earners(name)[2] else [say("journey.feat_open"), _feat(table)]


def describe_outcome(store: Store, save: Save, name: str) -> protocol.Outcome:
    key, total = key_of(save.id), len(store.journey.stars)
    is_cleared = TABLES[name].stars(save.match, save.owner)[0]
    stars, speaker = _stars(store, name, key), _speaker(save, TABLES[name].host, is_cleared)
    before = total - sum(star["is_new"] for star in stars)
    return {
        "table": name,
        "is_cleared": is_cleared,
        "speaker": speaker,
        "stars": stars,
        "prizes": [_prize(prize, total) for prize in PRIZES if before < prize.stars <= total],
    }


def describe_rivals(store: Store) -> protocol.Rivals:
    """It opens on the person's last table of their own, or else on the first screen's."""
    last = _last_own_table(store)
    levels = dict.fromkeys(_FIRST_SCREEN, store.settings.level)
    if last:
        levels = {seat.character or "": seat.level for seat in last.seats if seat.level}
    return {
        "rivals": [_rival(store, character, levels.get(character)) for character in RIVALS],
        "rules": describe_rules(last.match.rules if last else store.settings.rules),
    }


def _last_own_table(store: Store) -> Save | None:
    kept = [each for each in store.records.side_matches.values() if each.venue == OWN_TABLE]
    with suppress(RecordError):  # Opening its replay will say what is wrong with it.
        return begun_at(store, OWN_TABLE) or (kept[-1].opened() if kept else None)
    return None


def _stop(store: Store, name: str, is_open: bool) -> protocol.Stop:
    table = TABLES[name]
    titles = titles_of(len(table.seats))
    return {
        "id": name,
        "state": "begun" if begun_at(store, name) else "open" if is_open else "closed",
        "host": table.seats[table.host].character or "",
        "rivals": [
            {"character": seat.character, "level": seat.level, "style": seat.style}
            for seat in table.seats
            if seat.character and seat.level
        ],
        "rules": describe_rules(table.rules),
        "brings": table.brings.split(),
        "opens_as": None if table.opens_as is None else titles[table.opens_as],
        "stars": _stars(store, name),
    }


def _speaker(save: Save, host: int, is_cleared: bool) -> str:
    """One who has truly lost to the person, or beaten them: the host, if it has."""
    standings = save.match.standings
    place = standings.index(save.owner)
    side = standings[place + 1 :] if is_cleared else standings[:place]
    return save.seats[side[0] if side and host not in side else host].character or ""


def _feat(table: Table) -> protocol.Phrase:
    return say(f"journey.feat.{table.feat.__name__}")


def _stars(store: Store, name: str, ended: str = "") -> list[protocol.Star]:
    table = TABLES[name]
    is_sweep = table.points == table.rounds * table.rules.points[0]
    well = say("journey.goal.sweep") if is_sweep else say("journey.goal.points", n=table.points)
    goals = (goal_at(name), well, _feat(table))
    return [
        {"goal": goal, "is_earned": earner is not None, "is_new": earner == ended}
        for goal, earner in zip(goals, store.journey.earners(name), strict=True)
    ]


def _prize(prize: Prize, total: int) -> protocol.Prize:
    setting, value, stars = prize
    return {"setting": setting, "value": value, "stars": stars, "is_earned": total >= stars}


def _rival(store: Store, character: str, level: str | None) -> protocol.Rival:
    bouts = store.journey.head_to_head(character)
    tables = (name for name, table in TABLES.items() if f"{character}:" in table.rivals)
    return {
        "character": character,
        "style": RIVALS[character],
        "is_met": is_met(store, character),
        "found_at": next(tables),
        "wins": sum(bouts),
        "losses": bouts.count(False),
        "recent": bouts[-_RECENT:],
        "level": level,
    }
