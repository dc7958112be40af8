"""今日の一戦: its par, the calendar, and the match that waits for it."""

import json

import pytest

from daifugo import Match, cpu
from daifugo._page.features.daily.days import streaks
from daifugo._page.features.daily.par import Par
from daifugo._page.features.match.matches import MOST_WAITING, Matches
from tests.page.saves import DAY, NOW, days_played, dealt, fixture, save_of, settings_of
from tests.page.tab import Refused, Tab, said

TODAY = "2027-01-15"


def daily(tab, now=NOW, level="normal"):
    tab.ask(
        "start_daily", settings=settings_of(level=level), entropy=f"{now:x}{len(level)}", now=now
    )
    return tab


def verdict(tab):
    return said(tab.frame["activity"]["sheet"]["notes"][0])


def par(tab):
    return next(iter(verdict(tab).values()))["n"]


def in_a_match():
    return Tab({"match": save_of(dealt("D3", moves=["D3"]))})


@pytest.fixture(scope="module")
def played():
    return daily(Tab({"records": days_played(1, 2, 5)})).finish()


def test_par_is_what_the_master_scores_in_the_persons_seat(played):
    match, seed = Match.from_deals(played.match.deals), played.save.cpu_seed
    players = [cpu.create("normal" if seat else "master", seed=seed + seat) for seat in range(4)]
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        game.play(players[game.turn].choose(game.view(game.turn)))
    assert par(played) == match.scores[0]
    assert par(Tab(played.stored)) == match.scores[0]


def test_par_is_worked_out_early_but_told_only_at_the_end_and_a_late_reload_still_finds_it(played):
    tab = daily(Tab())
    assert tab.session[Par].work in tab.session.chores
    while len(tab.match.rounds) < 5:
        assert "daily.versus" not in json.dumps(tab.move_on())
    assert par(Tab(tab.stored).finish()) == par(played)


def test_the_calendar_has_each_days_first_try_and_the_streak(played):
    tab = daily(Tab(played.stored), NOW + 1, "easy").finish(NOW + 1)
    calendar = tab.ask("calendar", now=NOW)
    assert sorted(calendar["days"]) == ["2027-01-10", "2027-01-13", "2027-01-14", TODAY]
    assert said(calendar["line"]["notes"])["level.cpu"] == {"level": "normal"}
    assert calendar["line"]["places"] == [each.standings.index(0) for each in played.match.rounds]
    assert calendar["streak"] == verdict(played)["daily.in_a_row"]["n"] == 3
    assert [tab.streak(now=NOW + n * DAY) for n in (0, 1, 2)] == [3, 3, 0]
    assert [tab.daily(now=NOW + n * DAY) for n in (0, 1)] == ["done", "new"]


def test_a_streak_runs_over_the_end_of_a_month_and_of_a_year():
    days = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-03"]
    assert streaks(days, "2027-01-03") == (1, 3)


def test_a_days_match_from_the_first_release_is_on_the_calendar(played):
    records = json.loads(json.loads(fixture("storage-v1.json"))["records"])
    assert Tab({"records": json.dumps(records)}).ask("calendar", now=NOW)["days"] == {}
    records["results"][0]["deals"] = json.loads(played.stored["seen"])["deals"][-1]
    for records["results"][0]["at"] in (NOW, NOW + DAY):
        tab = Tab({"records": json.dumps(records)})
        assert list(tab.ask("calendar", now=NOW)["days"]) == [TODAY]


def test_the_match_in_progress_waits_through_a_reload_and_goes_on_where_it_was():
    tab = in_a_match()
    before = tab.frame
    daily(tab).finish_round()
    left = tab.frame["results"]
    tab = Tab(tab.stored)
    tab.ask("take_up", match_id="rigged")
    assert tab.frame == before
    assert tab.daily() == "waiting"
    assert daily(tab).frame["results"] == left
    assert tab.save.counted
    assert tab.finish().frame["activity"]["sheet"]["exits"][-1]["argument"] == "rigged"
    tab.ask("take_up", match_id="rigged")
    assert "waiting" not in json.loads(tab.stored["match"])


