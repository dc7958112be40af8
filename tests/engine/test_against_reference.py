"""The engine beside the brute-force reference, move for move, under very many rule sets."""

import json
from itertools import combinations, product
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daifugo import IllegalMove, Match, Move, Round, Rules
from daifugo._engine.legality import is_foul, objection
from daifugo._rules import SWITCHES
from daifugo._values.events import EventKind
from tests.engine.helpers import (
    BASE_SWITCHES,
    EVERYTHING,
    dense_round,
    each_preset,
    random_rules,
    snapshot,
)
from tests.engine.invariants import play_checked, reference_for
from tests.reference import DECK, JOKER, all_melds

SEATS = (3, 4, 5, 6)
BETWEEN_ROUNDS = {"exchange", "upheaval", "uprising"}


def keen(rng):
    """A picker that favours large melds, since those are the rare ones."""
    return lambda moves: rng.choices(moves, [1 + len(move.cards) ** 2 for move in moves])[0]


def check_match(rules, seed, rng, ranking=()):
    match = Match(rules, seed, ranking=ranking)
    totals, deals = [0] * rules.seats, json.loads(match.to_json())["deals"]
    for number in range(1, rules.total_rounds + 1):
        game = match.next_round() if number > 1 else match.round
        assert list(game.view(0).ranking) == list(ranking)
        play_checked(game, keen(rng), [hand.split() for hand in deals[number - 1]])
        ranking = game.standings if number % rules.rounds_per_set else ()
        for place, seat in enumerate(game.standings):
            wins_set = place == 0 and number % rules.rounds_per_set == 0
            totals[seat] += rules.points[place] + rules.bonus * wins_set
        assert match.scores == totals
    assert match.is_over
    last = match.round.standings
    assert match.standings == sorted(last, key=lambda seat: (-totals[seat], last.index(seat)))
    return match


def test_all_512_base_rule_sets():
    rng = Random(1)
    rule_sets = list(product([False, True], repeat=len(BASE_SWITCHES)))
    assert len(rule_sets) == 512
    for seed, values in enumerate(rule_sets):
        rules = Rules(**dict(zip(BASE_SWITCHES, values, strict=True)))
        hands = [Round(rules=rules, seed=seed).hand(seat) for seat in range(4)]
        play_checked(Round.from_hands(hands, rules=rules, champion=seed % 4), keen(rng))


def test_every_pair_of_switches():
    rng = Random(2)
    assert len(SWITCHES) >= 45
    for seed, pair in enumerate(combinations(SWITCHES, 2)):
        needed = {need: True for name in pair for need in SWITCHES[name].needs if need in SWITCHES}
        base = Rules(**needed, seats=SEATS[seed % len(SEATS)], rounds_per_set=2)
        flipped = base.replace(**{name: not getattr(Rules(), name) for name in pair})
        both_on = base.replace(**dict.fromkeys(pair, True))
        if any(SWITCHES[name].group == "rounds" or name == "diamond_start" for name in pair):
            check_match(both_on, seed, rng)
        for rules in {flipped: 1, both_on: 1}:
            play_checked(dense_round(rules, rng), keen(rng))


@pytest.mark.parametrize("seats", SEATS)
def test_random_rule_sets_with_joker_counts_and_formats(seats):
    rng, kinds = Random(seats), set()
    for seed in range(60):
        match = check_match(random_rules(rng, seats), seed, rng)
        kinds.update(event.kind for game in match.rounds for event in game.events)
        assert Match.from_json(match.to_json()).scores == match.scores
    assert "uprising" in kinds
    assert "upheaval" in kinds or seats < 6


def test_an_opening_ranking_makes_the_first_round_a_later_one():
    rng, kinds = Random(6), set()
    for seed in range(60):
        rules = random_rules(rng, SEATS[seed % 4]).replace(rounds_per_set=rng.randint(1, 2))
        match = check_match(rules, seed, rng, rng.sample(range(rules.seats), rules.seats))
        if rules.rounds_per_set == 1:
            kinds.update(event.kind for event in match.rounds[0].events)
    assert kinds >= {"exchange", "downfall", "uprising"}


def test_hands_full_of_rare_melds():
    rng, events = Random(4), set()
    for _ in range(1200):
        game = dense_round(random_rules(rng, rng.choice(SEATS)), rng)
        play_checked(game, keen(rng))
        events.update(game.events)
    # The comparison proves little unless the rare things do happen.
    assert {event.kind for event in events} == set(get_args(EventKind)) - BETWEEN_ROUNDS
    clears = {name for name, row in SWITCHES.items() if row.does and row.does[0] == "clear"}
    assert {event.rule for event in events} >= {*clears, "spade_three", "four_stop", "partial_lock"}


@each_preset
def test_whole_matches_under_each_preset(rules):
    check_match(rules, 5, Random(5))


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    switches=st.fixed_dictionaries(dict.fromkeys(SWITCHES, st.booleans())),
    cards=st.permutations([*DECK, JOKER, JOKER]),
    sizes=st.lists(st.integers(1, 13), min_size=4, max_size=4),
    leader=st.integers(0, 3),
    champion=st.none() | st.integers(0, 3),
    rng=st.randoms(use_true_random=True),
)
def test_any_four_hands(switches, cards, sizes, leader, champion, rng):
    hands = [cards[13 * seat :][:size] for seat, size in enumerate(sizes)]
    game = Round.from_hands(hands, rules=Rules(**switches), leader=leader, champion=champion)
    play_checked(game, rng.choice)


@pytest.mark.parametrize("seed", range(4))
def test_objection_and_play_accept_exactly_what_the_reference_allows(seed):
    rng = Random(seed)
    for rules in (Rules(), EVERYTHING, *(random_rules(rng, SEATS[seed]) for _ in range(10))):
        game = dense_round(rules, rng)
        reference = reference_for(game)
        while not game.is_over:
            if not reference.choices:
                for meld in all_melds(reference.hands[game.turn]):
                    assert_same_verdict(game, reference, meld)
            move = keen(rng)(game.legal_moves())
            game.play(move)
            reference.play(str(move))


def assert_same_verdict(game, reference, meld):
    move = Move.parse(meld.text)
    assert str(move) == meld.text
    assert (objection(game.state, move) is None) == reference.allows(meld), (game, move)
    if reference.allows(meld):
        assert is_foul(game.state, move) == reference.is_foul(meld)
        assert game.copy().play(meld.text)[0].move is move
    else:
        before = snapshot(game)
        with pytest.raises(IllegalMove):
            game.play(move)
        assert snapshot(game) == before
