"""What a round means for its match: the stake in the last round, and why the points fell so."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby, permutations

from ..._game.round import Round
from ..documents.fields import Data
from ..person import PERSON
from .table import Scoreboard


def describe_story(round_: Round, scoreboard: Scoreboard) -> Data:
    rules = round_.rules
    sets_done, into_set = divmod(scoreboard.round, rules.rounds_per_set)
    ends_set = round_.is_over and not into_set
    has_bonus = ends_set and rules.bonus
    tied = (list(seats) for _, seats in groupby(scoreboard.final_standings, scoreboard.total))
    return {
        "stake": _stake(round_, scoreboard),
        "bonus": {"seat": round_.standings[0], "points": rules.bonus} if has_bonus else None,
        "set_ended": sets_done if ends_set and sets_done < rules.sets else None,
        "uprising": any(event.kind == "uprising" for event in round_.events[-2:]),
        "ties": [seats for seats in tied if len(seats) > 1],
    }


def _stake(round_: Round, scoreboard: Scoreboard) -> Data | None:
    """The best final place that the person can make sure of, and the place that it takes."""
    if round_.is_over or not 1 < scoreboard.round == scoreboard.rounds:
        return None
    rules, state = round_.rules, round_.state
    places = [state.place_of(seat) for seat in state.seats]
    # A fallen 大富豪 still moves up a place whenever another seat fouls.
    for event in round_.events:
        if event.kind == "downfall" and rules.foul_finish:
            places[event.seat] = None
    prizes = (rules.points[0] + rules.bonus, *rules.points[1:])
    worst = _worst_outcomes(tuple(map(scoreboard.total, state.seats)), prizes, tuple(places))

    is_playing = state.place_of(PERSON) is None
    final = min(worst.values()) if is_playing else max(worst.values())
    if final == len(places) - 1:
        return None
    enough = [place for place, outcome in worst.items() if outcome <= final]
    return {"final": final, "needs": max(enough) if len(enough) < len(worst) else None}


@lru_cache(maxsize=1)
def _worst_outcomes(
    totals: tuple[int, ...], prizes: tuple[int, ...], places: tuple[int | None, ...]
) -> dict[int, int]:
    """For each place that the person may yet take, the worst final place that it can lead to."""
    worst: dict[int, int] = {}
    for order in permutations(place for place in range(len(places)) if place not in places):
        rest = iter(order)
        ending = [next(rest) if place is None else place for place in places]
        # The better place in this round breaks a tie.
        ranks = [(-totals[seat] - prizes[place], place) for seat, place in enumerate(ending)]
        ahead = sum(rank < ranks[PERSON] for rank in ranks)
        worst[ending[PERSON]] = max(ahead, worst.get(ending[PERSON], 0))
    return worst
