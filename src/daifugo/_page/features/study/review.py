"""The coach's review of a match's finished rounds, a few decisions at a time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, islice, takewhile

from .... import review
from ...._game.match import Match
from ...._game.round import Round
from ...._values.moves import Move
from ....review._grades import SLIPS
from ....review._habits import tally
from ....review._questions import Question
from ...table.hints import describe_option, describe_reason, moves_in, percent
from . import protocol

_DECISIONS_PER_STEP = 2
"""Python cannot be interrupted, so short replies are what lets the page show progress or stop."""
_SUSPECTS = 5
"""How many rounds are searched for the costliest, which bounds the wait in a long match."""
_LESSONS, _FINDS = 3, 2
_PRAISED_LOSS = 0.15
"""The most that a well played round loses in all, in places."""
_NOTABLE_DEAL = 0.12
"""How far from the average, as a share of the points' range, a deal is called good or poor."""


class Review:
    def __init__(self, match: Match, viewer: int, result_id: str | None) -> None:
        self.match, self._viewer, self.result_id = match, viewer, result_id
        self._rounds = [round_ for round_ in match.rounds if round_.is_over]
        self._judged: list[list[review.Decision]] = [[] for _ in self._rounds]
        self._to_come = {
            number: review.decisions(round_, viewer) for number, round_ in enumerate(self._rounds)
        }

    @property
    def is_done(self) -> bool:
        return not self._to_come

    @property
    def accuracy(self) -> int | None:
        """Of the whole match, once it is done."""
        decisions = [decision for judged in self._judged for decision in judged]
        return _accuracy(decisions) if self.is_done else None

    @property
    def habits(self) -> dict[str, list[int]]:
        """As the records keep them."""
        counts = tally(self._judged, self.match.rules).habits
        return {habit: list(count) for habit, count in counts.items()}

    def suspects(self) -> list[int]:
        """The rounds to open on: the worst placed, or in mid-match the one just played."""
        latest_first = [*range(len(self._rounds))][::-1]
        if not self.match.is_over:
            return latest_first[:1]
        places = [round_.standings.index(self._viewer) for round_ in self._rounds]
        return sorted(latest_first, key=lambda number: -places[number])[:_SUSPECTS]

    def costliest(self, numbers: Sequence[int]) -> int:
        """By what its mistakes lost. Smaller slips only break a tie."""

        def cost(number: int) -> tuple[float, float]:
            judged = self._judged[number]
            return sum(d.loss for d in judged if d.is_mistake), sum(d.loss for d in judged)

        return max(numbers, key=cost)

    def step(self, wanted: Sequence[int] = ()) -> None:
        """Judge a little more of a wanted round, or else of another."""
        if self.is_done:
            return
        number = next(each for each in (*wanted, *self._to_come) if each in self._to_come)
        new = list(islice(self._to_come[number], _DECISIONS_PER_STEP))
        self._judged[number] += new
        if len(new) < _DECISIONS_PER_STEP:
            del self._to_come[number]

    def progress(self, number: int) -> float:
        """Of one round. It is 1 only when the round's report is ready."""
        if number not in self._to_come:
            return 1
        judged = self._judged[number]
        return judged[-1].index / len(self._rounds[number].moves) if judged else 0

    def report(self, number: int) -> protocol.Report:
        return _report(self._rounds[number], self._viewer, self._judged[number])


def _report(round_: Round, viewer: int, judged: list[review.Decision]) -> protocol.Report:
    scale, deal_value = round_.rules.points, review.deal_value(round_, viewer)
    average, spread = sum(scale) / len(scale), scale[0] - scale[-1] or 1
    turns = [decision for decision in judged if not decision.continues]
    decisions = [decision for decision in turns if decision.grade != "forced"]
    mistakes = sorted((each for each in decisions if each.is_mistake), key=lambda d: -d.loss)
    finds = [decision for decision in decisions if decision.grade == "great"]
    places_lost = sum(d.loss for d in decisions if d.grade in SLIPS) * (len(scale) - 1) / spread
    return {
        "accuracy": _accuracy(decisions),
        "verdict": _verdict(decisions, places_lost),
        "deal": _luck((deal_value - average) / spread),
        "deal_value": deal_value,
        "points": scale[round_.standings.index(viewer)],
        "scale": scale,
        "decisions": [_describe(each, turns.index(each) + 1) for each in decisions],
        "forced": len(turns) - len(decisions),
        "lessons": [decisions.index(mistake) for mistake in mistakes[:_LESSONS]],
        "finds": [decisions.index(find) for find in finds[:_FINDS]],
    }


def describe_quiz(
    question: Question, stage: protocol.QuizStage, answer: Sequence[Move] = ()
) -> protocol.Quiz:
    """Only a right `answer` is explained."""
    moves, reason = describe_option(question.made), None
    if answer:
        told = _describe(question.explain(answer), 1)
        moves, reason = told["better"] or [], told["reason"]
    return {"stage": stage, "moves": moves, "is_choice": question.is_choice, "reason": reason}


def _accuracy(decisions: Sequence[review.Decision]) -> int | None:
    accuracy = review.accuracy(decisions)
    return None if accuracy is None else percent(accuracy / 100)


def _verdict(decisions: Sequence[review.Decision], places_lost: float) -> protocol.Verdict:
    if not decisions:
        return "no_choice"
    if any(decision.is_mistake for decision in decisions):
        return "mistakes"
    return "well_played" if places_lost <= _PRAISED_LOSS else "small_steps"


def _luck(above_average: float) -> protocol.Luck:
    if abs(above_average) < _NOTABLE_DEAL:
        return "even"
    return "good" if above_average > 0 else "poor"


def _describe(decision: review.Decision, number: int) -> protocol.Decision:
    is_slip, is_choice = decision.grade in SLIPS, "choice" in decision.details
    falls_short, line = is_slip or decision.grade == "good", decision.best_line
    better = [*takewhile(lambda move: move.kind == line[0].kind, line)] if is_choice else line[:1]
    named = [decision.move, decision.best, *moves_in(decision.details)]
    return {
        "index": decision.index,
        "number": number,
        "grade": decision.grade,
        "expected": decision.expected,
        "is_choice": is_choice,
        "played": describe_option(decision.moves, named),
        "better": describe_option(better, named) if falls_short else None,
        "sequel": describe_option(line[len(better) :], named) if falls_short else [],
        "reason": describe_reason(decision.reason, decision.details, named),
        "odds": _odds(decision) if is_slip else None,
    }


def _odds(decision: review.Decision) -> protocol.Odds | None:
    """The chance of finishing within the `top` places, where the better move gains the most."""
    pairs = zip(accumulate(decision.chances), accumulate(decision.best_chances), strict=True)
    rows: list[protocol.Odds] = [
        {"top": top, "played": percent(round(played, 14)), "better": percent(round(better, 14))}
        for top, (played, better) in enumerate(pairs, 1)
    ]
    odds = max(rows, key=lambda row: row["better"] - row["played"])
    return odds if odds["better"] > odds["played"] else None
