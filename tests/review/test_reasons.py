"""The reasons that the coach gives."""

import json

import pytest

from daifugo import Move, Round, Rules, View, review
from daifugo._notebook.coaching import reason_text
from daifugo.review._options import Option, Options
from daifugo.review._outcomes import Outcome
from daifugo.review._reasons import WORDINGS, _keeps_power, reason_for
from tests.support.coach_audit import NO_FACT, Audit
from tests.support.coach_claims import CHECKS
from tests.support.coach_trials import Trial


def moves_of(text):
    return tuple(map(Move.parse, text.split(", ")))


def why(view, this, that, gap=1):
    """The reason if `this` were better than `that`, whatever the network thinks."""
    options = Options(view)

    def outcome(moves, expected):
        return Outcome(view, Option(moves, expected, options.of(moves).first))

    return reason_for(outcome(moves_of(this), 1 + gap), outcome(moves_of(that), 1))


def position(hand, table=None, rules=None, counts=(9, 9, 9), **facts):
    facts |= {"table": table, "table_seat": facts.get("table_seat", 3)} if table else {}
    rules, counts = Rules(**rules or {}), (len(hand.split()), *counts)
    return View.from_position(hand=hand, counts=counts, rules=rules, **facts)


def choosing(hand, meld, **rules):
    game = position(f"{hand} {meld}", rules=rules).sample(1)
    game.play(meld)
    return game.view(0)


FOULS, SHORT = {"foul_finish": True}, "C5 D5 S5 H6 C8 C10 CQ SQ HA SA"
EXAMPLES = {
    "avoids_foul": (position("S2", "C5", FOULS), "pass", "S2"),
    "avoids_foul.later": (position("C9 S2", "C5", FOULS), "pass", "C9"),
    "blocks_seat": (position(SHORT, counts=(1, 7, 7)), "CQ SQ", "H6"),
    "guards_seat": (position(SHORT, counts=(1, 7, 7)), "C10", "H6"),
    "revolution_helps": (position("C3 D4 H5 C6 D6 H6 S6"), "C6 D6 H6 S6", "C3"),
    "avoids_revolution": (position("C6 D6 H6 S6 CQ DK HA"), "C6 D6", "C6 D6 H6 S6"),
    "takes_lead.clear": (position("C3 D4 S8", "C5"), "S8", "pass"),
    "takes_lead.count": (position("C3 D4 S2", "C5", played="JK JK"), "S2", "pass"),
    "takes_lead.count_melds": (position("C3 D4 H2 S2", "C5 D5", played="JK"), "H2 S2", "pass"),
    "takes_lead.lock": (position("C3 D4 CA", "C5", played="C2 JK JK"), "CA", "pass"),
    "takes_lead.size": (position("C3 D4 C6 D6 H6", counts=(2, 2, 2)), "C6 D6 H6", "C3"),
    "leads_next": (
        position("C3 D4 SK", "CQ", counts=(9, 9, 0), places=(None, None, None, 0)), "pass", "SK",
    ),
    "locks_suit": (position("D3 D4 C6 D7 CA", "C5", played="C2 JK JK"), "C6", "D7"),
    "locks_suit.narrows": (position("C3 D7 C9", "C5"), "C9", "D7"),
    "avoids_lock": (position("C3 C7 D9 HK", "C5"), "D9", "C7"),
    "saves_trumps": (position("C3 D4 S2", "C5"), "pass", "S2"),
    "keeps_lead": (position("C3 D4 S8", "C5"), "pass", "S8"),
    "keeps_sets": (position("C3 D6 H6 S9", "C5"), "S9", "D6"),
    "keeps_stronger": (position("C3 D7 S9", "C5"), "D7", "S9"),
    "keeps_power": (
        choosing("S3 D6 HK", "C7", seven_pass=True, spade_three=True), "give D6", "give S3",
    ),
    "keeps_power.flip": (
        choosing("C3 D6 HK", "C7", seven_pass=True, jack_back=True), "give D6", "give C3",
    ),
    "keeps_cards": (choosing("C4 D6 H9", "SQ", queen_bomber=True), "name 3", "name 9"),
    "keeps_cards.beatable": (position("C3 D4 SK", "C5"), "pass", "SK"),
    "sheds_extra": (position("C3 D4 D6 S10", "C5", {"ten_discard": True}), "S10", "D6"),
    "sheds_weakest": (position("D6 S9 SJ", "C5"), "D6", "S9"),
    "sheds_weakest.flipped": (
        position("D4 S9 SK", "CJ", {"jack_back": True}, jack_back=True), "D4", "S9",
    ),
    "sheds_foul": (position("C3 D4 CA S2", "CK", FOULS, played="C2 D2 H2 JK JK"), "S2", "CA"),
    "sheds_loner": (position("C3 D3 H6 S9"), "H6", "C3 D3"),
    "sheds_more": (position("C3 D6 H9 S9"), "H9 S9", "D6"),
    "fewer_plays": (position("C3 D4 S9", "C5"), "S9", "pass"),
    "bombs_stronger": (choosing("C4 D6 H9", "SQ", queen_bomber=True), "name 2", "name 3"),
    "harder_to_beat": (position("C3 D7 S9", "C5"), "S9", "D7"),
    "can_retake": (position("C3 D3 H6 H9 S2", played="JK JK"), "H6", "C3 D3"),
}  # fmt: skip


