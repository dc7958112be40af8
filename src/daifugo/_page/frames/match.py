"""What a match adds to the frames of its rounds."""

from __future__ import annotations

from ..._game.match import Match
from ..documents.fields import Data
from ..documents.save import Save
from .table import Scoreboard


def scoreboard_of(match: Match) -> Scoreboard:
    final = match.standings if match.is_over else ()
    return Scoreboard(len(match.rounds), match.rules.total_rounds, match.round_scores, final)


def describe_match(save: Save) -> Data:
    return {name: getattr(save, name) for name in ("id", "level", "day", "target", "counted")}
