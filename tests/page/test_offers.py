"""What Python decides for the page: what is on offer, what is said, and what is stored."""

import json

import pytest

from daifugo import Rules
from daifugo._page.core.rule_sets import MAX_RULE_SETS
from daifugo._page.features.friends.links import Played, write_link
from daifugo._page.table.seats import CHARACTERS
from tests.page.saves import (
    DAY,
    NOW,
    can_end_the_match,
    challenge_of,
    days_played,
    dealt,
    finished,
    played_until,
    save_of,
    settings_of,
)
from tests.page.tab import Refused, Tab, said

SHORT = Rules(rounds_per_set=2)


def begun():
    return Tab({"match": save_of(dealt("D3", moves=["D3"]))})


def buttons(tab):
    sheet = tab.frame["activity"]["sheet"]
    return [[each["id"] for each in sheet[row]] for row in ("offers", "asides", "exits")]


def test_only_what_has_changed_is_stored():
    tab = Tab({"records": days_played(1), "match": save_of(played_until(can_end_the_match))})
    assert tab.written == []
    for command in ("show", "menu", "records", "export_backup"):
        tab.ask(command)
        assert tab.written == []
    assert sorted(tab.finish().written) == ["match", "records"]
    tab.ask("start")
    assert sorted(tab.written) == ["match", "seen"]
    tab.move_on()
    assert tab.written == ["match"]


def test_a_deal_and_a_return_are_announced_and_a_turn_keeps_its_name_over_a_reload():
    tab = Tab(settings=settings_of(SHORT))
    assert (tab.opened["arrival"], said(tab.frame["news"])) == (
        "dealt",
        {"announce.round": {"round": 1}},
    )
    again = Tab(tab.stored)
    assert (again.opened["arrival"], list(said(again.frame["news"]))) == (
        "still",
        ["announce.resumed"],
    )
    assert again.frame["moment"] == tab.frame["moment"]
    assert (tab.move_on()["arrival"], tab.frame["news"]) == ("played", None)
    assert again.frame["moment"] != tab.frame["moment"]
    tab.finish_round()
    assert buttons(tab) == [[], [], ["review", "next"]]
    assert tab.move_on()["arrival"] == "dealt"
    assert list(said(tab.frame["news"])) == ["announce.round", "announce.exchange"]
    assert list(said(tab.finish().frame["news"])) == ["announce.match_over"]
    assert buttons(tab) == [["daily"], ["review", "share"], ["again"]]


@pytest.mark.parametrize("wins", [True, False])
def test_only_a_win_is_cheered_and_only_as_it_happens(wins):
    seed = next(n for n in range(99) if (finished(n, SHORT).standings[0] == 0) == wins)
    match = finished(seed, SHORT)
    record = json.loads(match.to_json())
    last = record["moves"][-1].pop()
    tab = Tab({"match": save_of(type(match).from_json(json.dumps(record)))})
    tab.ask("play", moves=[last]) if tab.frame["options"] else tab.finish()
    assert tab.frame["cheer"] == ("match" if wins else None)
    assert Tab(tab.stored).frame["cheer"] is None


def test_the_days_match_tells_of_the_one_that_waits_and_leads_back_to_it():
    tab = begun()
    assert (tab.ask("start_daily")["arrival"], tab.notice) == ("dealt", "waiting")
    assert list(said(tab.frame["activity"]["occasion"])) == ["daily.today"]
    assert (tab.ask("start_daily")["arrival"], tab.notice, tab.written) == (
        "still",
        "daily_in_play",
        [],
    )
    resume, rivals = tab.menu()[1], [f"character.{name}" for name in CHARACTERS[:3]]
    assert (resume["action"], resume["match_id"]) == ("resume", "rigged")
    assert list(said(resume["about"])) == ["menu.resume.usual", "table.round", *rivals]
    assert buttons(tab.finish()) == [[], ["review", "share"], ["calendar", "resume"]]
    assert tab.menu()[0]["action"] == "calendar"
    assert list(said(tab.ask("calendar")["line"]["notes"])) == ["daily.par", "level.cpu"]
    tab.ask("show", now=NOW + DAY)
    assert list(said(tab.frame["activity"]["sheet"]["heading"])) == ["daily.of", "results.final"]
    assert buttons(tab)[0] == ["daily"]
    assert tab.ask("calendar", now=NOW + DAY)["line"] is None


def test_the_level_in_play_only_becomes_the_setting():
    tab = begun()
    tab.ask("change_level", level="normal", settings=settings_of(level="hard"))
    assert (tab.asked, tab.written, tab.settings["level"]) == ({}, ["settings"], "normal")


def test_the_automatic_pass_is_made_in_a_match_but_not_in_the_lesson():
    stored = {"match": save_of(dealt("", "D3 JK", moves=["JK", "pass", "pass"]))}
    tab = Tab(stored, settings_of(auto_pass=True))
    assert (tab.frame["phase"], tab.frame["is_saved"]) == ("waiting", True)
    tab.ask("advance")
    assert len(tab.match.round.moves) == 4
    tab.ask("start_lesson")
    assert tab.frame["options"]["task"]["code"] == "play_these"
    while tab.frame["activity"]["step"] != "pass":
        tab.follow_lesson()
    options = tab.frame["options"]
    assert (options["moves"], options["task"]["code"]) == ([], "pass_now")


