"""The rules form's logic: seats and points, summaries, rule sets, the search and typed numbers."""

import json
import re
from itertools import product

import pytest

from daifugo import Rules
from daifugo._page.core.rule_sets import MAX_RULE_SETS
from daifugo._rules import PRESETS, SWITCHES
from tests.page.node import in_node
from tests.page.saves import fixture, settings_of
from tests.page.tab import Tab

FIELDS = [*vars(Rules()), "presets"]


def draft(rules, usual=None, stored=(), **edit):
    return Tab(settings=settings_of(Rules(**usual or {}), rule_sets=stored)).ask(
        "draft", rules=rules, **edit
    )


def backup_with(rule_sets):
    return json.dumps(json.loads(Tab().export()) | {"settings": settings_of(rule_sets=rule_sets)})


def entry(name, **rules):
    return {"name": name, "rules": rules}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([3, 2, 1, 0], [5, 4, 3, 2, 1, 0]),
        ([6, 4, 2, 0], [4, 2, 0]),
        ([10, 4, 0, -5], [10, 4, 2, 2, 0, -5]),
        ([10, 4, 2, 2, 0, -5], [10, 4, 0, -5]),
        ([10, 0, -4], [10, 5, -2, -4]),
        ([99, 66, 33, 0], [99, 66, 49, 33, 0]),
    ],
)
def test_the_points_follow_the_seats(before, after):
    resized = draft({"seats": len(before), "points": before}, seats=len(after))
    assert resized["values"]["points"] == after


def test_only_other_rules_in_place_of_unnamed_usual_ones_erase_them():
    usual = {"coup": True}
    party = draft(usual, preset="party", usual=usual)
    tuned = draft(party["values"] | {"omen": True}, memory=party["memory"], usual=usual)
    assert (party["erases_usual"], tuned["erases_usual"]) == (True, True)
    assert (party["is_kept"], tuned["is_kept"]) == (True, False)
    for harmless in (
        draft(usual | {"omen": True}, usual=usual),
        draft(usual, memory=party["memory"], usual=usual),
        draft(usual, preset="party", usual=usual, stored=[entry("家", **usual)]),
        draft({"seats": 5}, preset="party", usual={"seats": 5}),
    ):
        assert not harmless["erases_usual"]


def test_the_set_that_was_picked_is_the_one_named():
    stored = [entry("家", coup=True), entry("会社", coup=True), entry("部室", omen=True)]
    picked = {"stored": stored, "memory": {"picked": "会社"}}
    assert draft({"coup": True}, **picked)["set_names"] == ["会社"]
    assert draft({"omen": True}, **picked)["set_names"] == ["部室"]
    assert draft({"coup": True}, stored=stored)["set_names"] == ["家", "会社"]


def test_a_preset_keeps_the_seats_and_its_name():
    for seats, name in product(range(3, 7), PRESETS):
        chosen = draft({"seats": seats, "coup": True}, preset=name)
        assert (chosen["values"]["seats"], chosen["preset"]) == (seats, name)
        assert chosen["unusual_seats"] == (None if seats == 4 else seats)
        assert Rules(**draft(chosen["values"], seats=4)["values"]) == PRESETS[name]


def test_the_usual_fouls_are_counted_and_missed_only_where_they_could_apply():
    assert draft({})["on"] == ["eight_cut", "revolution", "suit_lock", "runs"]
    lenient = {"foul_on_top": False, "foul_on_spade_three": False}
    assert draft(lenient)["waived"] == []
    fouls = draft(lenient | {"foul_finish": True})
    assert fouls["waived"] == ["foul_on_top"]
    assert fouls["on"][4:] == ["foul_finish", "foul_on_joker", "foul_on_eight"]


def test_a_switch_that_cannot_apply_counts_as_idle_and_not_as_on():
    rules = {"downfall": True, "uprising": True, "chosen_exchange": True}
    assert (draft(rules)["on"][4:], draft(rules)["idle"]) == (list(rules), [])
    single = draft(rules | {"rounds_per_set": 1})
    assert (single["on"][4:], single["idle"]) == ([], list(rules))
    assert draft({"spade_three": True, "jokers": 0})["idle"] == ["spade_three"]


def test_stored_rule_sets_open_whole_and_travel_in_a_backup():
    settings = json.loads(fixture("settings-v1-rule-sets.json"))
    tab = Tab(settings=settings)
    assert tab.unreadable == {}
    sets = tab.ask("rule_sets", settings=settings)["sets"]
    assert {each["name"]: Rules(**each["rules"]["values"]) for each in sets} == {
        "部室": Rules(jack_back=True, uprising=True, seats=5),
        "実家": Rules(runs=False, rounds_per_set=1),
    }
    text = tab.ask("export_backup", settings=settings)["text"]
    tab.take(text, settings=settings_of())
    assert tab.settings["rule_sets"] == settings["rule_sets"]


def test_a_merge_renames_a_clash_and_adds_nothing_the_second_time():
    long = "あ" * 20
    ours = [entry("a"), entry("b"), entry(long)]
    theirs = [entry("a", runs=True), entry("b", coup=True), entry(long, omen=True)]
    tab, text = Tab(settings=settings_of(rule_sets=ours)), backup_with(theirs)
    assert tab.take(text)["my_rules.import.renamed"] == 2
    added = [entry("b (2)", coup=True), entry("あ" * 16 + " (2)", omen=True)]
    assert tab.settings["rule_sets"] == ours + added
    assert "nothing" in tab.take(text)


