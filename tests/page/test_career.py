"""身代: what adds to it, that only a reset lowers it, and what its stations bring."""

import json
import re
from dataclasses import replace

from daifugo import Rules, cpu
from daifugo._page.core.settings import CHOICES
from daifugo._page.features.career.fortune import worth
from daifugo._page.features.career.stations import STATIONS, step_at
from daifugo._page.features.journey import TABLES, Journey
from daifugo._page.features.puzzles import Progress
from daifugo._page.features.records import Records, key_of
from daifugo._page.table.scoring import Scoring
from daifugo._page.table.table import PLAIN_ROOM
from tests.page.saves import (
    NOW,
    days_played,
    finished,
    fixture,
    played_until,
    records_of,
    saved,
    settings_of,
)
from tests.page.tab import Tab

STANDARD, ONE_ROUND = Scoring.of(Rules()), Rules(rounds_per_set=1)


def fortune(tab):
    return tab.ask("career")["fortune"]


def stored(*documents):
    return {each.key: json.dumps(each.to_data()) for each in documents}


def test_a_better_place_stronger_rivals_and_a_longer_match_each_earn_more():
    for seats in range(3, 7):
        short, long = (Scoring.of(Rules(seats=seats, rounds_per_set=n)) for n in (1, 2))
        purses = [[worth(level, short, place) for place in range(seats)] for level in cpu.LEVELS]
        for ordered in (*(row[::-1] for row in purses), *zip(*purses, strict=True)):
            assert [0, *ordered] == sorted({0, *ordered})
        assert worth("easy", long, seats - 1) > purses[0][-1]


def test_the_first_station_comes_within_two_matches_and_the_last_after_about_two_hundred():
    assert step_at(2 * worth("easy", STANDARD, 3)) == 1
    average = sum(worth("normal", STANDARD, place) for place in range(4)) / 4
    assert 190 < STATIONS[-1].fortune / average < 210


def test_each_station_has_a_room_of_its_own_that_can_be_chosen():
    assert tuple(station.room for station in STATIONS) == CHOICES["room"]
    assert CHOICES["room"][0] == PLAIN_ROOM
    assert set(CHOICES["room"][1:]) <= TABLES.keys()


def test_the_last_sheet_tells_the_takings_and_each_station_once():
    tab, risen = Tab(settings=settings_of(ONE_ROUND, level="easy")), []
    for number in range(10):
        before = fortune(tab)
        tab.ask("start", entropy=f"c{number}")
        takings = tab.finish().part("takings")
        assert takings["fortune"] == fortune(tab) == before + takings["earned"] > before
        risen += [takings["station"]["name"]] * takings["has_risen"]
    assert risen == ["drifter"]


def test_a_match_of_any_kind_earns_whether_or_not_it_counts():
    records, match = Records(), finished(1, ONE_ROUND)
    kinds = ({}, {"hinted": True}, {"counted": False}, {"venue": "alley"}, {"venue": "gathering"})
    for number, kind in enumerate(kinds):
        records.add(replace(saved(match, name=f"{number}"), **kind), NOW)
    career = Tab(stored(records)).ask("career")
    each = worth("normal", Scoring.of(ONE_ROUND), match.standings.index(0))
    assert (career["matches"], career["fortune"]) == (5, 5 * each)


def test_a_day_pays_its_extra_once():
    tab = Tab({"records": days_played(1)}, settings_of(level="easy"))
    for entropy, extra in (("a1", 25), ("a2", 0)):
        before = fortune(tab)
        tab.ask("start_daily", entropy=entropy)
        earned = tab.finish().part("takings")["earned"]
        assert earned == fortune(tab) - before
        assert earned == worth("easy", STANDARD, tab.match.standings.index(0)) + extra


def test_shipped_puzzles_pay_and_own_ones_take_nothing_away_as_they_roll_off():
    tab = Tab(stored(Progress(marks={"1": 2, "2": 1, "3": 0}, missed={"solved": 2})))
    assert fortune(tab) == 9
    tab.session[Progress].merge(Progress(missed={f"new {n}": 0 for n in range(40)}))
    assert fortune(tab) == 9


def test_an_old_bout_is_one_match_and_its_result_never_lowers_the_fortune():
    tab = Tab(stored(Journey(bouts={key_of("match-0"): {"mouse": True}})))
    before = tab.ask("career")
    tab.take(Tab({"records": records_of(finished(1, ONE_ROUND))}).export())
    after = tab.ask("career")
    assert before["matches"] == after["matches"] == 1
    assert 0 < before["fortune"] <= after["fortune"]


def test_two_devices_agree_once_each_has_the_others_backup():
    one = Tab(json.loads(fixture("storage-v1-journey.json")))
    other = Tab({"records": days_played(1, 2)} | stored(Progress(marks={"7": 2})))
    total = fortune(one) + fortune(other)
    for _ in range(2):
        one.take(other.export(), agrees=False)
        other.take(one.export(), agrees=False)
        assert one.do_chores().ask("career") == other.do_chores().ask("career")
        assert fortune(one) == total


def test_rounds_won_and_revolutions_are_stored_merged_and_recalled_from_old_replays():
    def revolutions(match):
        events = (event for each in match.rounds for event in each.events if event.seat == 0)
        return sum(event.kind.endswith("revolution") for event in events)

    def deeds(tab):
        return [tab.ask("career")[name] for name in ("rounds_won", "revolutions")]

    match = played_until(lambda each: each.is_over and revolutions(each))
    truth = [sum(each.standings[0] == 0 for each in match.rounds), revolutions(match)]
    new = json.loads(records_of(match))
    old = new | {"results": [re.sub(r"\^.*", "", line) for line in new["results"]]}
    assert deeds(Tab({"records": json.dumps(old)}).do_chores()) == truth
    bare, marked = (Tab({"records": json.dumps(each | {"replays": []})}) for each in (old, new))
    assert (deeds(bare), deeds(marked)) == ([0, 0], truth)
    bare.take(marked.export())
    assert deeds(bare) == truth


def test_the_marks_of_the_fixture_are_read():
    career = Tab({"records": fixture("records-v4-deeds.json")}).ask("career")
    assert [career[name] for name in ("matches", "rounds_won", "revolutions")] == [2, 4, 1]


def test_the_chosen_room_holds_every_table_without_its_own_until_a_reset():
    tab = Tab(settings=settings_of(ONE_ROUND, room="stall")).finish()
    assert tab.frame["table"]["room"] == tab.ask("study", source={})["table"]["room"] == "stall"
    tab.ask("reset_records")
    tab.ask("show")
    assert (fortune(tab), tab.frame["table"]["room"]) == (0, PLAIN_ROOM)
    tab.ask("start_table", table="alley", settings=settings_of(room="stall"))
    assert tab.frame["table"]["room"] == "alley"
