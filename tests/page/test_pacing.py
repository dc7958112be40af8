"""The pause before each frame, and the hurry once the person is out."""

import pytest

from benchmarks.pacing import frames_of
from tests.page.saves import dealt, save_of
from tests.page.tab import Tab


def pauses_after(match, move):
    """Up to the person's next turn."""
    tab = Tab({"match": save_of(match)})
    frames = tab.ask("play", moves=[move])["frames"]
    while tab.frame["phase"] == "waiting":
        frames = frames + tab.move_on()["frames"]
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


def test_a_pass_takes_as_long_whether_or_not_it_is_forced():
    frames = frames_of(0)
    passes = [
        f for f in frames if [(e["kind"], e["seat"] > 0) for e in f["events"]] == [("pass", True)]
    ]
    assert len(passes) > 50
    assert {frame["pause"] for frame in passes} == {"pass"}


def test_the_hurry_begins_after_the_persons_going_out_has_been_seen():
    frames = [frame for frame in frames_of(0) if frame["phase"] == "waiting"]
    assert any(frame["may_hurry"] for frame in frames)
    for frame in frames:
        is_leaving = any((event["kind"], event["seat"]) == ("out", 0) for event in frame["events"])
        is_out = frame["table"]["seats"][0]["place"] is not None
        assert frame["may_hurry"] == (is_out and not is_leaving)
