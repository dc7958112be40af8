"""The job that one worker does: a few deals, each played from every seat."""

from __future__ import annotations

from collections import Counter
from collections.abc import MutableSequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple

from .._engine.dealing import generator
from .._game.match import Match
from .._rules import Rules
from .._values.errors import IllegalMove
from ._entrants import Choose, Entrant
from ._failure import PlayerError


@dataclass
class Tally:
    """What one entrant did."""

    points: list[int] = field(default_factory=list)
    """Its total in each deal, over every seat that it had."""
    places: Counter[int] = field(default_factory=Counter)
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    def add(self, other: Tally) -> None:
        self.points += other.points
        self.places += other.places
        self.moves += other.moves
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)

    def time_move(self, seconds: float) -> None:
        self.moves += 1
        self.seconds += seconds
        self.slowest = max(self.slowest, seconds)


class _Chair(NamedTuple):
    entrant: int
    name: str
    choose: Choose
    tally: Tally


class Job(NamedTuple):
    """All that a worker needs but its deals."""

    entrants: list[Entrant]
    rules: Rules
    seed: int

    def play(self, deals: range, acting: MutableSequence[int] | None = None) -> list[Tally]:
        """One tally for each entrant. With two entrants, the second takes all the other chairs.

        `acting` is kept at the entrant last called and its deal, to be read if this process dies.
        """
        acting = [0, 0] if acting is None else acting
        tallies = [Tally() for _ in self.entrants]
        chairs = []
        for chair in range(self.rules.seats):
            index = min(chair, len(self.entrants) - 1)
            entrant = self.entrants[index]
            acting[:] = index, deals.start
            seed = _derived_seed("player", self.seed, deals.start, chair)
            choose = entrant.build(seed, deals.start)
            chairs.append(_Chair(index, entrant.name, choose, tallies[index]))
        for deal in deals:
            for tally in tallies:
                tally.points.append(0)
            for shift in range(self.rules.seats):
                seated = [chairs[seat - shift] for seat in range(self.rules.seats)]
                match = Match(self.rules, _derived_seed("cards", self.seed, deal))
                _play_out(match, seated, deal, acting)
                scores = match.scores
                for place, seat in enumerate(match.standings):
                    seated[seat].tally.points[-1] += scores[seat]
                    seated[seat].tally.places[place] += 1
        return tallies


def _derived_seed(*key: Any) -> int:
    return int(generator("arena", *key).random() * 2**53)


def _play_out(match: Match, seated: list[_Chair], deal: int, acting: MutableSequence[int]) -> None:
    acting[1] = deal
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        while not game.is_over:
            acting[0], name, choose, tally = seated[game.turn]
            view = game.view(game.turn)
            started = perf_counter()
            try:
                move = choose(view)
            except (Exception, SystemExit) as error:
                raise PlayerError(name, f"raised {error!r}", deal, match.to_json()) from error
            tally.time_move(perf_counter() - started)
            try:
                game.play(move)
            except IllegalMove as error:
                problem = f"moved illegally: {error}"
                raise PlayerError(name, problem, deal, match.to_json()) from None
