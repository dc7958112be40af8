"""The coach's reviews and the arena's results."""

from __future__ import annotations

from collections.abc import Iterable

from .._engine.seating import TITLES
from ..arena import Result
from ..arena._results import caption_of, headers_of, rows_of
from ..review import Advice, Decision, MatchReview, RoundReview
from .markup import Html, draw, table_html

_SUMMARY = ("seat", "deal value", "points", "mistakes", "costliest", "better", "loss")


@draw.register
def _advice(advice: Advice) -> Html:
    row = (advice.move, f"{advice.expected:.2f}", advice.reason or "")
    return table_html(("advice", "expected points", "reason"), [row])


@draw.register
def _decision(decision: Decision) -> Html:
    return _decision_table([decision])


@draw.register
def _round_review(review: RoundReview) -> Html:
    summary = table_html(_SUMMARY, [_summary(review)])
    return Html(f"<div>{summary}{_decision_table(review.decisions)}</div>")


@draw.register
def _match_review(review: MatchReview) -> Html:
    rows = [(number, *_summary(each)) for number, each in enumerate(review.rounds, 1)]
    return table_html(("round", *_SUMMARY), rows)


@draw.register
def _arena_result(result: Result) -> Html:
    table = table_html(headers_of(TITLES[result.rules.seats]), rows_of(result))
    return Html(f"<p>{caption_of(result)}</p>{table}")


def _summary(review: RoundReview) -> tuple[object, ...]:
    mistakes, points = review.mistakes, "" if review.points is None else review.points
    costliest = (mistakes[0].move, *_correction(mistakes[0])) if mistakes else ("", "", "")
    return review.seat, f"{review.deal_value:.2f}", points, len(mistakes), *costliest


def _correction(decision: Decision) -> tuple[object, object]:
    return (decision.best, f"{decision.loss:.2f}") if decision.is_mistake else ("", "")


def _decision_table(decisions: Iterable[Decision]) -> Html:
    rows = [(d.index, d.move, f"{d.expected:.2f}", *_correction(d)) for d in decisions]
    return table_html(("move", "made", "expected points", "better", "loss"), rows)
