"""`daifugo advise`."""

import pytest

from daifugo import Round, View, review


def test_it_prints_the_coachs_advice_and_each_moves_points(command):
    position = "hand C4 H9 HK JK; counts 4 6 2 9; table H7; table_seat 3; locked_suits H"
    status, out, err = command("advise", position)
    judged = review.judge(View.from_text(position))
    assert (status, err) == (0, "")
    assert "Table: H7 from seat 3, locked to ♥" in out
    assert f"Advice: {judged[0][0]}" in out
    assert [line.split() for line in out.splitlines()[-4:]] == [
        [str(move), f"{points:.2f}"] for move, points in judged
    ]


def test_it_prints_a_way_out_whole_and_the_chance_of_the_best_open_place(command):
    out = command("advise", "hand C3 JK; counts 2 0 9 9; table C5; table_seat 3")[1]
    assert "The way out: JK, C3.\ncandidate  chance of 2nd  expected points\nJK         100%" in out


def test_it_says_which_suits_it_chose(command):
    typed = command("advise", "手札 ♣6 ♥6 K 2; 枚数 4 3 4 1; 場 ♦4; 革命")[1]
    assert "Hand:  C6 H6 CK C2\nSuits were chosen for CK C2." in typed
    assert "chosen" not in command("advise", "hand C6; counts 1 3 4 1")[1]


def test_a_long_list_of_moves_is_cut(command):
    game = Round(seed=1)
    out = command("advise", game.view(game.turn).to_text())[1]
    assert out.endswith(f"\nand {len(game.legal_moves()) - 10} more\n")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "needs its hand"),
        ("hand C4; counts 2 3 3 3", "impossible position"),
        ("hand C4; counts 1 3 3 3; turn 2", "it is seat 2's turn"),
    ],
)
def test_a_position_without_advice_gets_one_line_with_the_cause(command, position, cause):
    status, out, err = command("advise", position)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
