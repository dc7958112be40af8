"""Tables other than the plain one. tests/gathering has those of several phones."""

import json
from dataclasses import replace

import pytest

from daifugo import Match, Rules
from daifugo._page.features.match.save import Save
from daifugo._page.table.seats import Seat, plain_table
from tests.page.saves import days_played, fixture, saved
from tests.page.tab import Tab

SEED, CPU_SEED = 918_273_645, 564_738_291
SEATS = (
    Seat("cpu", character="fox", level="easy"),
    Seat("person"),
    Seat("cpu", character="panda", level="normal"),
    Seat("guest", "はな", "ninja"),
)


def seated(seats, stored):
    rules = Rules.preset("party").replace(rounds_per_set=3, sets=1)
    save = Save(id="ours", match=Match(rules, seed=SEED), seats=seats, cpu_seed=CPU_SEED)
    return Tab({"match": json.dumps(save.to_data())} | stored)


def test_only_a_plain_table_enters_the_figures_or_the_rank():
    records = days_played(1, 2, level="master")
    mixed = (*plain_table(3, "easy"), Seat("cpu", character="calico", level="normal"))
    tab = seated(mixed, {"records": records})
    before = tab.ask("records")
    tab.finish_round()
    while tab.frame["phase"] != "your-turn":
        tab.move_on()
    tab.ask("hint")
    assert (tab.asked, tab.notice) == ({}, None)
    sheet = tab.finish().frame["activity"]["sheet"]
    after = tab.ask("records")
    assert ([part["kind"] for part in sheet["parts"]], after["rank"], after["tables"]) == (
        ["takings"],
        before["rank"],
        before["tables"],
    )
    assert after["history"][1:] == before["history"]
    assert [each["id"] for each in (*sheet["asides"], *sheet["exits"])] == ["review", "again"]
    table = tab.ask("study", source={})["table"]
    assert [seat["who"]["level"] for seat in table["seats"]] == [None, "easy", "easy", "normal"]


def test_a_save_of_version_1_is_at_a_plain_table_and_is_written_with_its_seats():
    stored = json.loads(fixture("storage-v1.json"))
    assert json.loads(stored["match"])["version"] == 1
    tab = Tab(stored)
    tab.move_on()
    save = json.loads(tab.stored["match"])
    assert (save["version"], save["level"], tab.save.is_plain) == (2, "hard", True)
    assert [(seat["kind"], seat["character"], seat["level"]) for seat in save["seats"]] == [
        ("person", None, None),
        *(("cpu", character, "hard") for character in ("tanuki", "rabbit", "calico")),
    ]


def test_a_save_of_version_2_keeps_who_sits_where():
    table = Tab({"match": fixture("save-v2.json")}).frame["table"]
    assert table["viewer"] == 1
    assert tuple(Seat(**seat["who"]) for seat in table["seats"]) == SEATS


@pytest.mark.parametrize(
    "seats",
    [
        SEATS[:3],
        (SEATS[0],) * 4,
        (*SEATS[:3], Seat("cpu")),
        (*SEATS[:3], Seat("ghost")),
        (*SEATS[:3], Seat("cpu", character="ghost", level="easy")),
        (*SEATS[:3], Seat("guest", 5)),
    ],
)
def test_a_save_with_unsound_seats_is_kept_aside(seats):
    save = replace(saved(Match(seed=1)), seats=seats)
    assert Tab({"match": json.dumps(save.to_data())}).unreadable == {"match": "malformed"}
