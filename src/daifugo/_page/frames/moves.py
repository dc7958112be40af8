"""Moves and events, as the person sees them."""

from __future__ import annotations

from collections.abc import Iterable

from ..._engine.state import State
from ..._game.round import Round
from ..._rules import SWITCHES
from ..._values.cards import Card
from ..._values.events import Event, as_seen_by
from ..._values.moves import Move
from ..documents.fields import Data
from ..person import PERSON
from .rules import titles_of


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
        if event.kind == "exchange" and event.rule:
            continue  # 天変地異 has an event of its own, and the new hand speaks for itself.
        move = event.move
        described.append(
            {
                "kind": event.kind,
                "seat": event.seat,
                "to": event.to,
                "rule": event.rule,
                "cards": texts(event.cards),
                "move": move and describe_move(move),
                "suits": _suits(event),
                "title": title_at(state, event.seat) if event.kind == "out" else None,
                "causes": _causes(round_, events, index),
                "forced": _is_forced(event),
            }
        )
    return described


def title_at(state: State, seat: int) -> str | None:
    """The title that a seat has earned in this round."""
    place = state.place_of(seat)
    return None if place is None else titles_of(state.rules.seats)[place]


def _suits(event: Event) -> str:
    if event.kind != "suit_lock" or not event.move:
        return ""
    return "".join(sorted({card.suit or "" for card in event.cards or event.move.cards}))


def causes_of(round_: Round, kind: str) -> list[str]:
    """The switches behind the latest event of a kind."""
    events = round_.events
    return _causes(round_, events, max(i for i, event in enumerate(events) if event.kind == kind))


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
