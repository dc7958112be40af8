"""The error that stops a tournament."""

from __future__ import annotations

import traceback
from pathlib import Path

from .._game.match import Match
from .._game.view import View


class PlayerError(Exception):
    """A player raised an error, exited, moved illegally or too late, or took its worker down."""

    def __init__(self, player: str, problem: str, deal: int, record: str | None = None) -> None:
        super().__init__(player, problem, deal, record)
        self.player = player
        self.problem = problem
        self.deal = deal
        self.record = record
        """The match up to the failed move, for `Match.from_json`. None if no position is known."""

    @property
    def view(self) -> View | None:
        """The position that the player was given."""
        if self.record is None:
            return None
        game = Match.from_json(self.record).round
        return game.view(game.turn)

    def __str__(self) -> str:
        if self.record is None:
            return f"{self.player} {self.problem}"
        return (
            f"{self.player} {self.problem}\n"
            f"in deal {self.deal}, given {self.view!r}. To reproduce the position:\n"
            f"game = daifugo.Match.from_json({self.record!r}).round\n"
            "view = game.view(game.turn)"
        )


def described(error: BaseException) -> str:
    """What a player raised, with the line of its own code that it had reached."""
    # Daifugo and the standard library.
    elsewhere = {Path(__file__).parent.parent, Path(traceback.__file__).parent}
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if elsewhere.isdisjoint(Path(frame.filename).parents) and "<frozen" not in frame.filename
    ]
    what = ": ".join(filter(None, (type(error).__name__, str(error))))
    if not frames:
        return what
    *_, last = (frame for frame in frames if frame.filename == frames[0].filename)
    return f"{what} ({Path(last.filename).name}, line {last.lineno})"


def lost_worker(how: str, deal: int) -> PlayerError:
    """For a worker whose end cannot be laid to one player."""
    guard = 'a script must call arena.run under `if __name__ == "__main__":`'
    return PlayerError("a worker", f"{how}; where workers are not forked, {guard}", deal)
