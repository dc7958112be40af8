"""Dealing, the exchange, and the score."""

import copy
import pickle
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from daifugo import Card, IllegalMove, Match, Round, Rules
from daifugo._rules import SWITCHES
from daifugo._values.cards import unpack
from tests.engine.helpers import at_each_turn, legal, play_out, refusal, snapshot, text


def hands(game):
    return [game.hand(seat) for seat in range(4)]


def finish(game, seed=0):
    for _ in at_each_turn(game, Random(seed)):
        pass
    return game.standings


def second_round(rules):
    """Round 2, the places of round 1, and the hands as dealt."""
    match = Match(rules, seed=3)
    ranking = finish(match.round)
    return match.next_round(), ranking, [unpack(hand) for hand in match._deals[1]]


def switched_on(rules):
    return {name for name in SWITCHES if getattr(rules, name)}


def test_the_presets():
    defaults = {"eight_cut", "revolution", "suit_lock", "runs"}
    defaults |= {"foul_on_joker", "foul_on_top", "foul_on_eight", "foul_on_spade_three"}
    federation, party = Rules.preset("federation"), Rules.preset("party")
    assert Rules.preset("standard") == Rules()
    assert switched_on(Rules()) == defaults
    classic = ("jack_back", "spade_three", "downfall", "foul_finish", "chosen_exchange")
    assert Rules.preset("classic") == Rules(**dict.fromkeys(classic, True))
    assert switched_on(federation) - defaults == {
        *("spade_three", "downfall", "foul_finish", "lasting_pass", "chosen_exchange"),
        *("plain_eight_runs", "big_sets", "top_clears", "blind_cards"),
    }
    assert (federation.sets, federation.rounds_per_set) == (3, 4)
    assert (federation.points, federation.bonus) == ((6, 4, 2, 0), 2)
    assert switched_on(party) - defaults == {
        *("jack_back", "five_skip", "nine_reverse", "spade_three", "downfall", "foul_finish"),
        *("seven_pass", "ten_discard", "queen_bomber", "run_revolution"),
    }


def test_rules_are_frozen_keyword_only_and_read_back_from_their_repr():
    rules = Rules.preset("federation")
    assert eval(repr(rules)) == rules
    with pytest.raises(FrozenInstanceError):
        rules.runs = False
    with pytest.raises(TypeError):
        Rules(True)


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_the_whole_deck_is_dealt(jokers):
    dealt = hands(Round(rules=Rules(jokers=jokers), seed=1))
    cards = [card for hand in dealt for card in hand]
    assert sorted(map(len, dealt)) == [13] * (4 - jokers) + [14] * jokers
    assert (len(set(cards) - {Card("JK")}), cards.count(Card("JK"))) == (52, jokers)


def test_the_deal_starts_at_a_random_seat_and_the_diamond_three_leads():
    games = [Round(seed=seed) for seed in range(40)]
    assert len({tuple(map(len, hands(game))) for game in games}) == 4
    assert all(Card("D3") in game.hand(game.turn) for game in games)
    assert all(len(game.legal_moves()) >= 13 for game in games)


def test_the_shuffle_favours_no_seat():
    holders = [Round(seed=seed).turn for seed in range(2000)]
    assert all(420 < holders.count(seat) < 580 for seat in range(4))


def test_one_seed_gives_one_deal_and_no_seed_a_new_one():
    assert hands(Round(seed=7)) == hands(Match(seed=7).round) != hands(Round(seed=8))
    assert hands(Round()) != hands(Round())


def test_blind_cards_are_never_jokers_and_stay_unseen():
    blind_leads = 0
    for seed in range(120):
        game = Round(rules=Rules(blind_cards=True), seed=seed)
        cards = sorted(card for hand in hands(game) for card in hand)
        assert [len(hand) for hand in hands(game)] == [13] * 4
        assert text(cards[-2:]) == "JK JK"
        assert (len(game.view(0).unseen), game.view(0).played) == (41, ())
        blind_leads += Card("D3") not in cards
        assert (Card("D3") if Card("D3") in cards else cards[0]) in game.hand(game.turn)
    assert blind_leads


