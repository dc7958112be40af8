"""The form that edits the rules, and the player's own sets of them."""

from __future__ import annotations

from ..._game.record import read_rules
from ..._rules import Rules
from ..documents.fields import Data
from ..documents.rule_sets import read_rule_sets
from ..frames.resizing import presets_at, resized_from_typed
from ..frames.rules import describe_draft, describe_rules
from .session import Session


def draft(
    session: Session,
    rules: Data,
    *,
    seats: int | None = None,
    preset: str | None = None,
    memory: Data | None = None,
    usual: Data | None = None,
    playing: Data | None = None,
    stored: list[object] | None = None,
) -> Data:
    """The rules, after any change of `seats` or choice of a `preset`, which keeps the seats.

    `memory` comes back with each edit. It has the points as `typed`, whether other rules have
    taken the place of the `usual` ones, and the name of the `stored` set that was `picked`.
    """
    edited, memory = read_rules(rules), {"is_replaced": True} if preset else dict(memory or {})
    if seats:
        typed = [tuple(points) for points in memory.get("typed", ())]
        edited, memory["typed"] = resized_from_typed(edited, seats, typed)
    if preset:
        edited = presets_at(edited.seats)[preset]
    sets, own = dict(read_rule_sets(stored or [])), read_rules(usual or {})
    names = [name for name, each in sets.items() if each == edited]

    def has_a_name(some: Rules) -> bool:
        return some in (*presets_at(some.seats).values(), *sets.values())

    return describe_draft(edited) | {
        "memory": memory,
        "set_names": [memory["picked"]] if memory.get("picked") in names else names,
        "is_kept": has_a_name(edited) or edited in (own, read_rules(playing or {})),
        "erases_usual": "is_replaced" in memory and edited != own and not has_a_name(own),
    }


def rule_sets(session: Session, stored: list[object]) -> Data:
    """The stored sets that can be read, one for each name."""
    sound = dict(read_rule_sets(stored))
    return {"sets": [{"name": name, "rules": describe_rules(each)} for name, each in sound.items()]}
