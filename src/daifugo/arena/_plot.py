"""A tournament's result as a matplotlib figure."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._engine.seating import TITLES
from .._values.extras import require

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from ._results import Result

# In Latin letters, because matplotlib's own fonts have no Japanese.
_TITLES = {
    "大富豪": ("daifugo", "#b8860b"),
    "富豪": ("fugo", "#ecd28a"),
    "平民": ("heimin", "#dedbd2"),
    "貧民": ("hinmin", "#a9bccd"),
    "大貧民": ("daihinmin", "#44607a"),
}


def check_matplotlib() -> None:
    require("matplotlib", extra="arena", purpose="a plot")


def plot_result(result: Result) -> Figure:
    check_matplotlib()
    from matplotlib import pyplot

    size = (9, 1.4 + 0.5 * len(result.scores))
    figure, (points, titles) = pyplot.subplots(1, 2, figsize=size, sharey=True, layout="tight")
    _plot_points(points, result)
    _plot_titles(titles, result)
    points.set_yticks(range(len(result.scores)), [score.name for score in result.scores])
    points.invert_yaxis()
    pyplot.close(figure)  # Left open, a notebook would show it twice.
    return figure


def _plot_points(axes: Axes, result: Result) -> None:
    axes.axvline(result.even, color="gray", linestyle="--", linewidth=1)
    for row, score in enumerate(result.scores):
        axes.errorbar(score.mean, row, xerr=score.margin, fmt="o", color="#1d5c46", capsize=4)
        label = f"{score.mean:.2f}"
        axes.annotate(label, (score.mean, row), (0, 7), textcoords="offset points", ha="center")
    axes.margins(x=0.15)
    axes.set_xlabel("points per round, with 95% interval (dashed: even)")


def _plot_titles(axes: Axes, result: Result) -> None:
    rows = range(len(result.scores))
    for place, (title, colour) in enumerate(map(_TITLES.__getitem__, TITLES[result.rules.seats])):
        shares = [score.titles[place] for score in result.scores]
        starts = [sum(score.titles[:place]) for score in result.scores]
        axes.barh(rows, shares, left=starts, color=colour, edgecolor="white", label=title)
    axes.set_xlim(0, 1)
    axes.set_xlabel("share of each title")
    axes.legend(
        ncols=3 if result.rules.seats > 4 else 4,
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        frameon=False,
        fontsize=8,
    )
