"""When a feat is announced, and how it is kept."""

import json

from daifugo import Rules
from daifugo._page.features.feats import FEATS, Scene
from tests.gathering.party import Party
from tests.page.saves import (
    dealt,
    finished,
    fixture,
    journey_of,
    played_until,
    records_of,
    save_of,
    saved,
)
from tests.page.tab import Tab

FOURS = "C4 D4 H4 S4"


def stored(tab):
    return set(json.loads(tab.stored.get("feats", "{}")).get("earned", []))


def announced(*frames):
    return [medal["name"] for frame in frames for medal in frame["medals"]]


def done_in(match, seat=0, ended=None):
    scenes = [Scene.of(round_, seat, ended) for round_ in match.rounds]
    return {name for name in FEATS if any(map(FEATS[name].is_done, scenes))}


def test_a_feat_is_announced_once_and_stays_when_its_match_is_left():
    before = {"match": save_of(dealt(f"D3 {FOURS}"))}
    tab = Tab(before)
    tab.ask("play", moves=[FOURS])
    assert (announced(*tab.frames), stored(tab)) == (["revolt"], {"revolt"})
    tab.ask("start")
    again = Tab(tab.stored | before)
    again.ask("play", moves=[FOURS])
    assert (announced(*again.frames), stored(again)) == ([], {"revolt"})


def test_a_feat_waits_for_its_frame_while_the_cpus_think_ahead():
    def is_won_by_others_move(match):
        last = [event.seat for event in match.round.events if event.kind == "play"][-1:]
        return match.is_over and match.standings[0] == 0 and last != [0]

    match = played_until(is_won_by_others_move, rules=Rules(rounds_per_set=1))
    tab = Tab({"match": save_of(type(match).from_record(_without_last_moves(match, 2)))})
    while not tab.match.is_over:
        tab.ask("work") if tab.session.chores else tab.move_on()
    assert tab.frame["phase"] == "waiting"
    assert "win_a_match" not in stored(tab)
    tab.ask("advance")
    assert announced(*tab.frames[:-1]) == []
    assert (tab.frame["phase"], announced(tab.frame)) == ("match-over", ["win_a_match"])
    assert "win_a_match" in stored(tab)


def _without_last_moves(match, count):
    record = match.to_record()
    return record._replace(moves=[record.moves[0][:-count]])


def test_the_frames_of_a_match_earn_what_its_record_shows_also_across_reloads():
    tab = Tab({"match": save_of(dealt(**vars(Rules.preset("party").replace(sets=1))), "easy")})
    for request in range(10_000):
        if tab.frame["phase"] == "match-over":
            break
        tab = Tab(tab.stored) if request % 40 == 39 else tab
        tab.move_on()
    assert stored(tab) == done_in(tab.match, ended=tab.save) != set()


def test_each_phone_at_a_gathering_earns_its_own():
    party = Party(rules=Rules(rounds_per_set=1)).begin()
    party.finish()
    for phone in party.awake:
        seat = phone.shown["table"]["viewer"]
        won = {"win_a_match", "win_among_friends"} if party.match.standings[0] == seat else set()
        assert stored(phone) == done_in(party.match, seat) | won
        frames = [each["frame"] for _, each in phone.happened if each["kind"] == "shown"]
        assert sorted(announced(*frames)) == sorted(stored(phone))


def test_a_lesson_a_puzzle_and_a_retry_earn_nothing():
    match = played_until(
        lambda it: it.is_over and "first_out" in done_in(it), rules=Rules(rounds_per_set=1)
    )
    nothing = json.loads(fixture("feats-v1.json")) | {"earned": []}
    tab = Tab({"records": records_of(match), "feats": json.dumps(nothing)})
    tab.ask("start_lesson")
    while tab.frame["activity"]["stage"] != "rest":
        tab.follow_lesson()

    tab.ask("start_puzzle", key="1")
    while tab.frame["table"]["hand"]:
        hint = tab.to_turn().ask("hint")["hint"]
        tab.ask("play", moves=[move["text"] for move in hint["moves"]] or ["pass"])

    tab.ask("study", source={"id": tab.history()[0]["id"]})
    last = max(at for at in range(len(match.round.moves)) if match.round.rewound(at).turn == 0)
    tab.ask("start_retry", start={"round": 0, "index": last})
    tab.ask("play", moves=[str(match.round.moves[last])])
    assert tab.frame["table"]["seats"][0]["place"] == 0
    assert stored(tab) == set()


def test_past_play_counts_as_far_as_it_was_kept_and_is_gone_over_once():
    match = finished()
    past = {"records": records_of(match), "journey": journey_of(2, stars=3)}
    tab = Tab(past).to_turn().do_chores()
    wanted = done_in(match, ended=saved(match))
    assert stored(tab) == wanted | {"cut_and_go", "revolt_and_win"}
    assert json.loads(tab.stored["feats"])["has_looked_back"]

    backup, other = json.loads(tab.export()), Tab()
    del backup["feats"]
    other.take(json.dumps(backup))
    assert stored(other) == stored(tab)


def test_backups_join_and_a_reset_of_the_records_leaves_the_feats():
    there, here = Tab({"feats": fixture("feats-v1.json")}), Tab({"journey": journey_of(1, stars=3)})
    assert there.ask("feats")["earned"] == 4
    assert here.take(there.export())["added.feats"] == 4
    assert "added.feats" not in here.take(there.export())
    there.take(here.export())
    here.ask("reset_records")
    known = {*json.loads(fixture("feats-v1.json"))["earned"], "cut_and_go"}
    assert stored(here) == stored(there) == known


def test_a_damaged_name_costs_only_itself():
    tab = Tab({"feats": fixture("feats-v1.json").replace('"first_out"', "[7]")})
    assert tab.ask("feats")["earned"] == 3
    assert json.loads(tab.stored["aside:results"]) == [{"feats": [7]}]
