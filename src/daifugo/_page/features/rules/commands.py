"""The form that edits the rules: its edits, and マイルール."""

from __future__ import annotations

from dataclasses import replace

from ...._game.record import read_rules
from ...._rules import Rules
from ...._values.errors import RecordError
from ...core.phrase import say
from ...core.registry import command
from ...core.rule_sets import MAX_RULE_SETS, read_set_name
from ...core.session import Session
from ...table.resizing import presets_at, resized
from ...table.rules import describe_rules
from ..match import Matches
from . import protocol
from .form import describe_catalogue, describe_form


@command()
def catalogue(session: Session) -> protocol.Catalogue:
    return describe_catalogue()


@command()
def draft(
    session: Session,
    rules: dict[str, object] | None = None,
    seats: int | None = None,
    preset: str | None = None,
    memory: protocol.Memory | None = None,
) -> protocol.Draft:
    """The rules, or else the usual ones, after any change of `seats` or choice of a `preset`."""
    usual, sets = session.settings.rules, session.settings.rule_sets
    edited = usual if rules is None else read_rules(rules)
    memory = {"is_replaced": True} if preset else memory or {}
    if seats:
        edited = resized(edited, seats)
    if preset:
        edited = presets_at(edited.seats)[preset]
    names = [name for name, each in sets.items() if each == edited]
    is_usual, is_playing = edited == usual, edited == session[Matches].save.match.rules

    def has_a_name(some: Rules) -> bool:
        return some in (*presets_at(some.seats).values(), *sets.values())

    return {
        **describe_form(edited),
        "memory": memory,
        "set_names": [memory["picked"]] if memory.get("picked") in names else names,
        "is_kept": has_a_name(edited) or is_usual or is_playing,
        "erases_usual": "is_replaced" in memory and not is_usual and not has_a_name(usual),
        "is_usual": is_usual,
        "is_playing": is_playing,
    }


@command()
def rule_sets(session: Session, current: dict[str, object] | None = None) -> protocol.RuleSets:
    marked = None if current is None else read_rules(current)
    return {
        "sets": [
            {"name": name, "rules": describe_rules(rules), "is_current": rules == marked}
            for name, rules in session.settings.rule_sets.items()
        ]
    }


@command(is_atomic=True)
def save_rule_set(session: Session, name: str, rules: dict[str, object]) -> protocol.Named:
    sets, name, saved = session.settings.rule_sets, read_set_name(name), read_rules(rules)
    if name in sets:
        session.request.confirm("replace_set", say("confirm.replace_set.text", name=name))
    elif len(sets) >= MAX_RULE_SETS:
        raise RecordError("sets_full", "there is no room for another set", most=MAX_RULE_SETS)
    _keep(session, sets | {name: saved})
    return {"name": name}


@command(is_atomic=True)
def rename_rule_set(session: Session, old: str, name: str) -> protocol.Named:
    sets, name = session.settings.rule_sets, read_set_name(name)
    if name != old and name in sets:
        raise RecordError("name_taken", "another set has that name")
    _keep(session, {name if each == old else each: rules for each, rules in sets.items()})
    return {"name": name}


@command(is_atomic=True)
def delete_rule_set(session: Session, name: str) -> None:
    session.request.confirm("delete_set", say("confirm.delete_set.text", name=name))
    sets = session.settings.rule_sets
    _keep(session, {each: rules for each, rules in sets.items() if each != name})


def _keep(session: Session, sets: dict[str, Rules]) -> None:
    session.settings = replace(session.settings, rule_sets=sets)
