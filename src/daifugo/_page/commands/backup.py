"""Exporting all that the person has, and importing it. An import only adds."""

from __future__ import annotations

from dataclasses import replace

from ..documents.backup import Backup, read_backup
from ..documents.fields import Data, Intake
from ..documents.rule_sets import merge_rule_sets
from ..documents.save import MOST_WAITING, Save, deals_id
from ..documents.settings import Settings
from ..frames.phrase import Phrase, say
from ..frames.rank import rank_at, rating_of
from .session import Session


def export_backup(session: Session) -> Data:
    matches = [save for save in (*session.waiting, session.save) if save.stake]
    documents = (session.records, session.seen, session.progress, session.friends)
    return {"text": Backup(session.settings, *documents, matches).to_text()}


def import_backup(session: Session, text: str) -> Data:
    """The `lines` tell what was added, what was not, and what became of the rank."""
    backup, damaged = read_backup(text, session.settings)
    of_settings = _take_settings(session, backup.settings)
    rating = rating_of(session.records)
    results, replays = session.records.take_in(backup.records, session.request.now)
    matches, unplaced = _take_matches(session, backup.matches)
    intakes = {
        "results": results,
        "matches": matches,
        "replays": replays,
        # A match that finds no room now must still count when it is imported again.
        "seen": session.seen.take_in(deals for deals in backup.seen.deals if deals not in unplaced),
        "puzzles": session.progress.take_in(backup.puzzles, session.request.today),
        "friends": session.friends.take_in(backup.friends),
    }
    session.changed.update(("records", "seen", "puzzles", "friends", "match"))
    told = ("results", "matches", "puzzles", "friends")
    lines = [say(f"import.added.{name}", n=n) for name in told if (n := intakes[name].added)]
    lines = (lines + of_settings) or [say("import.nothing")]
    lines += [
        say(f"import.left_out.{name}", n=n) for name, (_, n) in intakes.items() if n
    ] + _void_second_tries(session)
    if damaged:
        lines.append(say("import.damaged", n=damaged))
    return {"lines": [*lines, _rank_news(rating, rating_of(session.records))]}


def _take_settings(session: Session, theirs: Settings) -> list[Phrase]:
    """Rule sets and a first name are added. Other settings replace the person's own on request."""
    own = session.settings
    sets, counts = merge_rule_sets(own.rule_sets, theirs.rule_sets)
    lines = [say(f"my_rules.import.{what}", n=n) for what, n in counts.items() if n]
    kept = replace(own, name=own.name or theirs.name, rule_sets=sets)
    offered = replace(theirs, name=theirs.name or own.name, rule_sets=sets)
    question = say("confirm.import_settings.text")
    if offered != kept and (
        own == Settings() or session.request.agrees("import_settings", question)
    ):
        kept = offered
        lines.append(say("import.settings"))
    elif kept.name != own.name:
        lines.append(say("import.name", name=kept.name))
    session.change_settings(kept)
    return lines


def _take_matches(session: Session, saves: list[Save]) -> tuple[Intake, set[str]]:
    """They wait. Also returns the deals of those that find no room."""
    added, unplaced = 0, set()
    for save in reversed(saves):
        deals = deals_id(save.match)
        if not save.stake or session.records.has_ended(save) or session.holds(save):
            continue
        if len(session.waiting) >= MOST_WAITING:
            unplaced.add(deals)
            continue
        save.counted = save.counted and not session.has_seen(save.match)
        session.waiting.insert(0, save)
        added += 1
    return Intake(added, len(unplaced)), unplaced


def _void_second_tries(session: Session) -> list[Phrase]:
    """A match goes on whole, but no longer counts, if its deals were played out elsewhere."""
    tries = [
        save
        for save in (session.save, *session.waiting)
        if save.counted
        and not save.match.is_over
        and session.records.first_on(deals_id(save.match))
    ]
    for save in tries:
        save.counted = False
    return [say("import.second_tries", n=len(tries))] if tries else []


def _rank_news(before: int, after: int) -> Phrase:
    how = "same" if after == before else "up" if after > before else "down"
    return say(f"import.rank.{how}", n=abs(after - before), standing=rank_at(after))
