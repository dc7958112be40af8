"""Whether the puzzles' grades rise, and how often each idea occurs.

python -m benchmarks.puzzle_grades
"""

from __future__ import annotations

from collections import Counter
from statistics import mean, median

from daifugo import Move, cpu, puzzles
from tools.puzzle_grading import chance_at_random, profile


def is_solved_by(level: str, puzzle: puzzles.Puzzle) -> bool:
    player, made = cpu.create(level, seed=0), list[Move]()
    while (attempt := puzzle.check(made)).status == "open":
        made.append(player.choose(attempt.view))
    return attempt.status == "solved"


def main() -> None:
    every = [puzzles.get(number + 1) for number in range(puzzles.COUNT)]
    print("grade, mean moves, median chance at random, solved by normal, by hard")
    for grade in range(1, 6):
        some = [puzzle for puzzle in every if puzzle.grade == grade]
        moves, chance = mean(len(p.solution) for p in some), median(map(chance_at_random, some))
        solved = [sum(is_solved_by(level, p) for p in some) for level in ("normal", "hard")]
        print(grade, f"{moves:.1f}", f"{chance:.1%}", *solved, sep=", ")
    print(dict(Counter(idea for puzzle in every for idea in profile(puzzle).ideas).most_common()))


if __name__ == "__main__":
    main()
