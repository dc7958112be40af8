"""Sending and opening links, and what friends' results add to the match."""

from __future__ import annotations

from ...._game.match import Match
from ...._game.record import read_rules
from ...._rules import Rules
from ...._values.errors import RecordError
from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.session import Session
from ...table.protocol import Shown
from ...table.rules import describe_rules
from ...table.seats import plain_table
from ...table.stage import own_table
from ..daily import day_of
from ..match import (
    CPU_EDITION,
    OCCASION,
    OPENED,
    SHEET,
    TAB,
    Exit,
    Matches,
    Save,
    Sheet,
    costs_of_restart,
    match_id,
    switch,
    way,
)
from ..options import IMPORTING, Backup
from ..records import Records, has_seen, versus
from . import protocol
from .entries import Entry, Friends
from .links import Challenge, Played, fragment_in, read_link, write_link
from .people import best_at, describe_people, people_on, rivals_of, table_for, target_text


@OPENED.listen
def _restore_targets(session: Session, is_new: bool) -> None:
    """Version 1 kept only the total, and a table may have been pushed out since."""
    for save in session[Matches].saves:
        if save.target is not None and not session[Friends].table_for(save.match):
            lost = Friends()
            lost.add(save.match, [Entry.of_total(save.level, save.target)])
            session[Friends].take_in(lost)


@IMPORTING.listen
def _take_in(session: Session, backup: Backup) -> list[Phrase]:
    return session[Friends].take_in(backup[Friends]).lines("friends")


@OCCASION.listen
def _target(session: Session, save: Save) -> list[Phrase]:
    target = best_at(rivals_of(session, save), save.level)
    return [target_text(target)] if target else []


@TAB.listen
def _scores(session: Session, save: Save) -> list[Exit]:
    return [{**way("friends", "friends.title"), "id": "friends-tab"}] * bool(
        rivals_of(session, save)
    )


@SHEET.listen
def _add_to_sheet(session: Session, save: Save, sheet: Sheet) -> None:
    if not save.match.is_over:
        sheet["notes"] += [[target] for target in _target(session, save)]
    elif save.is_plain:
        rivals = rivals_of(session, save)
        if target := best_at(rivals, save.level):
            sheet["notes"].append([versus("friends", save.match.scores[save.owner], target.total)])
        if rivals:  # Telling them is what comes next.
            sheet["exits"][:-1] = [way("friends", "friends.title")]
        else:
            sheet["asides"].append(way("share", "share.title"))


@command()
def link_to_rules(session: Session, rules: dict[str, object]) -> protocol.Fragment:
    return {"fragment": write_link(read_rules(rules))}


@command()
def share(session: Session, result_id: str | None = None) -> protocol.Shared:
    """A kept match, or else the one just finished, as a file, a replay and a challenge."""
    records, save = session[Records], session[Matches].save
    if result_id is None and save.match.is_over:
        result = records.result_of(save)
    else:
        result, save = records.replay(result_id or "")
    if not save.is_plain:
        raise RecordError("not_kept", "only a match at a plain table can be sent")
    match, others = save.match, rivals_of(session, save)
    # Whoever has played a friend's deals at another level sends them on at the friend's.
    is_alike = not others or any(entry.level == save.level for entry in others)
    sent = Challenge(match, save.level if is_alike else others[0].level, save.cpu_seed, [])
    challenge = _pass_on(session, sent, Entry.of(result, save))
    is_first_try = (records.first_on(match) or result).id == result.id
    if not is_first_try:
        challenge["about"].append(say("share.challenge.first_try"))
    return {
        **challenge,
        "file": match.to_json(),
        "replay": write_link(Played(match, session.settings.name)),
        "is_first_try": is_first_try,
    }


@command()
def friends(session: Session) -> protocol.Friends:
    """Those who have played the deals of the match."""
    match, level = session[Matches].save.match, session[Matches].save.level
    people = describe_people(*people_on(session, match), match.rules, level)
    return {"people": people, "level": level, "is_over": match.is_over}


