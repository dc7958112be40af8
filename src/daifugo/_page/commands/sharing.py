"""Links and files for friends, and the table of their results."""

from __future__ import annotations

from ..._game.match import Match
from ..._game.record import read_rules
from ..._rules import Rules
from ..._values.errors import RecordError
from .. import protocol
from ..documents.friends import Entry
from ..documents.links import Challenge, Played, fragment_in, read_link, write_link
from ..documents.save import CPU_EDITION, Save, day_of, deals_id
from ..documents.store import Store
from ..fairness import costs_of_restart
from ..frames.friends import best_at, describe_people
from ..frames.phrase import say
from ..frames.rules import describe_rules
from .session import Session


def link_to_rules(session: Session, rules: dict[str, object]) -> protocol.Fragment:
    return {"fragment": write_link(read_rules(rules))}


def share(session: Session, result_id: str | None = None) -> protocol.Shared:
    """A kept match, or else the one just finished, as a file, a replay and a challenge."""
    store = session.store
    finished = store.finished(result_id)
    result, match, cpu_seed, _ = finished
    challenge = _pass_on(
        store, Challenge(match, result.level, cpu_seed, []), result.level, finished.entry
    )
    is_first_try = (store.records.first_on(deals_id(match)) or result).id == result.id
    if not is_first_try:
        challenge["about"].append(say("share.challenge.first_try"))
    return {
        **challenge,
        "file": match.to_json(),
        "replay": write_link(Played(match, store.settings.name)),
        "is_first_try": is_first_try,
    }


def friends(session: Session) -> protocol.Friends:
    """Those who have played the deals of the match."""
    match, level = session.store.save.match, session.store.save.level
    people = describe_people(*session.store.people_on(match), match.rules, level)
    return {"people": people, "level": level, "is_over": match.is_over}


def open_link(session: Session, text: str, is_pasted: bool = False) -> protocol.Link:
    """What the link in any text holds. Only a challenge's results are taken in."""
    fragment = fragment_in(text)
    if fragment is None and is_pasted:
        raise RecordError("no_link", "the text has no link to this page")
    if fragment is None:
        return {"kind": "none"}
    if fragment.startswith("join"):
        return {"kind": "join", "fragment": fragment}
    session.check_at_own_table()
    if fragment == "daily":
        return {"kind": "daily"}
    content = read_link(fragment)
    if isinstance(content, Rules):
        costs, keeps = costs_of_restart(session), session.store.settings.rules == Rules()
        return {"kind": "rules", "rules": describe_rules(content), "costs": costs, "keeps": keeps}
    if isinstance(content, Played):
        return {"kind": "replay", "fragment": fragment}
    return _open_challenge(session, content, fragment)


def _open_challenge(session: Session, content: Challenge, fragment: str) -> protocol.ChallengeLink:
    store, match = session.store, content.match
    store.friends.add(match, content.people)
    # A match that is begun on these deals goes on as it was, whatever the link says.
    begun = store.open_on(match)
    level = begun.level if begun else content.level
    challenge = _pass_on(store, content, level)
    is_played = not begun and any(person["is_own"] for person in challenge["people"])
    return {
        **challenge,
        "kind": "challenge",
        "fragment": fragment,
        "offer": "in_play" if begun is store.save else "played" if is_played else "challenge",
        "rules": describe_rules(match.rules),
        "lines": _terms(session, match, level, begun),
    }


def _pass_on(
    store: Store, challenge: Challenge, level: str, own: Entry | None = None
) -> protocol.Challenge:
    """The table as seen from `level`. The link is at the level of the person's own entry."""
    people, own = store.people_on(challenge.match, own)
    named = [
        entry._replace(name=store.settings.name) if own and entry.id == own.id else entry
        for entry in people
    ]
    link = challenge._replace(people=named, level=own.level if own else challenge.level)
    alone = "hinted" if named[0].hinted else "alone"
    kind, n = (alone, named[0].total) if len(named) == 1 else ("pass_on", len(named))
    return {
        "people": describe_people(named, own, challenge.match.rules, level),
        "level": level,
        "challenge": write_link(link),
        "about": [say(f"share.challenge.{kind}.about", n=n)],
        "message": say(f"share.challenge.{kind}.text", n=n),
    }


def _terms(session: Session, match: Match, level: str, begun: Save | None) -> list[protocol.Phrase]:
    """What the person would be accepting."""
    lines = [say("confirm.challenge.open", level=level)]
    if best := best_at(session.store.table_for(match), level):
        cpus = "same" if best.cpus == (begun.cpus if begun else CPU_EDITION) != 0 else "other"
        code = f"confirm.challenge.{cpus}.{'named' if best.name else 'nameless'}"
        lines = [say(code, level=level, who=best.name, n=best.total)]
    if begun:
        lines.append(say("confirm.challenge.waiting", level=level))
    if not begun.counted if begun else session.store.has_seen(match):
        lines.append(say("results.uncounted"))
    elif day := day_of(match, session.request.now):
        lines.append(say("confirm.challenge.daily", day=day))
    if session.store.save.stake:
        lines.append(say("confirm.challenge.waits"))
    return lines
