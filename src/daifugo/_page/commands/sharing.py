"""Links and files for friends, and the table of their results."""

from __future__ import annotations

from ..._game.match import Match
from ..._game.record import read_rules
from ..._rules import Rules
from ..documents.fields import Data
from ..documents.friends import Entry, clean_name
from ..documents.links import Challenge, Played, read_link, write_link
from ..documents.save import day_of, deals_id
from ..frames.match import describe_people, describe_target
from ..frames.rules import describe_rules
from .session import Session


def link_to_rules(session: Session, rules: Data) -> Data:
    return {"fragment": write_link(read_rules(rules))}


def share(session: Session, result_id: str | None = None, name: str = "") -> Data:
    """A kept match, or else the one just finished, as a file, a replay and a challenge."""
    result, match, cpu_seed = session.finished(result_id)
    replay = write_link(Played(match, clean_name(name)))
    challenge = Challenge(match, result.level, cpu_seed, [])
    links = {"replay": replay, **_pass_on(session, challenge, name, Entry.of(result, match))}
    first = session.records.first_on(deals_id(match)) or result
    facts = {"day": result.day, "level": result.level, "is_first_try": first.id == result.id}
    return {"file": match.to_json(), **facts, **links}


def friends(session: Session) -> Data:
    """Those who have played the deals of the match on the table."""
    match = session.save.match
    return {"people": describe_people(*session.people_on(match), match.rules)}


def open_link(session: Session, fragment: str, now: int, name: str = "") -> Data:
    """What a link holds, for the page to ask about. Only a challenge's results are taken in."""
    content = read_link(fragment)
    if isinstance(content, Rules):
        return {"kind": "rules", "rules": describe_rules(content)}
    match = content.match
    if isinstance(content, Played):
        return {"kind": "replay", "spoils": _spoils(session, match, now)}
    session.friends.add(match, content.people)
    session.changed.add("friends")
    # A match that is begun on these deals goes on as it was, whatever the link says.
    begun = session.open_on(match)
    level = begun.level if begun else content.level
    return {
        "kind": "challenge",
        "rules": describe_rules(match.rules),
        "level": level,
        "target": describe_target(session.friends.table_for(match), level),
        "state": "playing" if begun is session.save else "waiting" if begun else "new",
        "is_seen": not begun.counted if begun else session.has_seen(match),
        "is_daily": day_of(match, now) is not None,
        **_pass_on(session, content, name),
    }


def _pass_on(session: Session, challenge: Challenge, name: str, own: Entry | None = None) -> Data:
    people, own = session.people_on(challenge.match, own)
    named = [
        entry._replace(name=clean_name(name)) if own and entry.id == own.id else entry
        for entry in people
    ]
    level = own.level if own else challenge.level
    return {
        "people": describe_people(named, own, challenge.match.rules),
        "challenge": write_link(challenge._replace(people=named, level=level)),
    }


def _spoils(session: Session, match: Match, now: int) -> str | None:
    """The try that the person has yet to make, and that watching this match would cost."""
    if session.has_seen(match):
        return None
    if day_of(match, now):
        return "daily"
    return "challenge" if session.friends.table_for(match) else None
