"""手柄: what each asks for, and that the journey's can be done at their tables."""

from dataclasses import replace
from random import Random

import pytest

from daifugo import Match, Rules
from daifugo._page.features.feats import FEATS, Scene
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.table.cast import RIVALS, rival
from daifugo._page.table.seats import Seat, reseated
from tests.engine.helpers import start
from tests.page.feats_reading import feats_in
from tests.page.saves import saved
from tests.support.journey import play

SEEDS = dict.fromkeys(TABLES, 0)
"""With `hard` in the person's seat, as benchmarks/journey.py prints them."""
OTHERS = ("H3 H6 H10 CK DK HK SK D2 H2", "C3 CJ C2 JK")
RULES = ("spade_three", "five_skip", "seven_pass", "queen_bomber", "number_lock", "coup")
ACES, KINGS = "CA DA HA SA", "CK DK HK SK"

# A hand, moves that earn the feat, and moves that nearly do. A "/" is two passes.
IN_A_ROUND = {
    "revolt": (f"{ACES} S4", ACES, "CA DA HA"),
    "counter_revolt": (f"C4 D4 H4 S4 D3 {ACES}", f"D3,H6,pass,pass,{KINGS},pass,C4 D4 H4 S4", ACES),
    "revolt_by_a_trick": ("S4 C9 D9 S9 H9", "C9 D9 S9", "C9 D9 S9 H9"),
    "two_jokers": ("S4 JK JK", "JK JK", "S4 JK"),
    "long_run": ("D3 D4 D5 D6 D7 SA", "D3 D4 D5 D6 D7", "D3 D4 D5 D6"),
    "skip_two": ("D5 S5 S9", "D5 S5", "D5"),
    "lock_out": (
        "S4 D4 H9 HA S9",
        "S4,H6,pass,H9,/,D4,H10,pass,HA,/",
        "S4,H6,pass,H9,/,D4,H10,pass,HA,H2,/",
    ),
    "lock_both_ways": ("S4 HJ HA", "S4,H10,pass,HJ,/", "S4,H10,pass,HA,/"),
    "beat_a_joker": ("S3 S4 S9", "S4,pass,JK,S3", "S3,pass,JK,/"),
    "cut_thrice": ("C8 D8 H8 S4", "C8,D8,H8", "C8,D8 H8"),
    "bomb_four_cards": ("S4 SQ", "SQ,name K", "SQ,name 2"),
    "first_out": ("S4 S9", "S4,/,S9", "S4"),
    "cut_and_go": ("S4 S8", "S8,S4", "S4,/,S8"),
    "trump_and_win": ("S4 S2", "S2,/,S4", "S4,/,S2"),
    "out_on_a_three": ("S3 D3", "S3,/,D3", "D3 S3"),
    "out_on_a_run": ("D3 D4 JK S9", "S9,/,D3 D4 JK=D5", "S9,/,D3,/,D4 JK"),
    "out_on_a_revolt": (f"{ACES} S4", f"S4,/,{ACES}", f"{ACES},/,S4"),
    "give_away_the_last": ("S4 S7 SQ", "SQ,name 5,/,S7,give S4", "S4,/,SQ,name 7"),
    "out_in_one_breath": (
        "D3 S4 D6 S9 SA",
        "D3,/,S4,/,D6,/,S9,/,SA",
        "D3,/,S4,/,D6,/,S9,D2,/,H3,pass,SA",
    ),
    "revolt_and_win": (f"{ACES} S4", f"{ACES},/,S4", ACES),
    "win_in_a_rush": (
        "S4 SA",
        "S4,H6,/,H3,/,H10,pass,SA",
        "S4,H6,/,H3,/,D2 H2,/,H10,pass,SA",
    ),
    "never_pass": ("S4 SA", "S4,H6,pass,SA", "S4,H6,/,H3,pass,SA"),
}
# The rules, the opening ranking in which seat 0 earns the feat by going out first, and a near miss.
FROM_A_TITLE = {
    "keep_the_crown": ({}, [0, 1, 2, 3], [1, 0, 2, 3]),
    "rags_to_riches": ({}, [1, 2, 3, 0], [1, 2, 0, 3]),
    "topple": ({"downfall": True}, [1, 0, 2, 3], [0, 1, 2, 3]),
    "rise_up": ({"uprising": True}, [1, 2, 3, 0], [1, 2, 0, 3]),
}
# The seats, and who is first and last in each round: to earn the feat, and to miss it.
IN_A_MATCH = {
    "win_a_match": ((4, "03"), (4, "03 10")),
    "win_among_six": ((6, "03"), (5, "03")),
    "come_back": ((4, "10 01 01 01"), (4, "13 01 01 01")),
    "five_firsts": ((4, "01 01 01 01 01"), (4, "01 01 01 01 21")),
}


def doers(name, round_, ended=None):
    seats = range(round_.rules.seats)
    return [seat for seat in seats if FEATS[name].is_done(Scene.of(round_, seat, ended))]


