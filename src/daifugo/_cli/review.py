"""Print the coach's review of a match that the page exported, or that `play` saved."""

from __future__ import annotations

import argparse
from pathlib import Path

from .. import review
from .._by_hand import text
from .._engine.seating import TITLES
from .._game.match import Match
from .._game.record import MAX_RECORD_BYTES
from .._game.round import Round
from .._values.errors import RecordError

SUMMARY = "show the mistakes of a saved match"


def add_arguments(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("file", type=Path, metavar="FILE", help="the match, as JSON")
    add("--seat", type=int, default=0, metavar="N", help="whose moves (default: 0, the person's)")


def run(options: argparse.Namespace) -> None:
    match = _read(options.file)
    reviews = review.review_match(match, options.seat).rounds
    print(text.outcome(match, options.seat, f"Seat {options.seat}"))
    print(text.rules(match.rules))
    for number, (game, reviewed) in enumerate(zip(match.rounds, reviews, strict=True), 1):
        print(f"\nRound {number}: {_summary(game, reviewed)}")
        for decision in reviewed.decisions:
            if decision.is_mistake:
                print(_explained(game, decision))


def _read(path: Path) -> Match:
    try:
        with path.open("rb") as file:
            return Match.from_json(file.read(MAX_RECORD_BYTES + 1))
    except RecordError as error:
        raise ValueError(f"{path}: {error}") from None


def _summary(game: Round, reviewed: review.RoundReview) -> str:
    place = game.view(reviewed.seat).places[reviewed.seat]
    result = "unfinished"
    if place is not None:
        points = text.counted(game.rules.points[place], "point")
        result = f"{TITLES[game.rules.seats][place]}, {points}"
    mistakes = text.counted(len(reviewed.mistakes), "mistake")
    moves = text.counted(len(reviewed.decisions), "move")
    return f"{result}, from a deal worth {reviewed.deal_value:.2f}. {mistakes} in {moves}."


def _explained(game: Round, mistake: review.Decision) -> str:
    before = game.rewound(mistake.index)
    view = before.view(before.turn)
    return (
        f"  Move {mistake.index + 1}: {mistake.move} lost {mistake.loss:.2f} points."
        f" Better: {mistake.best}{text.reason(review.advise(view))}.\n"
        f"    Table: {text.trick(view)}\n"
        f"    Hand:  {text.hand(view)}"
    )
