"""Moves and events, as the person sees them."""

from __future__ import annotations

from collections.abc import Iterable

from ..._game.round import Round
from ..._rules import SWITCHES
from ..._values.cards import Card, suit_letters
from ..._values.events import Event, as_seen_by
from ..._values.moves import Move
from ..documents.fields import Data
from ..person import PERSON


def texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def describe_move(move: Move) -> Data:
    """`faces` is what to draw: like `cards`, but with `JK=S5` for a joker in a run."""
    cards = texts(move.cards)
    faces = str(move).split() if move.kind == "run" else cards
    return {"text": str(move), "kind": move.kind, "rank": move.rank, "cards": cards, "faces": faces}


def describe_events(round_: Round, since: int = 0) -> list[Data]:
    """The round's events from number `since` on, as the person saw them."""
    described, events, state = [], round_.events, round_.state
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
                "causes": _causes(round_, events, index),
                "forced": _is_forced(event),
            }
        )
    return described


def _causes(round_: Round, events: list[Event], index: int) -> list[str]:
    """The switches that an event shows at work."""
    kind, _, move, _, _, rule = events[index]
    if rule or kind in SWITCHES.keys() - {"revolution", "jack_back"}:
        return [rule or kind]
    if kind == "play":
        return ["runs"] if move and move.kind == "run" else []
    if kind == "foul":
        return ["foul_finish"]
    meld = next((event.move for event in events[index::-1] if event.kind == "play"), None)
    return round_.state.effects[meld].causes_of(kind) if meld else []


def _is_forced(event: Event) -> bool:
    """Whether these cards were discarded because their rank was named."""
    does = SWITCHES[event.rule].does if event.rule else None
    return event.kind == "discard" and does is not None and does[0] == "name"