def run_away(game, first, last):
    """Play a round so that `first` goes out first, and `last` holds back to the end."""
    while not game.is_over:
        moves = game.legal_moves()
        may_play = game.turn == first or (not game.hand(first) and game.turn != last)
        is_lead = game.view(game.turn).table is None
        game.play(moves[0] if may_play or is_lead else "pass")
    return game


def match_of(seats, story):
    match = Match(Rules(seats=seats, rounds_per_set=len(story.split())), seed=1)
    for first, last in story.split():
        run_away(match.next_round() if match.round.is_over else match.round, int(first), int(last))
    return saved(match)


def test_every_feat_has_its_case_here():
    cases = {*IN_A_ROUND, *FROM_A_TITLE, *IN_A_MATCH, "win_among_friends"}
    assert cases | {f"beat_{name}" for name in RIVALS} == FEATS.keys()


@pytest.mark.parametrize("name", TABLES)
def test_every_feat_of_the_journey_can_be_reached_at_its_table(name):
    table, known = TABLES[name], SEEDS[name]
    # Should the CPUs come to play otherwise, a later seed will do.
    assert any(table.stars(play(table, "hard", seed))[2] for seed in range(known, known + 100))


@pytest.mark.parametrize("name", IN_A_ROUND)
def test_a_feat_asks_for_just_what_it_says_and_goes_to_its_doer_alone(name):
    hand, hit, near_miss = IN_A_ROUND[name]
    others = [each.removesuffix(" JK") if "JK JK" in hand else each for each in OTHERS]
    rules = dict.fromkeys(RULES, True) | ({"five_skip": False} if "run" in name else {})

    def after(moves):
        game = start(hand, *others, seats=3, **rules)
        for move in moves.replace("/", "pass,pass").split(","):
            game.play(move)
        return game

    assert (doers(name, after(hit)), doers(name, after(near_miss))) == ([0], [])


def test_a_foul_is_no_way_of_going_out():
    game = start("S8 S2", *OTHERS, seats=3, foul_finish=True)
    game.play("S8")
    game.play("S2")
    assert not any(doers(name, game) for name in FEATS)


@pytest.mark.parametrize("name", FROM_A_TITLE)
def test_a_feat_that_depends_on_a_title(name):
    rules, hit, near_miss = FROM_A_TITLE[name]

    def after(ranking):
        return run_away(Match(Rules(**rules), seed=1, ranking=ranking).round, 0, 3)

    assert (doers(name, after(hit)), doers(name, after(near_miss))) == ([0], [])


@pytest.mark.parametrize("name", IN_A_MATCH)
def test_a_feat_of_a_whole_match(name):
    hit, near_miss = (match_of(*case) for case in IN_A_MATCH[name])
    assert doers(name, hit.match.round, hit) == [0]
    assert doers(name, hit.match.round) == []
    assert 0 not in doers(name, near_miss.match.round, near_miss)


def test_a_feat_that_depends_on_who_sits_there():
    won, lost = match_of(4, "03"), match_of(4, "30")

    def earned(save, seat):
        save = replace(save, seats=reseated(save.seats, 1, seat))
        scene = Scene(0, [], ended=save)
        return {name for name in FEATS if FEATS[name].is_done(scene)} - {"win_a_match"}

    assert (earned(won, Seat("guest")), earned(lost, Seat("guest"))) == (
        {"win_among_friends"},
        set(),
    )
    for name in ("mouse", "tanuki", "panda", "monkey", "fox", "owl", "tiger", "rabbit", "calico"):
        seats = (Seat("person"), *[rival("owl" if name != "owl" else "fox", "easy")] * 3)
        won, lost = replace(won, seats=seats), replace(lost, seats=seats)
        assert earned(won, rival(name, "master")) == {f"beat_{name}"}
        assert earned(won, rival(name, "hard")) == earned(lost, rival(name, "master")) == set()


def test_random_play_earns_just_what_a_second_reading_finds():
    switches = (*RULES, "ten_discard", "run_revolution", "downfall", "uprising", "foul_finish")
    found = set()
    for seed in range(80):
        rng = Random(seed)
        chosen = {name: rng.random() < 0.5 for name in (*switches, "jack_back", "lasting_pass")}
        match = Match(Rules(seats=3 + seed % 4, rounds_per_set=2, **chosen), seed=seed)
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            moves = game.legal_moves()
            game.play(rng.choices(moves, [0.3 + move.size**3 for move in moves])[0])
        for round_ in match.rounds:
            for seat in range(match.rules.seats):
                scene = Scene.of(round_, seat)
                done = {name for name in FEATS if FEATS[name].is_done(scene)}
                assert done == feats_in(round_, seat), (seed, seat)
                found |= done
                # Nothing is earned in mid-round that the whole round would not bear out.
                so_far = replace(scene, events=scene.events[: rng.randrange(len(scene.events))])
                assert not any(FEATS[name].is_done(so_far) for name in FEATS.keys() - done)
    assert len(found) >= 22
