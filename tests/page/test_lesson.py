"""The lesson's script, and the practice round that it runs on."""

import json
import subprocess
import sys

import pytest

from daifugo import Rules
from daifugo._page.features.lesson.lesson import STEPS
from tests.page.saves import NOW, dealt, finished, records_of, save_of, settings_of
from tests.page.tab import Refused, Tab
from tests.page.test_locales import LANGUAGES, locales  # noqa: F401


def in_lesson(step="beat", **options):
    tab = Tab(**options)
    tab.ask("start_lesson")
    while tab.frame["activity"]["step"] != step:
        tab.follow_lesson()
    return tab


def all_frames():
    tab = in_lesson()
    frames = [tab.frame]
    while tab.frame["activity"]["step"] != "exchange":
        tab.follow_lesson()
        frames += tab.frames
    return frames


def test_each_idea_really_happens_at_its_step():
    frames = all_frames()
    tasks = {f["activity"]["step"]: f for f in frames if f["activity"]["stage"] == "task"}
    assert list(tasks) == [step.name for step in STEPS]
    happened = {
        (frame["activity"]["step"], event["rule"] or event["kind"])
        for frame in frames
        for event in frame["events"]
    }
    assert happened >= {
        ("pair", "play"),
        ("pass", "clear"),
        ("revolution", "revolution"),
        ("out", "out"),
        ("exchange", "exchange"),
    }
    assert tasks["pass"]["options"]["moves"] == []
    assert tasks["save"]["options"]["moves"] != []
    assert [name for name in tasks if tasks[name]["table"]["locked_suits"]] == ["lock", "eight"]
    assert tasks["run"]["events"][-1]["rule"] == "eight_cut"
    assert tasks["out"]["table"]["reversed"]
    assert all(frame["results"] is None for frame in frames)


def test_the_exchange_comes_from_the_lessons_own_result():
    earned = [seat["earned"] for seat in in_lesson("titles").frame["table"]["seats"]]
    frame = in_lesson("exchange").frame
    assert earned == ["tycoon", "rich", "poor", "beggar"]
    assert [seat["title"] for seat in frame["table"]["seats"]] == earned
    assert "JK" in frame["table"]["exchange"]["got"]
    assert frame["phase"] == "round-over"


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.name)
def test_every_other_legal_move_is_a_slip_that_changes_nothing(step):
    tab = in_lesson(step.name)
    before = tab.frame
    legal = [move["text"] for move in before["options"]["moves"]]
    for text in {*legal, *["pass"] * before["options"]["can_pass"]} - {step.move}:
        tab.ask("play", moves=[text], now=NOW)
        assert tab.frame["activity"]["slip"] == ("pass" if text == "pass" else "cards")
        assert (tab.frame["table"], tab.frame["events"]) == (before["table"], [])
    assert [move["text"] for move in tab.ask("hint")["hint"]["moves"]] in ([step.move], [])
    tab.follow_lesson()
    assert tab.frame["activity"]["slip"] is None


def test_explain_and_log_speak_of_the_practice_round():
    tab = in_lesson("lock")
    assert tab.ask("explain", cards=["SA"])["objection"]["code"] == "suit_locked"
    assert tab.ask("log", moves=99)["table"]["hand"] == tab.frame["table"]["hand"]
    with pytest.raises(Refused, match="round_not_over"):
        tab.ask("finish_lesson")


@pytest.mark.parametrize("is_over", [False, True])
def test_it_stores_only_its_place_and_leaving_finds_the_match_as_it_was(is_over):
    tab = in_lesson(settings=settings_of(Rules.preset("party").replace(rounds_per_set=1)))
    tab.ask("leave")  # The offer is gone.
    for _ in range(8):
        tab.move_on()
    if is_over:
        tab.finish()
    before, stored, tab.stored = tab.ask("leave"), tab.stored, {}
    tab.ask("start_lesson")
    assert not tab.frame["activity"]["is_match_new"]
    tab.ask("hint")
    while tab.frame["activity"]["step"] != "exchange":
        tab.follow_lesson()
    assert tab.ask("leave") == before
    assert tab.stored.keys() == {"bookmark"}
    assert Tab(stored).save.to_data() == tab.save.to_data()


