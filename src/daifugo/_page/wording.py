"""Moves, events and rules as the codes and parameters that the locale files put into words."""

from __future__ import annotations

from collections.abc import Iterable

from .._engine.legality import is_foul
from .._game.record import MAX_RECORD_BYTES, write_rules
from .._game.round import Round
from .._game.view import View
from .._rules import MAX_JOKERS, MAX_POINTS, MAX_ROUNDS, PRESETS, SWITCHES, Rules
from .._tactics.outlook import rules_set_off
from .._values.cards import JOKER_RANK, Card, suit_letters
from .._values.events import as_seen_by
from .._values.moves import Move
from ..cpu import LEVELS
from .backup import MAX_DOCUMENT_BYTES
from .documents import Data
from .game import PERSON
from .results import Scoring


def texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def describe_move(move: Move) -> Data:
    """`faces` is what to draw: like `cards`, but with `JK=S5` for a joker in a run."""
    cards = texts(move.cards)
    faces = str(move).split() if move.kind == "run" else cards
    return {"text": str(move), "kind": move.kind, "rank": move.rank, "cards": cards, "faces": faces}


def describe_options(view: View, melds: Iterable[Move]) -> list[Data]:
    """Legal melds with what each would do, the strongest first."""
    state = view.state

    def weakness(meld: Move) -> int:
        return meld.low if state.reversed and meld.low != JOKER_RANK else -meld.low

    return [
        describe_move(meld) | {"effects": _effects(view, meld), "foul": is_foul(state, meld)}
        for meld in sorted(melds, key=weakness)
    ]


def _effects(view: View, meld: Move) -> list[str]:
    state = view.state
    undone = state.effects[meld].causes_of("revolution") if view.revolution else []
    effects = ["counter_revolution" if r in undone else r for r in rules_set_off(view, meld)]
    if meld.bits == state.hands[state.turn] and not is_foul(state, meld):
        effects.append("out")
    return effects


def describe_events(game: Round, since: int = 0) -> list[Data]:
    """The round's events from number `since` on, as the person saw them."""
    described, events, state = [], game.events, game.state
    for index in range(since, len(events)):
        event = as_seen_by(events[index], PERSON)
        # After one card or more, a pass only ends the choice: nothing was declined.
        if event.kind == "decline" and events[index - 1].rule == event.rule:
            continue
        move = event.move
        described.append(
            {
                "kind": event.kind,
                "seat": event.seat,
                "to": event.to,
                "rule": event.rule,
                "cards": texts(event.cards),
                "move": move and describe_move(move),
                "suits": suit_letters(move.suit_bits) if move else "",
                "place": state.place_of(event.seat) if event.kind == "out" else None,
            }
        )
    return described


def describe_rules(rules: Rules) -> Data:
    return {
        "values": write_rules(rules),
        "in_force": [name for name in SWITCHES if getattr(rules, name) and not _unmet(rules, name)],
        "preset": next((name for name, preset in PRESETS.items() if preset == rules), None),
        "scoring": Scoring.of(rules).to_data(),
    }


def describe_draft(rules: Rules) -> Data:
    """What the form shows of rules being edited: the needs that are unmet, and each range."""
    points = (MAX_POINTS, *rules.points, -MAX_POINTS)
    return describe_rules(rules) | {
        "unmet": {name: _unmet(rules, name) for name in SWITCHES},
        "ranges": {
            "jokers": (0, MAX_JOKERS),
            "rounds_per_set": (1, MAX_ROUNDS // rules.sets),
            "sets": (1, MAX_ROUNDS // rules.rounds_per_set),
            "bonus": (0, MAX_POINTS),
        },
        "point_ranges": list(zip(points[2:], points, strict=False)),
    }


def catalogue() -> Data:
    """All that the page needs to build its settings forms."""
    return {
        "switches": [
            {"name": name, "group": row.group, "example": row.example, "needs": _needs(name)}
            for name, row in SWITCHES.items()
        ],
        "presets": {name: write_rules(rules) for name, rules in PRESETS.items()},
        "levels": LEVELS,
        "max_rounds": MAX_ROUNDS,
        "megabytes": {"match": MAX_RECORD_BYTES // 10**6, "backup": MAX_DOCUMENT_BYTES // 10**6},
    }


def _needs(name: str) -> list[str]:
    return [*SWITCHES[name].needs, *["later_rounds"] * SWITCHES[name].between_rounds]


def _unmet(rules: Rules, name: str) -> list[str]:
    facts = vars(rules) | {"later_rounds": rules.rounds_per_set > 1}
    return [need for need in _needs(name) if not facts[need]]
