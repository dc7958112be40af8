"""Positions as people type them: without suits, and in Japanese."""

import re
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from daifugo import Card, Round, Rules, View
from daifugo._game.position_words import RULES
from daifugo._rules import SWITCHES
from tests.engine.helpers import at_each_turn, legal, text

LINE = "hand C6 H6 CK C2; counts 4 3 4 1; table D4; table_seat 3; revolution"


def ranks(cards):
    return " ".join(card.rank or "JK" for card in cards)


def runs(hand):
    """Those of two natural cards or more: one card and both jokers are a run in any suit."""
    moves = View.from_position(hand=hand, counts=(len(hand), 1, 1)).legal_moves()
    return [m for m in moves if m.kind == "run" and sum(bool(c.suit) for c in m.cards) > 1]


def locks(view):
    kinds = [event.kind for move in view.legal_moves() for event in view.sample(1).play(move)]
    return "suit_lock" in kinds


def every_suiting(hand):
    bare = Counter(card.rank for card in hand if card.suit)
    jokers = [card for card in hand if not card.suit]
    for suits in product(*(combinations("CDHS", size) for size in bare.values())):
        yield [s + rank for rank, some in zip(bare, suits, strict=True) for s in some] + jokers


def test_suits_are_optional_and_the_view_says_which_it_chose():
    view = View.from_text("hand 3 5 5 ♠8 K 2; counts 6 3 4 1; played 2 2 JK; table none")
    assert (ranks(view.hand), ranks(view.played), view.table) == ("3 5 5 8 K 2", "2 2 JK", None)
    assert "S8" in text(view.hand)
    assert ranks(view.chosen_suits) == "3 5 5 K 2 2 2"
    assert f"chosen_suits={text(view.chosen_suits)!r}" in repr(view)
    assert "Suits were chosen" in view._repr_html_()
    again = View.from_text(view.to_text())
    assert (again, again.chosen_suits) == (view, ())


def test_keywords_take_bare_ranks_too():
    view = View.from_position(hand=iter(["3", "H5"]), counts=iter([2, 1, 1]), table="4")
    assert (ranks(view.hand), legal(view)) == ("3 5", ["H5", "pass"])


def test_a_hand_gets_a_run_only_if_all_suits_would_give_it_one():
    rng, forced = Random(0), 0
    deck = [Card(suit + rank) for suit in "CDHS" for rank in "456"]
    for _ in range(60):
        hand = rng.sample(deck, rng.randint(3, len(deck)))
        typed = ranks(hand) + " JK" * rng.randrange(3)
        view = View.from_position(hand=typed, counts=(len(typed.split()), 1, 1))
        if runs(view.hand):
            forced += 1
            assert all(map(runs, every_suiting(view.hand)))
    assert 0 < forced < 60


@pytest.mark.parametrize(
    "line",
    [
        "hand 3 4 5 6 7 8 9 10 J Q K A 2 JK; counts 14 13 13 12; table 3",
        "hand 5 6 7 7 9 9 9; counts 7 3 3 3; table ♣4",
        "hand 5 5 6 6 7 7; counts 6 3 3 3; table 4 4",
        "hand 5 5 9 9; counts 4 3 3 3; table ♣4 ♥4; rules partial_lock",
        "hand ♣5 ♦6 ♥7; counts 3 3 3 3; table 4",
        "hand ♠5 6 ♠7 8 ♠9; counts 5 3 3 3; table ♣4",
    ],
)
def test_chosen_suits_make_no_run_and_no_lock(line):
    view = View.from_text(line)
    assert (runs(view.hand), locks(view)) == ([], False)


def test_a_line_is_refused_exactly_when_the_suits_decide_the_answers_to_a_run():
    rng, refused = Random(0), 0
    deck = [Card(suit + rank) for suit in "CDHS" for rank in ("9", "10", "J")]
    for _ in range(40):
        hand = rng.sample(deck, rng.randint(2, len(deck))) + [Card("JK")] * rng.randrange(2)
        facts = {"counts": (len(hand), 1, 1), "table": "S3 S4 S5"}
        views = (View.from_position(hand=each, **facts) for each in every_suiting(hand))
        answers = {frozenset(ranks(move.cards) for move in view.legal_moves()) for view in views}
        try:
            view = View.from_position(hand=ranks(hand), **facts)
        except ValueError:
            refused += 1
            assert len(answers) > 1
        else:
            assert {frozenset(ranks(move.cards) for move in view.legal_moves())} == answers
    assert 0 < refused < 40


