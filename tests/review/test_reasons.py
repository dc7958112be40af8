"""The reasons that the coach gives."""

import pytest

from daifugo import Move, Round, Rules, View, review
from daifugo.review._options import Option, Options
from daifugo.review._outcomes import Outcome
from daifugo.review._reasons import reason_for


def why(position, this, that):
    """The reason if `this` were far better than `that`, whatever the network thinks."""
    view = View.from_text(position)
    options = Options(view)

    def outcome(text, expected):
        moves = tuple(map(Move.parse, text.split(", ")))
        return Outcome(view, Option(moves, expected, options.of(moves).first))

    code, details = reason_for(outcome(this, 2), outcome(that, 1))
    assert details.pop("instead_of") == that.split(", ")
    return code, details


ON_A_FIVE = "counts {} 9 9 9; table C5; table_seat 3"


@pytest.mark.parametrize(
    ("hand", "this", "that", "code", "details"),
    [
        ("C3 D6 H6", "pass", "D6", "keeps_sets", {"cards": ["D6", "H6"]}),
        ("C3 D4 S2", "pass", "S2", "saves_trumps", {"cards": ["S2"]}),
        ("C3 D4 S8", "pass", "S8", "keeps_lead", {"cards": ["S8"]}),
        ("C3 D4 SK", "pass", "SK", "keeps_cards", {"cards": ["SK"], "how": "beatable"}),
        ("C3 D6 H6 S9", "S9", "D6", "keeps_sets", {"cards": ["D6", "H6"]}),
        ("C3 D7 S9", "D7", "S9", "keeps_stronger", {"cards": ["S9"]}),
        ("C3 D7 S9", "S9", "D7", "harder_to_beat", {}),
        ("C3 D4 S8", "S8", "pass", "takes_lead", {"how": "clear"}),
        ("C3 D4 JK", "JK", "pass", "takes_lead", {"how": "count"}),
        ("D6 S9 SJ", "D6", "S9", "sheds_weakest", {"cards": ["D6"]}),
        ("C3 D7 C9", "C9", "D7", "locks_suit", {"suits": "C", "how": "narrows"}),
        ("C3 C7 D9 HK", "D9", "C7", "avoids_lock", {"suits": "C"}),
        ("C3 D4 S9", "S9", "pass", "fewer_plays", {"count": 2, "other_count": 3}),
    ],
)
def test_a_reason_tells_the_two_moves_apart(hand, this, that, code, details):
    position = f"hand {hand}; {ON_A_FIVE.format(len(hand.split()))}"
    assert why(position, this, that) == (code, details)


def test_a_block_is_claimed_only_when_it_is_certain():
    position = "hand C5 D5 S5 H6 C8 C10 CQ SQ HA SA; counts 10 1 7 7"
    assert why(position, "C10", "H6") == ("guards_seat", {"seat": 1, "count": 1})
    assert why(position, "CQ SQ", "H6") == ("blocks_seat", {"seat": 1, "count": 1})


def test_a_choice_has_its_reason_too():
    hands = ["C7 D3", "S2 S4", "C9 CK", "HA S9"]
    game = Round.from_hands(hands, rules=Rules(seven_pass=True))
    game.play("C7")
    advice = review.advise(game.view(0))
    assert (str(advice.move), advice.expected, advice.reason) == ("give D3", 3, "goes_out")
