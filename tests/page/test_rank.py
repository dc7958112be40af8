"""級位 and 段位: what moves the rank, and what does not."""

import json

import pytest

from daifugo import Match, Rules
from daifugo._page.features.records.rank import changes, describe_rank
from daifugo._page.features.records.records import Records
from daifugo._page.features.records.results import Result, key_of
from daifugo._page.table.scoring import Scoring
from daifugo.review._estimates import luck_of_deals
from tests.page.saves import NOW, dealt, finished, fixture, records_of, settings_of
from tests.page.tab import Tab, said
from tests.support.records import rating_after, version_1_records

ONE_ROUND = Rules(rounds_per_set=1)


def result(total, level="normal", luck=0, rules=None):
    return Result("", "", 0, level, Scoring.of(rules or Rules()), 0, total, False, True, luck)


def rating(*results):
    return [*changes(results)][-1].after


SETTLED = [result(8)] * 40


def test_more_points_worse_cards_and_stronger_cpus_each_raise_it_more():
    usual = rating(*SETTLED, result(9))
    assert rating(*SETTLED, result(10)) > usual > rating(*SETTLED) > rating(*SETTLED, result(6))
    assert rating(*SETTLED, result(9, luck=-20)) > usual > rating(*SETTLED, result(9, luck=20))
    assert rating(*SETTLED, result(9, "hard")) > usual > rating(*SETTLED, result(9, "easy"))


def test_a_total_that_the_deals_alone_explain_moves_nothing():
    assert abs(rating(*SETTLED, result(10, luck=20)) - rating(*SETTLED)) <= 3


def test_a_short_match_moves_it_less_and_the_scale_of_the_points_not_at_all():
    doubled = result(30, rules=Rules(points=(6, 4, 2, 0)))
    assert rating(*SETTLED, doubled) == rating(*SETTLED, result(15))
    assert (
        rating(*SETTLED) < rating(*SETTLED, result(3, rules=ONE_ROUND)) < rating(*SETTLED, doubled)
    )
    assert rating(*SETTLED, result(5, rules=Rules(points=(1, 1, 1, 1)))) == rating(*SETTLED)


@pytest.mark.parametrize(("level", "best"), [("easy", 999), ("normal", 1699), ("master", 1999)])
def test_winning_all_day_ends_at_the_levels_ceiling(level, best):
    assert rating(*[result(15, level, luck=-30)] * 500) == best


def test_a_rank_from_a_stronger_table_is_not_at_stake_at_a_weaker_one():
    strong = [result(8, "master")] * 30
    assert rating(*strong, result(0, "easy")) == rating(*strong) > 1000


def test_any_luck_that_a_line_can_hold_moves_it_within_its_bounds():
    assert [rating(result(2, luck=luck, rules=ONE_ROUND)) for luck in (99999, -99999)] == [0, 107]


def test_luck_is_the_deals_alone_and_sums_to_nothing():
    assert luck_of_deals(dealt("JK JK C2 D2 H2 S2 CA DA HA SA", rounds_per_set=1), 0) > 1
    assert luck_of_deals(finished(3), 0) == luck_of_deals(Match(seed=3), 0)
    assert sum(luck_of_deals(Match(seed=3), seat) for seat in range(4)) == pytest.approx(0)


def test_the_seated_levels_come_out_in_order():
    """benchmarks/rank_order.py makes the full case."""
    easy, normal, hard = (rating_after(8, each, "normal", 0) for each in ("easy", "normal", "hard"))
    assert easy < normal < hard


def test_the_sheet_tells_the_change_and_a_reload_tells_the_same():
    tab = Tab({"records": records_of(finished(1), finished(2))}, settings_of(level="easy"))
    before = tab.ask("records")["rank"]["recent"][-1]["rating"]
    told = tab.finish().part("rank")
    expected = said(tab.frame["activity"]["sheet"]["details"])["rank.expected"]["n"]
    now = tab.ask("records")["rank"]
    assert told["change"] == now["recent"][-1]["rating"] - before != 0
    assert (told["change"] > 0) == (tab.match.scores[0] > float(expected))
    assert [told[name] for name in ("rank", "points")] == [now["rank"], now["points"]]
    assert Tab(tab.stored).part("rank") == told


def test_hints_and_seen_deals_leave_it_alone():
    tab = Tab({"records": records_of(finished(1), finished(2))}, settings_of(ONE_ROUND))
    before = tab.ask("records")["rank"]
    while tab.frame["phase"] != "your-turn":
        tab.move_on()
    tab.ask("hint")
    assert tab.finish().part("rank")["note"]["code"] == "rank.rule"
    tab.ask("start_challenge", fragment=tab.ask("share")["challenge"], entropy="2", now=NOW)
    told = tab.finish().part("rank")
    assert (told["note"]["code"], told["change"], told["rank"]) == (
        "rank.rule",
        None,
        before["rank"],
    )
    assert tab.ask("records")["rank"] == before


def test_an_import_merges_it_and_results_of_the_first_release_count():
    old = Tab({"records": json.dumps(version_1_records(60))})
    new = Tab(settings=settings_of(ONE_ROUND)).finish()
    assert len(old.ask("records")["rank"]["recent"]) == 30
    backups = [tab.ask("export_backup", settings=settings_of())["text"] for tab in (old, new)]
    for tab, text in zip((new, old), backups, strict=True):
        tab.ask("import_backup", text=text, now=NOW)
    assert old.ask("records")["rank"] == new.ask("records")["rank"]
    assert new.ask("records")["rank"]["rank"] > -10


def test_no_number_of_matches_at_a_weaker_table_wears_a_rank_down():
    records = Records()
    for number, each in enumerate([result(8, "master")] * 40 + [result(15, "easy")] * 600):
        records.amend(each._replace(id=key_of(str(number)), deals=key_of("deals")))
    assert describe_rank(records)["recent"][-1]["rating"] == rating(*[result(8, "master")] * 40)


def test_old_forfeits_are_forgiven_so_that_the_rank_rises():
    """Release 1.2.0 showed 419 for these, and 200, 309, 278 and 249 on the way."""
    records = json.loads(json.loads(fixture("storage-v1-forfeits.json"))["records"])
    finished_only = [line for line in records["results"] if line[26] != "8"]
    assert len(records["results"]) - len(finished_only) == 2
    forgiven, spotless = (
        Tab({"records": json.dumps(each)}).ask("records")
        for each in (records, records | {"results": finished_only})
    )
    assert forgiven == spotless
    assert [each["rating"] for each in forgiven["rank"]["recent"]] == [200, 309, 474]