def test_real_positions_without_suits_keep_their_ranks_or_ask_for_a_suit():
    refused = accepted = 0
    for seed in range(3):
        for game in at_each_turn(Round(seed=seed), Random(seed)):
            true = game.view(game.turn)
            line = true.to_text().replace(f"hand {text(true.hand)}", f"hand {ranks(true.hand)}")
            line = line.replace(f"played {text(true.played)}", f"played {ranks(true.played)}")
            is_bound = true.locked_suits or (true.table and true.table.kind == "run")
            try:
                view = View.from_text(line)
            except ValueError as error:
                refused += 1
                assert is_bound and "needs the suits" in str(error)  # noqa: PT017, PT018
                continue
            accepted += 1
            assert (ranks(view.hand), ranks(view.played)) == (ranks(true.hand), ranks(true.played))
            if true.table:
                found, wanted = ({ranks(m.cards) for m in v.legal_moves()} for v in (view, true))
                assert found == wanted
    assert accepted > refused > 0


@pytest.mark.parametrize(
    ("facts", "table", "moves"),
    [
        ("hand 3 ♥9 JK; table 7; locked_suits H", "H7", "H9, JK, pass"),
        ("hand 3 ♥9 JK; table ♥7; lock", "H7", "H9, JK, pass"),
        ("hand 3 9 K; table ♠4 5 6", "S4 S5 S6", "pass"),
        ("hand ♠7 ♠8 ♠9; table 4 5 6; locked_suits S", "S4 S5 S6", "S7 S8 S9, pass"),
        ("hand 3 4 5; table JK; rules spade_three", "JK", "pass"),
        ("hand 3 4 9; must_open; rules diamond_start", "None", "D3"),
        ("hand ♣4 ♦4 ♥4; table 4; played ♠4", "S4", "pass"),
    ],
)
def test_a_suit_that_is_known_or_decides_nothing_may_be_left_out(facts, table, moves):
    view = View.from_text(f"counts 3 3 3 3; {facts}")
    assert (str(view.table), ", ".join(legal(view))) == (table, moves)


@pytest.mark.parametrize(
    "typed",
    [
        "手札 ♣6 ♥6 K 2; 枚数 4 3 4 1; 場 ♦4; 革命",
        "手札　♣６　♥６　Ｋ　２；枚数　４　３　４　１；場　♦４；革命",
        "手札：クラブの6、ハートの6、キング、2、枚数：4枚、3枚、4枚、1枚、場：ダイヤの4、革命中",
        "手札は♣️6と♥️6とKと2。残り枚数は4-3-4-1。場は♦4。革命あり。縛りなし。パスなし",
        "手札♣6♥6 2K枚数4・3・4・1場♦4革命",
        "Hand: c6, h6, k2. Counts: 4/3/4/1. Table: 4d, table seat 3, revolution yes, played none",
    ],
)
def test_a_position_is_read_in_either_language(typed):
    assert View.from_text(typed).to_text() == LINE


@pytest.mark.parametrize("lock", ["縛り ♥", "♥縛り", "ハート縛り", "スート縛り ハート", "縛り"])
def test_a_lock_is_read_in_japanese(lock):
    assert View.from_text(f"手札 3; 枚数 1 3 3; 場 ♥7; {lock}").locked_suits == "H"


