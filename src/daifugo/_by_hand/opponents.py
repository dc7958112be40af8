"""Who plays the other seats of a match by hand."""

from __future__ import annotations

from .._game.match import Match
from .._values.errors import IllegalMove
from ..arena._entrants import is_level, name_of
from ..arena._failure import PlayerError, described
from ..arena._opponents import Opponents, by_seat, chooser


class OtherSeats:
    """Makes the moves of every seat but 0."""

    def __init__(self, match: Match, opponents: Opponents, seed: int) -> None:
        seats, seated = range(1, match.rules.seats), by_seat(opponents, match.rules.seats)
        if sorted(seated) != [*seats]:
            raise ValueError(f"name an opponent for each seat from 1 to {seats[-1]}")
        self._match = match
        self._names = {seat: name_of(seated[seat]) for seat in seats}
        # The seats of one level share a CPU, or each would draw the same random numbers.
        cpus = {spec: chooser(spec, seed) for spec in seated.values() if is_level(spec)}
        self._choosers = {
            seat: cpus[spec] if is_level(spec) else chooser(spec, seed)
            for seat, spec in seated.items()
        }

    def __str__(self) -> str:
        names = self._names.values()
        return f"{self._names[1]} CPUs" if len(set(names)) == 1 else ", ".join(names)

    def move(self) -> None:
        game = self._match.round
        try:
            move = self._choosers[game.turn](game.view(game.turn))
        except (Exception, SystemExit) as error:
            raise self._failure(f"raised {described(error)}") from error
        try:
            game.play(move)
        except IllegalMove as error:
            raise self._failure(f"moved illegally: {error}") from None

    def _failure(self, problem: str) -> PlayerError:
        name = self._names[self._match.round.turn]
        return PlayerError(name, problem, deal=0, record=self._match.to_json())