@pytest.mark.parametrize("wording", EXAMPLES)
def test_a_reason_is_true_of_the_better_move_and_not_of_the_other(wording):
    view, this, that = EXAMPLES[wording]
    code, details = why(view, this, that)
    assert ".".join(filter(None, (code, details.get("how")))) == wording
    assert details == json.loads(json.dumps(details))
    assert details["instead_of"] == that.split(", ")
    assert reason_text(code, details) not in ("", wording)

    check, game = CHECKS[wording.replace(".", "_")], view.sample(1)
    assert check(Trial(game, moves_of(this)), Trial(game, moves_of(that)), details)
    assert not check(Trial(game, moves_of(that)), Trial(game, moves_of(this)), details)


def test_every_reason_has_an_example_or_a_test_of_its_own():
    proved = {"only_move", "goes_out", "sure_way_out", "wins_ending", "about_equal.exactly"}
    assert set(WORDINGS) == {*EXAMPLES, *proved, "about_equal", NO_FACT}


def test_moves_are_about_equal_only_when_their_points_are():
    view = position("C3 D7 S9", "C5")
    assert why(view, "D7", "S9", gap=0.01)[0] == "about_equal"
    assert why(view, "D7", "S9", gap=0.03)[0] == "keeps_stronger"


@pytest.mark.parametrize(
    ("hands", "reason", "line"),
    [
        (["C3", "D9", "C7", "HA"], "only_move", "C3"),
        (["C3 D3", "D9", "C7", "HA"], "goes_out", "C3 D3"),
        (["C3 S8 S2", "D9", "C7", "HA"], "sure_way_out", "S8, S2, C3"),
    ],
)
def test_a_sure_way_out_comes_whole(hands, reason, line):
    advice = review.advise(Round.from_hands(hands).view(0))
    assert (advice.reason, advice.line, advice.chances) == (reason, moves_of(line), (1, 0, 0, 0))


@pytest.mark.parametrize(
    ("hand", "rival", "reason", "chances"),
    [
        ("C4 D6 HA", "S5 D7 H9", "wins_ending", (0, 0, 1, 0)),
        ("C4 D6 H7", "S9", "about_equal", (0, 0, 0, 1)),
    ],
)
def test_the_last_two_seats_are_told_how_it_ends(hand, rival, reason, chances):
    game = Round.from_hands([hand, rival, "C8", "D8"], leader=2)
    game.play("C8")
    game.play("D8")
    advice = review.advise(game.view(0))
    assert (advice.reason, advice.chances, advice.line) == (reason, chances, ())


@pytest.mark.parametrize("table", ["standard", "federation", "party", "random-all", "seats6"])
def test_the_audit_finds_no_false_claim(table):
    audit = Audit()
    for number in range(2):
        audit.play(table, number)
    assert audit.faults == []
    assert audit.hints.total() > 30
    assert audit.hints[NO_FACT] < 0.1 * audit.hints.total()
    assert audit.blocks[True] <= audit.blocks.total() / 20


def test_a_choice_has_its_reason_too():
    hands = ["C7 D3", "S2 S4", "C9 CK", "HA S9"]
    game = Round.from_hands(hands, rules=Rules(seven_pass=True))
    game.play("C7")
    advice = review.advise(game.view(0))
    assert (str(advice.move), advice.expected, advice.reason) == ("give D3", 3, "goes_out")


@pytest.mark.parametrize(("kept", "other"), [("S2 H2", "H2 S2"), ("SK HK", "HK SK")])
def test_a_card_that_the_moves_own_revolution_weakens_is_not_kept_as_a_strong_one(kept, other):
    view = position(f"C9 D9 H9 S9 C10 {kept}")
    assert why(view, "C9 D9 H9 S9", other)[0] not in ("saves_trumps", "keeps_stronger")


def test_no_card_is_kept_for_a_revolution_that_an_omen_has_ruled_out():
    rules = {"omen": True, "coup": True}
    view = position("C9 D9 H9 CK DK HK", rules=rules, omen=True)
    this, that = (Outcome(view, Options(view).of(moves_of(m))) for m in ("CK DK HK", "C9 D9 H9"))
    assert _keeps_power(this, that) is None
