"""Links and files for friends."""

from __future__ import annotations

from ..._game.match import Match
from ..._game.record import read_rules
from ..._rules import Rules
from ..documents.fields import Data
from ..documents.links import Challenge, read_link, write_link
from ..frames.rules import describe_rules
from .session import Session


def link_to_rules(session: Session, rules: Data) -> Data:
    return {"fragment": write_link(read_rules(rules))}


def share(session: Session, result_id: str | None = None) -> Data:
    """A kept match, or else the one just finished, as a file, a replay and a challenge."""
    result, match, cpu_seed = session.finished(result_id)
    challenge = Challenge(match, result.level, cpu_seed, result.total)
    links = {"replay": write_link(match), "challenge": write_link(challenge)}
    return {"file": match.to_json(), "total": result.total, **links}


def inspect_link(session: Session, fragment: str) -> Data:
    """What a link holds, for the page to ask about. Nothing changes yet."""
    content = read_link(fragment)
    if isinstance(content, Rules):
        return {"kind": "rules", "rules": describe_rules(content)}
    if isinstance(content, Match):
        return {"kind": "replay"}
    return {
        "kind": "challenge",
        "rules": describe_rules(content.match.rules),
        "level": content.level,
        "target": content.target,
        "is_in_play": session.save.is_on(content.match),
        "is_seen": session.has_seen(content.match),
    }
