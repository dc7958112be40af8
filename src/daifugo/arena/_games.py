"""The job that one worker does: a few deals, each played from all four seats."""

from __future__ import annotations

from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple

from .._dealing import generator
from .._errors import IllegalMove
from .._match import Match
from .._rules import Rules
from .._state import SEATS
from .._view import View
from ._entrants import Choose, Entrant


class PlayerError(Exception):
    """A player raised an error or moved illegally. `view` is the position that it was given."""

    def __init__(self, player: str, problem: str, deal: int, record: str) -> None:
        super().__init__(player, problem, deal, record)
        self.player = player
        self.problem = problem
        self.deal = deal
        self.record = record
        """The match up to the failed move, for `Match.from_json`."""

    @property
    def view(self) -> View:
        game = Match.from_json(self.record).round
        return game.view(game.turn)

    def __str__(self) -> str:
        return (
            f"{self.player} {self.problem}\n"
            f"in deal {self.deal}, given {self.view!r}. To reproduce the position:\n"
            f"game = daifugo.Match.from_json({self.record!r}).round\n"
            "view = game.view(game.turn)"
        )


@dataclass
class Tally:
    """What one entrant did."""

    points: list[int] = field(default_factory=list)
    """Its total in each deal, over every seat that it had."""
    places: list[int] = field(default_factory=lambda: [0, 0, 0, 0])
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    def add(self, other: Tally) -> None:
        self.points += other.points
        self.places = [a + b for a, b in zip(self.places, other.places, strict=True)]
        self.moves += other.moves
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)

    def time_move(self, seconds: float) -> None:
        self.moves += 1
        self.seconds += seconds
        self.slowest = max(self.slowest, seconds)


class _Chair(NamedTuple):
    name: str
    choose: Choose
    tally: Tally


def play_deals(entrants: list[Entrant], rules: Rules, seed: int, deals: range) -> list[Tally]:
    """One tally for each entrant. With two entrants, the second takes three of the chairs."""
    tallies = [Tally() for _ in entrants]
    chairs = []
    for chair in SEATS:
        index = min(chair, len(entrants) - 1)
        choose = entrants[index].build(_derived_seed("player", seed, deals.start, chair))
        chairs.append(_Chair(entrants[index].name, choose, tallies[index]))
    for deal in deals:
        for tally in tallies:
            tally.points.append(0)
        for shift in SEATS:
            seated = [chairs[(seat - shift) % 4] for seat in SEATS]
            match = Match(rules, _derived_seed("cards", seed, deal))
            _play_out(match, seated, deal)
            scores = match.scores
            for place, seat in enumerate(match.standings):
                seated[seat].tally.points[-1] += scores[seat]
                seated[seat].tally.places[place] += 1
    return tallies


def _derived_seed(*key: Any) -> int:
    return int(generator("arena", *key).random() * 2**53)


def _play_out(match: Match, seated: list[_Chair], deal: int) -> None:
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        while not game.is_over:
            name, choose, tally = seated[game.turn]
            view = game.view(game.turn)
            started = perf_counter()
            try:
                move = choose(view)
            except Exception as error:
                raise PlayerError(name, f"raised {error!r}", deal, match.to_json()) from error
            tally.time_move(perf_counter() - started)
            try:
                game.play(move)
            except IllegalMove as error:
                problem = f"moved illegally: {error}"
                raise PlayerError(name, problem, deal, match.to_json()) from None