def test_the_exchange_swaps_the_strongest_for_the_weakest_as_dealt():
    game, (first, second, third, last), dealt = second_round(Rules())
    assert game.hand(first) == sorted(dealt[first][2:] + dealt[last][-2:])
    assert game.hand(last) == sorted(dealt[last][:-2] + dealt[first][:2])
    assert game.hand(second) == sorted(dealt[second][1:] + dealt[third][-1:])
    assert game.hand(third) == sorted(dealt[third][:-1] + dealt[second][:1])
    assert (game.turn, game.view(0).champion) == (last, first)


def test_only_the_two_seats_concerned_see_an_exchange():
    game, _, _ = second_round(Rules())
    for seat in range(4):
        history = game.view(seat).history
        assert [bool(e.cards) for e in history] == [seat in (e.seat, e.to) for e in history]
        assert len(history) == 4


def test_a_chosen_exchange_moves_all_cards_together_at_its_end():
    game, (first, second, third, last), dealt = second_round(Rules(chosen_exchange=True))
    gifts = [dealt[first][5], dealt[first][0], dealt[second][3]]
    assert (game.turn, legal(game)) == (first, [f"give {c}" for c in dict.fromkeys(dealt[first])])
    assert refusal(game, "pass") == refusal(game, str(gifts[0])) == "choice_expected"
    game.play(f"give {gifts[0]}")
    assert refusal(game, f"give {gifts[0]}") == "not_in_hand"
    game.play(f"give {gifts[1]}")
    assert (game.turn, hands(game)) == (second, dealt)
    game.play(f"give {gifts[2]}")
    assert game.hand(last) == sorted(dealt[last][:-2] + gifts[:2])
    assert game.hand(third) == sorted([*dealt[third][:-1], gifts[2]])
    assert game.turn == last


def test_each_set_starts_afresh():
    match = play_out(Match(Rules(rounds_per_set=2, sets=2, downfall=True), seed=2))
    openings = [game.rewound() for game in match.rounds]
    assert [len(game.events) for game in openings] == [0, 4, 0, 4]
    assert openings[2].view(0).champion is None
    assert Card("D3") in openings[2].hand(openings[2].turn)


def test_revolution_and_direction_reset_with_every_round():
    rules = Rules(nine_reverse=True, run_revolution=True)
    matches = [play_out(Match(rules, seed), seed) for seed in range(30)]
    ended = [game.view(0) for match in matches for game in match.rounds[:-1]]
    begun = [game.rewound().view(0) for match in matches for game in match.rounds]
    assert {(True, -1)} <= {(view.revolution, view.direction) for view in ended}
    assert {(view.revolution, view.direction) for view in begun} == {(False, 1)}


def test_points_come_as_each_round_ends():
    match = Match(seed=1)
    assert match.scores == [0, 0, 0, 0]
    standings = finish(match.round)
    assert [match.scores[seat] for seat in standings] == [3, 2, 1, 0]
    play_out(match)
    assert (len(match.rounds), sum(match.scores)) == (5, 30)
    with pytest.raises(IllegalMove, match="match is over"):
        match.next_round()


def test_a_tie_goes_to_the_better_place_in_the_last_round():
    match = play_out(Match(Rules(points=(1, 1, 1, 1)), seed=4))
    assert match.standings == match.round.standings != [0, 1, 2, 3]


def test_the_bonus_goes_to_the_winner_of_each_sets_last_round():
    rules = Rules(rounds_per_set=2, sets=2, points=(0, 0, 0, 0), bonus=5)
    match = play_out(Match(rules, seed=1))
    winners = [game.standings[0] for game in match.rounds[1::2]]
    assert match.scores == [5 * winners.count(seat) for seat in range(4)]


@pytest.mark.parametrize(
    "duplicate", [Round.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_plays_on_without_touching_its_original(duplicate):
    match = Match(Rules.preset("party"), seed=1)
    before, record = snapshot(match.round), match.to_json()
    twin = duplicate(match.round)
    standings = finish(twin)
    assert (snapshot(match.round), match.to_json()) == (before, record)
    assert finish(match.round) == standings


def test_rewinding_gives_each_earlier_position():
    game, _, _ = second_round(Rules.preset("federation"))
    positions = [snapshot(game) for _ in at_each_turn(game, Random(0))]
    assert [snapshot(game.rewound(count)) for count in range(len(positions))] == positions
