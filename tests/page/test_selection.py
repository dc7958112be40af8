"""What a pick of cards stands for in the page, shown by the gestures that a move takes."""

import pytest

from benchmarks.gestures import count_gestures, turn_of
from daifugo import Round


@pytest.mark.parametrize(
    ("hand", "table", "move", "release", "taps", "apart", "joined"),
    [
        ("C4 H9 S9", "", "H9", 2, 2, 1, 1),
        ("C4 H9 S9", "", "H9 S9", 3, 3, 2, 1),
        ("C4 H9 S9 JK", "C3 D3", "H9 S9", 3, 2, 1, 1),
        ("C4 D9 H9 S9", "C3 D3", "D9 S9", 3, 3, 2, 2),
        ("C4 H9 JK", "C3 D3", "H9 JK", 3, 2, 2, 1),
        ("S4 H5 S5 H6 S6", "", "S4 S5 S6", 4, 3, 2, 2),
        ("C3 S5 S6 JK", "", "JK=S4 S5 S6", 5, 4, 3, 2),
        ("C4 JK JK", "", "JK JK", 3, 3, 2, 1),
    ],
)
def test_gestures_for_a_move(hand, table, move, release, taps, apart, joined):
    game = Round.from_hands([hand, "CK", "DK", f"HK {table}"], leader=3 if table else 0)
    if table:
        game.play(table)
    expected = {"release": release, "taps": taps, "apart": apart, "joined": joined}
    assert count_gestures([turn_of(game, move)]) == [expected]
