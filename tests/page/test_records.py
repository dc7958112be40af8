"""Records: their size, their migration, their merging, and what a damaged entry costs."""

import json

import pytest

from daifugo import Rules
from daifugo._page.features.records.records import REPLAYS_KEPT
from tests.page.saves import DAY, NOW, finished, fixture, records_of, settings_of
from tests.page.tab import Refused, Tab
from tests.support.records import version_1_records

ONE_ROUND = Rules(rounds_per_set=1)


def backup_of(records):
    return json.dumps(json.loads(fixture("backup-v1.json")) | {"records": records})


def test_records_of_format_2_open_whole():
    tab = Tab({"records": fixture("records-v2.json")})
    old = Tab({"records": json.loads(fixture("storage-v1.json"))["records"]})
    assert tab.ask("records") == old.ask("records")
    assert tab.played("hard") == 1
    assert len(tab.ask("study", source={"id": tab.history()[0]["id"]})["rounds"]) == 5


def test_the_migration_keeps_every_figure_and_never_needs_more_room():
    for count in (1, 300):
        old = version_1_records(count)
        text = json.dumps(old, separators=(",", ":"))
        migrated = Tab({"records": text}).stored["records"]
        assert len(migrated) <= len(text)
        assert json.loads(migrated)["version"] == (4 if count > 1 else 1)
        for level, figures in Tab({"records": migrated}).ask("records")["tables"]["4"].items():
            results = [each for each in old["results"] if each["level"] == level]
            assert figures["places"] == [sum(r["place"] == p for r in results) for p in range(4)]
            assert [it["place"] for it in figures["recent"]] == [r["place"] for r in results[-20:]]
            best = [max(each["total"] for each in results)] if results else []
            assert [each["best"] for each in figures["formats"]] == best


def test_a_result_takes_at_most_fifty_characters():
    few, many = (
        len(Tab({"records": json.dumps(version_1_records(count))}).stored["records"])
        for count in (100, 1100)
    )
    assert (many - few) / 1000 <= 50


def test_the_largest_backup_of_format_1_imports_and_so_does_its_export():
    text = backup_of(version_1_records(22_000))
    assert len(text) > 5_000_000
    first, second = Tab(), Tab()
    assert first.take(text)["added.results"] == 22_000
    assert second.take(first.export())["added.results"] == 22_000
    assert "added.results" not in first.take(text)


def test_every_result_is_kept_but_only_the_latest_can_be_replayed():
    matches = [finished(seed, ONE_ROUND) for seed in range(33)]
    oldest = Tab({"records": records_of(matches[0])}).history()[0]["id"]
    tab = Tab({"records": records_of(*matches)})
    figures = tab.ask("records")["tables"]["4"]["normal"]
    assert figures["played"] == sum(figures["places"]) == 33
    assert [entry["total"] for entry in tab.history()] == [m.scores[0] for m in matches[:2:-1]]
    with pytest.raises(Refused, match="not_kept"):
        tab.ask("study", source={"id": oldest})


def test_an_import_merges_with_the_records_that_are_there():
    mine, theirs = (Tab(settings=settings_of(ONE_ROUND), entropy=e).finish() for e in ("01", "02"))
    text = theirs.export()
    assert [mine.take(text).get("added.results") for _ in range(2)] == [1, None]
    assert mine.played() == 2


def test_results_dated_in_the_future_push_out_no_replay():
    future = version_1_records(REPLAYS_KEPT, start=NOW + DAY)
    tab = Tab({"records": json.dumps(future)}, settings_of(ONE_ROUND)).finish()
    assert tab.history()[0]["at"] == NOW
    tab = Tab(settings=settings_of(ONE_ROUND)).finish()
    tab.ask("import_backup", text=backup_of(future), now=NOW)
    assert NOW in [each["at"] for each in tab.history()]


@pytest.mark.parametrize("version", [1, 4])
def test_a_damaged_result_is_set_aside_alone(version):
    records = version_1_records(3)
    if version == 4:
        records = json.loads(Tab({"records": json.dumps(records)}).export())["records"]
    records["results"].insert(1, {"id": 5})
    tab = Tab({"records": json.dumps(records)})
    assert tab.unreadable == {}
    assert len(tab.history()) == 3
    assert json.loads(tab.stored.pop("aside:results")) == [{"id": 5}]
    assert "aside:results" not in Tab(tab.stored).stored


def test_a_damaged_replay_costs_a_backup_only_that_replay():
    records = json.loads(json.dumps(version_1_records(3)))
    damaged = records["results"][0]["match"]
    damaged["moves"][0][0] = "pass"
    tab = Tab()
    report = tab.take(backup_of(records))
    assert (report["added.results"], report["damaged"]) == (3, 1)
    assert len(tab.history()) == 2


def test_the_match_just_finished_can_be_shared_after_a_reset():
    tab = Tab(settings=settings_of(ONE_ROUND)).finish()
    shared = tab.ask("share", result_id=tab.history()[0]["id"])
    tab.ask("reset_records")
    assert tab.ask("share") == shared
