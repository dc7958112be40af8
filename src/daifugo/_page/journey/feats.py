"""What earns a table's third star. Each looks at the events of one round, for one seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..._values.events import Event

Events = Sequence[Event]
Feat = Callable[[Events, int], bool]


def cut_and_go(events: Events, seat: int) -> bool:
    """An 8切り, and out on the very next meld."""
    plays: list[Events] = [[], [], *_plays(events, seat)]
    before, last = plays[-2:]
    return _has(last, "out", seat) and any(event.rule == "eight_cut" for event in before)


def revolt_and_win(events: Events, seat: int) -> bool:
    has_revolted = _has(events, "revolution", seat) or _has(events, "counter_revolution", seat)
    return has_revolted and _is_first_out(events, seat)


def lock_out(events: Events, seat: int) -> bool:
    """Twice, a lock that nobody plays on."""
    plays = _plays(events, seat)
    return sum(_has(play, "suit_lock", seat) and _has(play, "clear") for play in plays) >= 2


def beat_a_joker(events: Events, seat: int) -> bool:
    return any(event.rule == "spade_three" for play in _plays(events, seat) for event in play)


def skip_two(events: Events, seat: int) -> bool:
    return sum(event.kind == "skip" for play in _plays(events, seat) for event in play) >= 2


def win_without_passing(events: Events, seat: int) -> bool:
    return _is_first_out(events, seat) and not _has(events, "pass", seat)


def give_away_the_last(events: Events, seat: int) -> bool:
    """Out by 7渡し or 10捨て."""
    *_, last = [[], *_plays(events, seat)]
    return _has(last, "out", seat) and (_has(last, "give", seat) or _has(last, "discard", seat))


def win_on_a_small_card(events: Events, seat: int) -> bool:
    """First out, on a lone 3, 4 or 5."""
    meld = _plays(events, seat)[-1][0].move if _is_first_out(events, seat) else None
    return bool(meld and meld.size == 1 and meld.rank in ("3", "4", "5"))


def bomb_three_twos(events: Events, seat: int) -> bool:
    own = (event for play in _plays(events, seat) for event in play)
    lost = (event.cards for event in own if event.kind == "discard" and event.seat != seat)
    return sum(card.rank == "2" for cards in lost for card in cards) >= 3


def counter_revolt(events: Events, seat: int) -> bool:
    return _has(events, "counter_revolution", seat)


def lock_both_ways(events: Events, seat: int) -> bool:
    """激縛り with one meld."""
    plays = _plays(events, seat)
    return any(_has(play, "suit_lock") and _has(play, "number_lock") for play in plays)


def rise_up(events: Events, seat: int) -> bool:
    return _has(events, "uprising", seat)


def _has(events: Events, kind: str, seat: int | None = None) -> bool:
    return any(event.kind == kind and seat in (None, event.seat) for event in events)


def _is_first_out(events: Events, seat: int) -> bool:
    return next((event.seat for event in events if event.kind == "out"), None) == seat


def _plays(events: Events, seat: int) -> list[Events]:
    """Each of the seat's melds, with all that happened until anyone played another."""
    starts = [at for at, event in enumerate(events) if event.kind == "play"]
    spans = zip(starts, [*starts[1:], None], strict=False)
    return [events[start:end] for start, end in spans if events[start].seat == seat]
