"""Links and files for friends, and the table of their results."""

from __future__ import annotations

from ..._game.match import Match
from ..._game.record import read_rules
from ..._rules import Rules
from ..documents.fields import Data
from ..documents.friends import Entry
from ..documents.links import Challenge, Played, read_link, write_link
from ..documents.save import CPU_EDITION, Save, day_of, deals_id
from ..frames.match import best_at, describe_people
from ..frames.phrase import Phrase, say
from ..frames.rules import describe_rules
from .fairness import costs_of_restart
from .session import Session


def link_to_rules(session: Session, rules: Data) -> Data:
    return {"fragment": write_link(read_rules(rules))}


def share(session: Session, result_id: str | None = None) -> Data:
    """A kept match, or else the one just finished, as a file, a replay and a challenge."""
    finished = session.finished(result_id)
    result, match, cpu_seed, _ = finished
    replay = write_link(Played(match, session.settings.name))
    challenge = Challenge(match, result.level, cpu_seed, [])
    links = {"replay": replay, **_pass_on(session, challenge, finished.entry)}
    first = session.records.first_on(deals_id(match)) or result
    facts = {"day": result.day, "level": result.level, "is_first_try": first.id == result.id}
    return {"file": match.to_json(), **facts, **links}


def friends(session: Session) -> Data:
    """Those who have played the deals of the match on the table."""
    match = session.save.match
    return {"people": describe_people(*session.people_on(match), match.rules)}


def open_link(session: Session, fragment: str) -> Data:
    """What a link holds, for the page to ask about. Only a challenge's results are taken in."""
    content = read_link(fragment)
    if isinstance(content, Rules):
        costs = costs_of_restart(session)
        return {"kind": "rules", "rules": describe_rules(content), "costs": costs}
    match = content.match
    if isinstance(content, Played):
        return {"kind": "replay"}
    session.friends.add(match, content.people)
    session.changed.add("friends")
    # A match that is begun on these deals goes on as it was, whatever the link says.
    begun = session.open_on(match)
    level = begun.level if begun else content.level
    return {
        "kind": "challenge",
        "rules": describe_rules(match.rules),
        "level": level,
        "state": "playing" if begun is session.save else "waiting" if begun else "new",
        "lines": _terms(session, match, level, begun),
        **_pass_on(session, content),
    }


def _pass_on(session: Session, challenge: Challenge, own: Entry | None = None) -> Data:
    people, own = session.people_on(challenge.match, own)
    named = [
        entry._replace(name=session.settings.name) if own and entry.id == own.id else entry
        for entry in people
    ]
    level = own.level if own else challenge.level
    return {
        "people": describe_people(named, own, challenge.match.rules),
        "challenge": write_link(challenge._replace(people=named, level=level)),
    }


def _terms(session: Session, match: Match, level: str, begun: Save | None) -> list[Phrase]:
    """What the person would be accepting."""
    lines = [say("confirm.challenge.open", level=level)]
    if best := best_at(session.table_for(match), level):
        cpus = "same" if best.cpus == (begun.cpus if begun else CPU_EDITION) != 0 else "other"
        code = f"confirm.challenge.{cpus}.{'named' if best.name else 'nameless'}"
        lines = [say(code, level=level, who=best.name, n=best.total)]
    if begun:
        lines.append(say("confirm.challenge.waiting", level=level))
    if not begun.counted if begun else session.has_seen(match):
        lines.append(say("results.uncounted"))
    elif day := day_of(match, session.request.now):
        lines.append(say("confirm.challenge.daily", day=day))
    if session.save.stake:
        lines.append(say("confirm.challenge.waits"))
    return lines
