"""The shipped puzzles, made once for all the tests."""

from functools import cache

from daifugo import puzzles


@cache
def shipped():
    return [puzzles.get(number + 1) for number in range(puzzles.COUNT)]


def of_grade(grade):
    return [puzzle for puzzle in shipped() if puzzle.grade == grade]
