"""What each feat asks for. Each is asked in mid-round, so what is once true must stay true."""

from __future__ import annotations

from itertools import pairwise

from ...table.cast import rivals_at
from .scene import Events, Scene

# In play.


def revolt(scene: Scene) -> bool:
    return scene.count("revolution") > 0


def counter_revolt(scene: Scene) -> bool:
    return scene.count("counter_revolution") > 0


def revolt_by_a_trick(scene: Scene) -> bool:
    """With a run, or a set of three."""
    melds = (play[0].move for play in scene.plays if _has_revolt(play))
    return any(meld and (meld.kind == "run" or meld.size == 3) for meld in melds)


def beat_a_joker(scene: Scene) -> bool:
    return any(_has_rule(play, "spade_three") for play in scene.plays)


def cut_thrice(scene: Scene) -> bool:
    return sum(_has_rule(play, "eight_cut") for play in scene.plays) >= 3


def lock_out(scene: Scene) -> bool:
    """Twice, a lock that nobody plays on."""
    return sum(_has(play, "suit_lock", "clear") for play in scene.plays) >= 2


def lock_both_ways(scene: Scene) -> bool:
    """激縛り with one meld, which nobody plays on."""
    return any(_has(play, "suit_lock", "number_lock", "clear") for play in scene.plays)


def skip_two(scene: Scene) -> bool:
    return sum(event.kind == "skip" for play in scene.plays for event in play) >= 2


def bomb_four_cards(scene: Scene) -> bool:
    """Out of the other hands, with one meld."""

    def lost_by_others(play: Events) -> int:
        discards = (event for event in play if event.kind == "discard")
        return sum(len(event.cards) for event in discards if event.seat != scene.seat)

    return any(lost_by_others(play) >= 4 for play in scene.plays)


def long_run(scene: Scene) -> bool:
    return any(meld.kind == "run" and meld.size >= 5 for meld in scene.melds)


def two_jokers(scene: Scene) -> bool:
    return any(sum(card.rank is None for card in meld.cards) == 2 for meld in scene.melds)


# Going out.


def first_out(scene: Scene) -> bool:
    return scene.is_first_out


def cut_and_go(scene: Scene) -> bool:
    """An 8切り, and out on the very next meld."""
    return bool(scene.last_play) and any(
        _has_rule(play, "eight_cut") for play in scene.plays[-2:-1]
    )


def trump_and_win(scene: Scene) -> bool:
    """A meld with a 2 or a joker, and first out on the very next."""
    has_trump = any(card.rank in ("2", None) for meld in scene.melds[-2:-1] for card in meld.cards)
    return scene.is_first_out and bool(scene.last_play) and has_trump


def out_on_a_three(scene: Scene) -> bool:
    return bool(scene.last_play) and [card.rank for card in scene.melds[-1].cards] == ["3"]


def out_on_a_run(scene: Scene) -> bool:
    return bool(scene.last_play) and scene.melds[-1].kind == "run"


def out_on_a_revolt(scene: Scene) -> bool:
    return _has_revolt(scene.last_play)


def give_away_the_last(scene: Scene) -> bool:
    """Out by 7渡し or 10捨て."""
    own = (event for event in scene.last_play if event.seat == scene.seat)
    return any(
        parting.rule in ("seven_pass", "ten_discard") and parting.cards and then.kind == "out"
        for parting, then in pairwise(own)
    )


def out_in_one_breath(scene: Scene) -> bool:
    """Out with five melds in a row, and nobody else's between."""
    if not scene.last_play:
        return False
    seats = [event.seat for event in scene.events if event.kind == "play"]
    own = [at for at, seat in enumerate(seats) if seat == scene.seat]
    return len(own) >= 5 and own[-1] - own[-5] == 4


def revolt_and_win(scene: Scene) -> bool:
    return scene.is_first_out and any(map(_has_revolt, scene.plays))


def win_in_a_rush(scene: Scene) -> bool:
    return scene.is_first_out and scene.count("pass") <= 2


def never_pass(scene: Scene) -> bool:
    return scene.is_first_out and not scene.count("pass")


def keep_the_crown(scene: Scene) -> bool:
    return scene.is_first_out and scene.title == "tycoon"


def rags_to_riches(scene: Scene) -> bool:
    return scene.is_first_out and scene.title == "beggar"


def topple(scene: Scene) -> bool:
    """都落ち comes with the first to go out."""
    return scene.is_first_out and _has(scene.events, "downfall")


def rise_up(scene: Scene) -> bool:
    return scene.count("uprising") > 0


# A whole match.


def win_a_match(scene: Scene) -> bool:
    return scene.ended is not None and scene.ended.match.standings[0] == scene.seat


def come_back(scene: Scene) -> bool:
    """Last in the first round, and first in the end."""
    return win_a_match(scene) and _places(scene)[0] == len(_kinds_of_seats(scene)) - 1


def five_firsts(scene: Scene) -> bool:
    return _places(scene).count(0) >= 5


def win_among_six(scene: Scene) -> bool:
    return win_a_match(scene) and len(_kinds_of_seats(scene)) == 6


def win_among_friends(scene: Scene) -> bool:
    return win_a_match(scene) and "guest" in _kinds_of_seats(scene)


def beat_at_master(character: str, scene: Scene) -> bool:
    if not (save := scene.ended) or (seat := rivals_at(save.seats).get(character)) is None:
        return False
    place = save.match.standings.index
    return save.seats[seat].level == "master" and place(scene.seat) < place(seat)


def _places(scene: Scene) -> list[int]:
    rounds = scene.ended.match.rounds if scene.ended else []
    return [round_.standings.index(scene.seat) for round_ in rounds]


def _kinds_of_seats(scene: Scene) -> list[str]:
    return [seat.kind for seat in scene.ended.seats] if scene.ended else []


def _has(events: Events, *kinds: str) -> bool:
    return {event.kind for event in events}.issuperset(kinds)


def _has_rule(events: Events, rule: str) -> bool:
    return any(event.rule == rule for event in events)


def _has_revolt(events: Events) -> bool:
    return any(event.kind in ("revolution", "counter_revolution") for event in events)
