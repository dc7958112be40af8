"""The wait before each frame, the hurry, thinking ahead and the automatic pass."""

from itertools import pairwise

import pytest

from daifugo import Rules
from daifugo._page.core.registry import work
from daifugo._page.table.pacing import PAUSES_MS, reading_time
from tests.page.saves import dealt, save_of, settings_of
from tests.page.tab import Tab
from tests.support.pacing import shown_in


@pytest.fixture(scope="module")
def shown():
    return list(shown_in(0, speed="normal"))


def pauses_after(match, move):
    """Up to the person's next turn."""
    tab = Tab({"match": save_of(match)})
    tab.ask("play", moves=[move])
    frames = tab.frames
    while tab.frame["phase"] == "waiting":
        tab.move_on()
        frames = frames + tab.frames
    return [frame["pause"] for frame in frames]


@pytest.mark.parametrize(
    ("match", "move", "pauses"),
    [
        (
            dealt("D3", "S4", "C5", "H6", suit_lock=False, eight_cut=False),
            "D3",
            [None, "meld", "meld", "meld"],
        ),
        (dealt("D3 JK"), "JK", [None, "pass", "pass", "pass", "clear"]),
        (dealt("D3 S8"), "S8", [None, "ending"]),
        (dealt("D3 C5 D5 H5", five_skip=True), "C5 D5 H5", [None, "ending"]),
    ],
)
def test_each_kind_of_frame_has_its_pause(match, move, pauses):
    assert pauses_after(match, move) == pauses


def test_a_pass_takes_as_long_whether_or_not_it_is_forced(shown):
    frames = [each["frame"] for each in shown]
    passes = [
        f for f in frames if [(e["kind"], e["seat"] > 0) for e in f["events"]] == [("pass", True)]
    ]
    assert len(passes) > 50
    assert {frame["pause"] for frame in passes} == {"pass"}


def test_the_hurry_begins_after_the_persons_going_out_has_been_seen(shown):
    frames = [each["frame"] for each in shown if each["frame"]["phase"] == "waiting"]
    assert any(frame["may_hurry"] for frame in frames)
    for frame in frames:
        is_leaving = any((event["kind"], event["seat"]) == ("out", 0) for event in frame["events"])
        is_out = frame["table"]["seats"][0]["place"] is not None
        assert frame["may_hurry"] == (is_out and not is_leaving)


def test_each_wait_is_its_frames_pause_unless_a_scene_a_hurry_or_a_cut_in_comes_before(shown):
    met, unread = set(), 0
    for before, after in pairwise(shown):
        last, pause = before["frame"], after["frame"]["pause"]
        if not before["goes_on"]:
            assert after["wait"] == 0
            unread = 0
            continue
        if any(event["kind"] == "exchange" and event["cards"] for event in last["events"]):
            pause = "scene"
        met.add(pause := "hurried" if last["may_hurry"] else pause)
        unread = reading_time(last, "normal") or unread
        usual = PAUSES_MS[pause]["normal"]
        assert after["wait"] in (usual, max(usual, unread))
        unread -= after["wait"]
    assert met == PAUSES_MS.keys() - {"reading"}


@pytest.mark.parametrize("auto_pass", [False, True])
def test_thinking_ahead_changes_no_frame_and_no_wait(auto_pass):
    steps = []

    def do_chores(session):
        while session.chores:
            steps.append(work(session))

    rules = settings_of(Rules.preset("party").replace(rounds_per_set=2, sets=1))["rules"]
    plain, ahead = (
        list(shown_in(1, between=between, rules=rules, auto_pass=auto_pass))
        for between in (None, do_chores)
    )
    assert ahead == plain
    assert len(steps) > 50


def facing_a_joker(**settings):
    match = dealt("", "", "", "D3 JK", moves=["JK"])
    return Tab({"match": save_of(match)}, settings_of(speed="normal", **settings))


def test_the_automatic_pass_is_a_turn_that_goes_by():
    tab = facing_a_joker(auto_pass=True)
    assert (tab.frame["phase"], tab.frame["table"]["turn"]) == ("waiting", 0)
    assert tab.opened["goes_on"]
    passed = tab.ask("advance")
    assert [(event["kind"], event["seat"]) for event in tab.frame["events"]] == [("pass", 0)]
    assert passed["wait"] == PAUSES_MS["pass"]["normal"]


def test_the_automatic_pass_follows_its_switch_in_mid_turn():
    tab = facing_a_joker()
    assert (tab.opened["goes_on"], tab.frame["options"]["may_auto_pass"]) == (False, True)
    assert tab.ask("show", settings=settings_of(auto_pass=True))["goes_on"]
    assert not tab.ask("advance")["goes_on"]
    assert (tab.frame["phase"], len(tab.match.round.moves)) == ("your-turn", 1)


def test_the_automatic_pass_takes_no_turn_that_has_a_play():
    frames = [each["frame"] for each in shown_in(0, auto_pass=True)]
    assert all(frame["options"]["moves"] for frame in frames if frame["options"])
    assert any(frame["options"]["can_pass"] for frame in frames if frame["options"])
