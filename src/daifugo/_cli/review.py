"""Print the coach's review of a match that the page exported, or that `play` saved."""

from __future__ import annotations

import argparse
from pathlib import Path

from .. import review
from .._by_hand import text
from .._engine.seating import TITLES
from .._game.match import Match
from .._game.record import MAX_RECORD_BYTES, Record, load_json, malformed
from .._game.round import Round
from .._notebook.coaching import (
    accuracy_text,
    best_open_place,
    chance_of,
    listed,
    percent,
    reason_text,
)
from .._values.errors import RecordError, excerpt

SUMMARY = "show the mistakes of a saved match"


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE", help="the match, as JSON")
    whose = command.add_mutually_exclusive_group().add_argument
    whose(
        "--seat", type=int, metavar="N", help="default: the person's, or the arena's first player"
    )
    whose("--player", metavar="NAME", help="in a game that the arena kept, by name")


def run(options: argparse.Namespace) -> None:
    match, names, seat = _read(options.file)
    if options.player is not None:
        seat = _seat_of(options.player, names)
    elif options.seat is not None:
        seat = options.seat
    whole = review.review_match(match, seat)
    who = f"Seat {seat} ({names[seat]})" if names else f"Seat {seat}"
    print(text.outcome(match, seat, who) + _accuracy(whole.accuracy))
    print(text.rules(match.rules))
    for number, (game, reviewed) in enumerate(zip(match.rounds, whole.rounds, strict=True), 1):
        print(f"\nRound {number}: {_summary(game, reviewed)}")
        for decision in reviewed.decisions:
            if decision.is_mistake or decision.grade == "great":
                print(_explained(game, decision))


def _read(path: Path) -> tuple[Match, list[str], int]:
    """The match, and for a game that the arena kept, its players and the seat of the first."""
    try:
        with path.open("rb") as file:
            data = load_json(file.read(MAX_RECORD_BYTES + 1))
        match = Match.from_record(Record.from_data(data))
        return match, *_labels(data, match.rules.seats)
    except RecordError as error:
        raise ValueError(f"{path}: {error}") from None


def _labels(data: object, seats: int) -> tuple[list[str], int]:
    match data:
        case {"players": [*names], "seatings": [int(seat), *_]} if len(names) == seats:
            return [str(name) for name in names], seat
        case {"players": _}:
            raise malformed("players", "there must be a name for each seat, and the seatings")
    return [], 0


def _seat_of(player: str, names: list[str]) -> int:
    if player not in names:
        named = f"it has {', '.join(dict.fromkeys(names))}" if names else "use --seat"
        raise ValueError(f"the match names no player {excerpt(player)}: {named}")
    return names.index(player)


def _summary(game: Round, reviewed: review.RoundReview) -> str:
    place = game.view(reviewed.seat).places[reviewed.seat]
    result = "unfinished"
    if place is not None:
        points = text.counted(game.rules.points[place], "point")
        result = f"{TITLES[game.rules.seats][place]}, {points}"
    mistakes = text.counted(len(reviewed.mistakes), "mistake")
    moves = text.counted(len(reviewed.decisions), "move")
    deal = f"from a deal worth {reviewed.deal_value:.2f}"
    return f"{result}, {deal}. {mistakes} in {moves}.{_accuracy(reviewed.accuracy)}"


def _accuracy(accuracy: float | None) -> str:
    return "" if accuracy is None else f" Accuracy {accuracy_text(accuracy)}."


def _explained(game: Round, decision: review.Decision) -> str:
    before = game.rewound(decision.index)
    view = before.view(before.turn)
    made = f"  Move {decision.index + 1}: {listed(decision.moves)}"
    why = reason_text(decision.reason, decision.details)
    if not decision.is_mistake:
        return f"{made} was a good find. It {why}."
    place = best_open_place(decision.best_chances, decision.chances)
    chances = (percent(each[place]) for each in (decision.best_chances, decision.chances))
    return (
        f"{made} was a {decision.grade}. It lost {decision.loss:.2f} points, and took the"
        f" {chance_of(place)} from {' to '.join(chances)}.\n"
        f"    Better: {listed(decision.best_line)}. It {why}.\n"
        f"    Table:  {text.trick(view)}\n"
        f"    Hand:   {text.hand(view)}"
    )
