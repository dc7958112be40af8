"""A sample is a round that its seat cannot tell from the true one."""

import pickle
from collections import Counter
from random import Random

import pytest

from daifugo import Card, Match, Round, Rules, View, cpu
from daifugo._engine.dealing import deal
from tests.engine.helpers import (
    at_each_turn,
    at_each_turn_of_match,
    dense_round,
    play,
    random_rules,
    start,
    text,
    with_hidden_cards_reshuffled,
)


def holders(view, card, samples=300):
    """How often each seat holds `card`."""
    worlds = [view.sample(seed) for seed in range(samples)]
    return Counter(
        seat
        for world in worlds
        for seat in range(view.rules.seats)
        if Card(card) in world.hand(seat)
    )


def later_round(rules, seed=1):
    return Round.from_deal(rules, deal(rules, seed), range(rules.seats))


def moments(seats):
    """Views of every kind: from matches, with their exchanges, and from rounds rich in choices."""
    rng = Random(seats)
    for _ in range(5):
        rules = random_rules(rng, seats).replace(rounds_per_set=2, sets=1)
        for game in at_each_turn_of_match(Match(rules, rng.randrange(1000)), rng):
            yield game, rng.choice([game.turn, rng.randrange(seats)])
        for game in at_each_turn(dense_round(rules, rng), rng):
            yield game, rng.choice([game.turn, rng.randrange(seats)])


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_sample_looks_the_same_to_its_seat_and_plays_to_the_end(seats):
    rng = Random(0)
    for number, (game, seat) in enumerate(moments(seats)):
        view = game.view(seat)
        world = view.sample(number)
        again = world.view(seat)
        assert (again, again.history) == (view, view.history)
        assert again.legal_moves() == view.legal_moves()
        hidden = Counter(card for s in range(seats) if s != seat for card in world.hand(s))
        assert hidden <= Counter(view.unseen)
        if number % 25 == 0 or view.choices:
            world.view((seat + 1) % seats).sample(0)
            list(at_each_turn(world, rng))
            assert sorted(world.standings) == list(range(seats))


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_card_that_the_seat_gave_stays_with_a_taker_who_has_given_nothing_since(seats):
    checked = 0
    for number, (game, seat) in enumerate(moments(seats)):
        view, given = game.view(seat), {}
        for event in view.history:
            if event.kind in ("give", "exchange"):
                given = {card: to for card, to in given.items() if to != event.seat}
                if event.seat == seat:
                    given |= {card: event.to for card in event.cards if card != Card("JK")}
        world = view.sample(number)
        for card in given.keys() & set(view.unseen):
            assert card in world.hand(given[card])
            checked += 1
    assert checked > 20


def test_a_sample_comes_from_the_view_and_the_seed_alone():
    game, rng = Round(seed=3), Random(1)
    view, twin = game.view(0), with_hidden_cards_reshuffled(game, 0, rng).view(0)
    assert repr(view.sample(5)) == repr(twin.sample(5)) == repr(view.sample(5))
    assert len({repr(view.sample(seed)) for seed in range(-10, 10)}) == 20
    assert repr(pickle.loads(pickle.dumps(view)).sample(5)) == repr(view.sample(5))


def test_playing_on_a_sample_leaves_the_view_as_it_was():
    view = Round(seed=3).view(0)
    before = view.to_text(), view.history, repr(view.sample(1))
    list(at_each_turn(view.sample(1), Random(1)))
    assert (view.to_text(), view.history, repr(view.sample(1))) == before


def test_an_unknown_card_is_in_each_hand_by_its_size():
    view = start("C3", "D4", "H5 H6", "S7 S9 SK").view(0)
    found = holders(view, "D4", samples=1200)
    assert [round(found[seat] / 200) for seat in range(4)] == [0, 1, 2, 3]


def test_a_gift_may_have_been_passed_on_unseen():
    game = start("C7 C3 C4", "D7 D4 D5", "H5 H6 H9", "S9 SK SA", seven_pass=True)
    play(game, "C7", "give C3")
    assert holders(game.view(0), "C3") == {1: 300}
    play(game, "pass", "pass", "pass", "C4", "D7", "give D4")
    found = holders(game.view(0), "C3")
    assert (found.keys(), round(found[2] / 100)) == ({1, 2}, 1)  # One of three cards went on.


def test_a_bombed_rank_is_only_among_the_blind_cards():
    rules = Rules(queen_bomber=True, blind_cards=True)
    checked = 0
    for seed in range(12):
        for game in at_each_turn(Round(rules=rules, seed=seed), Random(seed)):
            view = game.view(0)
            named = {event.move.rank for event in view.history if event.kind == "name"}
            if any(card.rank in named for card in view.unseen):
                world = view.sample(checked)
                assert not named & {card.rank for seat in range(4) for card in world.hand(seat)}
                checked += 1
    assert checked


def test_blind_cards_are_never_jokers():
    view = Round(rules=Rules(blind_cards=True), seed=1).view(0)
    for seed in range(100):
        world = view.sample(seed)
        assert sum(world.hand(seat).count(Card("JK")) for seat in range(4)) == 2


def test_the_first_leader_has_the_three_of_diamonds():
    game = Round(seed=1)
    assert holders(game.view((game.turn + 1) % 4), "D3", 50) == {game.turn: 50}


def test_the_exchange_shows_what_the_other_seat_cannot_hold():
    game = later_round(Rules())
    tribute, change = (
        next(event.cards for event in game.events if event.seat == seat) for seat in (3, 0)
    )
    for seed in range(100):
        poor, rich = game.view(0).sample(seed).hand(3), game.view(3).sample(seed).hand(0)
        assert max(poor) <= min(tribute)
        assert min(rich) >= max(change)


def test_a_sample_goes_on_from_the_middle_of_a_chosen_exchange():
    game = later_round(Rules(chosen_exchange=True))
    game.play(game.legal_moves()[0])
    assert game.view(0).sample(1).legal_moves() == game.legal_moves()
    world = game.view(3).sample(1)
    while world.view(0).choices:
        world.play(world.legal_moves()[0])
    assert [len(world.hand(seat)) for seat in range(4)] == list(game.view(0).counts)


def test_cards_that_a_position_leaves_unnamed_may_be_in_no_hand():
    view = View.from_position(hand="C4 H9", counts=(2, 3, 1, 2))
    worlds = [view.sample(seed) for seed in range(200)]
    assert {world.view(0) for world in worlds} == {view}
    assert {card for world in worlds for card in world.hand(1)} == set(view.unseen)
    assert text(worlds[0].hand(0)) == "C4 H9"


@pytest.mark.parametrize("level", cpu.LEVELS)
def test_every_level_plays_every_seat_of_a_sample(level):
    player = cpu.create(level, seed=1)
    world = later_round(Rules.preset("party")).view(1).sample(1)
    for _ in range(12):
        world.play(player.choose(world.view(world.turn)))
    assert len(world.moves) == 12
