"""The rules form at its full size, and マイルール."""

import json

from playwright.sync_api import expect

from daifugo import Rules
from daifugo._page.core.fields import dumps
from daifugo._page.core.settings import settings_in
from daifugo._rules import SWITCHES
from tests.browser.test_accessibility import audit
from tests.browser.test_fit import assert_fits
from tests.browser.test_nothing_lost import FILL_THE_STORAGE
from tests.page.saves import dealt, finished, fixture, records_of, settings_of
from tests.page.tab import Tab


def test_a_table_of_five_is_set_up_by_search_and_by_typing(visit):
    player = visit(dealt("D3"))
    player.tap("#rules")
    player("#rule-search").fill("5人")
    player.tap('#rule-list .seats [data-value="5"]')
    expect(player('#seats [aria-pressed="true"]')).to_have_text("5人")
    player("#rule-search").fill("")
    player.tap('#presets [data-value="party"]')
    player.tap('#presets [data-value="federation"]')
    expect(player('[data-stepper="points-2"] label')).to_have_text("平民の得点")
    expect(player('[data-group="fouls"] summary')).to_contain_text("5種ON")
    player("#rule-search").fill("麻雀")
    expect(player("#search-outcome")).to_contain_text("「麻雀」は見つかりません")
    player("#rule-search").fill("２あがり")
    expect(player("[data-switch]:visible")).to_have_count(1)
    player.tap('[data-switch="foul_on_top"]')
    player("#rule-search").fill("")
    expect(player("[data-switch]:visible")).to_have_count(9)

    player.tap('#presets [data-value="party"]')
    player.tap("#confirm-no")
    expect(player('#presets [aria-pressed="true"]')).to_have_count(0)

    player("#number-points-4").fill("ー３")
    rounds = player("#number-rounds_per_set")
    rounds.fill("")
    rounds.press_sequentially("25")
    player.tap("#apply")
    expect(rounds).to_be_focused()
    expect(rounds).to_have_value("25")
    expect(player("#limit-rounds_per_set")).to_have_text(
        "1〜6の数を入れてください。1試合は全部で20回戦までです。"
    )
    for fold in player(".fold summary").all():
        fold.press("Enter")
    expect(player("[data-switch]:visible")).to_have_count(len(SWITCHES))
    assert_fits(player, "dialog")
    audit(player, "every group open, and a wrong number")
    player.tap("#one-round")
    expect(player("#one-round-note")).to_contain_text("都落ち、交換札を選ぶの出番はありません")
    expect(player('[data-group="rounds"] summary span:visible')).to_have_text(["1種は出番なし"])
    player.tap("#apply")
    assert player.settle().match.rules == Rules.preset("federation").replace(
        seats=5, points=(8, 6, 4, 2, -3), rounds_per_set=1, sets=1, foul_on_top=False
    )
    expect(player("#rules-in-force")).to_contain_text("5人")
    for seat in player("#table .seat").all():
        face, count = (seat.locator(part).bounding_box() for part in (".avatar", ".count"))
        assert face["y"] + face["height"] <= count["y"] + 1
        expect(seat.locator(".standing > :first-child")).to_have_css("clip-path", "none")
    player.tap("#rules-in-force")
    expect(player("#in-force-dialog")).to_contain_text("2上がりOK")
    expect(player("#in-force-dialog")).to_contain_text("5人・1回戦")


def test_rule_sets_are_saved_renamed_deleted_imported_and_picked(visit):
    def names():
        return [each["name"] for each in player.settle().stored("settings")["rule_sets"]]

    def name_it(name):
        player("#set-name").fill(name)
        player("#set-name").press("Enter")

    settings = json.loads(fixture("settings-v1-rule-sets.json"))
    settings["rule_sets"] += [7, {"name": "未来", "rules": {"tsunami": True}}]
    player = visit(dealt("D3"), stored={"settings": settings})
    player.tap("#rules")
    player.tap("#my-rules")
    assert names() == ["部室", "実家"]
    assert "tsunami" in player.storage()["daifugo:aside:settings:1"]

    player.tap("#save-set")
    name_it("あ" * 21)
    expect(player("#name-fault")).to_have_text("名前は20文字までです（いまは21文字）。")
    assert_fits(player, "#name-dialog")
    audit(player, "a name")
    name_it("　<b>うち</b> ")
    expect(player(".rule-set b")).to_have_text(["部室", "実家", "<b>うち</b>"])
    assert player.stored("settings")["rule_sets"][2]["rules"] == {"five_skip": True}
    assert_fits(player, "#my-rules-dialog")
    audit(player, "the rule sets")
    player.tap('[aria-label="名前を変更：<b>うち</b>"]')
    name_it("実家")
    expect(player("#name-fault")).to_contain_text("同じ名前")
    name_it("うち")
    for answer, left in (("#confirm-no", 3), ("#confirm-yes", 2)):
        player.tap('[aria-label="削除：実家"]')
        player.tap(answer)
        assert len(names()) == left
    player.tap('.rule-set .option:has-text("うち")')
    player.tap('[data-switch="downfall"]')
    for answer, is_on in (("#confirm-no", "true"), ("#confirm-yes", "false")):
        player.tap("#my-rules")
        player.tap('.rule-set .option:has-text("部室")')
        player.tap(answer)
        expect(player.settle()('[data-switch="downfall"]')).to_have_attribute("aria-checked", is_on)
    expect(player("#presets")).to_contain_text("マイルール「部室」")
    player.tap("#apply")
    assert player.settle().match.rules == Rules(jack_back=True, uprising=True, seats=5)

    theirs = settings_of(rule_sets=[{"name": "部室", "rules": {"coup": True}}, None])
    player.menu("options")
    player.upload("#import", json.dumps(json.loads(Tab().export()) | {"settings": theirs}))
    player.tap("#confirm-no")
    message = player.read_message()
    assert message.startswith("マイルールを1件追加しました。")
    assert all(part in message for part in ("番号を付けました", "壊れていた1件"))
    assert names() == ["部室", "うち", "部室 (2)"]
    assert player.stored("settings")["level"] == "hard"