@command()
def open_link(session: Session, text: str, is_pasted: bool = False) -> protocol.Link:
    """What the link in any text holds. Only a challenge's results are taken in."""
    fragment = fragment_in(text)
    if fragment is None and is_pasted:
        raise RecordError("no_link", "the text has no link to this page")
    if fragment is None:
        return {"kind": "none"}
    if fragment.startswith("join"):
        return {"kind": "join", "fragment": fragment}
    own_table(session)
    if fragment == "daily":
        return {"kind": "daily"}
    content = read_link(fragment)
    if isinstance(content, Rules):
        costs, keeps = costs_of_restart(session), session.settings.rules == Rules()
        return {"kind": "rules", "rules": describe_rules(content), "costs": costs, "keeps": keeps}
    if isinstance(content, Played):
        return {"kind": "replay", "fragment": fragment}
    return _open_challenge(session, content, fragment)


@command(own_table)
def start_challenge(session: Session, fragment: str) -> Shown:
    challenge, entropy = read_link(fragment), session.request.entropy
    assert isinstance(challenge, Challenge)
    match, level, cpu_seed, people = challenge
    seats = plain_table(match.rules.seats, level)
    save = Save(id=match_id(entropy), match=match, seats=seats, cpu_seed=cpu_seed)
    if day := day_of(match, session.request.now):  # A friend's link must not cost that day.
        save = Save.of_the_day(level, entropy, day)
    save = session[Matches].open_on(match) or save
    save.target = people[0].total
    session[Friends].add(match, people)
    return switch(session, save)


def _open_challenge(session: Session, content: Challenge, fragment: str) -> protocol.ChallengeLink:
    matches, match = session[Matches], content.match
    session[Friends].add(match, content.people)
    begun = matches.open_on(match)
    challenge = _pass_on(session, content)
    is_played = not begun and any(person["is_own"] for person in challenge["people"])
    return {
        **challenge,
        "kind": "challenge",
        "fragment": fragment,
        "offer": "in_play" if begun is matches.save else "played" if is_played else "challenge",
        "rules": describe_rules(match.rules),
        # A match that is begun on these deals goes on as it was, whatever the link says.
        "lines": _terms(session, match, begun.level if begun else content.level, begun),
    }


def _pass_on(session: Session, link: Challenge, own: Entry | None = None) -> protocol.Challenge:
    people, own = people_on(session, link.match, own)
    named = [
        entry._replace(name=session.settings.name) if own and entry.id == own.id else entry
        for entry in people
    ]
    if len(named) == 1:  # The person's first try may have been at another level.
        link = link._replace(level=named[0].level)
    alone = "hinted" if named[0].hinted else "alone"
    kind, n = (alone, named[0].total) if len(named) == 1 else ("pass_on", len(named))
    return {
        "people": describe_people(named, own, link.match.rules, link.level),
        "level": link.level,
        "challenge": write_link(link._replace(people=named)),
        "about": [say(f"share.challenge.{kind}.about", n=n)],
        "message": say(f"share.challenge.{kind}.text", n=n),
    }


def _terms(session: Session, match: Match, level: str, begun: Save | None) -> list[Phrase]:
    """What the person would be accepting."""
    lines = [say("confirm.challenge.open", level=level)]
    if best := best_at(table_for(session, match), level):
        cpus = "same" if best.cpus == (begun.cpus if begun else CPU_EDITION) != 0 else "other"
        code = f"confirm.challenge.{cpus}.{'named' if best.name else 'nameless'}"
        lines = [say(code, level=level, who=best.name, n=best.total)]
    if begun:
        lines.append(say("confirm.challenge.waiting", level=level))
    if not begun.counted if begun else has_seen(session, match):
        lines.append(say("results.uncounted"))
    elif day := day_of(match, session.request.now):
        lines.append(say("confirm.challenge.daily", day=day))
    if session[Matches].save.is_under_way:
        lines.append(say("confirm.challenge.waits"))
    return lines
