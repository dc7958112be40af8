"""What a round means for its match: the stake in the last round, and why the points fell so."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from ..._game.round import Round
from ..._rules import MAX_SEATS, Rules
from ..core.phrase import say
from ..core.protocol import Phrase
from . import protocol
from .finishes import Placed, possible_standings
from .moves import uprising_wording
from .table import Scoreboard


def describe_story(round_: Round, scoreboard: Scoreboard, viewer: int) -> protocol.Story:
    return {"stake": _stake(round_, scoreboard, viewer), "notes": [*_notes(round_, scoreboard)]}


def wins_match(round_: Round, scoreboard: Scoreboard, seat: int) -> bool:
    """Whether the last round has made a seat the winner, however the other places fall."""
    if scoreboard.final_standings:
        return round_.is_over and scoreboard.final_standings[0] == seat
    return _stake(round_, scoreboard, seat) == {"final": 0, "needs": None}


def _notes(round_: Round, scoreboard: Scoreboard) -> Iterator[Phrase]:
    rules, final = round_.rules, scoreboard.final_standings
    sets_done, into_set = divmod(scoreboard.round, rules.rounds_per_set)
    ends_set = round_.is_over and not into_set
    if any(event.kind == "uprising" for event in round_.events[-2:]):
        # The final table ranks the totals, so there the sentence must name the round.
        yield say(f"event.{'final_' if final else ''}{uprising_wording(round_.state)}")
    if ends_set and rules.bonus:
        yield say("results.bonus", seat=round_.standings[0], n=rules.bonus)
    if ends_set and sets_done < rules.sets:
        yield say("results.set_ended", n=sets_done)
    if len(set(map(scoreboard.total, final))) < len(final):
        yield say("results.tie")


def _stake(round_: Round, scoreboard: Scoreboard, viewer: int) -> protocol.Stake | None:
    """The best final place that the viewer can make sure of, and the place that it takes."""
    if round_.is_over or not 1 < scoreboard.round == scoreboard.rounds:
        return None
    state = round_.state
    totals = tuple(map(scoreboard.total, state.seats))
    worst = _worst_outcomes(round_.rules, Placed.of(state), totals, viewer)
    places = sorted(worst)

    is_playing = state.place_of(viewer) is None
    final = worst[places[0]] if is_playing else max(worst.values())
    if final == len(totals) - 1:
        return None
    # A lower place may be the safer one, as under 下剋上, but the words promise "or better".
    enough = list(takewhile(lambda place: worst[place] <= final, places))
    return {"final": final, "needs": None if enough == places else enough[-1]}


@lru_cache(maxsize=MAX_SEATS)
def _worst_outcomes(
    rules: Rules, placed: Placed, totals: tuple[int, ...], viewer: int
) -> dict[int, int]:
    """For each place that the viewer may yet take, the worst final place that it can lead to."""
    prizes = (rules.points[0] + rules.bonus, *rules.points[1:])
    worst: dict[int, int] = {}
    for standings in possible_standings(rules, placed):
        # The better place in this round breaks a tie.
        ranks = [(-totals[seat] - prizes[place], place) for place, seat in enumerate(standings)]
        own = standings.index(viewer)
        worst[own] = max(sum(rank < ranks[own] for rank in ranks), worst.get(own, 0))
    return worst
