"""The page at other tables."""

import json
from random import Random

import pytest

from daifugo import Rules
from tests.engine.helpers import random_rules
from tests.page.saves import NOW, dealt, finished, records_of, save_of, settings_of
from tests.page.tab import Tab


def opened(*hands, **rest):
    return Tab({"match": save_of(dealt(*hands, **rest))})


def test_only_a_person_who_can_stop_the_eights_is_asked():
    tab = opened("", "C4 D4", "H4 S4 JK JK", "D3 S8", moves=["S8"], four_stop=True)
    assert (tab.frame["phase"], tab.frame["table"]["turn"]) == ("waiting", 0)
    assert [mark["name"] for mark in tab.frame["table"]["marks"]] == ["four_stop"]
    assert [event["kind"] for event in tab.ask("advance", now=NOW)["frame"]["events"]] == ["pass"]
    tab = opened("C4 D4", "", "", "D3 S8", moves=["S8"], four_stop=True)
    assert tab.frame["options"]["task"]["code"] == "stop"
    assert tab.frame["options"]["moves"][0]["effects"] == ["four_stop"]


def test_the_frames_of_an_eight_do_not_show_who_holds_fours():
    one, other = (
        opened(
            "D3 S8 H8 C9 D9 H9 S9 CK DK HK SK CA DA HA", *fours, moves=["S8"], four_stop=True
        ).frame
        for fours in (("C4 D4 H4 S4", ""), ("", "C4 D4 H4 S4"))
    )
    assert one == other


def test_marks_and_refusals_name_the_rule_at_work():
    tab = opened("C9 D9 SA", "", "D3 H4 S4", "D6 H6", moves=["H4 S4", "D6 H6"], partial_lock=True)
    assert tab.frame["table"]["marks"] == [{"name": "partial_lock", "suits": "H"}]
    assert tab.ask("explain", cards=["C9", "D9"])["objection"]["code"] == "partly_locked"
    tab = opened("C2", "", "", "D3 H2", moves=["H2"], two_back=True)
    assert [mark["name"] for mark in tab.frame["table"]["marks"]] == ["two_back", "three_high"]
    assert tab.ask("explain", cards=["C2"])["objection"]["details"]["rule"] == "two_back"
    assert opened("D3", diamond_start=True).frame["options"]["task"]["cards"] == ["D3"]


def test_records_are_kept_apart_by_the_number_of_seats():
    matches = [finished(seed, Rules(seats=seats)) for seed, seats in enumerate((4, 6, 6, 3))]
    records = json.loads(records_of(*matches))
    summary = Tab({"records": json.dumps(records)}).ask("records")
    played = {seats: levels["normal"]["played"] for seats, levels in summary["tables"].items()}
    assert played == {"3": 1, "4": 1, "6": 2}
    assert summary["tables"]["3"]["normal"]["titles"] == ["tycoon", "commoner", "beggar"]
    assert [entry["seats"] for entry in summary["history"]] == [3, 6, 6, 4]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_match_at_any_table_can_be_shared_studied_and_backed_up(seats):
    rules = random_rules(Random(seats), seats).replace(rounds_per_set=2, sets=1)
    tab = Tab(settings=settings_of(rules, level="easy")).finish()
    shared, friend = tab.ask("share"), Tab(entropy="cd")
    terms = friend.open_link(shared["challenge"])["lines"][0]["params"]
    assert terms["n"] == tab.match.scores[0]
    friend.ask("start_challenge", fragment=shared["challenge"], entropy="ef", now=NOW)
    assert (friend.match.rules, friend.match.deals[0]) == (rules, tab.match.deals[0])

    tab.ask("study", source={"fragment": shared["replay"]})
    assert len(tab.ask("replay", round=1, step=5, reveal=True)["table"]["seats"]) == seats
    assert tab.review(1)["decisions"]

    backup = tab.ask("export_backup", settings=tab.settings)["text"]
    assert friend.take(backup)["added.results"] == 1
    assert Tab(friend.stored).ask("records") == tab.ask("records")
