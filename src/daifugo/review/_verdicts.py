"""The coach's word on one decision: before it is made, and after."""

from __future__ import annotations

from collections.abc import Iterator

from .._game.round import Round
from .._game.view import View
from .._values.moves import PASS, Move
from ._estimates import in_places
from ._grades import CLEARLY_WORSE, NOISE, accuracy_of, grade_of
from ._habits import habit_in
from ._options import Moves, Option, Options
from ._outcomes import Outcome
from ._reasons import reason_for
from ._reports import Advice, Candidate, Decision

_MOST_CANDIDATES = 3


def advice_for(view: View) -> Advice:
    options = Options(view)
    best, shortlist = Outcome(view, options.best), _shortlist(options)
    other = _other(options, shortlist)
    reason, details = reason_for(best, other)
    return Advice(
        best.move,
        best.option.expected,
        reason,
        chances=options.chances(best.option),
        line=options.line,
        candidates=tuple(
            Candidate(each.option.moves, each.option.expected, options.chances(each.option))
            for each in shortlist
        ),
        details=details,
        instead_of=_telling_move(other.option.moves, best.option.moves) if other else None,
    )


def replayed(game: Round, moves: list[Move], seat: int) -> Iterator[Decision]:
    """The seat's decisions, as `moves` are made in `game`."""
    judged = 0
    for index, move in enumerate(moves):
        if game.turn == seat and index >= judged:
            options = Options(game.view(seat), game)
            made = options.whole(moves[index:])
            yield from _decisions(options, made, index)
            judged = index + len(made)
        game.play(move)


def _decisions(options: Options, moves: Moves, index: int) -> Iterator[Decision]:
    view, best, made = options.view, options.best, options.tried(moves)
    loss = in_places(best.expected - made.expected, view.rules)
    grade = "forced" if options.is_forced else grade_of(loss)
    if grade == "best" and made.way_out == "missed":
        grade = "good"  # However small the risk, there was a move without any.
    is_mistake, is_best = loss > NOISE, made.is_same(best)
    # A move as good as the best is the one to explain.
    praised = made if grade == "best" else best
    other: Outcome | None
    if grade == "best" and (is_best or made.first.is_sure) and (trap := _trap(options)):
        grade, other = "great", Outcome(view, trap)
    elif is_best:
        other = _other(options, _shortlist(options))
    else:
        other = Outcome(view, best if praised is made else made)
    reason, details = reason_for(Outcome(view, best if is_best else praised), other)
    chances = options.chances(made)
    yield Decision(
        index,
        moves[0],
        made.expected,
        moves[0] if is_best else _telling_move(best.moves, moves),
        best.expected,
        is_mistake,
        grade=grade,
        accuracy=None if grade == "forced" else accuracy_of(loss),
        chances=chances,
        best_chances=options.chances(best),
        reason=reason,
        details=details,
        moves=moves,
        best_line=(made.way_out != "undecided" and options.line) or best.moves,
        habit=habit_in(Outcome(view, made), Outcome(view, best)) if is_mistake else None,
    )
    for later, move in enumerate(moves[1:], index + 1):
        yield Decision(
            *(later, move, made.expected, move, made.expected, False),
            chances=chances,
            best_chances=chances,
            moves=(move,),
            best_line=(move,),
            continues=True,
        )


def _trap(options: Options) -> Option | None:
    """The obvious option, if it is clearly worse than the best."""
    obvious = options.obvious
    loss = options.best.expected - obvious.expected if obvious else 0
    return obvious if in_places(loss, options.view.rules) > CLEARLY_WORSE else None


def _shortlist(options: Options) -> list[Outcome]:
    """The best few options that really differ."""
    by_look: dict[object, Outcome] = {}
    for option in options:
        outcome = Outcome(options.view, option)
        by_look.setdefault(outcome.look, outcome)
        if len(by_look) == _MOST_CANDIDATES:
            break
    return list(by_look.values())


def _other(options: Options, shortlist: list[Outcome]) -> Outcome | None:
    """What a player would ask about: the obvious option, or the next best if that is the best."""
    if options.is_forced:
        return None
    obvious = options.obvious and Outcome(options.view, options.obvious)
    if obvious and obvious.look != shortlist[0].look:
        return obvious
    if len(shortlist) > 1:
        return shortlist[1]
    return Outcome(options.view, options.runner_up())


def _telling_move(moves: Moves, others: Moves) -> Move:
    """The one of `moves` that best stands for them all, beside `others`."""
    return next((move for move in moves if move not in others and move is not PASS), moves[0])
