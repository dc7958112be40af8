"""What a pick of cards stands for in the page, shown by the gestures that a move takes."""

import random
from collections import Counter
from itertools import combinations

import pytest

from daifugo import Round
from daifugo._page.table.turn import describe_turn
from tests.support.gestures import count_gestures, turn_of


@pytest.mark.parametrize(
    ("hand", "table", "move", "plain", "taps", "drags"),
    [
        ("C4 H9 S9", "", "H9", 2, 2, 1),
        ("C4 H9 S9", "", "H9 S9", 3, 3, 3),
        ("C4 H9 S9 JK", "C3 D3", "H9 S9", 3, 2, 1),
        ("C4 D9 H9 S9", "C3 D3", "D9 S9", 3, 3, 3),
        ("C4 H9 JK", "C3 D3", "H9 JK", 3, 2, 2),
        ("S4 H5 S5 H6 S6", "", "S4 S5 S6", 4, 3, 3),
        ("C3 S5 S6 JK", "", "JK=S4 S5 S6", 5, 4, 4),
        ("C4 JK JK", "", "JK JK", 3, 3, 3),
    ],
)
def test_gestures_for_a_move(hand, table, move, plain, taps, drags):
    game = Round.from_hands([hand, "CK", "DK", f"HK {table}"], leader=3 if table else 0)
    if table:
        game.play(table)
    expected = {"plain": plain, "taps": taps, "drags": drags}
    assert count_gestures([turn_of(game, move)]) == [expected]


def lead_of(hand):
    return describe_turn(Round.from_hands([hand, "CK", "DK", "HK"], leader=0), 0)


def completion(melds, pick):
    """The rule, read directly."""
    around = [meld for meld in melds if Counter(pick) <= Counter(meld)]
    sparing = [meld for meld in around if meld.count("JK") == pick.count("JK")]
    meant = [pick] if pick in melds else sparing or around
    return set(meant) if len(meant) == 1 else set()


@pytest.mark.parametrize("seed", range(30))
def test_shortcuts_say_what_every_pick_completes_to(seed):
    rng = random.Random(seed)
    deck = [suit + rank for suit in "CHS"[: 1 + seed % 3] for rank in "3456789"]
    hand = rng.sample(deck, 6) + ["JK"] * rng.randrange(3)
    tables = [None, "D3", "D3 D4 D5", "D3 D4 D5 D6", "D4 JK"][: 4 + ("JK" not in hand)]
    for table in tables:
        hands = [" ".join(hand), "CK", "DK", f"HK {table or ''}"]
        game = Round.from_hands(hands, leader=3 if table else 0)
        if table:
            game.play(table)
        moves = describe_turn(game, 0)["moves"]
        melds = {tuple(sorted(move["cards"])): move.get("shortcuts", []) for move in moves}
        for size in range(1, len(hand) + 1):
            for pick in combinations(sorted(hand), size):
                looked_up = {
                    meld
                    for meld, shortcuts in melds.items()
                    if pick == meld
                    or any(Counter(each) <= Counter(pick) <= Counter(meld) for each in shortcuts)
                }
                assert looked_up == completion(melds, pick)


def test_shortcuts_add_little_to_the_fullest_hand():
    moves = lead_of("S3 S4 S5 S6 S7 S8 S9 S10 SJ SQ SK SA JK JK")["moves"]
    assert len(moves) > 1000
    assert 0 < sum(len(move.get("shortcuts", [])) for move in moves) < len(moves) / 4
