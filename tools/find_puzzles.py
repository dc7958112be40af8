"""Find puzzles in seeded matches, and add them to the wheel's.

    python -m tools.find_puzzles FIRST_SEED LAST_SEED FOR_EACH_GRADE

It only appends, since a number must keep its puzzle. docs/puzzles.md has the method.
"""

from __future__ import annotations

import argparse
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from daifugo import View, puzzles
from daifugo.puzzles import Puzzle
from daifugo.puzzles._collection import FILE

from .puzzle_grading import Profile, extra_rules, profile
from .puzzle_positions import positions_in

GRADES_FROM = (5.5, 7.5, 9.5, 12.0)
"""The least difficulty of grades 2 to 5."""


class Candidate(NamedTuple):
    view: View
    profile: Profile
    source: int
    """Turns of one seat in one round have the same source."""
    starts: int
    """How many first moves are right."""

    @classmethod
    def of(cls, puzzle: Puzzle, source: int) -> Candidate:
        return cls(puzzle.view, profile(puzzle), source, len(puzzle.check().right_moves))

    @property
    def grade(self) -> int:
        return bisect(GRADES_FROM, self.profile.difficulty) + 1

    @property
    def likenesses(self) -> set[object]:
        """Two puzzles that share any of these are too alike."""
        ranks = tuple(card.rank for card in self.view.hand)
        return {self.source, ranks, (self.profile.shape, self.profile.ideas)}


def candidates_from(sources: Iterable[list[View]]) -> list[Candidate]:
    found = ((Puzzle(view), source) for source, views in enumerate(sources) for view in views)
    return [Candidate.of(puzzle, source) for puzzle, source in found if _needs_its_rules(puzzle)]


def choose(candidates: list[Candidate], each: int, shipped: list[Candidate]) -> list[Candidate]:
    """Each pick is the one whose ideas its grade has seen least. They come easiest first."""
    taken = {likeness for old in shipped for likeness in old.likenesses}
    chosen = []
    for grade in range(5, 0, -1):  # The hardest are the scarcest.
        seen, free = Counter[str](), [c for c in candidates if c.grade == grade]
        for _ in range(each):
            free = [candidate for candidate in free if not candidate.likenesses & taken]
            if not free:
                raise SystemExit(f"Too few puzzles of grade {grade}: give more seeds.")
            pick = max(free, key=lambda candidate: _freshness(candidate, seen))
            seen.update(pick.profile.ideas)
            taken |= pick.likenesses
            chosen.append(pick)
    return sorted(chosen, key=_place)


def _place(candidate: Candidate) -> tuple[int, float]:
    """A grade begins under the standard rules."""
    return candidate.grade, candidate.profile.difficulty + len(extra_rules(candidate.view.rules))


def _freshness(candidate: Candidate, seen: Counter[str]) -> float:
    ideas, view = candidate.profile.ideas, candidate.view
    is_rationed = any(seen[rule] >= 3 for rule in extra_rules(view.rules))
    novelty = sum(1 / (1 + seen[idea]) for idea in sorted(ideas))
    # A puzzle with one way to begin is the better puzzle.
    return 0 if is_rationed else novelty / candidate.starts


def _needs_its_rules(puzzle: Puzzle) -> bool:
    """Whether any rule beyond the standard ones changes the right moves."""
    if not extra_rules(puzzle.view.rules):
        return True
    try:
        plain = Puzzle(View.from_text(puzzle.view.to_text().split("; rules")[0]))
    except ValueError:
        return True
    return plain.check().right_moves != puzzle.check().right_moves


def append(sources: Iterable[list[View]], each: int) -> None:
    shipped = [Candidate.of(puzzles.get(number + 1), -1) for number in range(puzzles.COUNT)]
    chosen = choose(candidates_from(sources), each, shipped)
    with FILE.open("a", encoding="ascii", newline="\n") as file:
        file.writelines(f"{c.grade} {c.view.to_text()}\n" for c in chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("first_seed", "last_seed", "for_each_grade"):
        parser.add_argument(name, type=int)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.last_seed + 1)
    append((views for seed in seeds for views in positions_in(seed)), args.for_each_grade)


if __name__ == "__main__":
    main()