def test_the_form_loses_nothing_unasked_and_claims_only_what_is_stored(visit):
    def expect_points(*points):
        for place, value in enumerate(points):
            expect(player(f"#number-points-{place}")).to_have_value(str(value))

    def name_it(name):
        player("#set-name").fill(name)
        player("#set-name").press("Enter")

    usual = Rules(points=(10, 5, 1, 0))
    twins = [{"name": name, "rules": {"coup": True}} for name in ("家", "会社")]
    smallest = dumps(settings_in(json.dumps(settings_of(usual, rule_sets=twins))).to_data())
    player = visit(dealt("D3"), stored={"settings": smallest})
    player.tap("#rules")
    player.settle()
    expect_points(10, 5, 1, 0)
    for name, refused, then in (("rounds_per_set", "30", "6"), ("points-1", "99", "6")):
        player.tap(f"#number-{name}")
        player(f"#number-{name}").press_sequentially(refused)
        expect(player.settle()(f"#number-{name}")).to_have_value(refused)
        player.tap(f'[data-stepper="{name}"] [data-icon="plus"]')
        expect(player(f"#number-{name}")).to_have_value(then)

    player("#rule-search").fill("わいわい")
    player.tap('#rule-list [data-value="party"]')
    player.tap("#confirm-yes")
    player("#rule-search").fill("")
    player.tap("#my-rules")
    player.tap('.rule-set .option:has-text("会社")')
    expect(player("#presets .note")).to_have_text("マイルール「会社」です。")

    player.tap("#apply")
    expect(player("#confirm-text")).to_contain_text("始めると消えてしまいます")
    assert_fits(player, "#confirm-dialog")
    player.page.evaluate(FILL_THE_STORAGE)
    player.tap("#save-usual")
    name_it("いつもの")
    expect(player("#name-fault")).to_contain_text("保存できません")
    player.tap('#name-dialog [data-action="cancel"]')
    expect(player("#confirm-text")).not_to_contain_text("保存しました")
    player.tap("#confirm-no")
    player.tap("#my-rules")
    player.tap('[aria-label="名前を変更：家"]')
    name_it("実家のルール")
    expect(player("#name-fault")).to_contain_text("保存できません")
    player.tap('#name-dialog [data-action="cancel"]')
    expect(player.settle()(".rule-set b")).to_have_text(["家", "会社"])
    player.tap('#my-rules-dialog [data-icon="close"]')

    player.page.evaluate("() => localStorage.removeItem('another-project')")
    player.tap("#apply")
    player.tap("#save-usual")
    name_it("いつもの")
    expect(player("#confirm-text")).to_contain_text("「いつもの」を保存しました")
    player.tap("#confirm-yes")
    expect(player("dialog")).to_have_count(0)
    assert player.settle().match.rules == Rules(coup=True)
    saved = {"name": "いつもの", "rules": {"points": [10, 5, 1, 0]}}
    assert player.stored("settings")["rule_sets"] == [*twins, saved]


def test_the_records_count_both_commoners_of_six_as_one_title(visit):
    matches = [finished(seed, Rules(seats=6, rounds_per_set=1)) for seed in range(12)]
    places = [match.round.view(0).places[0] for match in matches]
    assert {2, 3} <= set(places)
    player = visit(dealt("D3"), stored={"records": records_of(*matches)})
    player.menu("records")
    player.tap('#records-dialog [data-value="6"]')
    expect(player(".bars li")).to_have_count(5)
    expect(player(".bars li").nth(2)).to_have_text(f"平民{places.count(2) + places.count(3)}回")