@pytest.mark.parametrize(
    "typed",
    ["♥J縛り", "♥7縛り", "J♥縛り", "ハートのキングしばり", "♥Q ♥縛り中", "♥A、ハートのしばりあり"],
)
def test_a_lock_may_follow_its_card_without_a_space(typed):
    view = View.from_text(f"手札 3; 枚数 1 3 3; 場 {typed}")
    assert (view.locked_suits, view.table.cards[0].suit) == ("H", "H")


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("ルール Jバック", {"jack_back": True}),
        ("ルール イレブンバック・五飛び", {"jack_back": True, "five_skip": True}),
        ("ルール 七わたし Qボンバー", {"seven_pass": True, "queen_bomber": True}),
        ("ルール スペードの3がえし 下克上", {"spade_three": True, "uprising": True}),
        ("ルール 数字しばり しばりなし", {"number_lock": True, "suit_lock": False}),
        ("ルール 8切り なし", {"eight_cut": False}),
        ("ルール 八ぎり：無し、階段はなし", {"eight_cut": False, "runs": False}),
        ("ルール 8切り なし 11バック あり", {"eight_cut": False, "jack_back": True}),
        ("ルール 交換 なし 2バック", {"no_exchange": True, "two_back": True}),
        ("ルール 反則上がり 2上がり禁止なし", {"foul_finish": True, "foul_on_top": False}),
        ("ルール なし", {}),
        (
            "rules runs off, jokers 1, points = 5/1/0",
            {"runs": False, "jokers": 1, "points": (5, 1, 0)},
        ),
        ("場 J; 11バック", {"jack_back": True}),
        ("場 J; Jバック; ルール 5飛ばし", {"jack_back": True, "five_skip": True}),
        ("場 2; 11バック; ルール 2バック", {"two_back": True}),
        ("場 J; 11バック なし", {}),
        ("場 5; 数縛り", {"number_lock": True}),
        ("革命; オーメン", {"omen": True}),
        ("must_open", {"diamond_start": True}),
    ],
)
def test_rules_are_read_as_people_type_them_and_a_mark_brings_its_rule(typed, changes):
    assert View.from_text(f"手札 3; 枚数 1 3 3; {typed}").rules == Rules(seats=3, **changes)


def test_rules_have_the_japanese_names_of_the_manual():
    typed = View.from_text("手札 3; 枚数 1 3 3; ルール わいわい 8切りなし 革命=off 交換なし 片縛り")
    rules = "party eight_cut=off revolution=off no_exchange partial_lock"
    assert typed == View.from_text(f"hand 3; counts 1 3 3; rules {rules}")
    page = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8").lower()
    named = {name for word, name in RULES.items() if f"`{name}` | {word} " in page}
    assert [name for name in SWITCHES if name not in named and "foul" not in name] == []


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("hand 3 9 ♥K; table ♥7; lock ♥", "the lock to H needs the suits of 9 in"),
        ("hand 7 8 9; table ♠4 ♠5 ♠6", "the run on the table needs the suits of 7 8 9 in"),
        ("hand 3 9 K; table 4 5 6", "4 5 6 can only be a run, which needs its suit"),
        ("hand 3 9 K; table 7; 縛り", "a lock needs its suits"),
        ("hand 5 5 5; played 5 ♥5", "more cards of rank 5"),
        ("手札 3 ほげ 5", "in hand, 'ほげ' is not a card"),
        ("手札 3 4 5; 場 4 four", "in table, 'four' is not a card"),
        ("hand 10JK", "'10JK' is not a card"),
        ("hand 3 4 14", "'14' is not a card"),
        ("hand 3 4 JK=S5", "'JK=S5' is not a card"),
        ("手札 3 4 5; 場所 4", "'場所' is no fact"),
        ("手札 3 4 5; 手番 私", "'私' is not a number"),
        ("手札 3 4 5; 革命 たぶん", "cannot read 革命 'たぶん'"),
        ("手札 3 4 5; ルール 都上がり", "unknown rule '都上がり'"),
        ("手札 3 4 5; 場 J; 11バック; ルール Jバック なし", "without the rule jack_back"),
        ("手札 3 4 5; 場 J; 11バック; ルール 連盟", "without the rule jack_back"),
        ("hand 3 4 5; 手札 3 4 5", "gives 手札 twice"),
    ],
)
def test_a_refusal_names_the_suit_or_the_word(facts, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        View.from_text(f"counts 3 3 3 3; {facts}")
