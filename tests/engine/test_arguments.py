"""Every public argument refuses a value of the wrong type by name, and copies are independent."""

import copy
import pickle
from dataclasses import fields
from random import Random

import pytest

from daifugo import Card, Match, Move, Round, Rules, cpu, review
from tests.engine.helpers import EVERYTHING, at_each_turn_of_match, play_out

HANDS = ["S3", "S4", "S5", "S6"]
MATCH = Match(seed=1)
GAME = MATCH.round
VALUES = {
    "none": None,
    "bool": True,
    "int": 1,
    "float": 1.5,
    "nan": float("nan"),
    "text": "?",
    "bytes": b"?",
    "list": [],
    "nested": [[]],
    "dict": {},
    "class": int,
    "rules": Rules(),
    "view": GAME.view(GAME.turn),
    "round": GAME,
    "match": MATCH,
}

# A call, what its error must say, and the kinds of value that are right for it.
ARGUMENTS = {
    "Card": (Card, "not a card", ""),
    "Move.parse": (Move.parse, "a move is|cannot read", ""),
    "Rules.preset": (Rules.preset, "preset name", ""),
    "Rules.in_force": (Rules().in_force, "switch", ""),
    "Rules.replace(unknown)": (lambda v: Rules().replace(eights=v), "'eights'", ""),
    "Round(rules)": (lambda v: Round(rules=v), "rules must", "none rules"),
    "Round(seed)": (lambda v: Round(seed=v), "seed must", "none int"),
    "from_hands(hands)": (Round.from_hands, "hands must", ""),
    "from_hands(hands[3])": (lambda v: Round.from_hands([*HANDS[:3], v]), r"\[3\]|seat 3", ""),
    "from_hands(rules)": (lambda v: Round.from_hands(HANDS, rules=v), "rules must", "none rules"),
    "from_hands(leader)": (lambda v: Round.from_hands(HANDS, leader=v), "leader must", "int"),
    "from_hands(champion)": (lambda v: Round.from_hands(HANDS, champion=v), "champion", "none int"),
    "Round.hand": (GAME.hand, "seat must", "int"),
    "Round.view": (GAME.view, "seat must", "int"),
    "Round.play": (GAME.play, "a move is|cannot read", ""),
    "Round.rewound": (play_out(Match(seed=1)).round.rewound, "moves must", "int"),
    "Match(rules)": (Match, "rules must", "none rules"),
    "Match(seed)": (lambda v: Match(seed=v), "seed must", "none int"),
    "Match.play": (MATCH.play, "a move is|cannot read", ""),
    "Match.from_json": (Match.from_json, "text", ""),
    "create(level)": (cpu.create, "level", ""),
    "create(seed)": (lambda v: cpu.create("easy", v), "seed must", "none int"),
    "judge": (review.judge, "view must", "view"),
    "advise": (review.advise, "view must", "view"),
    "review_match(match)": (review.review_match, "match must", "match"),
    "review_match(seat)": (lambda v: review.review_match(MATCH, v), "seat must", "int"),
}
for level in cpu.LEVELS:
    ARGUMENTS[f"{level}.choose"] = (cpu.create(level).choose, "view must", "view")
for call in (review.deal_value, review.decisions, review.review_round):
    ARGUMENTS[f"{call.__name__}(game)"] = (call, "game must", "round")
    ARGUMENTS[f"{call.__name__}(seat)"] = (lambda v, call=call: call(GAME, v), "seat must", "int")
for field in fields(Rules):
    for name, call in (("Rules", Rules), ("Rules.replace", Rules().replace)):
        ARGUMENTS[f"{name}({field.name})"] = (
            lambda v, call=call, field=field: call(**{field.name: v}),
            f"{field.name} must",
            "" if field.name == "seats" else type(field.default).__name__,  # One seat is too few.
        )


@pytest.mark.parametrize(("call", "words", "right"), ARGUMENTS.values(), ids=ARGUMENTS)
def test_a_wrong_type_is_a_value_error_that_names_the_argument(call, words, right):
    for kind, value in VALUES.items():
        if kind in right.split():
            call(value)
        else:
            with pytest.raises(ValueError, match=words):
                call(value)


def test_a_seat_that_a_table_turned_into_a_float_still_counts():
    assert repr(review.review_match(MATCH, 1.0)) == repr(review.review_match(MATCH, 1))


@pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_copy_of_a_match_plays_on_alone(duplicate):
    match = Match(EVERYTHING.replace(rounds_per_set=2), seed=1)
    for number, _ in enumerate(at_each_turn_of_match(match, Random(1))):
        if number % 20 == 0:
            record, twin = match.to_json(), duplicate(match)
            assert twin.to_json() == record
            assert twin.round.legal_moves() == match.round.legal_moves()
            assert Match.from_json(play_out(twin).to_json()).is_over
            assert match.to_json() == record
