"""Exporting all that the person has, and importing it. An import only adds."""

from __future__ import annotations

from dataclasses import replace

from .. import protocol
from ..documents.backup import Backup, read_backup
from ..documents.fields import Intake
from ..documents.rule_sets import merge_rule_sets
from ..documents.save import MOST_WAITING, Save, deals_id
from ..documents.settings import Settings
from ..documents.store import Store
from ..frames.phrase import say
from ..frames.rank import rank_at, rating_of
from .session import Session


def export_backup(session: Session) -> protocol.Exported:
    store = session.store
    matches = [save for save in (*store.waiting, store.save) if save.stake]
    documents = (store.records, store.seen, store.progress, store.friends, store.journey)
    return {"text": Backup(store.settings, *documents, matches).to_text()}


def import_backup(session: Session, text: str) -> protocol.Imported:
    """The `lines` tell what was added, what was not, and what became of the rank."""
    store = session.store
    backup, damaged = read_backup(text, store.settings)
    of_settings = _take_settings(session, backup.settings)
    rating = rating_of(store.records)
    results, replays = store.records.take_in(backup.records, session.request.now)
    stars, bouts = store.journey.take_in(backup.journey)
    matches, unplaced = _take_matches(store, backup.matches)
    intakes = {
        "results": results,
        "matches": matches,
        "replays": replays,
        # A match that finds no room now must still count when it is imported again.
        "seen": store.seen.take_in(deals for deals in backup.seen.deals if deals not in unplaced),
        "puzzles": store.progress.take_in(backup.puzzles, session.request.today),
        "friends": store.friends.take_in(backup.friends),
        "stars": stars,
        "bouts": bouts,
    }
    told = ("results", "matches", "puzzles", "friends", "stars", "bouts")
    lines = [say(f"import.added.{name}", n=n) for name in told if (n := intakes[name].added)]
    lines += of_settings
    if all(line["code"].endswith("left_out") for line in lines):
        lines.insert(0, say("import.nothing"))
    lines += [
        say(f"import.left_out.{name}", n=n) for name, (_, n) in intakes.items() if n
    ] + _void_second_tries(store)
    if damaged:
        lines.append(say("import.damaged", n=damaged))
    return {"lines": [*lines, _rank_news(rating, rating_of(store.records))]}


def _take_settings(session: Session, theirs: Settings) -> list[protocol.Phrase]:
    """Rule sets and a first name are added. Other settings replace the person's own on request."""
    own = session.store.settings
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
    session.store.settings = kept
    return lines


def _take_matches(store: Store, saves: list[Save]) -> tuple[Intake, set[str]]:
    """They wait. Also returns the deals of those that find no room."""
    added, unplaced = 0, set()
    for save in reversed(saves):
        deals = deals_id(save.match)
        if not save.stake or store.has_ended(save) or store.holds(save):
            continue
        if len(store.waiting) >= MOST_WAITING:
            unplaced.add(deals)
            continue
        save.counted = save.counted and not store.has_seen(save.match)
        store.waiting.insert(0, save)
        added += 1
    return Intake(added, len(unplaced)), unplaced


def _void_second_tries(store: Store) -> list[protocol.Phrase]:
    """A match goes on whole, but no longer counts, if its deals were played out elsewhere."""
    tries = [
        save
        for save in store.saves
        if save.counted and not save.match.is_over and store.records.first_on(deals_id(save.match))
    ]
    for save in tries:
        save.counted = False
    return [say("import.second_tries", n=len(tries))] if tries else []


def _rank_news(before: int, after: int) -> protocol.Phrase:
    how = "same" if after == before else "up" if after > before else "down"
    return say(f"import.rank.{how}", n=abs(after - before), standing=rank_at(after))
