"""Three to six seats, and the rules of other tables, each by example."""

import pytest

from daifugo import Round, Rules
from daifugo._values.cards import full_deck, unpack
from tests.engine.helpers import legal, play, refusal, seen, start, text

OTHERS = ("C3 CA", "D3 DA", "H3 HA")


def second_round(*hands, ranking=(0, 1, 2, 3), **switches):
    """A dealt round after one that ended in `ranking`. The hands may be of any size."""
    rules = Rules(seats=len(hands), **switches)
    bits = Round.from_hands(hands, rules=rules).state.hands
    return Round.from_deal(rules, tuple(bits), ranking)


def hands_of(game):
    return [text(game.hand(seat)) for seat in range(game.rules.seats)]


@pytest.mark.parametrize(
    ("seats", "sizes", "blind"),
    [(3, [18] * 3, 17), (5, [10, 11, 11, 11, 11], 10), (6, [9] * 6, 8)],
)
def test_the_deal_and_the_points(seats, sizes, blind):
    game = Round(rules=Rules(seats=seats), seed=1)
    assert sorted(seen(game).counts) == sizes
    assert sorted(c for seat in range(seats) for c in game.hand(seat)) == unpack(full_deck(2))
    hidden = Round(rules=Rules(seats=seats, blind_cards=True), seed=1)
    assert set(seen(hidden).counts) == {blind}
    assert " ".join(hands_of(hidden)).count("JK") == 2
    assert game.rules.points == Rules().replace(seats=seats).points == tuple(range(seats))[::-1]
    assert repr(game.rules) == f"Rules(seats={seats})"


def test_given_points_need_a_number_for_each_seat():
    assert Rules(seats=3, points=(5, 1, 0)).points == (5, 1, 0)
    with pytest.raises(ValueError, match="five numbers"):
        Rules(seats=5, points=(3, 2, 1, 0))
    with pytest.raises(ValueError, match="five numbers"):
        Rules.preset("federation").replace(seats=5)
    for seats in (2, 7, True, "4"):
        with pytest.raises(ValueError, match="seats must be"):
            Rules(seats=seats)
    with pytest.raises(ValueError, match="three hands"):
        start("S3", "S4", "S5", "S6", seats=3)


def test_commoners_keep_their_hands():
    three = second_round("C3 C4 C5", "D9 D10", "HK HA H2", ranking=(0, 1, 2))
    assert hands_of(three) == ["C5 HA H2", "D9 D10", "C3 C4 HK"]
    five = second_round("C3 C4", "D5 D6", "S9", "HJ HQ", "HA H2", ranking=range(5))
    assert hands_of(five) == ["HA H2", "D6 HQ", "S9", "D5 HJ", "C3 C4"]


def test_without_an_exchange_the_last_still_leads_and_the_first_can_fall():
    game = second_round("C3 C4", "D5 D6", "S9 S10", "H2", no_exchange=True, downfall=True)
    assert (hands_of(game)[0], game.turn) == ("C3 C4", 3)
    assert play(game, "H2") == ["play", "out", "downfall"]


def test_after_the_tribute_the_same_cards_may_go_back():
    hands = ("C3 C4", "D5 D6", "S9 S10", "HK HA H2")
    game = second_round(*hands, chosen_exchange=True, tribute_first=True)
    assert legal(game) == ["give C3", "give C4", "give HA", "give H2"]
    play(game, "give HA", "give H2", "give S10")
    assert (hands_of(game), game.turn) == (list(hands), 3)


def test_an_upheaval_swaps_whole_hands_that_only_the_two_see():
    game = second_round("C3 C4 CA", "D5 D6", "S9 SJ", "H10 HA H2", upheaval=True)
    assert hands_of(game)[::3] == ["C3 C4 H10", "CA HA H2"]
    swap = [event for event in game.view(1).history if "upheaval" in (event.kind, event.rule)]
    assert [(event.kind, event.cards) for event in swap] == [
        ("upheaval", ()),
        ("exchange", ()),
        ("exchange", ()),
    ]
    kept = second_round("C3 C4 CA", "D5 D6", "S9 SJ", "HJ HA H2", upheaval=True)
    assert hands_of(kept)[3] == "C3 C4 HJ"


def test_an_uprising_reverses_the_places_but_offenders_stay_last():
    rules = {"no_exchange": True, "uprising": True, "foul_finish": True, "downfall": True}
    game = second_round("C3 C4", "D5 D6", "S9 S10", "HK", **rules)
    assert play(game, "HK") == ["play", "out", "uprising", "round_over"]
    assert game.standings == [3, 2, 1, 0]
    game = second_round("C3 C4", "D2", "S9 S10", "H4 HK", **rules)
    play(game, "H4", "pass", "D2", "pass", "pass", "pass", "S9", "HK")
    assert game.standings == [3, 2, 0, 1]
    game = second_round("C3 C4", "D5", "S9 S10", "H4 HK", **rules)
    assert "uprising" not in play(game, "H4", "pass", "D5", "pass", "HK")


