"""Any moment can be set up from what a player knows, and written in one line."""

import re
from random import Random

import pytest

from daifugo import Round, Rules, View, cpu, review
from daifugo._game.marks import UNTURNED
from tests.engine.helpers import at_each_turn, legal, text
from tests.engine.test_sample import moments

EXAMPLE = {"hand": "C4 H9 HK JK", "counts": (4, 6, 2, 9), "table": "H7", "table_seat": 3}
LINE = "hand C4 H9 HK JK; counts 4 6 2 9; table H7; table_seat 3; locked_suits H"


def test_a_position_needs_only_what_differs_from_the_start_of_a_round():
    view = View.from_position(**EXAMPLE, locked_suits="H")
    assert legal(view) == ["H9", "HK", "JK", "pass"]
    assert (view.seat, view.turn, view.passed, view.rules) == (0, 0, (), Rules())
    assert (text(view.played), len(view.unseen), view.history) == ("H7", 49, ())
    assert view.to_text() == LINE


def test_the_seats_between_the_table_and_the_turn_have_passed():
    view = View.from_position(**EXAMPLE | {"table_seat": 1})
    world = view.sample(1)
    assert view.passed == (2, 3)
    assert [event.kind for event in world.play("pass")] == ["pass", "clear"]
    assert world.turn == 1


def test_seats_without_cards_are_out_and_counts_give_the_number_of_seats():
    view = View.from_position(hand="C4", counts=(1, 0, 2, 0, 3))
    assert (view.rules.seats, view.places) == (5, (None, 0, None, 1, None))


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_any_moment_of_play_comes_back_from_its_line(seats):
    for number, (game, seat) in enumerate(moments(seats)):
        if number % (3 if game.state.choices else 15):
            continue
        view = game.view(seat)
        back = View.from_text(view.to_text())
        assert (back, hash(back), back.legal_moves()) == (view, hash(view), view.legal_moves())
        if number % 5 == 0:
            # With the true hands put back, it goes on as the true round does.
            true, rebuilt = game.copy(), Round.from_state(back.suppose(game.state.hands))
            rebuilt.state.offered = true.state.offered
            for _ in zip(range(8), at_each_turn(true, Random(number)), strict=False):
                pass
            for move in true.moves[len(game.moves) :]:
                rebuilt.play(move)
            assert rebuilt.view(seat) == true.view(seat)


@pytest.mark.parametrize(
    ("facts", "marks"),
    [
        ("table DJ; rules jack_back", "jack_back"),
        ("table D2; rules two_back", "jack_back"),
        ("table DJ; rules jack_back; played HJ SJ JK H2", "jack_back"),
        ("table DJ HJ; rules jack_back two_back; played H2", "jack_back"),
        ("table DJ; rules jack_back two_back; played H2", ""),
        ("table D9 D10 DJ; rules jack_back; played H10 HQ JK", ""),
        ("table DJ JK JK; rules jack_back coup; played CJ HJ SJ C9 H9 S9", ""),
        ("table DJ; rules jack_back; jack_back off", ""),
        ("table DJ", ""),
        ("table C7 D7 H7 S7", "revolution"),
        ("table C7 D7 H7 S7; played C5 D5 H5", "revolution"),
        ("table C7 D7 H7 S7; played C5 D5 H5 JK", ""),
        ("table C7 D7 H7 S7; revolution off", ""),
        ("table C7 D7 H7 JK; rules natural_revolution", ""),
        ("table H3 H4 H5 H6; rules run_revolution", "revolution"),
        ("table C6 D6 H6; rules omen", "revolution omen"),
        ("table CJ DJ HJ SJ; rules jack_back", "revolution jack_back"),
        ("table H9; rules nine_reverse", "direction"),
        ("table H9; rules nine_reverse queen_reverse; played SQ", ""),
        ("table H9; rules nine_reverse; direction 1", ""),
    ],
)
def test_the_meld_on_the_table_has_had_its_effect_unless_it_may_have_undone_one(facts, marks):
    view = View.from_text(f"hand C4 D4 SA; counts 3 2 2 2; {facts}")
    turned = [name for name, value in UNTURNED.items() if getattr(view, name) != value]
    assert turned == marks.split()
    assert View.from_text(view.to_text()) == view


