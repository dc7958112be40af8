"""What all levels promise."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import daifugo
from daifugo import Match, Round, cpu
from daifugo._engine.legality import is_foul
from tests.cpu.helpers import choice_of, facing, varied_matches
from tests.engine.helpers import play, seen, start, with_hidden_cards_reshuffled

each_level = pytest.mark.parametrize("level", cpu.LEVELS)


def turns_of(match):
    while not match.is_over:
        yield match.next_round() if match.round.is_over else match.round


@each_level
def test_it_plays_any_rules_legally_and_never_fouls_needlessly(level):
    player = cpu.create(level, seed=1)
    for match in varied_matches(20, seed=1):
        for game in turns_of(match):
            move = player.choose(seen(game))
            assert move in game.legal_moves()
            if is_foul(game.state, move):
                assert all(is_foul(game.state, other) for other in game.legal_moves())
            game.play(move)


@each_level
def test_its_move_depends_only_on_its_seed_and_what_it_sees(level):
    rng, player = Random(2), cpu.create(level, seed=5)
    for match in (Match(seed=2), *varied_matches(3, seed=2)):
        for game in turns_of(match):
            move = player.choose(seen(game))
            reshuffled = with_hidden_cards_reshuffled(game, game.turn, rng)
            assert cpu.create(level, seed=5).choose(seen(reshuffled)) is move
            game.play(move)


@each_level
@pytest.mark.parametrize(
    ("hand", "table"), [("C2 JK", None), ("S5 S7 JK", None), ("JK JK", "C4 D4"), ("C2", "C4")]
)
def test_it_goes_out_whenever_it_can(level, hand, table):
    game = facing(hand, table)
    game.play(choice_of(level, game))
    assert game.hand(0) == []


@each_level
@pytest.mark.parametrize("meld", ["C7", "C10", "CQ"])
def test_it_goes_out_on_a_choice(level, meld):
    game = facing(f"{meld} S2", seven_pass=True, ten_discard=True, queen_bomber=True)
    play(game, meld)
    assert "out" in play(game, choice_of(level, game))


@each_level
def test_avoiding_a_foul_comes_before_going_out(level):
    assert choice_of(level, facing("C2", "C4", foul_finish=True)) == "pass"
    assert choice_of(level, facing("C5 JK", foul_finish=True)) != "C5 JK"
    assert choice_of(level, facing("C2", foul_finish=True)) == "C2"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hand", "table", "expected"),
    [("C4 S2", None, "S2"), ("C4 S8", None, "S8"), ("DK S2", "C9", "S2"), ("DK S8", "C9", "pass")],
)
def test_it_plans_not_to_be_left_with_only_a_foul(level, hand, table, expected):
    assert choice_of(level, facing(hand, table, foul_finish=True)) == expected


@each_level
def test_a_view_without_a_move_is_refused(level):
    game = start("C4", "D5", "H6", "S7")
    with pytest.raises(ValueError, match="seat 1 has no move to choose: it is seat 0's turn"):
        cpu.create(level).choose(game.view(1))
    play(game, "C4", "D5", "H6")
    with pytest.raises(ValueError, match="the round is over"):
        cpu.create(level).choose(seen(game))


@each_level
def test_choosing_leaves_the_view_unchanged(level):
    view = seen(Round(seed=3))
    before = vars(view.state.copy())
    cpu.create(level).choose(view)
    assert vars(view.state) == before


@pytest.mark.parametrize("level", ["Hard", "", None, ["hard"]])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="choose from easy, normal, hard, master"):
        cpu.create(level)


def test_the_lower_levels_load_neither_the_master_nor_the_extras():
    script = "import sys, daifugo; daifugo.cpu.create('hard'); print(*sys.modules)"
    source = Path(daifugo.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True).split()
    assert "daifugo.cpu._hard" in loaded
    assert not {"daifugo.cpu._master", "daifugo.arena", "daifugo._notebook.table"} & set(loaded)
