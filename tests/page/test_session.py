"""The match in progress, as the page drives it."""

import json
import re

import pytest

from daifugo import Rules
from tests.page.saves import DAY, NOW, can_end_the_match, dealt, played_until, save_of, settings_of
from tests.page.tab import Refused, Tab, said

CARD = re.compile(r'"([CDHS](?:10|[2-9JQKA]))"')
SHORT = {"rounds_per_set": 2, "sets": 1}


@pytest.mark.parametrize("preset", ["standard", "federation", "party"])
def test_no_reply_holds_a_card_that_the_person_has_not_seen(preset):
    tab = Tab(settings=settings_of(Rules.preset(preset).replace(**SHORT)))
    while tab.frame["phase"] != "match-over":
        replies = [tab.move_on(), tab.frames, tab.ask("log", moves=999)]
        view = tab.save.match.round.view(0)
        known = {*view.hand, *view.played, *(card for e in view.history for card in e.cards)}
        assert set(CARD.findall(json.dumps(replies))) <= set(map(str, known))


@pytest.mark.parametrize("level", ["easy", "master"])
def test_a_session_opened_from_any_save_goes_on_exactly_alike(level):
    tab = Tab(settings=settings_of(Rules.preset("party").replace(**SHORT), level=level))
    while tab.frame["phase"] != "match-over":
        twin = Tab(tab.stored)
        told = ("events", "news", "alerts", "cut_ins", "cheer", "medals")
        passing = dict.fromkeys((*told, "pause", "may_hurry"))
        assert twin.frame | passing == tab.frame | passing
        assert twin.frame["events"] == []
        assert twin.move_on() | {"wait": 0} == tab.move_on() | {"wait": 0}
        assert twin.stored == tab.stored


def test_a_choice_of_several_cards_is_made_whole_or_not_at_all():
    tab = Tab({"match": save_of(dealt("D3 S7 H7", moves=["H7 S7"], seven_pass=True))})
    before = dict(tab.stored)
    for moves, code in [(["give D3", "give D3"], "not_in_hand"), (["pass"] * 2, "not_your_turn")]:
        with pytest.raises(Refused, match=code):
            tab.ask("play", moves=moves, now=NOW)
    assert tab.ask("advance", now=NOW)["frame"]["options"]["choice"]["most"] == 2
    assert tab.stored == before


def test_readings_come_strongest_first_in_either_order():
    revolt = ["C9 D9 H9 S9", "pass", "pass", "pass"]
    for moves, first in (([], "S5 S6 JK=S7"), (revolt, "JK=S4 S5 S6")):
        tab = Tab({"match": save_of(dealt("D3 S5 S6 JK C9 D9 H9 S9", moves=moves))})
        options = tab.frame["options"]["moves"]
        assert next(m["text"] for m in options if sorted(m["cards"]) == ["JK", "S5", "S6"]) == first


def test_a_meld_lists_its_effects():
    match = dealt("D3 S7 S8 S9 S10 SJ", **vars(Rules.preset("party")))
    effects = {
        m["text"]: m["effects"] for m in Tab({"match": save_of(match)}).frame["options"]["moves"]
    }
    assert effects["S9 S10 SJ"] == ["jack_back", "nine_reverse", "ten_discard"]
    # The 8 clears the table, so the J flips nothing.
    assert effects["S8 S9 S10 SJ"] == ["eight_cut", "nine_reverse", "ten_discard", "run_revolution"]


def test_a_trick_that_ends_in_passes_is_shown_before_it_clears():
    tab = Tab({"match": save_of(dealt("", "D3 JK", moves=["JK", "pass", "pass"]))})
    tab.ask("play", moves=["pass"])
    held, cleared = (frame["table"] for frame in tab.frames)
    assert [meld["text"] for meld in held["pile"]] == ["JK"]
    assert [seat["passed"] for seat in held["seats"]] == [True, False, True, True]
    assert (cleared["pile"], cleared["turn"]) == ([], 1)


def test_a_match_counts_once_even_if_its_last_move_is_made_twice():
    save = save_of(played_until(can_end_the_match))
    first = Tab({"match": save}).finish()
    assert Tab(first.stored | {"match": save}).finish().played() == 1
    first.ask("reset_records")
    assert Tab(first.stored).played() == 0


def test_the_day_turns_at_midnight_in_japan():
    def daily(now):
        tab = Tab()
        tab.ask("start_daily", settings=settings_of(Rules(jokers=0)), entropy=f"{now:x}", now=now)
        return tab.save.day, tab.frame["table"]["hand"]

    midnight = 1_798_729_200_000  # 2026-12-31 15:00 UTC
    assert daily(midnight - 1)[0] == "2026-12-31"
    assert daily(midnight) == daily(midnight + 86_399_999) != daily(midnight - 1)
    assert daily(midnight)[0] == "2027-01-01"


def test_a_new_match_asks_only_before_it_replaces_one_that_is_begun():
    tab = Tab()
    tab.ask("start", entropy="2")
    assert tab.asked == {}
    tab.ask("start_daily", entropy="3")
    assert [tab.daily(now=now) for now in (NOW, NOW + DAY)] == ["playing", "new"]
    tab.ask("start", entropy="4")
    assert (tab.asked, tab.daily()) == ({}, "waiting")
    played = Tab({"match": save_of(dealt("D3", moves=["D3"]))})
    played.ask("start")
    assert played.asked == {"restart": {"confirm.restart.text": {}}}


def test_deals_that_were_played_or_watched_do_not_count():
    sender = Tab(settings=settings_of(Rules(**SHORT))).finish()
    shared = sender.ask("share")
    watcher, newcomer = Tab(entropy="01"), Tab(entropy="02")
    watcher.ask("study", source={"fragment": shared["replay"]})
    for tab in (sender, watcher, newcomer):
        tab.ask("start_challenge", fragment=shared["challenge"], entropy="cd", now=NOW)
        tab.finish()
    assert [tab.played() for tab in (sender, watcher, newcomer)] == [1, 0, 1]
    assert [list(said(entry["tags"])) for entry in sender.history()] == [["history.uncounted"], []]
    assert newcomer.frame["results"]["totals"][0] == shared["people"][0]["total"]


def test_a_study_of_the_match_in_progress_stops_at_the_last_finished_round():
    tab = Tab({"match": save_of(played_until(lambda match: len(match.rounds) == 3))})
    assert [each["finished"] for each in tab.ask("study", source={})["rounds"]] == [True, True]
