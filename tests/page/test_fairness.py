"""What seeing deals, a hint and giving up cost, and that each is asked about first."""

import hashlib
import json

import pytest
from daifugo._page.documents.save import FREE_TURNS

from daifugo import Match, Rules, cpu
from daifugo._page.features.friends.entries import Entry
from daifugo._page.features.friends.links import Challenge, Played, read_link, write_link
from daifugo._page.features.match.save import CPU_EDITION, Save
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
    return rating_of(Tab(tab.stored).session.store.records)


def after_turns(stored, turns):
    """At the person's turn, with this many behind them."""
    tab = Tab(stored, settings_of(SHORT))
    while turns or tab.frame["phase"] != "your-turn":
        turns -= tab.frame["phase"] == "your-turn"
        tab.move_on()
    return tab


@pytest.mark.parametrize("command", ["hint", "start"])
def test_an_early_hint_or_restart_is_free_and_a_later_one_costs_what_it_said(ranked, command):
    early, late = (after_turns(ranked, turns) for turns in (FREE_TURNS - 1, FREE_TURNS))
    before, stored = rating(late), dict(late.stored)
    early.ask(command)
    assert rating(early) == before
    assert "rank.forfeit" not in json.dumps(early.asked)

    with pytest.raises(Refused, match="declined"):
        late.ask(command, agrees=False)
    assert late.stored == stored
    late.ask(command)
    (lines,) = late.asked.values()
    assert before - rating(late) == lines["rank.forfeit"]["n"] > 0
    assert late.played() == 0


def test_a_match_is_forfeited_once_and_its_sheet_tells_of_it(ranked):
    tab = after_turns(ranked, FREE_TURNS)
    tab.ask("hint")
    loss, after = tab.asked["hint"]["rank.forfeit"]["n"], rating(tab)
    tab.ask("hint")
    assert tab.asked == {}
    told = tab.finish().frame["activity"]["sheet"]["rank"]
    assert (told["held_by"], told["change"], rating(tab)) == ("forfeit", -loss, after)
    assert tab.played() == 1


def test_giving_up_a_waiting_match_or_changing_the_level_forfeits_it_too(ranked):
    waits, changes = (after_turns(ranked, FREE_TURNS) for _ in range(2))
    before = rating(waits)
    waits.ask("start_daily")
    assert rating(waits) == before
    waits.ask("give_up", match_id=waits.session.store.waiting[0].id)
    changes.ask("change_level", level="easy")
    assert rating(waits) == rating(changes) < before


def test_a_hint_after_the_first_round_asks_even_with_no_rating_to_lose():
    tab = Tab(settings=settings_of(SHORT))
    while len(tab.match.rounds) == 1 or tab.frame["phase"] != "your-turn":
        tab.move_on()
    tab.ask("hint")
    assert tab.asked == {"hint": {"confirm.hint.unrated": {}}}


def test_a_last_place_gains_nothing_but_one_from_an_earlier_release_keeps_its_gain():
    last = next(m for m in map(finished, range(40)) if m.standings[-1] == 0 and m.scores[0] > 3)
    records = json.loads(records_of(last, level="master"))
    assert rating(Tab({"records": json.dumps(records)})) == 0
    line = records["results"][0]
    earlier = records | {"version": 2, "results": [line[:26] + "2" + line[27:]]}
    assert rating(Tab({"records": json.dumps(earlier)})) > 100


@pytest.mark.parametrize("source", ["file", "fragment"])
def test_watching_any_unseen_match_asks_first_and_only_once(source):
    match, tab = finished(7, SHORT), Tab()
    wanted = {source: match.to_json() if source == "file" else write_link(Played(match, ""))}
    with pytest.raises(Refused, match="declined"):
        tab.ask("study", source=wanted, agrees=False)
    assert not Tab(tab.stored).session.store.has_seen(match)
    tab.ask("study", source=wanted)
    assert tab.asked == {"spoil": {"confirm.spoil.other": {}}}
    tab.ask("study", source=wanted)
    assert tab.asked == {}
    assert Tab(tab.stored).session.store.has_seen(match)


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
    (result,) = tab.session.store.records.results()
    kept = tab.session.store.finished(result.id)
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
    assert (CPU_EDITION, hashlib.sha256(moves.encode()).hexdigest()[:8]) == (1, "ff56891f")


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
    tab.ask("start")
    assert tab.streak(now=NOW + DAY) == 0
