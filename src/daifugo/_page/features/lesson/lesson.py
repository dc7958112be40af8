"""はじめての大富豪: a prepared round with one idea to each turn, and the exchange that it earns."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ...._engine.dealing import deal
from ...._game.round import Round
from ...._values.moves import Move
from ...core.protocol import Phrase
from ...core.session import Session
from ...table.activity import Activity
from ...table.hints import bare_hint
from ...table.moves import texts
from ...table.news import opening_of
from ...table.protocol import Hint, Pause, Picture, Task
from ...table.seats import PLAIN_SEAT, plain_table
from ...table.table import Scoreboard
from ..match import Matches
from . import protocol


class Step(NamedTuple):
    name: str
    """Its words are under this name in the lesson's locale files."""
    move: str
    answers: tuple[str, ...] = ()
    """The CPUs' moves, up to the person's next turn."""


HANDS = (
    "D3 H5 S6 C7 S7 H8 C9 C10 CJ CK DK HK SK SA",
    "H7 D9 D10 H10 DJ CQ DQ SQ",
    "H3 C6 D6 H6 S9 HJ SJ HQ",
    "C4 H4 C5 D5 S5 C2 D2 H2",
)
OPENING = "C4"
_ALL_PASS = ("pass",) * 3
STEPS = (
    Step("beat", "S6", ("D9", "HQ", "C2")),
    Step("pass", "pass", ("pass", "pass", "D5 S5")),
    Step("pair", "C7 S7", ("D10 H10", "HJ SJ", "pass")),
    Step("save", "pass", ("pass", "H3", "H4")),
    Step("lock", "H5", ("H7", "pass", "pass")),
    Step("eight", "H8"),
    Step("run", "C9 C10 CJ", _ALL_PASS),
    Step("revolution", "CK DK HK SK", _ALL_PASS),
    Step("reversed", "SA", ("DJ", "S9", "C5")),
    Step("out", "D3", (*_ALL_PASS, "CQ DQ SQ", "C6 D6 H6")),
)
_SCRIPT = [(step, Move.parse(text)) for step in STEPS for text in (step.move, *step.answers)]
_EXCHANGE_SEED = 3
"""Deals the last seat a joker and a 2, so that the exchange is worth watching."""


class Lesson(Activity):
    may_auto_pass = False

    def __init__(self, session: Session, made: int = 0) -> None:
        """From after so many of the script's moves."""
        round_ = Round.from_hands(HANDS, leader=len(HANDS) - 1)
        round_.play(OPENING)
        for _, move in _SCRIPT[:made]:
            round_.play(move)
        super().__init__(session, "lesson", round_, plain_table(len(HANDS), session.settings.level))
        self.scoreboard = Scoreboard(rounds=self.round.rules.total_rounds)
        self._slip: Literal["cards", "pass"] | None = None

    @property
    def bookmark(self) -> list[str]:
        return ["lesson", str(len(_SCRIPT) if self._has_exchanged else self._made)]

    def admit(self, moves: list[Move]) -> list[Move]:
        if not self._has_exchanged and moves == [self._next_move]:
            self._slip = None
            return moves
        self._slip = "pass" if moves[0].kind == "pass" else "cards"
        return []

    def next_moves(self) -> list[Move] | None:
        is_waiting = self._has_exchanged or self.round.is_over or self.round.turn == PLAIN_SEAT
        return None if is_waiting else [self._next_move]

    def opening(self, picture: Picture, is_dealt: bool) -> list[Phrase]:
        return opening_of(picture, is_dealt)

    def hint(self) -> Hint:
        return bare_hint([self._next_move])

    def exchange(self) -> None:
        """Deal the next round by this one's places. It is only looked at."""
        rules, standings = self.round.rules, self.round.standings
        points = [rules.points[standings.index(seat)] for seat in range(rules.seats)]
        self.round = Round.from_deal(rules, deal(rules, _EXCHANGE_SEED), standings)
        self.scoreboard = self.scoreboard._replace(round=2, round_scores=[points])

    def describe(self, picture: Picture) -> protocol.Lesson:
        stage = self._stage(picture)
        if stage == "rest":
            name = "exchange" if self._has_exchanged else "titles"
        else:
            name = _SCRIPT[self._made - (stage == "done")][0].name
        names = [*(step.name for step in STEPS), "titles", "exchange"]
        return {
            "kind": "lesson",
            "id": self.id,
            "step": name,
            "stage": stage,
            "progress": (names.index(name) + (stage != "task")) / len(names),
            "cards": texts(self._next_move.cards) if stage == "task" else [],
            "slip": self._slip,
            "is_match_new": self.session[Matches].save.is_new,
        }

    def adjust(self, picture: Picture) -> Picture:
        stage, options = self._stage(picture), picture["options"]
        if stage == "rest":
            # Nobody moves, and the lesson's own button stands in for the result sheet.
            return {**picture, "phase": "round-over", "results": None}
        if options:
            cards = texts(self._next_move.cards)
            task: Task = {"code": "play_these" if cards else "pass_now", "cards": cards}
            options = {**options, "task": task, "may_auto_pass": False}
        # Words are read while the CPUs answer, so nothing is quick, and a step with no answers
        # needs time of its own.
        pause: Pause = "meld" if _SCRIPT[self._made - 1][0].answers else "reading"
        return {**picture, "options": options, "pause": pause, "may_hurry": False}

    def _stage(self, picture: Picture) -> protocol.LessonStage:
        if self._has_exchanged or picture["phase"] == "round-over":
            return "rest"
        return "task" if picture["phase"] == "your-turn" else "done"

    @property
    def _has_exchanged(self) -> bool:
        return self.scoreboard.round > 1

    @property
    def _made(self) -> int:
        """How many of the script's moves have been made."""
        return len(self.round.moves) - 1

    @property
    def _next_move(self) -> Move:
        return _SCRIPT[self._made][1]
