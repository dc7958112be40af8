"""Everything fits on the smallest phones, large enough to read and to tap."""

import re

import pytest
from playwright.sync_api import expect

from daifugo import Rules
from tests.browser.layout import faults_of
from tests.page.saves import dealt, finished, played_until, records_of, with_mistakes

SMALL_PHONES = [{"width": 375, "height": 553}, {"width": 320, "height": 568}]
FAULTS = """(scope) => {
  const faults = [];
  const name = (node) => node.id || node.textContent.trim().slice(0, 20) || node.className;
  for (const node of document.querySelector(scope).querySelectorAll("*")) {
    const box = node.getBoundingClientRect();
    const style = getComputedStyle(node);
    if (box.width < 2 || style.visibility === "hidden" || style.clipPath !== "none") continue;
    const hasText = [...node.childNodes].some((child) => child.data?.trim());
    const size = parseFloat(style.fontSize) * (node.getScreenCTM?.().a ?? 1);
    if (hasText && size < 11.95) faults.push(`small text: ${name(node)}`);
    if (!node.matches("button, input")) continue;
    // Cards overlap when there are many, so only their height can be promised.
    const width = node.matches("#hand *") ? 44 : box.width;
    if (Math.min(width, box.height) < 43.9) faults.push(`small target: ${name(node)}`);
    const bottom = node.closest(".dialog-body") ? 0 : box.bottom;
    if (box.left < 0 || box.right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
      faults.push(`cut off: ${name(node)}`);
    }
    const isLabel = node.matches(".button, .pill, .segmented *");
    if (isLabel && node.scrollWidth > node.clientWidth + 1) faults.push(`spills: ${name(node)}`);
  }
  return faults;
}"""


def assert_fits(player, scope="#game"):
    player.settle()
    for viewport in SMALL_PHONES:
        player.page.set_viewport_size(viewport)
        assert player.page.evaluate(FAULTS, scope) == [], viewport
        assert player.page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def is_crowded(match):
    view = match.round.view(0)
    has_marks = view.revolution and view.locked_suits and view.champion == 0
    return bool(has_marks and len(view.legal_moves()) > 1 and len(view.hand) > 7)


@pytest.mark.parametrize("locale", ["ja-JP", "en-GB"])
def test_the_table_and_every_dialog_fit(visit, locale):
    crowded = played_until(is_crowded, rules=Rules(nine_reverse=True), seeds=range(3000))
    player = visit(crowded, locale=locale, stored={"records": records_of(with_mistakes())})
    assert_fits(player)
    assert faults_of(player) == {}
    for opener in ("#rules", "#level", "#menu", "#rules-in-force"):
        player.tap(opener)
        assert_fits(player, "dialog")
        player.escape()
    player.tap("#menu")
    assert player.settle()(".dialog-body").evaluate(
        "(body) => body.scrollHeight <= body.clientHeight"
    )
    player.escape()
    for item in ("log", "options", "records"):
        player.log() if item == "log" else player.menu(item)
        assert_fits(player, "dialog")
        if locale == "ja-JP":
            assert re.findall("[a-z]+_[a-z]+", player("dialog").inner_text()) == []
        player.escape()
    player.records("history")
    assert_fits(player.settle(), "dialog")
    player.tap('[data-action="review"]')
    expect(player("#question")).to_be_visible()
    assert_fits(player, "#study-dialog")
    player(".every_move button").first.click()
    expect(player("#scene-verdict")).to_be_in_viewport()
    assert_fits(player, "#scene-dialog")
    player.escape()
    player.tap('#study-modes [data-value="replay"]')
    assert_fits(player.settle(), "#study-dialog")
    assert_fits(player.put(finished()))
    expect(player("#announcer")).to_have_text(re.compile("試合終了|Match over"))
    assert_fits(player.put(dealt("D3 HQ", moves=["HQ"], queen_bomber=True)))
    expect(player("#table .strip")).to_be_hidden()
    expect(player("#table .meld")).to_be_visible()


def test_the_strip_the_tips_and_the_switches_on_the_felt(visit):
    player = visit(dealt("D3 C8 D8 H8 S8 C9"))
    ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
    expect(player("#table .strip b")).to_have_text(ranks)
    expect(player("#table .direction")).to_be_hidden()
    player.play("C8 D8 H8 S8")
    expect(player("#table .strip b")).to_have_text(ranks[::-1])
    expect(player(".tip")).to_contain_text("同じ数字を4枚出すと、強さが逆転")
    expect(player("#announcer")).to_contain_text("あなたが8の4枚出し！ 革命！")
    player.wait_for_cpus()
    expect(player(".tip")).to_contain_text("8を出すと")
    player.page.clock.run_for(7000)
    expect(player(".tip")).to_have_count(0)
    player.tap('[data-mark="three_high"]')
    expect(player(".tip")).to_contain_text("いまは強さが逆！")
    expect(player("#hide-strip")).to_be_hidden()
    player.page.clock.run_for(7000)
    player.tap("#hide-strip")
    player.tap("#sound")

    player.put(dealt("D3 S8")).play("S8")
    player.wait_for_cpus()
    expect(player(".tip")).to_have_count(0)
    expect(player("#table .strip")).to_be_hidden()
    expect(player("#sound")).to_have_attribute("aria-pressed", "true")
    player.play("D3")
    expect(player('#table [data-depth="0"] .owner')).to_have_text("あなた")
    player.step()
    expect(player('#table [data-depth="0"] .owner')).to_have_text("タヌキ")

    player.put(dealt("H8", "", "D3 H4", "H5", moves=["H4", "H5"])).tap('[data-mark="suit_lock"]')
    player.play("H8")
    expect(player('[data-notice="mark-suit_lock"]')).to_contain_text("縛り")
    player.settle().page.clock.run_for(1000)
    expect(player('[data-notice="mark-suit_lock"]')).to_have_count(0)


def test_several_cards_and_seats_make_one_sentence(visit):
    moves = ["H7 S7", "give JK", "give JK", "pass", "pass", "pass", "H5 S5"]
    rules = {"seven_pass": True, "five_skip": True}
    player = visit(dealt("D3 H7 S7 H5 S5 JK JK", moves=moves, **rules))
    player.log()
    expect(player('.plays [data-kind="give"]')).to_have_text(
        "7渡し！ あなたがタヌキにジョーカー2枚を渡しました。"
    )
    expect(player('.plays [data-kind="skip"]')).to_have_text("5飛ばし！ タヌキとウサギは1回休み。")
