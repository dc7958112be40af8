"""Which matches count, for the rank and among friends, and what is asked first."""

import hashlib
import json

import pytest

from daifugo import Match, Rules, cpu
from daifugo._page.features.friends.entries import Entry
from daifugo._page.features.friends.links import Challenge, Played, read_link, write_link
from daifugo._page.features.match.save import CPU_EDITION, Save
from daifugo._page.features.records import Records, has_seen
from daifugo._page.features.records.rank import rating_of
from tests.page.saves import (
    DAY,
    NOW,
    challenge_of,
    days_played,
    dealt,
    finished,
    fixture,
    link_of,
    play_out,
    records_of,
    save_of,
    settings_of,
)
from tests.page.tab import Refused, Tab, said

SHORT = Rules(rounds_per_set=2)


@pytest.fixture(scope="module")
def ranked():
    return {"records": records_of(*map(finished, range(4)), level="master")}


def rating(tab):
    return rating_of(Tab(tab.stored).session[Records])


def in_round_two(stored):
    tab = Tab(stored, settings_of(SHORT))
    tab.finish_round()
    tab.move_on()
    return tab.to_turn()


def is_shown_unrated(activity):
    return "rank.unrated" in said(activity["occasion"])


def test_leaving_a_match_in_any_way_costs_nothing(ranked):
    stored = in_round_two(ranked).stored
    restarts, changes, gives_up = (Tab(stored) for _ in range(3))
    restarts.ask("start")
    changes.ask("change_level", level="easy")
    gives_up.ask("start_daily")
    gives_up.ask("give_up", match_id=gives_up.waiting()[0])
    for tab in (restarts, changes, gives_up):
        assert (tab.waiting(), tab.stored["records"]) == ([], ranked["records"])
        assert "rank" not in json.dumps(tab.asked)


def test_an_unfinished_match_is_never_dropped_unasked():
    tab = Tab({"match": save_of(dealt("D3", moves=["D3"]))})
    for command, args in (("start", {}), ("change_level", {"level": "easy"})):
        with pytest.raises(Refused, match="declined"):
            tab.ask(command, agrees=False, **args)
    tab.ask("start_table", table="alley", entropy="2")
    tab.to_turn().move_on()
    tab.ask("start_daily", entropy="3")
    with pytest.raises(Refused, match="declined"):
        tab.ask("give_up", match_id="rigged", agrees=False)
    table, plain = (said(item["about"]) for item in tab.menu() if item["match_id"])
    assert {"journey.table.alley.name", "character.mouse"} <= table.keys()
    assert {"menu.resume.usual", "character.tanuki"} <= plain.keys()


def test_the_first_hint_asks_in_one_line_and_the_table_then_shows_the_match_as_unrated(ranked):
    tab = in_round_two(ranked)
    before, stored = rating(tab), dict(tab.stored)
    with pytest.raises(Refused, match="declined"):
        tab.ask("hint", agrees=False)
    assert (tab.stored, is_shown_unrated(tab.frame["activity"])) == (stored, False)
    assert is_shown_unrated(tab.ask("hint")["activity"])
    assert tab.asked == {"hint": {"confirm.hint.text": {}}}
    tab = Tab(tab.stored)
    assert is_shown_unrated(tab.frame["activity"])
    tab.ask("hint")
    assert tab.asked == {}
    assert (tab.finish().played(), rating(tab)) == (1, before)


def test_the_question_before_a_hint_can_be_switched_off():
    tab = Tab(settings=settings_of(ask_before_hint=False)).to_turn()
    assert is_shown_unrated(tab.ask("hint")["activity"])
    assert tab.asked == {}


def test_a_challenge_keeps_its_level():
    link, tab = challenge_of(finished(7, SHORT), ("はな", (1, 2)), level="hard"), Tab()
    tab.ask("start_challenge", fragment=link, entropy="2")
    challenge = tab.save.id
    tab.ask("change_level", level="easy", entropy="3")
    assert (list(tab.asked), tab.save.target, tab.waiting()) == (["keeps_level"], None, [challenge])
    tab.ask("take_up", match_id=challenge)
    assert (tab.save.level, tab.save.is_rated) == ("hard", True)


def test_a_score_at_another_level_is_marked_and_takes_no_place():
    people = [Entry(1, "easy", "easy", 6), Entry(2, "hard", "hard", 3)]
    table = Tab().open_link(write_link(Challenge(finished(7, SHORT), "hard", 1, people)))["people"]
    rows = [(each["name"], each["place"], list(said(each["tags"]))) for each in table]
    assert rows == [("hard", 0, []), ("easy", None, ["level.cpu"])]


def test_a_last_place_gains_nothing_but_one_from_an_earlier_release_keeps_its_gain():
    last = next(m for m in map(finished, range(40)) if m.standings[-1] == 0 and m.scores[0] > 3)
    records = json.loads(records_of(last, level="master"))
    assert rating(Tab({"records": json.dumps(records)})) == 0
    line = records["results"][0]
    earlier = records | {"version": 2, "results": [line[:26] + "2" + line[27:]], "replays": []}
    assert rating(Tab({"records": json.dumps(earlier)})) > 100


@pytest.mark.parametrize("source", ["file", "fragment"])
def test_watching_any_unseen_match_asks_first_and_only_once(source):
    match, tab = finished(7, SHORT), Tab()
    wanted = {source: match.to_json() if source == "file" else write_link(Played(match, ""))}
    with pytest.raises(Refused, match="declined"):
        tab.ask("study", source=wanted, agrees=False)
    assert not has_seen(Tab(tab.stored).session, match)
    tab.ask("study", source=wanted)
    assert tab.asked == {"spoil": {"confirm.spoil.text": {}}}
    tab.ask("study", source=wanted)
    assert tab.asked == {}
    assert has_seen(Tab(tab.stored).session, match)


