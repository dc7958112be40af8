"""Rounds in which each claim of the coach is checked on the real engine."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import isclose
from operator import mul

from daifugo import Move, Round, cpu, review
from tests.support.coach_claims import CHECKS, Details
from tests.support.coach_trials import Trial, goes_out_by, is_next_out
from tests.support.rounds import dealt, rules_at

NO_FACT = "better_chances"
_WAYS_OUT = ("goes_out", "sure_way_out")
"""Checking these takes the whole line, which only the best move comes with."""
_OTHER_DEALS = 9
"""Blocks are rare, so each is also tried on other deals of the hidden cards."""


class Audit:
    def __init__(self) -> None:
        self.hints, self.mistakes = Counter[str](), Counter[str]()
        self.blocks = Counter[bool]()
        """By whether the seat went out in that trick all the same."""
        self.faults: list[str] = []

    def play(self, table: str, number: int) -> None:
        game = dealt(rules_at(table, number), number)
        levels = [cpu.LEVELS[(number + seat) % len(cpu.LEVELS)] for seat in game.state.seats]
        players = [cpu.create(level, number) for level in levels]
        while not game.is_over:
            if len(game.legal_moves()) > 1:
                self._hint(game)
            game.play(players[game.turn].choose(game.view(game.turn)))
        for seat, level in enumerate(levels):
            if level == cpu.LEVELS[number % 3]:
                for each in review.decisions(game, seat):
                    if each.is_mistake:
                        self._mistake(game.rewound(each.index), each)
                    elif each.grade == "best" and each.reason not in _WAYS_OUT:
                        self._claim(game.rewound(each.index), each.moves, each.reason, each.details)

    def _hint(self, game: Round) -> None:
        advice = review.advise(game.view(game.turn))
        self.hints[str(advice.reason)] += 1
        self._claim(game, advice.line or advice.candidates[0].moves, advice.reason, advice.details)
        self._chances(game, [(each.expected, each.chances) for each in advice.candidates])
        if advice.reason == "blocks_seat":
            worlds = [game, *map(game.view(game.turn).sample, range(_OTHER_DEALS))]
            self.blocks.update(_goes_out(w, advice.move, advice.details["seat"]) for w in worlds)

    def _mistake(self, game: Round, mistake: review.Decision) -> None:
        self.mistakes[str(mistake.reason)] += 1
        self._claim(game, mistake.best_line, mistake.reason, mistake.details)
        best, made = (
            (mistake.best_expected, mistake.best_chances),
            (mistake.expected, mistake.chances),
        )
        self._chances(game, [best, made])

    def _claim(self, game: Round, moves: Sequence[Move], reason: str | None, said: Details) -> None:
        if reason == "goes_out":
            holds = goes_out_by(game, moves) and not any(
                m.kind in ("set", "run") for m in moves[1:]
            )
        elif reason == "sure_way_out":
            holds = is_next_out(game, moves)
        else:
            other = [Move.parse(text) for text in said["instead_of"]]
            check = CHECKS["_".join(filter(None, (reason, said.get("how"))))]
            holds = bool(check(Trial(game, moves), Trial(game, other), said))
        if not holds:
            self._fault(game, f"{[*map(str, moves)]} {reason} {said}")

    def _chances(self, game: Round, options: list[tuple[float, tuple[float, ...]]]) -> None:
        """They add up, are worth the points given, and fall from each option to the next."""
        are_sound = all(
            isclose(sum(chances), 1)
            and isclose(sum(map(mul, chances, game.rules.points)), expected, abs_tol=1e-3)
            for expected, chances in options
        )
        reaches = [list(accumulate(chances)) for _, chances in options]
        are_ordered = all(
            more >= less - 1e-6
            for pair in pairwise(reaches)
            for more, less in zip(*pair, strict=True)
        )
        if not (are_sound and are_ordered):
            self._fault(game, f"chances {options}")

    def _fault(self, game: Round, what: str) -> None:
        self.faults.append(f"{what}\n  {game.view(game.turn).to_text()}")


def _goes_out(game: Round, move: Move, seat: int) -> bool:
    """Whether the seat goes out before the table clears, when `hard` plays on."""
    game, hard = game.copy(), cpu.create("hard")
    events = game.play(move)
    while not game.is_over and all(event.kind != "clear" for event in events):
        events += game.play(hard.choose(game.view(game.turn)))
    return any(event.kind == "out" and event.seat == seat for event in events)
