"""The coach's reviews and the arena's results."""

from __future__ import annotations

from collections.abc import Iterable

from .._engine.seating import TITLES
from .._values.moves import Move
from ..arena import Result
from ..review import Advice, Decision, MatchReview, RoundReview
from .coaching import accuracy_text, candidate_table, reason_text
from .markup import Html, draw, table_html

_SUMMARY = ("seat", "deal value", "points", "accuracy", "mistakes", "costliest", "better", "loss")


@draw.register
def _advice(advice: Advice) -> Html:
    moves = advice.candidates[0].moves if advice.candidates else (advice.move,)
    why = reason_text(advice.reason, advice.details)
    cells = {"advice": _moves(moves), "expected points": f"{advice.expected:.2f}", "reason": why}
    if len(advice.line) > len(moves):
        cells["the way out"] = _moves(advice.line)
    candidates = table_html(*candidate_table(advice)) if advice.candidates else ""
    return Html(f"<div>{table_html(cells, [cells.values()])}{candidates}</div>")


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
    caption, headers, rows, notes = result.sheet(TITLES[result.rules.seats])
    below = "".join(f"<pre>{draw(note)}</pre>" for note in notes)
    return Html(f"<p>{caption}</p>{table_html(headers, rows)}{below}")


def _summary(review: RoundReview) -> tuple[object, ...]:
    mistakes, points = review.mistakes, "" if review.points is None else review.points
    costliest = (mistakes[0].move, *_correction(mistakes[0])) if mistakes else ("", "", "")
    figures = f"{review.deal_value:.2f}", points, accuracy_text(review.accuracy), len(mistakes)
    return review.seat, *figures, *costliest


def _moves(moves: Iterable[Move]) -> Html:
    return Html(" → ".join(map(draw, moves)))


def _correction(decision: Decision) -> tuple[object, object]:
    better = _moves(decision.best_line or [decision.best])
    return (better, f"{decision.loss:.2f}") if decision.is_mistake else ("", "")


def _why(decision: Decision) -> str:
    is_notable = decision.is_mistake or decision.grade == "great"
    return reason_text(decision.reason, decision.details) if is_notable else ""


def _decision_table(decisions: Iterable[Decision]) -> Html:
    rows = [
        (
            d.index,
            d.move,
            "" if d.continues else d.grade,
            f"{d.expected:.2f}",
            *_correction(d),
            _why(d),
        )
        for d in decisions
    ]
    return table_html(("move", "made", "grade", "expected points", "better", "loss", "why"), rows)