def test_a_match_that_began_without_the_person_is_shown_again_from_its_deal():
    tab = Tab({"match": save_of(dealt("", "D3 S8 C5", moves=["S8", "C5", "pass"]))})
    before, tab.stored = tab.frame, {}
    tab.ask("start_lesson")
    assert tab.frame["activity"]["is_match_new"]
    tab.ask("leave")
    frames = tab.frames
    told = [[event["kind"] for event in frame["events"]] for frame in frames]
    assert told == [[], ["play"], ["clear"], ["play"], ["pass"]]
    assert (frames[0]["table"]["pile"], frames[-1]["table"]) == ([], before["table"])
    assert tab.stored.keys() == {"bookmark"}


def test_words_that_no_cpu_plays_under_get_time_to_be_read():
    frames = [frame for frame in all_frames() if frame["activity"]["stage"] != "rest"]
    unusual = [
        (f["activity"]["step"], f["pause"]) for f in frames if f["pause"] not in (None, "meld")
    ]
    assert unusual == [("run", "reading")]
    assert not any(frame["may_hurry"] for frame in frames)


@pytest.mark.parametrize(
    ("command", "args"), [("start", {}), ("start_daily", {"now": NOW}), ("resume", {"stored": {}})]
)
def test_any_match_ends_the_practice(command, args):
    tab = in_lesson("pair")
    tab.ask(command, settings=settings_of(), entropy="1", **args)
    tab.move_on()
    assert tab.frame["activity"]["kind"] == "match"
    assert len(tab.match.round.moves) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_has_its_words(locales, language):  # noqa: F811
    parts = {"task": ("name", "task", "slip"), "done": ("done",), "rest": ("name", "rest", "next")}
    lessons = [frame["activity"] for frame in all_frames()]
    keys = {f"lesson.{each['step']}.{part}" for each in lessons for part in parts[each["stage"]]}
    assert keys - locales[language].keys() == set()


def test_a_reload_at_any_frame_goes_on_from_there():
    tab = in_lesson()
    while tab.frame["activity"]["step"] != "exchange":
        again = Tab(tab.stored)
        assert again.frame["table"] == tab.frame["table"]
        assert again.frame["activity"] == tab.frame["activity"]
        tab.follow_lesson()
        again.follow_lesson()
        assert again.frames == tab.frames
    assert Tab(tab.stored).frame["activity"]["step"] == "titles"
    tab.ask("leave")
    assert Tab(tab.stored).frame["activity"]["kind"] == "match"


@pytest.mark.parametrize(
    "words",
    [
        None,
        [[]],
        ["lesson"],
        ["lesson", "x"],
        ["puzzle"],
        ["puzzle", "0"],
        ["puzzle", "hand S3"],
        ["retry", "gone", "0", "0", "ask"],
        ["retry", "gone", "x"],
        ["unknown"],
    ],
    ids=str,
)
def test_a_damaged_bookmark_leads_to_the_match_and_is_forgotten(words):
    first = Tab()
    bookmark = json.dumps({"format": "daifugo-bookmark", "version": 1, "words": words})
    tab = Tab(first.stored | {"bookmark": bookmark})
    assert (tab.frame["activity"]["kind"], tab.frame["table"]) == ("match", first.frame["table"])
    assert tab.unreadable == ({} if words else {"bookmark": "malformed"})
    assert not json.loads(tab.stored["bookmark"])["words"]


def is_offered(tab):
    return "lesson" in [each["action"] for each in tab.ask("show")["frame"]["activity"]["offers"]]


def test_it_is_offered_to_a_newcomer_through_the_first_round_until_it_is_taken():
    tab, taker = Tab(), in_lesson()
    tab.move_on()
    assert (is_offered(tab), is_offered(Tab(tab.stored))) == (True, True)
    tab.finish_round()
    taker.ask("leave")
    for each in (tab, taker):
        assert (is_offered(each), is_offered(Tab(each.stored))) == (False, False)


def test_it_is_not_offered_to_one_who_has_played():
    assert not is_offered(Tab({"match": save_of(dealt("D3"))}))
    assert not is_offered(Tab({"records": records_of(finished(rules=Rules(rounds_per_set=1)))}))


def test_the_lesson_is_not_imported_at_start_up():
    name = "daifugo._page.features.lesson.lesson"
    script = f"import sys, daifugo._page; sys.exit('{name}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
