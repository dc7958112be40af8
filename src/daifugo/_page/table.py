"""The table as the page draws it, from the person's view alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile

from .._game.match import Match
from .._game.round import Round
from .._game.view import View
from .._values.cards import suit_letters
from .._values.events import Event
from .._values.moves import PASS, Move
from ..cpu._picking import pick_choice
from .documents import Data
from .game import PERSON
from .wording import describe_move, describe_options, describe_rules, texts

_MELDS_ON_THE_PILE = 3


def describe_table(match: Match, index: int, game: Round) -> Data:
    """Round `index` of the match, as it stands in `game`."""
    view = game.view(PERSON)
    points = match.round_scores[: index + game.is_over]
    titles = game.state.ranking
    fates = {event.seat: event.kind for event in view.history if event.kind in ("foul", "downfall")}
    return {
        "round": index + 1,
        "rounds": match.rules.total_rounds,
        "rules": describe_rules(match.rules),
        "turn": None if game.is_over else view.turn,
        "direction": view.direction,
        "revolution": view.revolution,
        "jack_back": view.jack_back,
        "reversed": view.reversed,
        "locked_suits": view.locked_suits,
        "number_lock": view.number_lock,
        "seats": [
            {
                "count": view.counts[seat],
                "title": titles.index(seat) if titles else None,
                "points": sum(row[seat] for row in points),
                "passed": seat in view.passed,
                "place": view.places[seat],
                "fate": fates.get(seat),
            }
            for seat in game.state.seats
        ],
        "hand": texts(view.hand),
        "pile": _pile(view.history),
        "exchange": _exchange(view),
    }


def ends_trick(events: list[Event]) -> bool:
    return bool(events) and events[-1].kind == "clear"


def before_the_clear(before: Data, after: Data, game: Round, events: Sequence[Event]) -> Data:
    """`after`, but with the trick that these events ended still lying on the table."""
    happened = {event.kind: event for event in events}
    passer = happened["pass"].seat if "pass" in happened else None
    do_passes_stand = passer is not None or game.rules.lasting_pass
    seats = [
        now | {"passed": do_passes_stand and (then["passed"] or seat == passer)}
        for seat, (then, now) in enumerate(zip(before["seats"], after["seats"], strict=True))
    ]
    jack_back = before["jack_back"] != ("jack_back" in happened)
    locking = happened["suit_lock"].move if "suit_lock" in happened else None
    return after | {
        "turn": None,
        "seats": seats,
        "pile": _pile(game.view(PERSON).history[:-1]),
        "jack_back": jack_back,
        "reversed": jack_back != after["revolution"],
        "locked_suits": suit_letters(locking.suit_bits) if locking else before["locked_suits"],
        "number_lock": before["number_lock"] or "number_lock" in happened,
    }


def describe_turn(game: Round) -> Data | None:
    """What the person may do, if it is their turn."""
    view = game.view(PERSON)
    moves = view.legal_moves()
    if not moves:
        return None
    options = [move for move in moves if move is not PASS]
    if view.choices:
        described = [describe_move(move) | {"effects": [], "foul": False} for move in options]
    else:
        described = describe_options(view, options)
    return {"moves": described, "can_pass": PASS in moves, "choice": _choice(game, view)}


def _choice(game: Round, view: View) -> Data | None:
    if not view.choices:
        return None
    first, most = view.choices[0], _moves_at_once(view)
    return {
        "kind": first.kind,
        "rule": first.rule,
        "to": first.to,
        "left": view.choices.count(first),
        "least": 1 if PASS in view.legal_moves() else most,
        "most": most,
        "suggested": suggest(game, pick_choice(view), pick_choice),
    }


def suggest(game: Round, move: Move, choose: Callable[[View], Move]) -> list[Data]:
    """`move`, and what `choose` would add to it within the same tap. Empty for a pass."""
    trial, moves = game.copy(), []
    most = _moves_at_once(game.view(PERSON))
    while move is not PASS:
        moves.append(describe_move(move))
        trial.play(move)
        move = choose(trial.view(PERSON)) if len(moves) < most else PASS
    return moves


def _moves_at_once(view: View) -> int:
    """The page asks for a rule's cards all together, and for ranks one at a time."""
    if not view.choices or view.choices[0].kind == "name":
        return 1
    return min(view.choices.count(view.choices[0]), len(view.hand))


def _pile(history: Sequence[Event]) -> list[Data]:
    trick = takewhile(lambda event: event.kind != "clear", reversed(history))
    plays = [
        describe_move(event.move) | {"seat": event.seat}
        for event in trick
        if event.kind == "play" and event.move
    ]
    return plays[:_MELDS_ON_THE_PILE][::-1]


def _exchange(view: View) -> Data | None:
    passed = [event for event in view.history if event.kind == "exchange" and event.cards]
    if not passed:
        return None
    gave, got = sorted(passed, key=lambda event: event.seat != PERSON)
    return {"with": gave.to, "gave": texts(gave.cards), "got": texts(got.cards)}