def test_a_jack_on_the_table_offers_the_weaker_cards_and_a_nine_came_from_the_other_side():
    line = "hand C4 D9 SA; counts 3 2 2 2; table {}; rules jack_back nine_reverse"
    assert legal(View.from_text(line.format("DJ"))) == ["C4", "D9", "pass"]
    assert View.from_text(line.format("H9")).table_seat == 1


@pytest.mark.parametrize(
    ("facts", "table_seat", "passed"),
    [
        ("counts 1 2 2 2; table D5", 2, ()),
        ("counts 1 2 2 2; table D5 S5", 1, ()),
        ("counts 1 2 2 2; table DK", 2, ()),
        ("counts 1 2 2 0; table D5", 1, ()),
        ("counts 1 0 2 2; table D5 S5", 1, ()),
        ("counts 1 2 2 2; table D5; direction -1", 2, ()),
        ("counts 1 2 2 2; table D5; table_seat 1", 1, (3,)),
        ("counts 1 2 2 2; table D5; passed 3", 1, (3,)),
    ],
)
def test_a_skip_on_the_table_has_passed_over_its_seats(facts, table_seat, passed):
    view = View.from_text(f"hand C4; {facts}; rules five_skip king_skip nine_reverse")
    assert (view.table_seat, view.passed) == (table_seat, passed)
    assert View.from_text(view.to_text()) == view


def test_a_typed_skip_is_the_one_that_is_played():
    game = Round.from_hands(["D5 C9", "C3", "C4", "C6"], rules=Rules(five_skip=True))
    game.play("D5")
    line = "seat 2; hand C4; counts 1 1 1 1; table D5; rules five_skip"
    view = View.from_text(f"{line}; played {text(game.view(2).played)}")
    assert view == game.view(2)
    assert "table_seat 0; passed;" in view.to_text()


def test_a_line_from_real_play_names_exactly_the_marks_that_are_turned():
    switches = "jack_back two_back nine_reverse queen_reverse run_revolution coup omen four_stop"
    rules = Rules(seats=3, **dict.fromkeys(switches.split(), True))
    undone = set()
    for seed in range(12):
        game, rng = Round(rules=rules, seed=seed), Random(seed)
        while not game.is_over:
            before = game.view(0)
            game.play(max(game.legal_moves(), key=lambda m: len(m.cards) + 3 * rng.random()))
            view = game.view(0)
            changed = {name for name in UNTURNED if getattr(view, name) != getattr(before, name)}
            if changed and view.table:
                turned = {name for name, value in UNTURNED.items() if getattr(view, name) != value}
                line = view.to_text()
                assert {fact.split()[0] for fact in line.split(";")} & UNTURNED.keys() == turned
                assert View.from_text(line) == view
                undone |= changed - turned
    assert undone == {"revolution", "jack_back", "direction"}


def test_a_finished_round_comes_back_too():
    game = Round(seed=1)
    list(at_each_turn(game, Random(1)))
    view = View.from_text(game.view(0).to_text())
    assert (view, view.sample(1).standings) == (game.view(0), game.standings)


def test_views_compare_by_position():
    game = Round(seed=1)
    views = [game.view(0) for game in at_each_turn(game, Random(1))]
    assert len({*views}) == len(views)
    assert Round(seed=1).view(0) == views[0] != Round(seed=1).view(1)
    assert views[0] != views[0].to_text()


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffHand: ♣4, ♥9, ♥K, Joker\r\ncounts = (4, 6, 2, 9)\r\n"
        "table ♥7\ntable-seat 3\nlocked_suits ♥\n",
        "ｈａｎｄ　Ｃ４　Ｈ９　ＨＫ　ＪＫ；counts ４、６、２、９；"
        "table ハートの7；locked_suits ハート；",
    ],
)
def test_a_line_is_read_as_people_type_it(typed):
    assert View.from_text(typed) == View.from_text(LINE)


