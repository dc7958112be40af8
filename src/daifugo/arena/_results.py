"""What a tournament measured, as numbers, text, HTML, JSON and a plot."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex

from .._game.record import Row, write_rules
from .._rules import Rules
from .._values.drawn import Drawn
from .._values.errors import in_words
from ._games import Game, Tally
from ._plot import plot_result
from ._statistics import margin_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


@dataclass(frozen=True)
class Score:
    """One player's result. Times are left out of comparisons, since they alone vary."""

    name: str
    mean: float
    """Points per round."""
    margin: float
    """Half the width of the 95% interval of `mean`."""
    titles: tuple[float, ...]
    """The share of each place, from 大富豪 down. For whole matches, of the final places."""
    by_deal: tuple[float, ...] = field(repr=False)
    """Points per round in each deal, for paired comparisons between runs with one seed."""
    seconds_per_move: float = field(compare=False, repr=False)
    slowest_move: float = field(compare=False, repr=False)

    @property
    def interval(self) -> tuple[float, float]:
        return self.mean - self.margin, self.mean + self.margin


@dataclass(frozen=True, repr=False)
class Result(Drawn):
    """A tournament's scores, in the order of its players. Index it by name or by position."""

    scores: tuple[Score, ...]
    rules: Rules
    """The rules as played: single rounds have a match format of one round."""
    deals: int
    seed: int
    games: tuple[Game, ...] = ()
    """Every different game, deal by deal, if the run was asked to keep them."""

    @property
    def rounds(self) -> int:
        return self.rules.seats * self.deals * self.rules.total_rounds

    @property
    def even(self) -> float:
        """The points per round of equal players."""
        return (
            sum(self.rules.points) + self.rules.bonus / self.rules.rounds_per_set
        ) / self.rules.seats

    def __getitem__(self, player: str | SupportsIndex) -> Score:
        if isinstance(player, SupportsIndex):
            return self.scores[player]
        by_name = {score.name: score for score in self.scores}
        if player not in by_name:
            raise KeyError(f"no player is called {player!r}; there are {', '.join(by_name)}")
        return by_name[player]

    def rows(self) -> list[Row]:
        """A row for each player."""
        return [
            {
                "player": score.name,
                "mean": score.mean,
                "margin": score.margin,
                "low": score.interval[0],
                "high": score.interval[1],
                **dict(zip(_PLACES, score.titles, strict=False)),
                "seconds_per_move": score.seconds_per_move,
                "slowest_move": score.slowest_move,
            }
            for score in self.scores
        ]

    def to_json(self) -> str:
        return json.dumps(self._data(), indent=2)

    def _data(self) -> dict[str, object]:
        scores = [
            {
                "name": score.name,
                "mean": score.mean,
                "interval": score.interval,
                "titles": score.titles,
                "seconds_per_move": score.seconds_per_move,
                "slowest_move": score.slowest_move,
            }
            for score in self.scores
        ]
        run = {"deals": self.deals, "rounds": self.rounds, "seed": self.seed, "even": self.even}
        return {**run, "scores": scores, "rules": write_rules(self.rules)}

    def plot(self) -> Figure:
        """Mean points with their intervals, beside the shares of titles. Needs matplotlib."""
        return plot_result(self)

    def __repr__(self) -> str:
        sheet = self.sheet(_PLACES[: self.rules.seats])
        rows = [sheet.headers, *sheet.rows]
        name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [
            "  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]).rstrip()
            for name, *cells in rows
        ]
        return "\n".join([sheet.caption, *lines, *sheet.notes])

    def sheet(self, titles: Sequence[str]) -> Sheet:
        """Low-level and not promised: what a terminal and a notebook both show."""
        games = "deals" if self.rules.total_rounds == 1 else "matches"
        caption = (
            f"{self._lineup()}, {self.deals:,} {games} from each seat ({self.rounds:,} rounds); "
            f"{self.even:.4g} points a round is even"
        )
        headers = ["player", "points", "95% interval", *titles, "ms/move", "slowest ms"]
        return Sheet(caption, headers, [_cells(score) for score in self.scores], [])

    def _lineup(self) -> str:
        if len(self.scores) == 2:
            return f"One against {in_words(self.rules.seats - 1)}"
        return f"{in_words(self.rules.seats).title()} players"


class Sheet(NamedTuple):
    caption: str
    headers: list[str]
    rows: list[list[str]]
    notes: list[str]


def _cells(score: Score) -> list[str]:
    return [
        score.name,
        f"{score.mean:.3f}",
        "{:.3f} to {:.3f}".format(*score.interval),
        *(f"{share:.1%}" for share in score.titles),
        f"{score.seconds_per_move * 1000:.3f}",
        f"{score.slowest_move * 1000:.1f}",
    ]


def summarize(tallies: Mapping[str, Tally], games: list[Game], rules: Rules, seed: int) -> Result:
    scores = tuple(_score(name, tally, rules) for name, tally in tallies.items())
    return Result(scores, rules, len(scores[0].by_deal), seed, tuple(games))


def _score(name: str, tally: Tally, rules: Rules) -> Score:
    # The games of one deal share their cards, so only whole deals are independent samples.
    games = tally.places.total()
    rounds_per_deal = games // len(tally.points) * rules.total_rounds
    by_deal = tuple(points / rounds_per_deal for points in tally.points)
    return Score(
        name=name,
        mean=fmean(by_deal),
        margin=margin_of(by_deal),
        titles=tuple(tally.places[place] / games for place in range(rules.seats)),
        by_deal=by_deal,
        seconds_per_move=tally.seconds / max(tally.moves, 1),
        slowest_move=tally.slowest,
    )
