"""The habit that costs the person the most, and what the records keep for it."""

import json

import pytest

from daifugo import review
from tests.page.saves import NOW, fixture, records_of, with_a_habit
from tests.page.tab import Refused, Tab, said


def habit_of(tab):
    while not (search := tab.ask("find_habit"))["is_done"]:
        assert search["habit"] is None
    return search["habit"]


@pytest.fixture(scope="module")
def stored():
    """Once the coach has gone over four matches of someone who always passes."""
    tab = Tab({"records": records_of(*with_a_habit())})
    assert not tab.ask("find_habit")["is_done"]
    habit_of(tab)
    return tab.stored


def test_nothing_is_said_before_there_is_evidence():
    assert habit_of(Tab()) is None
    assert habit_of(Tab({"records": records_of(*with_a_habit()[:2])})) is None


def test_a_habit_is_named_with_the_persons_own_positions_to_try_again(stored):
    tab, matches = Tab(stored), with_a_habit()
    habit = tab.ask("find_habit")["habit"]
    slips = [[d for d in review.decisions(m.round) if d.habit == "passes"] for m in matches]
    assert habit["code"] == "passes"
    assert said([habit["note"]]) == {"habit.times": {"n": sum(map(len, slips)), "matches": 4}}
    assert len(habit["examples"]) == 3
    for example, found in zip(habit["examples"], reversed(slips), strict=False):
        worst = max(found, key=lambda each: each.loss)
        assert example["index"] == worst.index
        tab.ask("start_retry", start=example, mode="ask")
        tab.ask("play", moves=[str(worst.best)])
        assert tab.frame["activity"]["quiz"]["stage"] == "right"
    assert tab.stored | {"bookmark": ""} == stored | {"bookmark": ""}


def test_the_search_leaves_the_review_that_is_open_alone():
    tab = Tab({"records": records_of(*with_a_habit()[:2])})
    tab.ask("study", source={"id": tab.ask("records")["history"][0]["id"]})
    report = tab.review(0)
    habit_of(tab)
    assert tab.ask("report", round=0) == report


def test_a_backup_carries_the_counts_and_a_reset_forgets_them(stored):
    here, there = Tab(stored), Tab()
    there.take(here.export(), now=NOW * 2)
    assert there.ask("find_habit") == here.ask("find_habit")
    here.ask("reset_records")
    assert habit_of(here) is None


@pytest.mark.parametrize(
    "junk", [7, {"passes": [1, 2]}, {"passes": [1, 2, -1, 0]}, {"x" * 999: [0] * 4}]
)
def test_damaged_counts_are_made_again(stored, junk):
    records = json.loads(stored["records"])
    records["replays"][-1]["habits"] = junk
    assert habit_of(Tab({"records": json.dumps(records)})) == habit_of(Tab(stored))


def test_a_position_that_is_not_in_its_match_is_refused(stored):
    records = json.loads(stored["records"])
    records["replays"][-1]["habits"]["passes"][2] = 9
    records["replays"][-2]["habits"]["passes"][3] = 999
    tab = Tab({"records": json.dumps(records)})
    for example in habit_of(tab)["examples"][:2]:
        with pytest.raises(Refused, match="malformed"):
            tab.ask("start_retry", start=example, mode="ask")
    assert tab.ask("show")["frame"]["activity"]["kind"] == "match"


def test_records_with_habits_open_whole():
    tab = Tab({"records": fixture("records-v3-habits-2.json")})
    assert tab.unreadable == {}
    assert tab.ask("find_habit")["habit"]["code"] == "passes"


def test_habits_that_an_earlier_coach_counted_are_counted_again():
    records = json.loads(fixture("records-v3-habits.json"))
    tab = Tab({"records": json.dumps(records)})
    assert tab.unreadable == {}
    assert tab.ask("grade_records")["left"] == len(records["replays"])
    for replay in records["replays"]:
        del replay["habits"]
    assert habit_of(tab)["code"] == "passes"
    assert habit_of(tab) == habit_of(Tab({"records": json.dumps(records)}))