def test_unfinished_days_wait_too_up_to_a_limit_and_then_nothing_is_lost():
    tab = in_a_match()
    for day in range(MOST_WAITING):
        daily(tab, NOW + day * DAY)
    before = dict(tab.stored)
    with pytest.raises(Refused, match="too_many_waiting"):
        daily(tab, NOW + MOST_WAITING * DAY)
    tab.ask("take_up", match_id="rigged")
    assert len(tab.waiting()) == MOST_WAITING
    assert len(tab.stored["match"]) == len(before["match"])
    tab.ask("give_up", match_id=tab.waiting()[0])
    assert daily(Tab(tab.stored), NOW + MOST_WAITING * DAY).save.day == "2027-01-25"


def test_a_change_of_level_before_the_first_move_costs_no_try():
    tab = daily(Tab())
    hand = tab.frame["table"]["hand"]
    tab.ask("change_level", level="easy")
    save = Tab(tab.stored).save
    assert (save.level, save.day, save.counted) == ("easy", TODAY, True)
    assert tab.frame["table"]["hand"] == hand
    tab.finish_round()
    tab.ask("change_level", level="hard")
    assert (tab.asked, tab.daily()) == ({}, "waiting")
    tab.ask("give_up", match_id=save.id)
    assert "confirm.give_up.shared" in tab.asked["give_up"]
    assert tab.daily() == "spent"


def test_a_link_from_another_level_neither_sets_a_target_nor_changes_the_match(played):
    tab = daily(in_a_match(), level="easy")
    tab.ask("take_up", match_id="rigged")
    link = tab.open_link(played.ask("share")["challenge"], now=NOW)
    assert (link["offer"], link["level"]) == ("challenge", "normal")
    assert said(link["lines"])["confirm.challenge.waiting"] == {"level": "easy"}
    assert {"confirm.challenge.open", "confirm.challenge.daily"} <= said(link["lines"]).keys()
    assert daily(tab).target is None
    assert tab.frame["activity"]["tab"]["action"] == "friends"


def test_matches_that_were_never_begun_do_not_pile_up():
    tab = Tab()
    for day in range(3):
        daily(tab, NOW + day * DAY)
        tab.ask("start", settings=settings_of(), entropy=f"f{day}")
    days = [save.day for save in tab.session[Matches].waiting]
    assert days.count(None) == 1


def test_a_damaged_match_among_those_that_wait_costs_only_itself():
    save = json.loads(daily(in_a_match()).stored["match"])
    save["waiting"].insert(0, {"id": 5})
    tab = Tab({"match": json.dumps(save)})
    assert tab.save.day == TODAY
    assert tab.waiting() == ["rigged"]
    assert json.loads(tab.stored["aside:results"]) == [{"id": 5}]
    tab = Tab({"match": json.dumps(save | {"level": "x"})})
    assert tab.unreadable == {"match": "malformed"}
    assert Tab(tab.stored).waiting() == ["rigged"]
    assert Tab({"match": json.dumps(save | {"waiting": None})}).save.day == TODAY


def test_a_friends_link_to_the_day_is_the_days_match_and_their_replay_warns(played):
    shared, friend = played.ask("share"), Tab(entropy="01")
    with pytest.raises(Refused, match="declined"):
        friend.ask("study", source={"fragment": shared["replay"]}, agrees=False)
    assert friend.asked["spoil"] == {"confirm.spoil.daily": {"day": TODAY}}
    friend.ask("start_challenge", fragment=shared["challenge"], entropy="02", now=NOW)
    assert friend.save.day == TODAY
    friend.ask("take_up", match_id=friend.waiting()[0])
    with pytest.raises(Refused, match="in_play"):
        friend.ask("study", source={"fragment": shared["replay"]})
