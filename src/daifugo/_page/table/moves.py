"""Moves and events, as one viewer sees them."""

from __future__ import annotations

from collections.abc import Iterable

from ..._engine.state import State
from ..._game.round import Round
from ..._game.view import View
from ..._rules import SWITCHES
from ..._tactics.outlook import rules_set_off
from ..._values.cards import Card
from ..._values.events import Event, as_seen_by
from ..._values.moves import Move
from . import protocol
from .rules import titles_of

_REVOLTS = ("revolution", "counter_revolution")


def texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def describe_move(move: Move) -> protocol.Move:
    """`faces` is what to draw: like `cards`, but with `JK=S5` for a joker in a run."""
    cards = texts(move.cards)
    faces = str(move).split() if move.kind == "run" else cards
    return {"text": str(move), "kind": move.kind, "rank": move.rank, "cards": cards, "faces": faces}


def describe_events(round_: Round, viewer: int, since: int = 0) -> list[protocol.GameEvent]:
    """The round's events from number `since` on, as the viewer saw them."""
    described: list[protocol.GameEvent] = []
    events, state = round_.events, round_.state
    for index in range(since, len(events)):
        event = as_seen_by(events[index], viewer)
        # After one card or more, a pass only ends the choice: nothing was declined.
        if event.kind == "decline" and events[index - 1].rule == event.rule:
            continue
        if event.kind == "exchange" and event.rule:
            continue  # 天変地異 has an event of its own, and the table has the two hands.
        move, causes = event.move, _causes(round_, events, index)
        wording = _wording(state, events, index)
        described.append(
            {
                "kind": event.kind,
                "seat": event.seat,
                "to": event.to,
                "rule": event.rule,
                "cards": texts(event.cards),
                "move": describe_move(move) if move else None,
                "suits": _suits(event),
                "title": title_at(state, event.seat) if event.kind == "out" else None,
                "causes": causes,
                "wording": wording,
                "term": _term(event, causes, wording),
                "is_news": _is_news(event, events, viewer),
                "forced": _is_forced(event),
            }
        )
    return described


def tags_of(view: View, meld: Move) -> list[str]:
    """What playing `meld` now would set off, each named by a rule or by another of the terms."""
    effects = view.state.effects[meld]
    undone = effects.causes_of("revolution") if view.revolution and not effects.seals else []
    tags = ["counter_revolution" if rule in undone else rule for rule in rules_set_off(view, meld)]
    return tags + ["no_revolution"] * (effects.revolts and view.state.is_sealed)


def uprising_wording(state: State) -> str:
    """Offenders stay at the bottom, which may leave the places short of a full reversal."""
    is_whole = state.finished + state.sunk == state.ranking[::-1]
    return "uprising" if is_whole else "uprising_after_foul"


def title_at(state: State, seat: int) -> protocol.Title | None:
    """The title that a seat has earned in this round."""
    place = state.place_of(seat)
    return None if place is None else titles_of(state.rules.seats)[place]


def _wording(state: State, events: list[Event], index: int) -> str:
    """The sentence for an event: that of its kind, unless it would mislead or leave a riddle."""
    event = events[index]
    meld = _meld_behind(events, index) if state.is_sealed else None
    if meld and event.kind == "play" and state.effects[meld].revolts:
        has_revolted = any(later.kind in _REVOLTS for later in events[index:])
        return "play" if has_revolted else "play_without_revolution"
    if meld and event.kind in _REVOLTS and state.effects[meld].seals:
        return f"last_{event.kind}"
    if event.kind == "uprising":
        return uprising_wording(state)
    return "clear_by_rule" if event.kind == "clear" and event.rule else event.kind


def _term(event: Event, causes: list[str], wording: str) -> str:
    """The one word for an event, as in a cut-in."""
    return causes[0] if causes and wording != "counter_revolution" else event.kind


def _is_news(event: Event, events: list[Event], viewer: int) -> bool:
    """Whether the announcer tells it. Only the log keeps an exchange that a swap overtook."""
    if event.kind != "exchange":
        return True
    return viewer in (event.seat, event.to) and all(each.kind != "upheaval" for each in events)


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
    meld = _meld_behind(events, index)
    return round_.state.effects[meld].causes_of(kind) if meld else []


def _meld_behind(events: list[Event], index: int) -> Move | None:
    return next((event.move for event in events[index::-1] if event.kind == "play"), None)


def _is_forced(event: Event) -> bool:
    """Whether these cards were discarded because their rank was named."""
    does = SWITCHES[event.rule].does if event.rule else None
    return event.kind == "discard" and does is not None and does[0] == "name"
