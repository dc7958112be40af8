"""The text forms of cards and moves."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from daifugo import AmbiguousMove, Card, IllegalMove, Move, Round, UnreadableMove
from daifugo._values.moves import make_run
from tests.engine.helpers import EVERYTHING, play, snapshot, start, text
from tests.reference import DECK, JOKER, all_melds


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
        ("name 1", "name A"),
        ("name 13", "name K"),
        ("name えーす", "name A"),
        ("ぱす", "pass"),
        ("♠5♠6JO=♠7", "S5 S6 JK=S7"),
        ("['S5', 'S6', 'JK=S7']", "S5 S6 JK=S7"),
    ],
)
def test_the_reader_accepts_more_than_the_engine_writes(written, meant):
    assert str(Move.parse(written)) == meant


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("SJ", ["♠11", "11♠", "スペードのジャック", "🂫"]),
        ("HQ", ["H12", "はーとのくいーん", "🂽"]),
        ("DK", ["D13", "１３ｄ", "ダイヤのキング", "🃎"]),
        ("SA", ["S1", "1s", "スペードのエース", "🂡"]),
        ("HA", ["ハートのA", "はーとのａ", "ﾊｰﾄのA", "ハート の A"]),
        ("H4", ["♥の4", "❤\ufe0f4", "4❤", "Card('H4')"]),
        ("C7", ["クローバーの7", "くろーばーの7", "クラブ7", "🃗"]),
        ("C10", ["♣10", "10C", "🃚"]),
        ("S3", ["スペ3", "すぺ３", "スヘ\u309a3", "\ufeffS3\r\n"]),
        ("D3", ["◇3", "◆3", "だいや3"]),
        ("JK", ["JO", "jo", "じょーかー", "🃏", "🃟"]),
        ("H4 S4", ["♠4♡4", "4♠4♡", "🂤🂴", "ハートの4とスペードの4", "4ハートと4スペード"]),
        ("H5 S5", ["♥5+♠5", "♥5 ＋ ♠5", "['H5', 'S5']", '["H5","S5"]', "[H5, S5]", "「♥5♠5」"]),
        ("H3 H4 H5", ["3H4H5H", "H3H4H5", "♥3・♥4・♥5", "♥3･♥4･♥5", "🂳H4H5"]),
        ("H10 HJ HQ", ["H10H11H12", "10H11H12H", "THJHQH"]),
        ("HA SA", ["H1S1", "1H1S", "AHAS"]),
        ("SJ JK", ["SJJK", "JSJO", "JOSJ", "JKJS", "JOKERJS", "ジョーカーとスペ11"]),
        ("SK JK", ["JOKS", "JKKS", "SKJK", str([Card("SK"), Card("JK")])]),
        ("S5 JK", [str((Card("S5"), Card("JK"))), str({Card("S5"), Card("JK")})]),
    ],
)
def test_cards_are_read_alike_everywhere_as_people_write_them(meant, spellings):
    for written in spellings:
        game = Round.from_hands([written, "C2", "D2", "H2"])
        assert text(game.hand(0)) == meant
        assert str(Move.parse(written)) == str(game.play(written)[0].move) == meant
        if " " in meant:
            with pytest.raises(ValueError, match=r"is not a card, but \d cards"):
                Card(written)
        else:
            assert Card(written) is Card(meant)
            assert str(Move.parse(f"give {written}")) == f"give {meant}"


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("3H4H5", "leaves '5' over"),
        ("H345", "leaves '45' over"),
        ("♠13♠", "leaves 'S' over"),  # The king, or the ace and the 3.
        ("S11H", "leaves 'H' over"),
        ("SJKH", "leaves 'KH' over"),
        ("SJO", "leaves 'O' over"),
        ("S14", "leaves '4' over"),
        ("♥3-♥5", "leaves '-H5' over"),  # Two cards, or three.
        ("S4 JK(S5) S6", "leaves '.S5.' over"),  # Three cards, or four.
        ("S1 0", "'0' is not a card"),
        ("♥3・4・5", "'4' is not a card"),
        ("J", "'J' is not a card"),
        ("🂬", "is not a card"),  # The knight.
        ("JK=JK", "only a joker"),
        ("JK=S5=S6", "leaves '=S6' over"),
    ],
)
def test_what_has_two_readings_or_none_is_refused(written, words):
    with pytest.raises(UnreadableMove, match=words):
        Move.parse(written)
    with pytest.raises(ValueError, match=words):
        Round.from_hands([written, "C2", "D2", "H2"])
    with pytest.raises(ValueError, match="is not a card"):
        Card(written)


def test_only_a_move_names_a_joker():
    with pytest.raises(ValueError, match="'JK=S5' is not a card"):
        Round.from_hands(["S4 JK=S5", "C2", "D2", "H2"])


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
