"""What earns a table's third star. Each looks at the events of one round, for one seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...._values.events import Event

Events = Sequence[Event]
Feat = Callable[[Events, int], bool]


def cut_and_go(events: Events, seat: int) -> bool:
    """An 8切り, and out on the very next meld."""
    plays: list[Events] = [[], [], *_plays(events, seat)]
    before, last = plays[-2:]
    return _has(last, "out", seat) and any(event.rule == "eight_cut" for event in before)


def revolt_and_win(events: Events, seat: int) -> bool:
    return _has_revolted(events, seat) and _is_first_out(events, seat)


def lock_out(events: Events, seat: int) -> bool:
    """Twice, a lock that nobody plays on."""
    plays = _plays(events, seat)
    return sum(_has(play, "suit_lock", seat) and _has(play, "clear") for play in plays) >= 2


def beat_a_joker(events: Events, seat: int) -> bool:
    return any(event.rule == "spade_three" for play in _plays(events, seat) for event in play)


def skip_two(events: Events, seat: int) -> bool:
    return sum(event.kind == "skip" for play in _plays(events, seat) for event in play) >= 2


def win_in_a_rush(events: Events, seat: int) -> bool:
    """First out, with two passes at most."""
    passes = sum(event.kind == "pass" and event.seat == seat for event in events)
    return _is_first_out(events, seat) and passes <= 2


def give_away_the_last(events: Events, seat: int) -> bool:
    """Out by 7渡し or 10捨て."""
    *_, last = [[], *_plays(events, seat)]
    return _has(last, "out", seat) and (_has(last, "give", seat) or _has(last, "discard", seat))


def trump_and_win(events: Events, seat: int) -> bool:
    """A meld with a 2 or a joker, and first out on the very next."""
    melds = [event.move for event in events if event.kind == "play" and event.seat == seat]
    cards = [card for meld in melds[-2:-1] if meld for card in meld.cards]
    return _is_first_out(events, seat) and any(card.rank in ("2", None) for card in cards)


def bomb_four_cards(events: Events, seat: int) -> bool:
    """Out of the other hands, with one meld."""
    return any(
        sum(len(event.cards) for event in play if event.kind == "discard" and event.seat != seat)
        >= 4
        for play in _plays(events, seat)
    )


def revolt_by_a_trick(events: Events, seat: int) -> bool:
    """With anything but a set of four."""
    melds = (play[0].move for play in _plays(events, seat) if _has_revolted(play, seat))
    return any(meld and (meld.kind, meld.size) != ("set", 4) for meld in melds)


def lock_both_ways(events: Events, seat: int) -> bool:
    """激縛り with one meld, which nobody plays on."""
    kinds = ("suit_lock", "number_lock", "clear")
    return any(all(_has(play, kind) for kind in kinds) for play in _plays(events, seat))


def rise_up(events: Events, seat: int) -> bool:
    return _has(events, "uprising", seat)


def _has(events: Events, kind: str, seat: int | None = None) -> bool:
    return any(event.kind == kind and seat in (None, event.seat) for event in events)


def _has_revolted(events: Events, seat: int) -> bool:
    return _has(events, "revolution", seat) or _has(events, "counter_revolution", seat)


def _is_first_out(events: Events, seat: int) -> bool:
    return next((event.seat for event in events if event.kind == "out"), None) == seat


def _plays(events: Events, seat: int) -> list[Events]:
    """Each of the seat's melds, with all that happened until anyone played another."""
    starts = [at for at, event in enumerate(events) if event.kind == "play"]
    spans = zip(starts, [*starts[1:], None], strict=False)
    return [events[start:end] for start, end in spans if events[start].seat == seat]
