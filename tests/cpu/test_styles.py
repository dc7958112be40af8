"""Styles: what each prefers, and what none of them may change."""

from random import Random

import pytest

from daifugo import Round, arena, cpu
from daifugo._engine.legality import is_foul
from daifugo._tactics.finishing import finishing_moves
from daifugo._tactics.unbroken import forced_way_out
from daifugo._tactics.ways_out import WaysOut
from daifugo.cpu._styles import Styled
from tests.cpu.helpers import facing, varied_matches
from tests.cpu.test_every_level import turns_of
from tests.engine.helpers import seen, with_hidden_cards_reshuffled
from tests.support.styles import SIGNATURES, trials

each_level = pytest.mark.parametrize("level", cpu.LEVELS[1:])


def test_the_names_are_frozen_since_saves_hold_them():
    assert cpu.STYLES == ("revolutionary", "hoarder", "striker", "locksmith", "hunter", "builder")
    assert tuple(SIGNATURES) == cpu.STYLES


@each_level
def test_under_any_rules_it_is_legal_clean_and_blind_to_hidden_cards(level):
    rng, differences = Random(1), 0
    for number, match in enumerate(varied_matches(3 if level == "master" else 6, seed=3)):
        for game in turns_of(match):
            style = cpu.STYLES[(number + game.turn) % len(cpu.STYLES)]
            move = cpu.create(level, 5, style=style).choose(seen(game))
            assert move in game.legal_moves()
            if is_foul(game.state, move):
                assert all(is_foul(game.state, other) for other in game.legal_moves())
            if rng.random() < 0.3:
                twin = seen(with_hidden_cards_reshuffled(game, game.turn, rng))
                assert cpu.create(level, 5, style=style).choose(twin) is move
                differences += cpu.create(level, 5).choose(twin) is not move
            game.play(move)
    assert differences


WAYS_OUT = {
    "normal": finishing_moves,
    "hard": forced_way_out,
    "master": lambda view: WaysOut(view).moves,
}


@each_level
def test_no_liking_costs_it_a_way_out_and_without_one_it_plays_as_its_level(level):
    plain, ways_out = cpu.create(level, 0), 0
    indifferent = Styled(plain, lambda turn, move: 0, price=1)
    for seed in range(3):
        game = Round(seed=seed)
        while not game.is_over:
            view = seen(game)
            own = plain.choose(view)
            assert indifferent.choose(view) is own
            if WAYS_OUT[level](view):
                ways_out += 1
                contrary = Styled(plain, lambda turn, move, own=own: move is not own, price=10**9)
                assert contrary.choose(view) is own
            game.play(own)
    assert ways_out >= 9


@pytest.mark.parametrize(
    ("style", "hand", "table", "switches", "plain", "styled"),
    [
        ("revolutionary", "S3 C7 D7 H7 JK SK", None, {}, "S3", "C7 D7 H7 JK"),
        ("revolutionary", "S3 C7 D7 H7 SK", None, {"triple_seven": True}, "S3", "C7 D7 H7"),
        ("revolutionary", "S3 C7 D7 H7 JK SK", None, {"revolution": False}, "S3", "S3"),
        ("hoarder", "S3 C4 D5 H6 C7 S9 D2", "SK", {}, "D2", "pass"),
        ("hoarder", "S3 D2", "SK", {}, "D2", "D2"),
        ("striker", "S3 C4 D5 H6 C7 S9 DJ HQ SA", "C10", {}, "DJ", "SA"),
        ("striker", "S3 DJ SA", "C10", {}, "DJ", "DJ"),
        ("locksmith", "S3 D6 C10", "C5", {}, "D6", "C10"),
        ("locksmith", "S3 D6 H8", "C5", {}, "D6", "H8"),
        ("locksmith", "S3 D6 H8", "C5", {"eight_cut": False}, "D6", "D6"),
        ("hunter", "S3 D6 SA", "C5", {}, "D6", "SA"),
        ("hunter", "S3 D6 SA", "S5", {}, "D6", "D6"),
        ("builder", "S3 D5 D6 D7 SK", None, {}, "S3", "D5 D6 D7"),
    ],
)
def test_what_each_prefers(style, hand, table, switches, plain, styled):
    # C5 comes out of seat 3's hand, which is then the shortest. S5 is an extra card.
    others = ("C3 D4 H5 S6 C9 D10 HJ CK", "D3 H4 C6 D9 H10 SJ CA", "H3 S4 C5 H9 S10 CQ DA DQ")
    others = others if table == "S5" else (*others[:2], "H3 S4 C5 H9 S10 CQ DA")
    view = seen(facing(hand, table, others, **switches))
    moves = [str(cpu.create("normal", style=each).choose(view)) for each in (None, style)]
    assert moves == [plain, styled]


@pytest.mark.parametrize(("level", "deals"), [("normal", 30), ("hard", 5)])
def test_each_shows_its_signature_more_than_the_plain_level(level, deals):
    styles = cpu.STYLES if level == "normal" else ("striker", "locksmith", "hunter")
    by_deal = [list(trials(level, styles, "standard", number)) for number in range(deals)]
    for style, results in zip(styles, zip(*by_deal, strict=True), strict=True):
        plain, styled = (sum(each[at] for each in results) for at in (0, 1))
        assert styled > 1.3 * plain, style


@pytest.mark.parametrize(
    ("level", "style", "words"),
    [
        ("easy", "hunter", "easy plays at random, so it has no style"),
        ("hard", "Hunter", "unknown CPU style 'Hunter'; choose from revolutionary, hoarder"),
        ("hard", "", "unknown CPU style ''"),
        ("hard", [], "unknown CPU style"),
        ("expert", "hunter", "unknown CPU level 'expert'"),
    ],
)
def test_a_bad_style_is_refused(level, style, words):
    with pytest.raises(ValueError, match=words):
        cpu.create(level, style=style)


def test_the_arena_takes_a_level_with_a_style():
    named = arena.run(["normal/striker", "normal"], deals=5, workers=1)
    built = arena.run([cpu.create("normal", style="striker"), "normal"], deals=5, workers=1)
    assert named["normal/striker"].interval == built["Styled"].interval != (1.5, 1.5)
    with pytest.raises(ValueError, match="unknown CPU style 'sly'"):
        arena.run(["normal/sly", "normal"])
