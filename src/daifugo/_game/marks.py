"""The marks of a position: the rules that set them, and those that the table's meld has set."""

from __future__ import annotations

from .._engine.legality import melds_in
from .._engine.state import State
from .._rules import SWITCHES, EffectsByMeld
from .._values.moves import Move

UNTURNED = {"revolution": False, "jack_back": False, "omen": False, "direction": 1}
"""The marks that one meld can turn, as they stand when a round begins."""


def _rules_that(effect: str) -> list[str]:
    return [name for name, row in SWITCHES.items() if row.does and row.does[0] == effect]


SET_BY = {
    "locked_suits": ["suit_lock"],
    "number_lock": ["number_lock"],
    "revolution": ["revolution"],
    "jack_back": _rules_that("flip"),
    "omen": ["omen"],
    "direction": _rules_that("reverse"),
    "must_open": ["diamond_start"],
    "fouling": ["foul_finish"],
}
"""The rules of which each mark needs one."""


def implied_marks(state: State) -> dict[str, int]:
    """The table's meld has turned each, unless other played cards could have turned it before."""
    table = state.table
    if table is None or table.kind not in ("set", "run"):
        return UNTURNED
    does = state.effects
    flips = does[table].flips and not does[table].cleared_by
    revolts, reverses = does[table].revolts, does[table].reverses
    earlier = melds_in(state, state.played - table.bits) if flips or revolts or reverses else []
    return {
        "revolution": revolts and not any(does[meld].revolts for meld in earlier),
        "jack_back": flips and not _could_have_flipped(table, earlier, does),
        "omen": does[table].seals,
        "direction": -1 if reverses and not any(does[meld].reverses for meld in earlier) else 1,
    }


def _could_have_flipped(table: Move, earlier: list[Move], does: EffectsByMeld) -> bool:
    """A flip ends with its trick, where a rank comes again only if another has turned the order."""
    alike = [meld for meld in earlier if (meld.kind, meld.size) == (table.kind, table.size)]
    turning = [meld for meld in alike if does[meld].flips or does[meld].revolts]
    has_other_rank = any(meld.low != table.low for meld in turning)
    return has_other_rank and any(does[meld].flips for meld in turning)
