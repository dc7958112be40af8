"""The master CPU as a player."""

import subprocess
import sys

import pytest

from daifugo import Match, Round, Rules, View, arena, cpu, review
from daifugo._engine.dealing import generator, pick
from daifugo._engine.legality import is_foul
from daifugo._rules import PRESETS, SWITCHES
from daifugo.cpu._master.appraisal import appraise
from daifugo.cpu._master.chances import SURE
from daifugo.cpu._master.features import describe_position, describe_scene
from daifugo.cpu._master.layout import FEATURES, Layout, put
from daifugo.cpu._master.network import shipped_network
from daifugo.cpu._master.perception import Perception

MASTER = cpu.create("master", seed=1)


def random_rules(seed):
    rng = generator("rules", seed)
    switches = {name: rng.random() < 0.5 for name in SWITCHES}
    return Rules(**switches, jokers=pick(range(3), rng), seats=3 + seed % 4, rounds_per_set=2)


def positions(rules, seed, player=MASTER):
    """Each position of a match. The caller must leave the move to this generator."""
    match = Match(rules, seed)
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        yield game
        game.play(player.choose(game.view(game.turn)))


def choice(*hands, plays=(), **rules):
    game = Round.from_hands(hands, rules=Rules(**rules))
    for move in plays:
        game.play(move)
    return str(MASTER.choose(game.view(game.turn)))


@pytest.mark.parametrize("rules", [*PRESETS.values(), *map(random_rules, range(8))])
def test_it_plays_any_rules_legally_and_fouls_only_when_it_must(rules):
    for game in positions(rules.replace(rounds_per_set=2, sets=1), seed=3):
        move, legal = MASTER.choose(game.view(game.turn)), game.legal_moves()
        assert move in legal
        assert not is_foul(game.state, move) or legal == [move]


@pytest.mark.parametrize("seed", range(8))
def test_every_feature_has_a_row_under_any_rules(seed):
    for game in positions(random_rules(seed), seed, cpu.create("easy", seed)):
        view, rows = game.view(game.turn), []
        if view.hand:
            perception = Perception(view)
            describe_scene(rows, perception.scene)
            describe_position(rows, perception.scene, perception.position())
            assert min(rows) >= 0
            assert max(rows) < FEATURES


def test_a_block_has_a_row_for_each_index_and_caps_the_rest():
    layout, rows = Layout(10), []
    block = layout.block(size=2, rank=3)
    for size in range(3):
        for rank in range(4):
            put(rows, block, size, rank)
    assert rows == [10, 11, 12, 12, 13, 14, 15, 15, 13, 14, 15, 15]
    assert layout.rows == 16


@pytest.mark.parametrize("seed", range(4))
def test_it_needs_no_history_and_no_count_of_the_unseen_cards(seed):
    for game in positions(random_rules(seed).replace(rounds_per_set=1), seed, cpu.create("normal")):
        state = game.state.copy()
        state.played = 0
        assert MASTER.choose(View(state, game.turn, ())) in game.legal_moves()


@pytest.mark.parametrize("seed", range(4))
def test_it_gives_a_chance_for_each_place_that_is_free(seed):
    for game in positions(random_rules(seed), seed, cpu.create("easy", seed)):
        view, state = game.view(game.turn), game.state
        chances = [0, *appraise(view, shipped_network())[0].chances, SURE]
        assert len(chances) == view.rules.seats + 1
        assert chances == sorted(chances)
        assert chances[len(state.finished)] == 0
        assert chances[-1 - len(state.sunk)] == SURE


def test_its_move_depends_only_on_its_seed_and_the_view():
    rules = Rules(blind_cards=True, rounds_per_set=2)
    played = [(game.view(game.turn), game.copy()) for game in positions(rules, seed=5)]
    moves = [MASTER.choose(view) for view, _ in played]
    fresh = cpu.create("master", seed=1)
    assert [fresh.choose(view) for view, _ in reversed(played)] == moves[::-1]


def test_hidden_cards_change_nothing():
    for seed in range(20):
        hands = [Round(seed=seed).hand(seat) for seat in range(4)]
        first, second = hands[1][:5], hands[2][:5]
        swapped = [hands[0], second + hands[1][5:], first + hands[2][5:], hands[3]]
        assert choice(*hands) == choice(*swapped)


def test_it_goes_out_when_it_can():
    assert choice("S4 S5 JK", "D9 DK", "C7 CK", "H2 S8") in ("S4 S5 JK=S6", "JK=S3 S4 S5")


def test_it_takes_a_sure_way_out():
    assert choice("C3 H8 S2 D2", "D9 DK", "C7 CK", "HA S9") in ("H8", "D2 S2", "D2", "S2")


def test_it_spends_its_two_before_it_would_be_a_foul():
    assert choice("C4 S2", "D9 JK", "C7 CK", "HA S9", foul_finish=True) == "S2"


@pytest.mark.parametrize(
    ("rule", "meld", "verb"), [("seven_pass", "C7", "give"), ("ten_discard", "C10", "discard")]
)
def test_it_is_rid_of_its_weak_loose_card(rule, meld, verb):
    hands = (f"{meld} D3 S9 H9 SA S2", "D5 D6 DJ DK H2", "C4 C5 C9 CQ CK", "H4 H6 HJ HA JK")
    assert choice(*hands, plays=[meld], **{rule: True}) == f"{verb} D3"


def test_a_foul_stays_one_whatever_is_named():
    rules = Rules(foul_finish=True, queen_bomber=True)
    game = Round.from_hands(["CQ JK", "D9", "C7", "HA"], rules=rules)
    game.play("CQ JK")
    assert {points for _, points in review.judge(game.view(0))} == {0}


def test_it_passes_rather_than_foul():
    hands = ("C4 C5", "S2", "C7 CK", "HA S9")
    assert choice(*hands, plays=["C4"], foul_finish=True) == "pass"


def test_it_gives_away_its_last_card():
    hands = ("C7 D3", "S2 S4", "C9 CK", "HA S9")
    assert choice(*hands, plays=["C7"], seven_pass=True) == "give D3"


def test_a_hand_with_hundreds_of_runs_is_ranked_whole():
    hands = ["S3 S4 S5 S6 S7 S9 S10 SJ SQ D4 C9 JK JK", "D9 DK", "C7 CK", "H2 H8"]
    view = Round.from_hands(hands).view(0)
    scores = {str(each.move): each.score for each in appraise(view, shipped_network())}
    assert len(scores) == len(view.legal_moves()) > 200
    assert scores["S3 S4 S5"] > scores["S3 JK=S4 S5"]


def test_it_refuses_a_view_with_no_move():
    game = Round(seed=1)
    with pytest.raises(ValueError, match="no move to choose"):
        MASTER.choose(game.view((game.turn + 1) % 4))


@pytest.mark.parametrize(("rival", "least"), [("normal", 2.15), ("hard", 1.5)])
def test_it_beats_the_other_levels(rival, least):
    result = arena.run(["master", rival], deals=40, workers=1)
    assert result["master"].interval[0] > least


def test_the_other_levels_do_not_load_it():
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from daifugo import cpu; cpu.create('hard');"
        "assert not [name for name in sys.modules if '_master' in name];"
        "from daifugo import Round, review; review.deal_value(Round(seed=1));"
        "assert 'numpy' not in sys.modules"
    )
    source = next(iter(cpu.__path__)) + "/../.."
    subprocess.run([sys.executable, "-c", script, source], check=True)
