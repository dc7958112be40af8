"""A puzzle on the table. The rivals' hands are dealt anew to suit each of the person's moves."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate, groupby
from operator import itemgetter

from ...._game.round import Round
from ...._rules import SWITCHES, Rules
from ...._values.cards import pack
from ...._values.moves import PASS, Move
from ....puzzles import Attempt, Puzzle
from ....puzzles._moral import moral_of
from ....puzzles._puzzle import round_for
from ....puzzles._standard import MAX_UNSEEN
from ...core.fields import digest
from ...core.session import Session
from ...table import protocol as table_protocol
from ...table.activity import Activity
from ...table.hints import bare_hint, without_suggestion
from ...table.moves import describe_move, texts
from ...table.protocol import Cheer, Frame, Hint, Picture
from ...table.seats import plain_table
from ...table.turn import moves_at_once
from . import protocol
from .progress import HELPED, SOLVED, Progress

_PLAYS_LISTED, _CARDS_LISTED = 5, 7
"""As many of a refutation's as fit a phone. The table shows them all."""


class Solving(Activity):
    def __init__(
        self,
        session: Session,
        puzzle: Puzzle,
        key: str,
        following: str | None,
        on_solved: Callable[[int], None],
    ) -> None:
        self.puzzle, self.key, self._following = puzzle, key, following
        self._on_solved, self._seat = on_solved, puzzle.view.seat
        self.restart()
        seats = plain_table(puzzle.view.rules.seats, session.settings.level, self._seat)
        super().__init__(session, digest("puzzle", key), self.round, seats)

    @property
    def bookmark(self) -> list[str]:
        return ["puzzle", self.key]

    def restart(self, shows_answer: bool = False) -> None:
        self._shows_answer = shows_answer
        if shows_answer:
            self._note_help()
        self._follow(self.puzzle.check(self.puzzle.solution if shows_answer else ()), made=0)

    def admit(self, moves: list[Move]) -> list[Move]:
        if self._attempt.status != "open":
            return []
        attempt = self.puzzle.check([*self._own_moves, *moves])
        self._follow(attempt, len(self.round.moves))
        if attempt.status == "solved":
            self._on_solved(HELPED if self._is_helped else SOLVED)
        return moves

    def next_moves(self) -> list[Move] | None:
        """The person's too, while an answer or a refutation is played out."""
        return [move for _, move in self._script[len(self.round.moves) :][:1]] or None

    def hint(self) -> Hint:
        self._note_help()
        moves: list[Move] = []
        most = moves_at_once(self.round.view(self._seat)) if self._attempt.status == "open" else 0
        for _ in range(most):
            if PASS not in moves:
                moves += self._moves_after((*self._own_moves, *moves))[:1]
        return bare_hint(moves)

    def describe(self, picture: Picture) -> protocol.Solving:
        view = self.round.view(self._seat)
        answer = self.puzzle.solution if self._shows_answer else ()
        is_early = len(view.unseen) > max(MAX_UNSEEN, len(view.played))
        return {
            "kind": "puzzle",
            "id": self.id,
            "key": self.key,
            "number": self.puzzle.number,
            "grade": self.puzzle.grade,
            "next": self._following,
            "stage": "answer" if answer else self._attempt.status,
            "is_helped": self._is_helped,
            "unseen": texts(view.unseen),
            # Early in a round, only the cards that are gone fit a phone.
            "played": texts(view.played) if is_early else None,
            "unusual_rules": _unusual(view.rules),
            "answer": [describe_move(move) for move in answer],
            "is_fixed": self.puzzle.is_fixed,
            "refutation": self._describe_refutation(),
            "moral": self._moral,
        }

    def adjust(self, picture: Picture) -> Picture:
        if self._attempt.status == "open":
            return without_suggestion(picture)
        shown: Picture = {**picture, "options": None, "results": None}
        if self.next_moves():
            return {**shown, "phase": "waiting"}
        table: table_protocol.Table = {**picture["table"], "turn": None}
        return {**shown, "phase": "round-over", "table": table, "may_hurry": False}

    def cheer(self, frame: Frame) -> Cheer | None:
        is_solved = self._attempt.status == "solved" and not self._shows_answer
        is_out = any(event["kind"] == "out" for event in frame["events"])
        return "round" if is_solved and is_out else None

    def _follow(self, attempt: Attempt, made: int) -> None:
        self._attempt = attempt
        self._script = attempt.line + (attempt.refutation.line if attempt.refutation else ())
        self.round = self._round_after(made)
        self._moral = self._describe_moral() if attempt.status == "solved" else None

    def _describe_moral(self) -> protocol.Moral:
        code, *moves = moral_of(self.puzzle, self._own_moves)
        move, then, last = map(describe_move, moves)
        return {"code": code, "move": move, "next": then, "last": last}

    def _round_after(self, made: int) -> Round:
        hands = [pack(hand) for hand in self._attempt.hands]
        return round_for(self.puzzle.view, hands, [move for _, move in self._script[:made]])

    def _moves_after(self, own: tuple[Move, ...]) -> tuple[Move, ...]:
        solution = self.puzzle.solution
        is_on_course = solution[: len(own)] == own
        return solution[len(own) :] if is_on_course else self.puzzle.check(own).right_moves

    def _note_help(self) -> None:
        self.session[Progress].merge(Progress(helped={self.key}))

    @property
    def _is_helped(self) -> bool:
        return self.session[Progress].was_helped(self.key)

    @property
    def _own_moves(self) -> tuple[Move, ...]:
        return tuple(move for seat, move in self._attempt.line if seat == self._seat)

    @property
    def _was_choice(self) -> bool:
        """Whether the attempt's last move was a part of one."""
        return bool(self._round_after(len(self._attempt.line) - 1).state.choices)

    def _describe_refutation(self) -> protocol.Refutation | None:
        if not (refutation := self._attempt.refutation):
            return None
        plays = [(seat, move) for seat, move in refutation.line if move.kind in ("set", "run")]
        events = self._round_after(len(self._script)).events
        code: protocol.RefutationCode
        if any(event.kind == "foul" and event.seat == self._seat for event in events):
            code = "foul"
        elif not plays or self._was_choice:
            code = "beaten"
        elif refutation.move is PASS:
            code = "passed"
        else:
            code = "stranded" if plays[0][0] == self._seat else "beaten"
        sizes = accumulate(move.size for _, move in plays[:_PLAYS_LISTED])
        listed = sum(size <= _CARDS_LISTED for size in sizes)
        shown = groupby(plays[:listed], key=itemgetter(0))
        return {
            "code": code,
            "plays": [
                {"seat": seat, "melds": [describe_move(move) for _, move in run]}
                for seat, run in shown
            ],
            "goes_on": len(plays) > listed,
        }


def _unusual(rules: Rules) -> list[str]:
    """The switches in force beyond the standard ones."""
    usual = Rules()
    return [name for name in SWITCHES if rules.in_force(name) and not getattr(usual, name)]
