"""Quick, seeded versions of the measurements in docs/cpu.md."""

from daifugo import arena
from tests.engine.helpers import each_preset


def test_normal_is_far_stronger_than_easy():
    assert arena.run(["normal", "easy"], deals=60, workers=1)["normal"].interval[0] > 2.3


def test_hard_is_far_stronger_than_normal():
    assert arena.run(["hard", "normal"], deals=60, workers=1)["hard"].interval[0] > 1.8


@each_preset
def test_hard_beats_normal_over_matches_under_each_preset(rules):
    short = rules.replace(rounds_per_set=2, sets=1)
    result = arena.run(["hard", "normal"], deals=10, rules=short, matches=True, workers=1)
    assert result["hard"].interval[0] > result.even
