"""No player gains by its seat, its neighbours or its place in the list."""

from collections import Counter
from itertools import permutations
from math import factorial

import pytest

from daifugo import Rules, arena
from daifugo.arena._seatings import balanced_seatings

SEATS = range(3, 7)


@pytest.mark.parametrize("seats", SEATS)
def test_each_deal_gives_every_player_every_seat_and_all_seatings_come_in_turn(seats):
    deals = [balanced_seatings(seats, turn, seed=1) for turn in range(factorial(seats - 1))]
    for seatings in deals:
        assert [seating.index(0) for seating in seatings] == [*range(seats)]
        assert all(sorted(seat) == [*range(seats)] for seat in zip(*seatings, strict=True))
    assert sorted(each for deal in deals for each in deal) == [*permutations(range(seats))]


@pytest.mark.parametrize("seats", SEATS)
def test_who_follows_whom_is_level_wherever_a_run_stops(seats):
    follows = Counter(dict.fromkeys(permutations(range(seats), 2), 0))
    for turn in range(130):
        follows.update(seating[:2] for seating in balanced_seatings(seats, turn, seed=2))
        assert max(follows.values()) - min(follows.values()) <= 3


def test_the_seed_and_not_the_list_decides_the_first_order():
    assert len({balanced_seatings(4, 0, seed)[0] for seed in range(40)}) == 6


@pytest.mark.parametrize("seats", SEATS)
def test_equal_players_beside_a_weak_one_cannot_be_told_apart(seats):
    lineup = ["easy", *["normal"] * (seats - 1)]
    result = arena.run(lineup, deals=120, rules=Rules(seats=seats), workers=1)
    lows, highs = zip(*(score.interval for score in result.scores[1:]), strict=True)
    assert result["easy"].interval[1] < max(lows) < min(highs)


def test_a_run_of_two_only_moves_its_players_on():
    games = arena.run(["normal", "easy"], deals=3, workers=1, keep_games=True).games
    assert [game.players.index("normal") for game in games] == [0, 1, 2, 3] * 3
