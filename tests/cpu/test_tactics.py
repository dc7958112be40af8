"""The exact tactics must never promise what the cards do not hold."""

from random import Random

import pytest

from daifugo import Move, Round, Rules
from daifugo._engine.legality import answers
from daifugo._tactics import unbroken
from daifugo._tactics.finishing import finishing_move
from daifugo._tactics.outlook import can_be_beaten, safe_moves
from daifugo._tactics.threats import can_answer, chance_of_holding
from daifugo._tactics.unbroken import forced_way_out
from tests.cpu.helpers import FILLER, facing
from tests.engine.helpers import (
    at_each_turn,
    dense_round,
    random_rules,
    seen,
    with_hidden_cards_reshuffled,
)


def beatable(hand, meld, others, table=None, **switches):
    return can_be_beaten(seen(facing(hand, table, others, **switches)), Move.parse(meld))


@pytest.mark.parametrize(
    ("meld", "others", "switches", "expected"),
    [
        ("SA", ("C2", "C3", "C4"), {}, True),
        ("SA", ("CA", "C3", "C4"), {}, False),
        ("S8", ("JK", "C3", "C4"), {}, False),
        ("S9 H9", ("CK", "DK", "C4"), {}, False),
        ("S9 H9", ("CK", "DK", "C4 C5"), {}, True),
        ("JK", ("S3", "C3", "C4"), {}, False),
        ("JK", ("S3", "C3", "C4"), {"spade_three": True}, True),
        ("JK", ("S3 C5 C6", "C3", "D3"), {"sandstorm": True}, True),
        ("SJ", ("C2", "CK", "CQ"), {"jack_back": True}, False),
        ("S5 H5", ("C2 D2", "CK DK", "CQ"), {"five_skip": True}, False),
        ("S9 S10 SJ", ("HQ C3 C4", "HA", "JK"), {}, True),
        ("S9 S10 SJ", ("HQ C3 C4", "H2", "JK"), {}, False),
    ],
)
def test_can_be_beaten(meld, others, switches, expected):
    assert beatable(f"{meld} D6", meld, others, **switches) == expected


def test_the_lock_that_a_meld_starts_can_protect_it():
    others = ("C2", "DA", "SA C3")
    assert not beatable("H9 S9 D6", "H9", others, table="H4")
    assert beatable("H9 S9 D6", "S9", others, table="H4")


def test_the_quick_test_for_an_answer_agrees_with_the_move_generator():
    rng, verdicts = Random(1), set()
    for _ in range(150):
        for game in at_each_turn(dense_round(random_rules(rng, rng.randint(3, 6)), rng), rng):
            state, cards = game.state, seen(game).unseen_bits
            if state.table:
                verdict = can_answer(state, cards, hand_size=14)
                assert verdict == bool(answers(state, state.table, cards))
                verdicts.add((state.table.kind, verdict))
    assert len(verdicts) == 4


def test_chance_of_holding():
    assert chance_of_holding(1, among=1, hand_size=13, unseen=39) == pytest.approx(1 / 3)
    assert chance_of_holding(2, among=2, hand_size=2, unseen=4) == pytest.approx(1 / 6)
    assert chance_of_holding(3, among=2, hand_size=5, unseen=9) == 0


def test_a_foul_is_neither_safe_nor_a_finish():
    view = seen(facing("C5 JK", foul_finish=True))
    assert [str(move) for move in safe_moves(view)] == ["C5", "JK"]
    assert finishing_move(view) is None


@pytest.mark.parametrize(
    ("hand", "switches", "first"),
    [
        ("C4 S8", {}, "S8"),
        ("C4 H6 S8", {}, None),
        ("C4 S2", {}, "S2"),
        ("C4 S2 S8", {"foul_finish": True}, "S8"),
        ("S2 S8", {"foul_finish": True}, None),
        ("C4 C7", {"seven_pass": True}, "C7"),
        ("C4 H4 H6 SQ", {"queen_bomber": True}, None),
        ("C4 H4 SQ", {"queen_bomber": True}, "SQ"),
        ("C7 D7 H7 S7 S3 DK", {}, "C7 D7 H7 S7"),
    ],
)
def test_forced_ways_out(hand, switches, first):
    move = forced_way_out(seen(facing(hand, None, FILLER, **switches)))
    assert (move and str(move)) == first


def test_an_eight_is_no_sure_lead_while_fours_can_stop_it():
    def way_out(rival, **rules):
        return forced_way_out(seen(facing("S8 C3", others=(rival, "D9", "H9"), **rules)))

    assert str(way_out("C4 D4")) == str(way_out("C4 D5", four_stop=True)) == "S8"
    assert way_out("C4 D4", four_stop=True) is way_out("C4 JK", four_stop=True) is None


def test_the_search_stops_at_its_cap(monkeypatch):
    view = seen(facing("C4 S8 D2 H2"))
    assert forced_way_out(view)
    monkeypatch.setattr(unbroken, "MAX_NODES", 1)
    assert forced_way_out(view) is None


def follow_way_out(game):
    """Play the promised way while every other seat checks that it has nothing but a pass."""
    seat, before = game.turn, game.view(0).places
    while game.view(0).places == before:
        if game.turn != seat:
            assert [str(move) for move in game.legal_moves()] == ["pass"]
            game.play("pass")
            continue
        # A seat that has emptied its hand may still owe the naming of a rank.
        move = forced_way_out(seen(game)) if game.hand(seat) else game.legal_moves()[0]
        events = game.play(move)
    assert next((e.kind, e.seat) for e in events if e.kind in ("out", "foul")) == ("out", seat)


def test_a_forced_way_out_holds_under_any_rules_wherever_the_hidden_cards_lie():
    rng, long_ways = Random(2), 0
    for seed in range(200):
        rules = random_rules(rng, 3 + seed % 4) if seed % 8 else Rules()
        start = dense_round(rules, rng) if seed % 2 else Round(rules=rules, seed=seed)
        for game in at_each_turn(start, rng):
            view = seen(game)
            if forced_way_out(view) and not finishing_move(view):
                long_ways += 1
                follow_way_out(game.copy())
                follow_way_out(with_hidden_cards_reshuffled(game, game.turn, rng))
    assert long_ways > 300