def test_a_later_preset_is_read_by_name_and_leaves_the_text_as_it_was():
    view = View.from_text("hand C4; counts 1 2 3 4; rules classic")
    assert view.rules == Rules.preset("classic")
    assert "rules jack_back spade_three downfall chosen_exchange foul_finish" in view.to_text()


def test_rules_are_a_preset_and_what_differs_from_it():
    view = View.from_text("hand C4; counts 1 2 3; rules party jack_back=off jokers=1 points=5/1/0")
    expected = Rules.preset("party").replace(seats=3, jack_back=False, jokers=1, points=(5, 1, 0))
    assert view.rules == expected


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"hand": "C4 H9"}, "counts has 4 for seat 0, but its hand has 2"),
        ({"hand": "C4 H9 HK X1"}, "in hand, 'X1' is not a card"),
        ({"table": "H9"}, "H9"),
        ({"played": "JK JK"}, "3 jokers"),
        ({"counts": (4, 20, 20, 20)}, "only 49 are unseen"),
        ({"counts": (4, 6)}, "three to six"),
        ({"counts": (4, 6, -2, 9)}, "counts must be numbers"),
        ({"counts": "4629"}, "counts must be a list"),
        ({"counts": (4, 0, 0, 0)}, "only one seat is left"),
        ({"rules": Rules(seats=5)}, "4 numbers for 5 seats"),
        ({"table_seat": 0}, "cannot answer its own meld"),
        ({"table_seat": 4}, "table_seat must be a seat from 0 to 3"),
        ({"table": None}, "table_seat needs a meld"),
        ({"table": "pass"}, "table must be a meld"),
        ({"table": "H8"}, "would have cleared the table, by eight_cut"),
        ({"table": "D3 D4 D5", "rules": Rules(runs=False)}, "no meld under these rules"),
        ({"locked_suits": "S"}, "does not fit a lock"),
        ({"locked_suits": "X"}, "is not a suit"),
        ({"passed": [0]}, "seat 0 has passed"),
        ({"table": "D5", "rules": Rules(five_skip=True)}, "D5 skips seat 0"),
        ({"jack_back": True}, "without the rule jack_back"),
        ({"revolution": "yes"}, "revolution must be True or False"),
        ({"direction": -1}, "without the rule nine_reverse"),
        ({"places": (None, 0, None, None)}, "has a place, yet holds cards"),
        ({"ranking": (0, 1, 2, 2)}, "each seat once"),
        ({"choices": ["give"], "table_seat": 0}, "nothing here asks for"),
        ({"reversed": True}, "'reversed' is no fact of a position"),
    ],
)
def test_an_impossible_position_names_its_cause(facts, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        View.from_position(**EXAMPLE | facts)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "needs its hand"),
        ("hand C4", "needs its counts"),
        ("C4 H9", "'C4' is no fact"),
        (f"{LINE}; table H6", "gives table twice"),
        (f"{LINE}; turn me", "'me' is not a number"),
        (f"{LINE}; rules eight", "eight"),
        (f"{LINE}; rules jokers=9", "jokers"),
        (LINE + " " * 2000, "at most 2000 characters"),
    ],
)
def test_an_unreadable_line_names_its_cause(line, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        View.from_text(line)


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        "hand C4 D4 S2; counts 3 0 1 17 2 1; revolution",
        "hand C4 H9 HK; counts 3 6 2 9; table H7; choices give; rules party",
        "hand C4 H9 HK; counts 3 6 2; ranking 0 1 2; choices give give; rules chosen_exchange",
    ],
)
def test_every_cpu_and_the_coach_accept_a_position(line):
    view = View.from_text(line)
    moves = [cpu.create(level, seed=1).choose(view) for level in cpu.LEVELS]
    assert {*moves, review.advise(view).move} <= {*view.legal_moves()}
