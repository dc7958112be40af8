"""Puzzles, and the verdicts on attempts at them."""

from __future__ import annotations

from collections.abc import Iterable

from .._game.view import View
from .._rules import SWITCHES
from .._values.moves import Move
from ..puzzles import Attempt, Puzzle, Refutation
from .markup import Html, draw, table_html
from .table import cards_html


@draw.register
def _puzzle(puzzle: Puzzle) -> Html:
    name = f"Puzzle {puzzle.number}, grade {puzzle.grade}" if puzzle.number else "Puzzle"
    task = f"Seat {puzzle.view.seat} is to go out next, however the unseen cards lie."
    solution = " → ".join(map(draw, puzzle.solution))
    return Html(
        f"<div><p><b>{draw(name)}.</b> {task}</p>{_position(puzzle.view)}"
        f"<details><summary>Solution</summary>{solution}</details></div>"
    )


@draw.register
def _attempt(attempt: Attempt) -> Html:
    if attempt.refutation:
        return draw(attempt.refutation)
    if attempt.status == "solved":
        return Html(f"<div><p><b>Solved.</b></p>{_line(attempt.line)}</div>")
    return Html(f"<div><p><b>Right so far.</b></p>{_position(attempt.view)}</div>")


@draw.register
def _refutation(refutation: Refutation) -> Html:
    hands = table_html(("seat", "hand"), enumerate(map(cards_html, refutation.hands)))
    return Html(
        f"<div><p>{draw(refutation.move)} <b>can lose</b>, on this deal:</p>"
        f"{hands}{_line(refutation.line)}</div>"
    )


def _position(view: View) -> str:
    rules = (n for n, row in SWITCHES.items() if n in view.state.switches and not row.fouls)
    return f"{draw(view)}<p>Unseen: {cards_html(view.unseen)}</p><p>Rules: {', '.join(rules)}</p>"


def _line(line: Iterable[tuple[int, Move]]) -> str:
    plays = [(seat, move) for seat, move in line if move.cards]
    return table_html(("seat", "plays"), plays) if plays else ""
