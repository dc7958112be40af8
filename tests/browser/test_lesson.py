"""はじめての大富豪, by touch on a small phone."""

from playwright.sync_api import expect

from daifugo._page.features.lesson.lesson import STEPS
from tests.browser.test_accessibility import audit
from tests.browser.test_fit import assert_fits
from tests.browser.test_gestures import Finger
from tests.page.saves import dealt

SMALL_PHONE = {"width": 320, "height": 568}
FITS = """(text) => {
  const [inner, outer] = [text, text.parentNode].map((each) => each.getBoundingClientRect());
  return outer.top <= inner.top && inner.bottom <= outer.bottom;
}"""


def kept(player):
    turn = player.stored("table")["frame"]["moment"]
    return [turn, *(player.stored(name) for name in ("match", "records", "seen"))]


def touch(player, *selectors):
    for selector in selectors:
        player(selector).tap()
    player.settle()


def expect_words(player, words=""):
    expect(player("#practice-text")).to_contain_text(words)
    assert player("#practice-text").evaluate(FITS), player("#lesson-text").inner_text()


def test_a_newcomer_follows_the_pointers_from_the_offer_to_the_match(visit):
    player = visit(has_touch=True, viewport=SMALL_PHONE)
    player.wait_for_cpus()
    assert_fits(player.reload())
    before, hand = kept(player), player.hand
    audit(player, "the offer")
    touch(player, "#lesson-offer")
    expect_words(player, "ようこそ")
    audit(player, "a task")
    expect(player("#prompt")).to_contain_text("光っている札")
    expect(player('#hand [data-card="SA"] .card')).to_have_css("filter", "none")

    touch(player, "#pass")
    expect_words(player, "パスもできますが")
    touch(player, '#hand [data-card="SA"]')
    expect_words(player, "もう一度タップ")
    touch(player, "#play")
    expect_words(player, "今回は6に")
    expect(player("#practice-text")).not_to_contain_text("もう一度タップ")
    assert (player.selected, len(player.hand)) == ([], 14)
    audit(player, "a slip")

    for step in STEPS:
        assert player.wait_for_cpus() == "your-turn"
        expect_words(player)
        cards = player("#hand [data-pointed]").evaluate_all("(a) => a.map((b) => b.dataset.card)")
        assert (" ".join(cards) or "pass") == step.move
        if cards == ["H8"]:
            expect_words(player, "引き上げて")
            Finger(player).drag("H8")
        else:
            touch(
                player,
                *(f'#hand [data-card="{card}"]' for card in cards),
                "#actions [data-pointed]",
            )
        expect_words(player)
    player.wait_for_cpus()
    expect_words(player, "あなたが大富豪")
    touch(player, "#practice-next")
    expect_words(player, "カード交換")
    assert "JK" in player.hand
    audit(player, "the exchange")
    touch(player, "#practice-next")
    expect(player("#practice-next")).to_have_text("試合を始める")
    touch(player, "#practice-next")
    expect(player("#practice")).to_be_hidden()
    expect(player("#announcer")).to_have_text("第1回戦、開始！")
    expect(player("#table .meld")).to_have_count(0)
    assert (player.wait_for_cpus(), player.hand, kept(player)) == ("your-turn", hand, before)
    expect(player("#lesson-offer, [data-pointed]")).to_have_count(0)


def test_the_lesson_outlasts_a_reload_and_every_way_out_finds_the_match(visit):
    player = visit(dealt("D3 S8", moves=["S8"]))
    before, hand = kept(player), player.hand
    expect(player("#lesson-offer")).to_have_count(0)
    for leave in (lambda: player.tap("#practice-exit"), player.page.go_back):
        player.menu("lesson")
        expect(player("#practice-text")).to_be_visible()
        player.play("S6")
        player.wait_for_cpus()
        step = player.hand, player("#practice-text").inner_text()
        player.reload().wait_for_cpus()
        assert (player.hand, player("#practice-text").inner_text()) == step
        leave()
        expect(player("#practice-text")).to_be_hidden()
        expect(player("#announcer")).to_contain_text("続きから")
        assert (player.hand, kept(player)) == (hand, before)
    expect(player.reload()("#practice-text")).to_be_hidden()