def test_changing_the_level_on_shared_deals_shows_no_further_card():
    day = next(n for n in range(9) if Save.of_the_day("easy", "", f"2027-01-2{n}").match.round.turn)
    tab, now = Tab(), NOW + (5 + day) * DAY
    tab.ask("start_daily", now=now)
    while tab.frame["phase"] != "your-turn":
        tab.move_on(now)
    table = tab.frame["table"]
    for level in ("easy", "hard", "master"):
        tab.ask("change_level", level=level, now=now)
        for seat in table["seats"][1:]:
            seat["who"]["level"] = level
        assert (tab.asked, tab.frame["table"], tab.save.counted) == ({}, table, True)
    assert Tab(tab.stored).frame["activity"]["level"] == tab.settings["level"] == "master"


def test_a_change_of_level_keeps_borrowed_rules_and_the_usual_ones():
    tab = Tab(settings=settings_of(Rules(five_skip=True)))
    tab.ask("start", rules={"jack_back": True})
    tab.ask("change_level", level="hard", entropy="2")
    assert (tab.match.rules, tab.frame["activity"]["level"]) == (Rules(jack_back=True), "hard")
    assert tab.settings["rules"] == {"five_skip": True}


def test_a_score_that_does_not_count_takes_no_place_and_is_not_the_one_to_beat():
    people = [
        Entry(1, "seen", "normal", 14, counted=False),
        Entry(2, "hinted", "normal", 13, hinted=True),
        Entry(3, "honest", "normal", 11),
    ]
    link, tab = write_link(Challenge(finished(7), "normal", 1, people)), Tab()
    table = tab.open_link(link)["people"]
    assert [(each["name"], each["place"]) for each in table] == [
        ("honest", 0),
        ("seen", None),
        ("hinted", None),
    ]
    tab.ask("start_challenge", fragment=link)
    assert tab.target == {"name": "honest", "total": 11}


def test_ones_own_challenge_of_version_1_adds_no_twin():
    tab = Tab(json.loads(fixture("storage-v1.json")))
    (result,) = tab.session[Records].results()
    _, kept = tab.session[Records].replay(result.id)
    match = json.loads(kept.match.to_json()) | {"moves": [[]]}
    document = {"format": "daifugo-link", "version": 1, "match": match, "cpu_seed": kept.cpu_seed}
    link = link_of("challenge", json.dumps(document | {"level": "hard", "target": result.total}))
    opened = tab.open_link(link)
    assert [person["is_own"] for person in opened["people"]] == [True]
    assert len(read_link(opened["challenge"]).people) == 1


def test_a_challenge_promises_the_same_cpus_only_when_they_are():
    def promise(link):
        return next(iter(said(Tab().open_link(link)["lines"]))).split(".")[2]

    assert promise(Tab(settings=settings_of(SHORT)).finish().ask("share")["challenge"]) == "same"
    for name in ("links-v1.json", "links-v2.json"):
        assert promise(json.loads(fixture(name))["challenge"]) != "same"
    # Neither a match from before an update, nor one that spans it, was against today's CPUs.
    updated = Tab(json.loads(fixture("storage-v1.json")))
    old = updated.ask("records")["history"][0]["id"]
    assert promise(updated.ask("share", result_id=old)["challenge"]) == "other"
    assert promise(updated.finish().ask("share")["challenge"]) == "other"


def test_the_edition_of_the_cpus_goes_with_how_they_play():
    """If the digest changes, raise CPU_EDITION with it."""
    rules = [Rules.preset(name).replace(rounds_per_set=2, sets=1) for name in ("standard", "party")]
    matches = (play_out(Match(each, seed=1), level) for level in cpu.LEVELS for each in rules)
    moves = json.dumps([match.to_record().moves for match in matches])
    assert (CPU_EDITION, hashlib.sha256(moves.encode()).hexdigest()[:8]) == (2, "ff56891f")


@pytest.mark.parametrize(("ahead", "day"), [(-1, "01-14"), (1, "01-16"), (200, "08-03")])
def test_a_link_to_yesterdays_or_a_coming_days_deals_is_that_days_match(ahead, day):
    day, tab = f"2027-{day}", Tab()
    match = play_out(Save.of_the_day("normal", "", day).match)
    with pytest.raises(Refused, match="declined"):
        tab.ask("study", source={"file": match.to_json()}, agrees=False)
    assert tab.asked["spoil"] == {"confirm.spoil.daily": {"day": day}}
    link = challenge_of(match, ("はな", (0,) * 5))
    assert said(tab.open_link(link)["lines"])["confirm.challenge.daily"] == {"day": day}
    tab.ask("start_challenge", fragment=link)
    assert tab.daily(now=NOW + ahead * DAY) == "playing"
    assert tab.save.counted


def test_the_streak_stands_while_yesterdays_match_can_be_finished():
    tab = Tab({"records": days_played(1, 2), "match": save_of(dealt("D3"))})
    tab.ask("start_daily")
    assert tab.streak(now=NOW + DAY) == 2
    assert tab.ask("calendar", now=NOW + DAY)["streak"] == 2
    day = tab.save.id
    tab.ask("start", entropy="2")
    tab.ask("give_up", match_id=day)
    assert tab.streak(now=NOW + DAY) == 0
