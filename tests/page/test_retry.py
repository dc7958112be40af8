"""ここから打ち直す."""

from collections import Counter

import pytest

from daifugo import Rules, review
from daifugo._page.table.stage import Stage
from tests.page.saves import (
    NOW,
    dealt,
    play_out,
    played_until,
    records_of,
    save_of,
    settings_of,
    with_mistakes,
)
from tests.page.tab import Refused, Tab


@pytest.fixture(params=["standard", "party"])
def tab(request):
    """A match against hard CPUs is in the records and under study, and another is in progress."""
    rules = Rules.preset(request.param).replace(rounds_per_set=2)
    tab = Tab(settings=settings_of(rules, level="hard")).finish()
    tab.original = tab.match.rounds[1]
    tab.ask("start", settings=settings_of(level="easy"), entropy="cd")
    tab.ask("study", source={"id": tab.ask("records")["history"][0]["id"]})
    return tab


def own_moves(round_):
    return [index for index in range(len(round_.moves)) if round_.rewound(index).turn == 0]


def test_the_same_moves_meet_the_same_cpus_and_only_a_bookmark_is_stored(tab):
    stored, index = dict(tab.stored), own_moves(tab.original)[0]
    tab.ask("start_retry", start={"round": 1, "index": index})
    assert tab.frame["table"]["hand"] == list(map(str, tab.original.rewound(index).hand(0)))
    assert tab.ask("hint")["hint"]["moves"] is not None
    frame = tab.finish_round()
    assert tab.session[Stage].activity.round.moves == tab.original.moves
    assert frame["activity"]["now"] == frame["activity"]["before"]
    assert frame["results"] is None
    tab.ask("leave")
    assert tab.frame["activity"]["kind"] == "match"
    assert tab.stored | {"bookmark": ""} == stored | {"bookmark": ""}
    assert not tab.save.hinted


def test_another_way_of_playing_is_compared_with_the_match(tab):
    tab.ask("start_retry", start={"round": 1, "index": own_moves(tab.original)[0]})
    while tab.frame["phase"] != "round-over":
        assert tab.frame["activity"]["now"] is None
        if tab.frame["options"] and tab.frame["options"]["can_pass"]:
            tab.ask("play", moves=["pass"], now=NOW)
        else:
            tab.move_on()
    practice, retried = tab.frame["activity"], tab.session[Stage].activity.round
    assert retried.moves != tab.original.moves
    assert practice["now"]["place"] == retried.standings.index(0)
    assert practice["before"]["place"] == tab.original.standings.index(0)


def test_only_the_persons_own_turns_can_be_retried(tab):
    index = next(index for index in range(99) if index not in own_moves(tab.original))
    with pytest.raises(Refused, match="not_your_turn"):
        tab.ask("start_retry", start={"round": 1, "index": index})
    assert tab.ask("show")["frame"]["activity"]["kind"] == "match"


def named(moves):
    return moves[0]["text"] if moves else "pass"


def asked(match, index, mode="ask"):
    tab = Tab({"match": save_of(match)})
    tab.ask("study", source={})
    tab.ask("start_retry", start={"round": len(match.rounds) - 1, "index": index}, mode=mode)
    return tab


def test_a_question_accepts_every_move_that_is_about_as_good_and_no_other():
    match, marks = with_mistakes(), Counter()
    for slip in review.review_round(match.round).mistakes:
        for move, expected in review.judge(match.round.rewound(slip.index).view(0)):
            tab = asked(match, slip.index)
            assert tab.frame["activity"]["quiz"]["reason"] is None
            tab.ask("play", moves=[str(move)])
            mark, moves, _, reason = tab.frame["activity"]["quiz"].values()
            marks[mark, move is slip.best] += 1
            assert (mark == "right") == (slip.best_expected - expected <= 0.05) == bool(reason)
            assert (mark == "same") == (move is slip.move)
            assert mark != "closer" or expected > slip.expected
            if reason:
                assert (named(moves), named(reason["instead_of"])) == (str(move), str(slip.move))
    assert {("right", True), ("right", False), ("closer", False), ("wrong", False)} <= set(marks)


def test_the_answer_is_shown_on_request_and_play_rests_until_it_is_asked_to_go_on():
    match = with_mistakes()
    slip = review.review_round(match.round).mistakes[0]
    tab = asked(match, slip.index, "answer")
    tab.move_on()
    quiz, moves = tab.frame["activity"]["quiz"], tab.frame["moves"]
    assert (quiz["stage"], quiz["reason"]["code"]) == ("answer", slip.reason)
    assert tab.session[Stage].activity.round.moves[slip.index :] == [slip.best]
    assert (tab.frame["phase"], tab.frame["options"]) == ("round-over", None)
    tab.ask("play_on")
    assert (tab.frame["activity"]["quiz"], tab.frame["moves"]) == (None, moves)
    assert tab.finish_round()["activity"]["now"]


@pytest.mark.parametrize("grade", ["best", "inaccuracy"])
def test_a_move_that_was_no_mistake_is_no_question(grade):
    def graded(match):
        return (each for each in review.decisions(match.round) if each.grade == grade)

    match = played_until(lambda m: m.is_over and any(graded(m)), rules=Rules(rounds_per_set=1))
    sound = next(graded(match))
    assert asked(match, sound.index).frame["activity"]["quiz"] is None


def test_a_choice_of_several_ranks_is_marked_once_it_is_whole():
    rules = {"queen_bomber": True, "rounds_per_set": 1}
    match = dealt("D3 CQ DQ C2 D2 H2 S2", moves=["CQ DQ", "name 2", "name 2"], **rules)
    tab = asked(play_out(match), 1)
    assert tab.frame["options"]["choice"]["suggested"] == []
    assert asked(match, 1, "play").frame["options"]["choice"]["suggested"]
    first, second = list(review.decisions(match.round))[1].best_line
    tab.ask("play", moves=[str(first)])
    assert tab.frame["activity"]["quiz"]["stage"] == "open"
    tab.ask("play", moves=[str(second)])
    assert tab.frame["activity"]["quiz"]["stage"] == "right"


def test_a_reload_leads_back_to_the_start_of_a_retry_while_its_match_is_kept():
    match = with_mistakes()
    tab = Tab({"records": records_of(match)})
    start = {
        "result_id": tab.ask("records")["history"][0]["id"],
        "round": 0,
        "index": review.review_round(match.round).mistakes[0].index,
    }
    first = tab.ask("start_retry", start=start, mode="ask")["frame"]
    tab.move_on()
    again = Tab(tab.stored)
    assert (again.frame["table"], again.frame["activity"]) == (first["table"], first["activity"])
    again.ask("reset_records")
    assert Tab(again.stored).frame["activity"]["kind"] == "match"
