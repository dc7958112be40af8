"""What ふつう and つよい give, discard and name."""

import pytest

from daifugo import Round, Rules
from daifugo._engine.dealing import read_hands
from daifugo.cpu._picking import pick_choice
from tests.cpu.helpers import FILLER, choice_of, facing
from tests.engine.helpers import play, seen

CHOICES = {"seven_pass": True, "ten_discard": True, "queen_bomber": True}


def choices_made(level, game):
    made = []
    while seen(game).choices and game.turn == 0:
        made.append(choice_of(level, game))
        game.play(made[-1])
    return made


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("meld", "rest", "expected"),
    [
        ("C7", "C4 DK HK S2", ["give C4"]),
        ("C10", "S3 S4 S5 H6 DK", ["discard H6"]),
        ("C7 D7", "C4 H4 DK HK S2 SA", ["give C4", "give H4"]),
        ("SQ", "C4 H4 DK SK", ["name 4"]),
    ],
)
def test_it_parts_with_what_is_hardest_to_play(level, meld, rest, expected):
    game = facing(f"{meld} {rest}", None, (f"{FILLER[0]} C2 D2 JK", *FILLER[1:]), **CHOICES)
    play(game, meld)
    assert choices_made(level, game) == expected


def test_it_declines_rather_than_break_up_a_strong_hand():
    game = facing("C7 S2 H2 JK", None, ("C2 D2 JK", *FILLER[1:]), **CHOICES)
    play(game, "C7")
    assert choices_made("hard", game) == ["pass"]


def test_it_keeps_a_card_to_go_out_on():
    game = facing("C10 C4 S2 JK", **CHOICES, foul_finish=True)
    play(game, "C10")
    assert choices_made("hard", game) != ["discard C4"]


def test_it_does_not_bomb_a_rival_out():
    game = facing("SQ C4 C5 DK HK", None, ("D4", "H4", "S2 JK C2"), **CHOICES)
    play(game, "SQ")
    assert choices_made("hard", game) == ["name 5"]


def test_in_the_exchange_it_keeps_its_run_and_gives_loose_weak_cards():
    rules = Rules(chosen_exchange=True)
    hands = read_hands(["S3 S4 S5 H6 C7 DK HK S2", "C3 D4 CA", "D3 H4 DA", "H3 C5 HA C2"], rules)
    game = Round.from_deal(rules, hands, ranking=[0, 1, 2, 3])
    assert choices_made("hard", game) == ["give H6", "give C7"]


def test_there_must_be_something_to_choose():
    with pytest.raises(ValueError, match="nothing to give, discard or name"):
        pick_choice(seen(Round(seed=1)))
