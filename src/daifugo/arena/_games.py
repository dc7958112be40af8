"""The job that one worker does: a few deals, each played from every seat."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Any, NamedTuple

from .._engine.dealing import generator
from .._game.match import Match
from .._game.record import Row
from .._rules import Rules
from .._values.errors import IllegalMove
from ._acting import Acting
from ._entrants import Choose, Entrant
from ._failure import PlayerError, described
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

    def to_json(self) -> str:
        """The record, with `players` and `seatings` added, as `--keep-games` saves it."""
        labels = {"players": self.players, "seatings": self.seatings}
        return json.dumps(json.loads(self.record) | labels, separators=(",", ":"))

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


class _Chair(NamedTuple):
    entrant: int
    name: str
    choose: Choose
    tally: Tally


class Job(NamedTuple):
    """All that a worker needs but its deals."""

    entrants: list[Entrant]
    lineup: list[int]
    """The entrant in each chair. There are at least as many chairs as seats."""
    rules: Rules
    seed: int
    time_limit: float | None
    keep_games: bool = False
    are_untried: bool = False
    """Whether the entrants are first made here, so that failing to load is their failure too."""

    def play(self, deals: range, acting: Acting | None = None) -> Report:
        acting = acting or Acting()
        acting.deal = deals.start
        tallies = [Tally() for _ in self.entrants]
        games: list[Game] = []
        chairs = [
            _Chair(each, self.entrants[each].name, self._load(each, chair, acting), tallies[each])
            for chair, each in enumerate(self.lineup)
        ]
        for deal in deals:
            acting.deal = deal
            for tally in tallies:
                tally.points.append(0)
            kept: dict[str, Game] = {}
            for shift, seating in enumerate(self._seatings(deal)):
                seated = [chairs[chair] for chair in seating[: self.rules.seats]]
                match = self.dealt(deal)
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

    def dealt(self, deal: int) -> Match:
        return Match(self.rules, _derived_seed("cards", self.seed, deal))

    def _seatings(self, deal: int) -> list[Seating]:
        if len(set(self.lineup[1:])) == 1:  # Among copies, every order is the same.
            return rotations(tuple(range(len(self.lineup))))
        return balanced_seatings(len(self.lineup), deal, self.seed)

    def _load(self, index: int, chair: int, acting: Acting) -> Choose:
        entrant = self.entrants[index]
        acting.entrant, acting.is_loading = index, True
        acting.since = perf_counter() if self.are_untried else 0
        try:
            return entrant.build(
                _derived_seed("player", self.seed, acting.deal, chair), acting.deal
            )
        except ValueError as error:
            if not self.are_untried:
                raise
            cause = error.__cause__ or error
            problem = f"failed to load: {described(cause)}"
            raise PlayerError(entrant.name, problem, acting.deal) from cause
        finally:
            acting.since, acting.is_loading = 0, False

    def _play_out(self, match: Match, seated: list[_Chair], acting: Acting) -> None:
        def failure(problem: str) -> PlayerError:
            return PlayerError(seated[match.round.turn].name, problem, acting.deal, match.to_json())

        acting.length = 0
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            while not game.is_over:
                acting.entrant, _, choose, tally = seated[game.turn]
                view = game.view(game.turn)
                acting.since = started = perf_counter()
                try:
                    move = choose(view)
                except (Exception, SystemExit) as error:
                    raise failure(f"raised {described(error)}") from error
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
                if self.time_limit:
                    acting.note(game.moves[-1])


def _derived_seed(*key: Any) -> int:
    return int(generator("arena", *key).random() * 2**53)
