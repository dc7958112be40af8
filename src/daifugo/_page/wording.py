"""Moves, events and rules as the codes and parameters that the locale files put into words."""

from __future__ import annotations

from collections.abc import Iterable

from .._cards import JOKER_RANK, Card, suit_letters
from .._events import Event, as_seen_by
from .._legality import is_foul, returns_joker
from .._moves import Move
from .._record import write_rules
from .._resolution import step
from .._rules import MAX_POINTS, MAX_ROUNDS, PRESETS, SWITCHES, Rules
from .._state import State
from ..cpu import LEVELS
from .documents import Data
from .game import PERSON
from .records import scoring_of

OTHER_EFFECTS = ("counter_revolution", "out")
"""What a meld's effects may be besides the names of switches."""


def texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def describe_move(move: Move) -> Data:
    """`faces` is what to draw: like `cards`, but with `JK=S5` for a joker in a run."""
    cards = texts(move.cards)
    faces = str(move).split() if move.kind == "run" else cards
    return {"text": str(move), "kind": move.kind, "rank": move.rank, "cards": cards, "faces": faces}


def describe_options(state: State, melds: Iterable[Move]) -> list[Data]:
    """Legal melds with what each would do, the strongest first."""

    def weakness(meld: Move) -> int:
        return meld._low if state.reversed and meld._low != JOKER_RANK else -meld._low

    return [
        describe_move(meld) | {"effects": _effects(state, meld), "foul": is_foul(state, meld)}
        for meld in sorted(melds, key=weakness)
    ]


def _effects(state: State, meld: Move) -> list[str]:
    happened = [event.kind for event in step(state.copy(), meld)]
    effects: list[str] = [lock for lock in ("suit_lock", "number_lock") if lock in happened]
    if returns_joker(state, meld):
        effects.append("spade_three")
    for rule in state.effects[meld].rules:
        does = SWITCHES[rule].does
        if does and does[0] == "revolt" and state.revolution:
            effects.append("counter_revolution")
        elif rule != "jack_back" or rule in happened:
            effects.append(rule)
    if meld._bits == state.hands[state.turn] and not is_foul(state, meld):
        effects.append("out")
    return effects


def describe_events(events: Iterable[Event], state: State) -> list[Data]:
    """The events as the person saw them. `state` is the position after them."""
    described = []
    for event in (as_seen_by(event, PERSON) for event in events):
        move = event.move
        described.append(
            {
                "kind": event.kind,
                "seat": event.seat,
                "to": event.to,
                "rule": event.rule,
                "cards": texts(event.cards),
                "move": move and describe_move(move),
                "suits": suit_letters(move._suits) if move else "",
                "place": state.place_of(event.seat) if event.kind == "out" else None,
            }
        )
    return described


def describe_rules(rules: Rules) -> Data:
    return {
        "values": write_rules(rules),
        "in_force": [name for name in SWITCHES if rules.in_force(name)],
        "preset": next((name for name, preset in PRESETS.items() if preset == rules), None),
        "scoring": scoring_of(rules),
    }


def catalogue() -> Data:
    """All that the page needs to build its settings forms."""
    return {
        "switches": [
            {"name": name, "group": row.group, "example": row.example, "needs": row.needs}
            for name, row in SWITCHES.items()
        ],
        "presets": {name: write_rules(rules) for name, rules in PRESETS.items()},
        "levels": LEVELS,
        "max_rounds": MAX_ROUNDS,
        "max_points": MAX_POINTS,
    }
