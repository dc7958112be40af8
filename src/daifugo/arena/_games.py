"""The job that one worker does: a few deals, each played from every seat."""

from __future__ import annotations

import ctypes
from collections import Counter
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Any, NamedTuple

from .._engine.dealing import generator
from .._game.match import Match
from .._game.record import Row
from .._rules import Rules
from .._values.errors import IllegalMove
from ._entrants import Choose, Entrant
from ._failure import PlayerError
from ._seatings import Seating, balanced_seatings, rotations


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


@dataclass(frozen=True)
class Game:
    """One deal as played with one seating."""

    deal: int
    seating: int
    """The seat of the first player."""
    players: tuple[str, ...]
    """The names, by seat."""
    record: str = field(repr=False)
    """As `Match.to_json` writes it, which takes far less memory than the match."""
    seatings: tuple[int, ...] = field(repr=False)
    """Every seating of the deal that gave this very game, from `seating` on."""

    @property
    def match(self) -> Match:
        """Replayed afresh on each use."""
        return Match.from_json(self.record)

    def rows(self) -> list[Row]:
        """Those of the match, each with the deal, the seating, the weight and its seat's player."""
        return self._labelled(self.match.rows())

    def round_rows(self) -> list[Row]:
        """Likewise, a row for each seat in each round."""
        return self._labelled(self.match.round_rows())

    def _labelled(self, rows: list[Row]) -> list[Row]:
        names: dict[object, str] = dict(enumerate(self.players))
        game = {"deal": self.deal, "seating": self.seating, "weight": len(self.seatings)}
        return [{**game, "player": names[row["seat"]], **row} for row in rows]


class Report(NamedTuple):
    """What a job hands back."""

    tallies: list[Tally]
    """One for each entrant."""
    games: list[Game]


class Acting(ctypes.Structure):
    """The entrant last called, for a parent process to read if this one dies or hangs.

    `since` is when the move that it is choosing began, and 0 between moves.
    """

    _fields_ = (("entrant", ctypes.c_int), ("deal", ctypes.c_int64), ("since", ctypes.c_double))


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
    keep_games: bool
    time_limit: float | None

    def play(self, deals: range, acting: Acting | None = None) -> Report:
        """With two entrants, the second takes all the other chairs."""
        acting = acting or Acting()
        tallies = [Tally() for _ in self.entrants]
        games: list[Game] = []
        chairs = []
        for chair in range(self.rules.seats):
            index = min(chair, len(self.entrants) - 1)
            entrant = self.entrants[index]
            acting.entrant, acting.deal = index, deals.start
            seed = _derived_seed("player", self.seed, deals.start, chair)
            choose = entrant.build(seed, deals.start)
            chairs.append(_Chair(index, entrant.name, choose, tallies[index]))
        for deal in deals:
            acting.deal = deal
            for tally in tallies:
                tally.points.append(0)
            kept: dict[str, Game] = {}
            for shift, seating in enumerate(self._seatings(deal)):
                seated = [chairs[chair] for chair in seating]
                match = Match(self.rules, _derived_seed("cards", self.seed, deal))
                self._play_out(match, seated, acting)
                scores = match.scores
                for place, seat in enumerate(match.standings):
                    seated[seat].tally.points[-1] += scores[seat]
                    seated[seat].tally.places[place] += 1
                if self.keep_games:
                    names = tuple(each.name for each in seated)
                    record = match.to_json()
                    first = kept.get(record) or Game(deal, shift, names, record, ())
                    kept[record] = replace(first, seatings=(*first.seatings, shift))
            games += kept.values()
        return Report(tallies, games)

    def _seatings(self, deal: int) -> list[Seating]:
        if len(self.entrants) == 2:  # Among copies of one player, every order is the same.
            return rotations(tuple(range(self.rules.seats)))
        return balanced_seatings(self.rules.seats, deal, self.seed)

    def _play_out(self, match: Match, seated: list[_Chair], acting: Acting) -> None:
        def failure(problem: str) -> PlayerError:
            return PlayerError(seated[match.round.turn].name, problem, acting.deal, match.to_json())

        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            while not game.is_over:
                acting.entrant, _, choose, tally = seated[game.turn]
                view = game.view(game.turn)
                acting.since = started = perf_counter()
                try:
                    move = choose(view)
                except (Exception, SystemExit) as error:
                    raise failure(f"raised {error!r}") from error
                finally:
                    acting.since = 0
                seconds = perf_counter() - started
                if self.time_limit and seconds > self.time_limit:
                    raise failure(f"took {seconds:.3g} s, over the limit of {self.time_limit:g} s")
                tally.time_move(seconds)
                try:
                    game.play(move)
                except IllegalMove as error:
                    raise failure(f"moved illegally: {error}") from None


def _derived_seed(*key: Any) -> int:
    return int(generator("arena", *key).random() * 2**53)
