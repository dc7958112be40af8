"""The text forms of cards and moves."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks.reference import DECK, JOKER, all_melds
from daifugo import AmbiguousMove, Card, IllegalMove, Move, Round
from daifugo._moves import make_run
from tests.engine.helpers import EVERYTHING, play, snapshot, start, text


def test_cards_sort_by_rank_then_suit_with_jokers_last():
    cards = map(Card, ["JK", "C2", "S3", "H10", "C3", "DJ", "D3", "H3", "CA"])
    assert text(sorted(cards)) == "C3 D3 H3 S3 H10 DJ CA C2 JK"


def test_a_card_knows_its_rank_and_suit():
    assert (Card("H10").rank, Card("H10").suit, Card("JK").rank) == ("10", "H", None)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("s3", "S3"),
        ("♠3", "S3"),
        ("3♠\ufe0f", "S3"),
        ("3S", "S3"),
        ("Ｓ３", "S3"),
        ("ht", "H10"),
        ("10♡", "H10"),
        ("joker", "JK"),
        ("ジョーカー", "JK"),
        ("ｼﾞｮｰｶｰ", "JK"),
        (" PASS\n", "pass"),
        ("パス", "pass"),
        ("S5,H5, C5", "C5 H5 S5"),
        ("Ｓ５，Ｈ５、Ｃ５\u3000ＪＫ", "C5 H5 S5 JK"),
        ("S6 jk = 5s S4", "S4 JK=S5 S6"),
        ("S4 JK S6", "S4 JK=S5 S6"),
        ("JK S5 JK", "S5 JK JK"),
        ("S5 JK JK=S7", "S5 JK=S6 JK=S7"),
        ("Give ♠4", "give S4"),
        ("discard joker", "discard JK"),
        ("name t", "name 10"),
    ],
)
def test_the_reader_accepts_more_than_the_engine_writes(written, meant):
    assert str(Move.parse(written)) == meant


def test_a_bare_joker_in_a_run_is_read_where_only_one_reading_is_legal():
    game = start("C4 C5 C6 D3", "S5 S6 JK D4", "H9", "S9")
    play(game, "C4 C5 C6")
    assert str(game.play("S5 S6 JK")[0].move) == "S5 S6 JK=S7"


def test_the_written_form_of_a_legal_move_wins_over_other_readings():
    hands = ("SA S2 JK JK D3", "D4", "H9", "S9")
    assert str(start(*hands, top_clears=True).play("JK SA S2")[0].move) == "SA S2 JK"
    assert str(start(*hands).play("JK SA S2")[0].move) == "JK=SK SA S2"
    assert start(*hands).play("JK JK SA")[0].move.kind == "set"


def test_an_ambiguous_move_lists_only_its_legal_readings():
    game = start("C3 C4 C5 D3", "S5 JK JK D4", "H9", "S9")
    play(game, "C3 C4 C5")
    with pytest.raises(AmbiguousMove) as caught:
        game.play("S5 JK JK")
    assert caught.value.details["readings"] == ["JK=S4 S5 JK=S6", "S5 JK=S6 JK=S7"]


def test_melds_read_back_from_their_text_their_repr_and_a_pickle():
    hand = [card for card in DECK if card[0] == "H" or card[1:] in "32"] + [JOKER, JOKER]
    melds = sorted(meld.text for meld in all_melds(hand))
    for written in Random(0).sample(melds, 400):
        move = Move.parse(written)
        assert str(move) == written
        assert eval(repr(move)) is pickle.loads(pickle.dumps(move)) is copy.deepcopy(move) is move


@pytest.mark.parametrize("form", ["JK {}", "{} JK"])
def test_a_whole_suit_and_a_joker_is_read_by_the_jokers_place(form):
    written = form.format(" ".join(card for card in DECK if card[0] == "H"))
    assert str(Move.parse(written)) == written


def test_threads_that_race_to_build_a_move_get_the_same_one():
    build = make_run.__wrapped__  # What each thread calls when both miss the cache.
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: build(0, 2, 5, 0), range(2))
    assert first is second


def test_fuzzed_text_is_played_or_refused_cleanly():
    rng = Random(0)
    pieces = [*DECK[:16], "JK", "JK", "JK=", "=", ",", " ", " ", " ", "pass", "give ", "name "]
    pieces += ["discard ", "♠", "３", "T", "\0", "\ud800", "{move}", "ß", "\u202e", "ジョーカー"]
    outcomes = set()
    for _ in range(60):
        game = Round(rules=EVERYTHING, seed=rng.randrange(1000))
        for _ in range(80):
            glue = rng.choice([" ", ""])
            attempt = glue.join(rng.choices(pieces, k=rng.randint(0, 5)))
            before, allowed = snapshot(game), game.legal_moves()
            try:
                game.play(attempt)
            except IllegalMove as error:
                outcomes.add(error.reason)
                unchanged, message = snapshot(game) == before, str(error)
                assert unchanged
                assert len(message.encode()) < 400
            else:
                outcomes.add("played")
                assert game.moves[-1] in allowed
    assert {"played", "unreadable", "not_in_hand", "no_choice"} <= outcomes
