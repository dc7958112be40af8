"""Which events are cut-ins, whose they are, and that each has time to be read."""

from itertools import pairwise, takewhile

import pytest

from daifugo import Rules
from daifugo._page.features.study.replay import Replay
from daifugo._page.table.cut_ins import ROWS
from daifugo._page.table.pacing import CUT_INS_MS
from tests.page.node import LOCALES, in_node
from tests.page.saves import dealt, save_of, settings_of
from tests.page.tab import Tab
from tests.support.pacing import shown_in

CHEERS = {"champion", "first", "out"}
EVERYTHING = Rules.preset("party").replace(rounds_per_set=3, sets=1, downfall=True)


@pytest.fixture(scope="module")
def matches():
    rules = [settings_of(each)["rules"] for each in (Rules(rounds_per_set=2), EVERYTHING)]
    return [list(shown_in(seed, speed="fast", rules=rules[seed % 2])) for seed in range(8)]


@pytest.mark.parametrize(
    ("match", "move", "expected"),
    [
        (dealt("D3"), "D3", []),
        (dealt("D3 S8"), "S8", [("eight_cut", "cut", "small")]),
        (dealt("D3 C4 D4 H4 S4"), "C4 D4 H4 S4", [("revolution", "revolution", "large")]),
        (dealt("D3 SJ", jack_back=True), "SJ", [("jack_back", "back", "small")]),
        (dealt("D3 C5", five_skip=True), "C5", [("five_skip", "plain", "small")]),
        (dealt("D6", "", "", "D3", moves=["D3"]), "D6", [("suit_lock", "lock", "small")]),
        (
            dealt("S3", "", "", "D3 JK", moves=["JK"], spade_three=True),
            "S3",
            [("spade_three", "spade", "medium")],
        ),
    ],
)
def test_a_rule_has_its_cut_in_with_the_seat_that_set_it_off(match, move, expected):
    tab = Tab({"match": save_of(match)})
    tab.ask("play", moves=[move])
    frames = tab.frames
    if tab.frame["table"]["turn"] is None:
        tab.ask("advance")
        frames = frames + tab.frames
    found = [each for frame in frames for each in frame["cut_ins"]]
    assert [(each["name"], each["look"], each["size"]) for each in found] == expected
    assert all(each["seat"] == 0 for each in found)


def test_going_out_is_celebrated_at_once_and_only_the_winner_is_crowned(matches):
    met = set()
    for match in matches:
        winner = match[-1]["frame"]["results"]["standings"][0]
        for frame in (shown["frame"] for shown in match):
            cheers = [each for each in frame["cut_ins"] if each["name"] in CHEERS]
            assert bool(cheers) == any(event["kind"] == "out" for event in frame["events"])
            for each in cheers:
                met.add(each["name"])
                place = frame["table"]["seats"][each["seat"]]["place"]
                assert each["name"] != "champion" or each["seat"] == winner
                assert each["name"] in ("champion", "out" if place else "first")
    assert met == CHEERS


def test_none_is_replaced_before_it_can_be_read_even_in_a_hurry(matches):
    for match in matches:
        age = None
        for before, after in pairwise(match):
            if before["frame"]["cut_ins"]:
                age = 0
            age = age + after["wait"] if age is not None and before["goes_on"] else None
            if age is not None and (after["frame"]["cut_ins"] or after["frame"]["results"]):
                assert age >= 0.7 * CUT_INS_MS["small"]["fast"]


def test_every_row_says_what_it_means():
    words = in_node(LOCALES, "m.parts['table/locales/cut-ins.ja.js'].ja.cut_in.means")
    assert ROWS.keys() <= words.keys()


@pytest.mark.parametrize("rules", [Rules(rounds_per_set=2), EVERYTHING], ids=["plain", "party"])
def test_a_replay_has_the_cut_ins_that_the_match_had(rules):
    for entropy in "123456":
        tab, seen = Tab(settings=settings_of(rules), entropy=entropy), []
        while tab.frame["phase"] != "match-over":
            tab.move_on()
            seen += [each for frame in tab.frames for each in frame["cut_ins"]]
        replay = Replay(tab.save, "parlour")
        steps = [
            replay.frame(index, step, reveal=False)
            for index, round_ in enumerate(replay.outline()["rounds"])
            for step in range(1, len(round_["moves"]))
        ]
        again = [each for step in steps for each in step["cut_ins"]]
        assert striking(again) == striking(seen) != []


def striking(cut_ins):
    """A choice of several cards is one frame in play, and hides the lesser ones. A replay steps."""
    rows = [*takewhile(lambda row: row != "name", ROWS)]
    return [each for each in cut_ins if each["row"] in rows]