def test_the_diamond_three_itself_opens_every_round():
    game = second_round("C5 C6 C7", "D3 S3 D4 D5 JK", "S9 S10", "HK HA", diamond_start=True)
    assert game.turn == 2, "it changed hands in the exchange"
    game = second_round("C5", "D3 S3 D4 JK", "S9", "HK", diamond_start=True, no_exchange=True)
    assert legal(game) == ["D3", "D3 S3", "D3 JK", "D3 S3 JK", "D3 D4 JK=D5"]
    assert refusal(game, "S3") == "opening_card"
    blind = second_round("C5", "S3 D4", "S9", "HK", diamond_start=True, no_exchange=True)
    assert (blind.turn, legal(blind)) == (1, ["S3"])


def test_twice_as_many_fours_stop_an_eight():
    hands = ("H5 S8 SK", "C9 C3 D3 H3", "C4 JK D10", "H2 D4")
    game = start(*hands, four_stop=True, sandstorm=True)
    assert play(game, "S8") == ["play"]
    assert legal(game) == ["pass"]
    assert refusal(game, "C3 D3 H3") == refusal(game, "C9") == "only_counters"
    game.play("pass")
    assert legal(game) == ["C4 JK", "pass"]
    stopped = game.copy()
    assert (stopped.play("C4 JK")[-1].rule, stopped.turn) == ("four_stop", 2)
    assert (play(game, "pass", "pass"), game.turn) == (["pass", "clear"], 0)


def test_four_fours_stop_a_pair_in_a_revolution_and_larger_cuts_clear_at_once():
    game = start("H8 S8 SK", "C4 D4 H4 S4 C9", "D10", "H2", four_stop=True)
    assert play(game, "H8 S8", "C4 D4 H4 S4") == ["play", "revolution", "clear"]
    for meld in ("D8 H8 S8", "S7 S8 S9"):
        assert play(start(f"{meld} SK", *OTHERS, four_stop=True), meld) == ["play", "clear"]
    game = start("S5 SK", "S8 C9", "D10", "H2", four_stop=True)
    assert play(game, "S5", "S8") == ["play"], "it starts no lock"


def test_a_partial_lock_grows_suit_by_suit():
    game = start("H4 S4 C2", "D6 H6 C3", "C9 D9 H9 S9 JK", "DK HK", partial_lock=True)
    play(game, "H4 S4", "D6 H6")
    assert seen(game).locked_suits == "H"
    assert refusal(game, "C9 D9") == "suit_locked"
    assert {"C9 H9", "C9 JK"} <= set(legal(game))
    game.play("D9 H9")
    assert seen(game).locked_suits == "DH"


@pytest.mark.parametrize(("rule", "rank"), [("coup", "9"), ("triple_seven", "7"), ("omen", "6")])
def test_three_of_a_rank_revolt(rule, rank):
    meld = f"C{rank} D{rank} JK"
    for others, revolts in (
        ({}, True),
        ({"natural_revolution": True}, False),
        ({"revolution": False}, False),
    ):
        game = start(f"{meld} SK", *OTHERS, **{rule: True}, **others)
        assert ("revolution" in play(game, meld)) == revolts
        assert seen(game).omen == (revolts and rule == "omen")


def test_no_revolution_follows_an_omen():
    game = start("C6 D6 H6 C5 D5 H5 S5 SK", *OTHERS, omen=True)
    assert play(game, "C6 D6 H6", "pass", "pass", "pass", "C5 D5 H5 S5") == ["play"]
    assert seen(game).revolution


def test_skips_add_up_and_two_turns_cancel():
    run = "S5 S6 S7 S8 S9 S10 SJ SQ SK SA S2"
    names = ["five_skip", "king_skip", "nine_reverse", "queen_reverse", "jack_back", "two_back"]
    rules = dict.fromkeys(names, True) | {"eight_cut": False}
    for meld, kinds in [
        ("SK", ["skip"]),
        ("SQ", ["reverse"]),
        ("S2", ["jack_back"]),
        (run, ["skip", "skip"]),
    ]:
        assert play(start(f"{run} C4", *OTHERS, **rules), meld) == ["play", *kinds]


def test_a_plain_run_sets_off_only_its_eight_and_its_revolution():
    rules = vars(Rules.preset("party")) | {"plain_runs": True}
    run = "S5 S6 S7 S8 S9 S10 SJ SQ"
    assert play(start(f"{run} C4", *OTHERS, **rules), run) == ["play", "revolution", "clear"]
    assert play(start(f"{run} C4", *OTHERS, **rules), "S9 S10 SJ") == ["play"]


@pytest.mark.parametrize(
    ("rule", "card"),
    [
        ("foul_on_joker", "JK"),
        ("foul_on_top", "S2"),
        ("foul_on_eight", "S8"),
        ("foul_on_spade_three", "S3"),
        ("foul_on_jack", "SJ"),
    ],
)
def test_each_foul_has_its_own_switch(rule, card):
    base = {"spade_three": True, "jack_back": True}
    for finish, is_on in ((True, True), (True, False), (False, True)):
        game = start(card, *OTHERS, **base, foul_finish=finish, **{rule: is_on})
        assert ("foul" in play(game, card)) == (finish and is_on)
    assert getattr(Rules(), rule) == (rule != "foul_on_jack")
