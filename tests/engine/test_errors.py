"""Bad moves and bad arguments: each names its cause, and changes nothing."""

import pickle

import pytest

from daifugo import AmbiguousMove, Card, IllegalMove, Match, Move, Round, Rules
from tests.engine.helpers import play, refusal, start

HANDS = ("H4 H5 H6 C7 C3", "S5 S6 H7 D7 H3 H9 JK", "S9 HK C10", "D2")


@pytest.mark.parametrize(
    ("before", "move", "reason", "words"),
    [
        ((), "SK", "not_in_hand", "SK is not in hand"),
        ((), "H4 H4", "not_in_hand", "H4 is not in hand"),
        (("C3",), "JK JK", "not_in_hand", "JK is not in hand"),
        ((), "H4 C3", "no_meld", "no meld"),
        (("H4 H5 H6",), "S5 S6 JK=H7", "no_meld", "no meld"),
        ((), "pass", "leader_must_play", "leader must play"),
        (("H4",), "H7 D7", "wrong_shape", "wrong kind or size"),
        (("H4",), "H3", "too_weak", "H3 is too weak to beat H4"),
        (("H5",), "S5", "too_weak", "too weak"),
        (("H4", "H9"), "C10", "suit_locked", "locked to H"),
        (("C3", "S5", "pass", "pass", "pass"), "S6 JK H7", "no_meld", "no meld"),
        (("C3", "H9", "pass", "pass", "pass"), "S5 S6 JK", "ambiguous", "JK=S4 S5 S6 or S5 S6"),
        ((), "give H4", "no_choice", "nothing is to be chosen"),
        (("C7",), "H4", "choice_expected", "choose what to give"),
        (("C7",), "discard H4", "choice_expected", "choose what to give"),
        (("C7",), "give SK", "not_in_hand", "SK is not in hand"),
        ((), "X9", "unreadable", "'X9' is not a card"),
        ((), "", "unreadable", "empty"),
        ((), "H4=H5", "unreadable", "only a joker"),
        ((), "name 14", "unreadable", "one card or rank"),
        ((), "H4 " * 100, "unreadable", "at most 200"),
        ((), None, "unreadable", "a Move or its text"),
        ((), ["H4"], "unreadable", "a Move or its text"),
    ],
)
def test_each_refusal_names_its_cause(before, move, reason, words):
    game = start(*HANDS, seven_pass=True)
    for earlier in before:
        game.play(earlier)
    assert refusal(game, move) == reason
    with pytest.raises(ValueError, match=words):
        game.play(move)


def test_a_move_object_is_checked_like_its_text():
    game = start(*HANDS)
    assert refusal(game, Move.parse("S5")) == "not_in_hand"
    play(game, "H4")
    assert refusal(game, Move.parse("H3")) == "too_weak"


def test_changing_the_list_of_legal_moves_allows_nothing():
    game = start(*HANDS)
    game.legal_moves().append(Move.parse("D2"))
    assert refusal(game, Move.parse("D2")) == "not_in_hand"


def test_an_error_survives_the_trip_between_processes():
    with pytest.raises(AmbiguousMove) as caught:
        Move.parse("S5 S6 JK")
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (type(twin), str(twin), twin.reason) == (AmbiguousMove, str(caught.value), "ambiguous")
    assert twin.details == {"readings": ["JK=S4 S5 S6", "S5 S6 JK=S7"]}


def test_the_next_round_waits_for_this_one():
    with pytest.raises(IllegalMove, match="round 1 is not over"):
        Match(seed=1).next_round()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: start("S3", "S4", "S5"), "four hands"),
        (lambda: Round.from_hands("S3 S4 S5 S6"), "four hands"),
        (lambda: Round.from_hands(None), "four hands"),
        (lambda: start("S3", "S4", "S5", 6), "6 is not cards"),
        (lambda: start("S3", "", "S5", "S6"), "seat 1 is empty"),
        (lambda: start("S3", "S3", "S5", "S6"), "S3 appears twice"),
        (lambda: start("JK", "JK", "JK", "S6"), "3 jokers"),
        (lambda: start("JK", "S4", "S5", "S6", jokers=0), "the deck has 0"),
        (lambda: start("S0", "S4", "S5", "S6"), "'S0' is not a card"),
        (lambda: start(*HANDS, leader=4), "leader must be"),
        (lambda: start(*HANDS, champion=-1), "champion must be"),
        (lambda: start(*HANDS).hand(-1), "seat must be"),
        (lambda: start(*HANDS).view("0"), "seat must be"),
        (lambda: start(*HANDS).rewound(1), "from 0 to 0"),
        (lambda: start(*HANDS).rewound("0"), "from 0 to 0"),
        (lambda: Round(seed="abc"), "seed must be"),
        (lambda: Match(seed=1.5), "seed must be"),
        (lambda: Match("party"), "must be a Rules"),
        (lambda: Card(3), "3 is not a card"),
        (lambda: Move.parse(None), "its text"),
        (lambda: Rules(jack_back="yes"), "jack_back must be True or False"),
        (lambda: Rules(jokers=3), "jokers must be"),
        (lambda: Rules(jokers=True), "jokers must be"),
        (lambda: Rules(rounds_per_set=7, sets=3), "from 1 to 20"),
        (lambda: Rules(points=(3, 2, 1)), "four numbers"),
        (lambda: Rules(points=(0, 1, 2, 3)), "lower place"),
        (lambda: Rules(bonus=-1), "bonus must be"),
        (lambda: Rules.preset("house"), "standard, classic, federation, party"),
        (lambda: Rules().in_force("eights"), "unknown switch 'eights'"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()
