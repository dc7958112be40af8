"""Each moral's sentence, held to the solution by the referee."""

from collections import Counter
from copy import copy

import pytest

from daifugo import Move, View
from daifugo.puzzles import Puzzle
from daifugo.puzzles._moral import MORALS, moral_of
from tests.puzzles.judges import Pooled, after, names
from tests.puzzles.shipped import shipped

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]


class Step:
    """The referee's game before one of the seat's moves, just after it, and at its next turn."""

    def __init__(self, puzzle, moves, at):
        self.judge, self.move, self.later = Pooled(puzzle.view), moves[at], moves[at + 1 :]
        self.before, self.next = (
            self.judge.follow(puzzle.check(moves[:n]).line) for n in (at, at + 1)
        )
        self.after = after(self.before, str(self.move))

    def answers(self, lock=True, room=True):
        """The unseen melds that some rival could play on it."""
        game = after(self.before, str(self.move))
        if not lock:
            game.locked_suits = frozenset()
        most = max(len(game.hands[seat]) for seat in game.to_act) if room else 99
        game.hands = [list(game.unseen)] * len(game.hands)
        return [meld for meld in game.legal_moves().values() if meld and len(meld.cards) <= most]

    @property
    def clears(self):
        return not self.after.table and self.after.turn == 0

    def is_foul_at_the_end(self):
        game = copy(self.before)
        game.hands = [names(self.move.cards), *self.before.hands[1:]]
        return 0 in after(game, str(self.move)).offenders

    def strengthens_the_next(self):
        rank = RANKS.index(self.later[0].rank)
        is_turned = self.after.revolution != self.before.revolution
        return is_turned and (rank < 6 if self.after.revolution else rank > 6)


def ranks(*moves):
    return {card.rank for move in moves for card in move.cards} - {None}


CLAIMS = {
    "wait": lambda s: not s.move.cards and len(s.before.legal_moves()) > 1 and s.later[0].cards,
    "retake": lambda s: s.answers() and s.next.table and s.next.player and s.later[0].cards,
    "revolution": Step.strengthens_the_next,
    "foul": Step.is_foul_at_the_end,
    "lock": lambda s: s.after.locked_suits and not s.answers() and s.answers(lock=False),
    "split": lambda s: len(ranks(s.move)) == 1 and ranks(s.move) <= ranks(*s.later),
    "size": lambda s: all(len(s.after.hands[seat]) < s.move.size for seat in s.after.to_act),
    "eight_cut": lambda s: s.clears and "8" in str(s.move),
    "clear": lambda s: s.clears,
    "count": lambda s: not s.answers(lock=False, room=False),
    "sure_first": lambda s: not s.answers() and not s.next.table,
}


def check(puzzle, moves):
    moral = moral_of(puzzle, moves)
    at = next(at for at in range(len(moves)) if moves[at : at + 2] == (moral.move, moral.then))
    assert moral.last is moves[-1]
    assert CLAIMS[moral.code](Step(puzzle, moves, at)), (puzzle, moral)
    return moral.code


def test_every_shipped_puzzle_has_a_moral_that_is_true_of_its_solution():
    codes = Counter(check(puzzle, puzzle.solution) for puzzle in shipped())
    assert codes.keys() == CLAIMS.keys() == set(MORALS) - {"start", "at_once"}


def test_another_right_line_gets_a_moral_of_its_own():
    checked = 0
    for puzzle in shipped()[::5]:
        moves = ()
        while right := puzzle.check(moves).right_moves:
            moves += (right[-1],)
        if moves != puzzle.solution:
            checked += bool(check(puzzle, moves))
    assert checked > 5


@pytest.mark.parametrize(
    ("position", "moves", "code"),
    [
        ("hand C4 D4; counts 2 3 3 3", ["C4 D4"], "at_once"),
        ("hand C4 D7; counts 2 3 3 3; rules seven_pass", ["D7", "give C4"], "start"),
    ],
)
def test_a_missed_way_out_that_has_no_trick_still_gets_a_sentence(position, moves, code):
    puzzle = Puzzle(View.from_text(position), however_easy=True)
    moves = [*map(Move.parse, moves)]
    assert puzzle.check(moves).status == "solved"
    assert moral_of(puzzle, moves)[:2] == (code, moves[0])