def test_a_merge_counts_all_that_it_cannot_add():
    damaged = [None, entry(" "), entry("x" * 21), entry("new", tsunami=True), entry("9", seats=9)]
    text = backup_with([*damaged, *(entry(str(n)) for n in range(100))])
    report = Tab(settings=settings_of(rule_sets=[entry("mine")])).take(text)
    assert report["my_rules.import.added"] == MAX_RULE_SETS - 1
    assert (report["damaged"], report["my_rules.import.left_out"]) == (5, 101 - MAX_RULE_SETS)
    assert Tab().take(backup_with("junk"))["damaged"] == 1


def test_the_search_knows_the_usual_other_names():
    wanted = {
        "five_skip": ["5スキップ", "５すきっぷ", "5飛び", "5ｽｷｯﾌﾟ", "Five Skip", "5 skip"],
        "queen_bomber": ["Qボンバー", "ｑぼんばー", "12ボンバ"],
        "jack_back": ["イレブンバック", "Jバック", "eleven back"],
        "eight_cut": ["ハチギリ", "八切り", "8-cut"],
        "downfall": ["都落ち", "ミヤコオチ"],
        "suit_lock": ["しばり", "シバリ"],
        "runs": ["シークエンス", "しーくえんす"],
        "uprising": ["下克上"],
        "ambulance": ["9のペア"],
    }
    queries = [query for each in wanted.values() for query in each]
    search = f"(query) => m.findRules(query, {json.dumps(list(SWITCHES))})"
    *results, nothing, everything = in_node(
        "features/rules/search.js", f"{json.dumps([*queries, '麻雀', ''])}.map({search})"
    )
    firsts = {query: found[:1] for query, found in zip(queries, results, strict=True)}
    assert firsts == {query: [name] for name, each in wanted.items() for query in each}
    assert (nothing, everything) == ([], list(SWITCHES))
    assert set(in_node("features/rules/locales/aliases.js", "Object.keys(m.default)")) <= {*FIELDS}


def test_the_search_takes_several_names_the_seats_and_a_lone_letter():
    wanted = {
        "下剋上 Qボンバー": ["uprising", "queen_bomber"],
        "下剋上、都落ち、麻雀": ["downfall", "uprising"],
        "4ストップ": ["four_stop"],
        "J": ["jack_back", "foul_on_jack"],
        "K": ["king_skip"],
        "gekokujo": ["uprising"],
        "+*": [],
    } | {query: ["seats"] for query in ("人数", "5人", "６人", "3 players")}
    search = f"(query) => m.findRules(query, {json.dumps(list(vars(Rules())))})"
    *found, both = in_node(
        "features/rules/search.js", f"{json.dumps([*wanted, '革命 階段'])}.map({search})"
    )
    assert dict(zip(wanted, found, strict=True)) == wanted
    assert {"revolution", "runs", "run_revolution"} <= set(both)


def test_the_search_finds_the_presets_and_a_name_with_what_people_add_to_it():
    same = {
        "革命なし": "革命",
        "革命　無し": "革命",
        "都落ちあり": "都落ち",
        "8切りルール": "8切り",
        "縛りOFF": "縛り",
        "都落ちアリ下剋上ナシ": "都落ち 下剋上",
        "no revolution": "revolution",
        "downfall rule": "downfall",
    }
    exact = {"交換なし": ["no_exchange"], "ジョーカーなし": ["jokers"], "麻雀なし": []}
    exact |= {query: ["presets"] for query in ("連盟", "わいわい", "標準ルール", "公式", "party")}
    exact |= {query: ["presets"] for query in ("定番", "ていばん", "classic")}
    queries = [*same, *same.values(), *exact]
    search = f"(query) => [query, m.findRules(query, {json.dumps(FIELDS)})]"
    found = dict(in_node("features/rules/search.js", f"{json.dumps(queries)}.map({search})"))
    assert all(0 < len(found[query]) < 10 for query in same)
    assert [found[query] for query in same] == [found[name] for name in same.values()]
    assert {query: found[query] for query in exact} == exact


def test_numbers_are_read_as_a_japanese_keyboard_types_them():
    typed = {"１２": 12, " 7　": 7, "－３": -3, "−3": -3, "ー３": -3, "‐3": -3, "+2": 2}
    typed |= dict.fromkeys(["", "-", "1.5", "1e1", "0x3", "3点"])
    read = in_node("kit/controls.js", f"{json.dumps(list(typed))}.map(m.readNumber)")
    assert read == list(typed.values())


def test_the_search_reads_any_mix_of_kanji_kana_and_numerals():
    wanted = {
        "number_lock": ["数字しばり", "激しばり", "すうじ縛り", "かず縛り", "ゲキシバ"],
        "eight_cut": ["八ぎり", "はち切り", "やぎり", "エイトカット"],
        "seven_pass": ["七わたし", "なな渡し"],
        "ten_discard": ["十すて", "じゅう捨て"],
        "jack_back": ["十一バック", "ジャックバック"],
        "revolution": ["革命がえし", "かく命返し"],
        "spade_three": ["スペードの3返し", "スペ三がえし"],
        "uprising": ["下こく上", "げこくじょう"],
        "foul_finish": ["反則あがり", "はんそく上がり"],
    }
    queries = [query for each in wanted.values() for query in each]
    search = f"(query) => m.findRules(query, {json.dumps(FIELDS)})[0]"
    found = in_node("features/rules/search.js", f"{json.dumps(queries)}.map({search})")
    assert found == [name for name, each in wanted.items() for _ in each]


def test_every_kanji_in_a_rules_name_has_a_reading():
    names = in_node("features/rules/search.js", f"{json.dumps(FIELDS)}.flatMap(m.writtenNames)")
    read = in_node("features/rules/locales/readings.js", "Object.keys(m.default)")
    assert set(re.findall("[一-鿿]", "".join(names))) <= set(read)
