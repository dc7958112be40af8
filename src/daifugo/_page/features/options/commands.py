"""Exporting all that the person has, and importing it."""

from __future__ import annotations

from dataclasses import replace

from ...core.phrase import say
from ...core.protocol import Phrase
from ...core.registry import command
from ...core.rule_sets import merge_rule_sets
from ...core.session import Session
from ...core.settings import Settings
from ...table.stage import own_table
from ..menu import Item, offer
from . import protocol
from .backup import IMPORTING, Backup, write_backup

offer(Item(140, "options", is_anywhere=True))


@command()
def export_backup(session: Session) -> protocol.Exported:
    return {"text": write_backup(session)}


@command(own_table, is_atomic=True)
def import_backup(session: Session, text: str) -> protocol.Imported:
    backup = Backup(text, session.settings)
    of_settings = _take_settings(session, backup.settings)
    lines = [line for some in IMPORTING(session, backup) for line in some] + of_settings
    lines += [say("import.damaged", n=backup.damaged)] * bool(backup.damaged)
    lines.sort(key=_lateness)
    return {"lines": [say("import.nothing")] * all(map(_lateness, lines)) + lines}


def _lateness(line: Phrase) -> int:
    """0 for what was added. After that comes what was not, and last the rank."""
    topics = ("left_out", "parted", "damaged", "rank")
    return next((n for n, topic in enumerate(topics, 1) if topic in line["code"].split(".")), 0)


def _take_settings(session: Session, theirs: Settings) -> list[Phrase]:
    """Rule sets and a first name are added. Other settings replace the person's own on request."""
    own = session.settings
    sets, counts = merge_rule_sets(own.rule_sets, theirs.rule_sets)
    lines = [say(f"my_rules.import.{what}", n=n) for what, n in counts.items() if n]
    kept = replace(own, name=own.name or theirs.name, rule_sets=sets)
    offered = replace(theirs, name=theirs.name or own.name, rule_sets=sets)
    if offered != kept and (own == Settings() or session.request.agrees("import_settings")):
        kept = offered
        lines.append(say("import.settings"))
    elif kept.name != own.name:
        lines.append(say("import.name", name=kept.name))
    session.settings = kept
    return lines