def test_a_link_is_found_in_any_text():
    tab, rules = Tab(), write_link(SHORT)
    texts = {
        "見て https://a.example/#daily。": "daily",
        "#dailyish": "none",
        f"(x#{rules})": "rules",
    }
    assert {text: tab.ask("open_link", text=text)["kind"] for text in texts} == texts
    for text, code in (("hello", "no_link"), ("#replay", "link_altered")):
        with pytest.raises(Refused, match=code):
            tab.ask("open_link", text=text, is_pasted=True)
    usual = (settings_of(), settings_of(Rules(jokers=1)))
    assert [tab.open_link(rules, settings=each)["keeps"] for each in usual] == [True, False]


def test_a_challenge_on_deals_that_were_played_offers_the_table():
    tab = Tab(settings=settings_of(SHORT)).finish().named("わたし")
    link = tab.open_link(challenge_of(tab.match, ("はな", (0, 0)), level="hard"))
    assert link["offer"] == "played"
    assert said([link["message"]]) == {"share.challenge.pass_on.text": {"n": 2}}
    tags = {person["name"]: list(said(person["tags"])) for person in link["people"]}
    assert tags == {"はな": [], "わたし": ["seat.you", "level.cpu"]}


def test_a_challenge_says_if_its_score_had_hints():
    tab = Tab(settings=settings_of(SHORT))
    while tab.frame["phase"] != "your-turn":
        tab.move_on()
    tab.ask("hint")
    assert tab.finish().ask("share")["message"]["code"] == "share.challenge.hinted.text"


def test_a_friend_sits_in_their_replay_with_another_face_and_gives_way_in_a_retry():
    tab, link = (
        Tab(settings=settings_of(face="samurai")),
        write_link(Played(finished(3, SHORT), "はな")),
    )
    who = tab.ask("study", source={"fragment": link})["table"]["seats"][0]["who"]
    assert who == {"kind": "guest", "name": "はな", "character": "princess", "level": None}
    tab.ask("start_retry", start={"round": 0, "index": tab.review(0)["decisions"][0]["index"]})
    assert tab.frame["table"]["seats"][0]["who"]["kind"] == "person"


def test_rule_sets_are_saved_replaced_renamed_and_deleted():
    tab = Tab()
    assert tab.ask("save_rule_set", name=" か\u3099\t\0家 ", rules={"jokers": 1}) == {
        "name": "が 家"
    }
    tab.ask("save_rule_set", name="部室", rules={})
    tab.ask("save_rule_set", name="が 家", rules={"jokers": 0})
    assert tab.asked == {"replace_set": {"confirm.replace_set.text": {"name": "が 家"}}}
    tab.ask("rename_rule_set", old="が 家", name="家")
    sets = tab.ask("rule_sets", current={"jokers": 0})["sets"]
    assert [(each["name"], each["is_current"]) for each in sets] == [("家", True), ("部室", False)]
    with pytest.raises(Refused, match="declined"):
        tab.ask("delete_rule_set", name="部室", agrees=False)
    tab.ask("delete_rule_set", name="部室")
    assert tab.settings["rule_sets"] == [{"name": "家", "rules": {"jokers": 0}}]


def test_a_rule_set_needs_room_and_a_short_name_of_its_own():
    sets = [{"name": str(n), "rules": {}} for n in range(MAX_RULE_SETS)]
    tab = Tab(settings=settings_of(rule_sets=sets))
    for name, code in ((" \n", "name_empty"), ("あ" * 21, "name_long"), ("1", "name_taken")):
        with pytest.raises(Refused, match=code):
            tab.ask("rename_rule_set", old="0", name=name)
    with pytest.raises(Refused, match="sets_full"):
        tab.ask("save_rule_set", name="もう一つ", rules={})


def test_the_menu_has_eight_items_besides_the_matches_that_wait():
    tab = begun()
    tab.ask("start_daily")
    assert [item["option"] for item in tab.menu() if not item["match_id"]] == [
        *("daily", "journey", "gather", "new_match"),
        *("puzzles", "records", "guide", "options"),
    ]


def test_a_match_that_waits_untouched_has_no_points_to_tell():
    tab = Tab()
    tab.ask("start_daily", entropy="2")
    (waiting,) = (said(item["about"]) for item in tab.menu() if item["match_id"])
    assert "menu.resume.untouched" in waiting
    assert "table.points" not in waiting


def test_more_is_offered_after_the_first_match_alone_and_changes_no_default():
    tab = Tab().finish()
    assert buttons(tab)[-1] == buttons(Tab(tab.stored))[-1] == ["preset", "journey", "again"]
    tab.ask("start", entropy="2")
    assert tab.match.rules == Rules()
    assert buttons(tab.finish())[-1] == ["again"]
