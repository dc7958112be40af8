"""Measure players against each other on duplicate deals. See docs/arena.md."""

from ._failure import PlayerError
from ._games import Game
from ._league import Leaderboard, league
from ._results import Result, Score
from ._tournament import run

__all__ = ["Game", "Leaderboard", "PlayerError", "Result", "Score", "league", "run"]
