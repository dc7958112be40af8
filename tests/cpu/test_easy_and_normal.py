"""The two levels that the others are measured against."""

from collections import Counter
from random import Random

import pytest

from daifugo import Round, cpu
from tests.cpu.helpers import choice_of, facing
from tests.engine.helpers import at_each_turn, legal, play, seen


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_passes_only_when_it_cannot_play(level):
    for seed in range(10):
        for game in at_each_turn(Round(seed=seed), Random(seed)):
            assert (choice_of(level, game) == "pass") == (legal(game) == ["pass"])


def test_easy_picks_any_meld_trumps_included():
    view = seen(facing("C4 D9 S2 JK", "H3"))
    picks = Counter(str(cpu.create("easy", seed).choose(view)) for seed in range(400))
    assert picks.keys() == {"C4", "D9", "S2", "JK"}
    assert min(picks.values()) > 70


@pytest.mark.parametrize(
    ("hand", "table", "expected"),
    [
        ("C4 D7 H7 S7", None, "C4"),
        ("C4 H4 D7", None, "C4 H4"),
        ("C4 H4 C5 C6 D7", None, "C4 C5 C6"),
        ("C4 JK D7", None, "C4"),
        ("CQ CK CA C2 D2", None, "CQ CK CA"),
        ("C2 D2 H2 S2 JK", None, "C2 D2 H2 S2"),
        ("C4 D7 H7 SK", "S5", "D7"),
        ("C7 JK DK HK", "D5 S5", "DK HK"),
        ("C7 JK DK", "D5 S5", "C7 JK"),
        ("C4 S2 JK", "SA", "S2"),
        ("C4 JK", "S2", "JK"),
    ],
)
def test_normal_plays_its_weakest_meld_and_keeps_trumps_for_last(hand, table, expected):
    assert choice_of("normal", facing(hand, table)) == expected


def test_normal_follows_the_current_order():
    game = facing("C7 D7 H7 S7 S3 C4 D2")
    play(game, "C7 D7 H7 S7", "pass", "pass", "pass")
    assert choice_of("normal", game) == "D2"
    assert choice_of("normal", facing("S3 C4 C7 D2", "DJ", jack_back=True)) == "C7"
    assert choice_of("normal", facing("S3 D3 C4 JK", "DJ SJ", jack_back=True)) == "C4 JK"
