"""みんなの成績: results that travel by link, and the table that they merge into."""

import json

import pytest

from daifugo import Rules
from daifugo._page.core.fields import clean_name
from daifugo._page.features.friends.entries import MOST_PEOPLE
from daifugo._page.features.friends.links import read_link
from tests.page.saves import NOW, challenge_of, finished, fixture, settings_of
from tests.page.tab import Tab

SHORT = Rules(rounds_per_set=2)


def opened(tab, link, name=""):
    return tab.named(name).open_link(link)


def taking(link, entropy):
    tab = Tab(entropy=entropy)
    tab.ask("start_challenge", fragment=link, entropy=entropy * 2, now=NOW)
    return tab


def names(reply):
    return sorted(person["name"] for person in reply["people"])


def test_whoever_finishes_is_added_and_several_links_merge_in_any_order():
    first = Tab(settings=settings_of(SHORT)).finish()
    link = first.named("あ").ask("share")["challenge"]
    left = taking(link, "1").finish().named("い").ask("share")["challenge"]
    right = taking(link, "2").finish().named("う").ask("share")["challenge"]
    tables = []
    for links in ((left, right), (right, left, link, left)):
        tab = Tab(entropy="3")
        tables.append([opened(tab, each) for each in links][-1])
    assert tables[0] | {"fragment": ""} == tables[1] | {"fragment": ""}
    assert names(tables[0]) == ["あ", "い", "う"]
    places = [each.standings.index(0) for each in first.match.rounds]
    assert [each["place"] for each in tables[0]["people"][0]["rounds"]] == places

    opened(first, left)
    back = opened(Tab(first.stored), right, name="え")
    assert [person["name"] for person in back["people"] if person["is_own"]] == ["え"]
    assert sorted(each.name for each in read_link(back["challenge"]).people) == ["い", "う", "え"]


def test_the_score_to_beat_follows_the_links_that_come_in():
    match = finished(7, SHORT)
    tab = taking(challenge_of(match, ("あ", (1, 2))), "1")
    assert tab.target == {"name": "あ", "total": 3}
    assert opened(tab, challenge_of(match, ("あ", (1, 2)), ("い", (1, 0))))["offer"] == "in_play"
    easier = challenge_of(match, ("あ", (1, 2)), ("い", (1, 0)), ("う", (0, 0)), level="easy")
    assert len(opened(tab, easier)["people"]) == 3
    assert Tab(tab.stored).target == {"name": "い", "total": 5}


def test_a_full_table_drops_its_last_row_for_the_one_who_finishes():
    crowd = [(f"{number}", (0, 0 if number else 1)) for number in range(MOST_PEOPLE)]
    shared = taking(challenge_of(finished(7, SHORT), *crowd), "1").finish().named("私").ask("share")
    sent = [each.name for each in read_link(shared["challenge"]).people]
    assert sorted(sent) == sorted([*map(str, range(1, MOST_PEOPLE)), "私"])


def test_only_the_first_try_is_sent_and_one_on_watched_deals_is_marked():
    sender = Tab(settings=settings_of(SHORT)).finish()
    shared, watcher = sender.ask("share"), Tab(entropy="1")
    opened(watcher, shared["challenge"])
    watcher.ask("study", source={"fragment": shared["replay"]})
    assert watcher.asked == {"spoil": {"confirm.spoil.text": {}}}
    for tab in (sender, watcher):
        tab.ask("start_challenge", fragment=shared["challenge"], entropy="cd", now=NOW)
        tab.finish()
    assert sender.ask("share")["challenge"] == shared["challenge"]
    people = read_link(watcher.ask("share")["challenge"]).people
    assert sorted(each.counted for each in people) == [False, True]


def test_a_challenge_of_version_1_keeps_its_total_and_is_sent_on():
    link = json.loads(fixture("links-v1.json"))["challenge"]
    tab = taking(link, "1")
    target = {"name": "", "total": 4}
    assert tab.target == target
    assert Tab({"match": tab.stored["match"]}).target == target
    assert read_link(opened(tab, link)["challenge"]).people == read_link(link).people


def test_a_backup_carries_the_tables():
    match, here, there = finished(7, SHORT), Tab(), Tab(entropy="1")
    opened(here, challenge_of(match, ("あ", (1, 2)), ("い", (0, 2))))
    there.ask(
        "import_backup", text=here.ask("export_backup", settings=settings_of())["text"], now=0
    )
    assert names(opened(Tab(there.stored), challenge_of(match, ("あ", (1, 2))))) == ["あ", "い"]


def test_a_replay_says_whose_it_is_and_how_it_ended():
    sender = Tab(settings=settings_of(SHORT)).finish()
    shared = sender.named(" はな ").ask("share")
    outline = Tab(entropy="1").ask("study", source={"fragment": shared["replay"]})
    assert outline["name"] == "はな"
    assert outline["rounds"][-1]["final"]["results"] == sender.frame["results"]
    assert Tab(entropy="1").ask("study", source={"file": shared["file"]})["name"] == ""
    assert sender.ask("study", source={"fragment": shared["replay"]})["name"] is None


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u3000山田\u3000 花子\n", "山田 花子"),
        ("\u202eabc\0\ud800", "abc"),
        ("<b>&amp;", "<b>&amp;"),
        ("あ" * 1000, "あ" * 12),
        ("👩\u200d🍳", "👩\u200d🍳"),
    ],
    ids=ascii,
)
def test_a_name_is_one_short_line_of_text(typed, kept):
    assert clean_name(typed) == kept


def test_a_damaged_table_costs_only_itself():
    tab = Tab()
    for seed in (7, 8):
        opened(tab, challenge_of(finished(seed, SHORT), ("あ", (1, 2))))
    backup = json.loads(tab.ask("export_backup", settings=settings_of())["text"])
    next(iter(backup["friends"]["tables"].values()))[0]["total"] = "x"
    assert Tab().take(json.dumps(backup))["damaged"] == 1
    tab = Tab({"friends": json.dumps(backup["friends"])})
    assert len(json.loads(tab.stored["friends"])["tables"]) == 1
    assert len(json.loads(tab.stored["aside:results"])) == 1
