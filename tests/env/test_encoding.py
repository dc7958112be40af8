"""Moves and views as numbers."""

from pathlib import Path
from random import Random

import numpy as np
import pytest

from daifugo import AmbiguousMove, Card, Event, IllegalMove, Match, Round, Rules, UnreadableMove
from daifugo._values.cards import CARDS
from daifugo.env import MOVES, action_features, feature_layout, layout, observe, to_action, to_move
from tests.engine.helpers import (
    EVERYTHING,
    at_each_turn,
    at_each_turn_of_match,
    dense_round,
    play,
    play_out,
    start,
    text,
    with_hidden_cards_reshuffled,
)


def parts_of(view):
    values = observe(view)["observation"]
    return {name: values[where].tolist() for name, where in layout(view.rules).items()}


def cards_in(part):
    return [text(np.repeat(CARDS, row)) for row in np.reshape(part, (-1, len(CARDS)))]


def test_moves_and_numbers_convert_one_to_one():
    actions = range(len(MOVES))
    assert [to_action(to_move(action)) for action in actions] == list(actions)
    assert [to_action(str(move)) for move in MOVES[::17]] == list(actions[::17])
    assert to_move(np.int32(0)) is to_move(np.array(0)) is MOVES[0]


def test_a_text_must_be_one_move():
    with pytest.raises(AmbiguousMove):
        to_action("S5 S6 JK")
    with pytest.raises(IllegalMove, match="no meld"):
        to_action("S3 S9")
    for bad in ("what", 7):
        with pytest.raises(UnreadableMove):
            to_action(bad)


def test_a_card_that_is_handed_over_again_counts_once_and_jokers_twice():
    gifts = [Event("give", 0, cards=(Card(card),), to=1) for card in ("S3", "JK") * 3]
    view = Round.from_state(Round(seed=1).state, gifts).view(0)
    assert cards_in(parts_of(view)["given"]) == ["S3 JK JK", "", ""]


def test_every_legal_move_has_a_number():
    rng = Random(0)
    for _ in range(30):
        for game in at_each_turn(dense_round(EVERYTHING, rng), rng):
            assert [to_move(to_action(move)) for move in game.legal_moves()] == game.legal_moves()


@pytest.mark.parametrize(
    ("move", "cards", "kind", "size", "rank"),
    [
        ("H5 S5 JK", "H5 S5 JK", 0, 3, [3]),
        ("JK JK", "JK JK", 0, 2, [14]),
        ("JK=S4 S5 S6", "S5 S6 JK", 1, 3, [2]),
        ("JK C3 C4", "C3 C4 JK", 1, 3, [0]),
        ("give D2", "D2", 2, 1, [13]),
        ("discard JK", "JK", 3, 1, [14]),
        ("name K", "", 4, 0, [11]),
        ("pass", "", 5, 0, []),
    ],
)
def test_an_actions_features_are_its_cards_kind_size_and_rank(move, cards, kind, size, rank):
    row = action_features()[to_action(move)]
    parts = {name: row[where] for name, where in feature_layout().items()}
    assert (cards_in(parts["cards"]), list(parts["size"])) == ([cards], [size])
    assert [list(np.flatnonzero(parts[name])) for name in ("kind", "rank")] == [[kind], rank]


def test_features_tell_all_actions_apart_and_cannot_be_spoiled():
    features = action_features()
    assert len({row.tobytes() for row in features}) == len(features) == len(MOVES)
    with pytest.raises(ValueError, match="read-only"):
        features[0, 0] = 1


def test_an_observation_ignores_hidden_cards():
    rng = Random(1)
    match = Match(EVERYTHING.replace(seats=5, rounds_per_set=2, no_exchange=False), seed=1)
    for game in at_each_turn_of_match(match, rng):
        seat = rng.randrange(5)
        twin = with_hidden_cards_reshuffled(game, seat, rng)
        np.testing.assert_equal(observe(twin.view(seat)), observe(game.view(seat)))


def test_the_parts_tell_the_position_from_the_viewers_seat():
    hands = "S4 S5 S6 C3", "S7 S9 JK JK D4", "H5 H6", "C9"
    game = start(*hands, seven_pass=True, nine_reverse=True, eight_cut=False)
    play(game, "S4 S5 S6", "S7 JK=S8 S9")
    parts = parts_of(game.view(1))
    assert (parts["choices"], parts["receiver"]) == ([1, 0, 0], [0, 0, 0, 1])
    assert cards_in(parts["hand"] + parts["table"]) == ["D4 JK", "S7 S9 JK"]
    assert (parts["table_kind"], parts["table_size"]) == ([0, 1], [3])
    assert parts["table_rank"].index(1) == 5
    assert (parts["locked_suits"], parts["anticlockwise"]) == ([0, 0, 0, 1], [1])

    play(game, "give D4", "pass")
    giver, taker, other = (parts_of(game.view(seat)) for seat in (1, 0, 2))
    assert cards_in(giver["given"]) == ["", "", "D4"]
    assert cards_in(taker["received"]) == ["D4", "", ""]
    assert not any(other["given"] + other["received"])
    assert cards_in(other["played_by"]) == ["", "", "S4 S5 S6", "S7 S9 JK"]
    assert (other["counts"], other["passed"]) == ([2, 1, 2, 1], [0, 0, 1, 0])
    assert (other["turn"], other["table_seat"]) == ([0, 1, 0, 0], [0, 0, 0, 1])
    assert not observe(game.view(2))["action_mask"].any()


def test_the_parts_tell_of_places_and_of_the_exchange():
    ended = play_out(Match(Rules(rounds_per_set=1), seed=1)).round
    match = Match(Rules(chosen_exchange=True), seed=1)
    for move in ended.moves:
        match.play(move)
    game, rich = match.next_round(), ended.standings[0]
    pick = game.legal_moves()[0]
    game.play(pick)
    parts = parts_of(game.view(rich))
    assert (cards_in(parts["offered"]), parts["choices"]) == ([text(pick.cards)], [1, 0, 0])
    places = [ended.standings.index((rich + step) % 4) + 1 for step in range(4)]
    assert parts["last_places"] == parts_of(ended.view(rich))["places"] == places
    assert parts["places"] == [0] * 4


def test_the_page_on_the_environment_lists_every_part_in_order():
    page = (Path(__file__).parents[2] / "docs/env.md").read_text(encoding="utf-8")
    table = page[page.index("| Part |") :]
    positions = [table.index(f"`{name}`") for name in layout()]
    assert positions == sorted(positions)
