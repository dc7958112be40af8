"""The exchange scene, the portraits, the result sheet and the sounds."""

import pytest
from playwright.sync_api import expect

from builder.project import WEB
from daifugo import Rules
from tests.browser.visits import SEED_THE_NOISE
from tests.page.saves import dealt, played_until

SMALL_PHONES = [{"width": 320, "height": 568}, {"width": 375, "height": 553}]
# Scenes, reactions and holds then last until the test ends them.
STOP_THE_TIMERS = """
window.timers = [];
Animation.prototype.play = function () { timers.push(this); };
"""
END_THE_TIMERS = "() => timers.splice(0).forEach((timer) => timer.finish())"
MISFITS = """(root) => [root, ...root.querySelectorAll(":not(svg *)")].filter((node) => {
  const { left, top, right, bottom, height } = node.getBoundingClientRect();
  const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const isTiny = parseFloat(getComputedStyle(node).fontSize) < 12;
  return isOutside || isTiny || (node.matches("button") && height < 44);
}).map((node) => node.outerHTML.slice(0, 80))"""
ADD_TWO_ROWS = (
    "(rows) => rows.append(rows.lastChild.cloneNode(true), rows.lastChild.cloneNode(true))"
)
# Each sound alone, then the loudest frame that there can be: its peak, and the peak of its end.
RENDER = """async (source) => {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const { SOUNDS, speaker } = await import(url);
  const mixes = [...Object.keys(SOUNDS), "play clear revolution cut champion"];
  const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  const levels = {};
  for (const mix of mixes) {
    const context = new OfflineAudioContext(1, 4 * 44100, 44100);
    const out = speaker(context);
    for (const name of mix.split(" ")) SOUNDS[name](out, 0.3);
    const samples = (await context.startRendering()).getChannelData(0);
    levels[mix] = [peak(samples), peak(samples.slice(-4410))];
  }
  return levels;
}"""


def layer(player, seat, name):
    return player(f'#game .seat[data-seat="{seat}"] .avatar .{name}')


def faces(cards):
    return cards.evaluate_all("(all) => all.map((card) => card.dataset.face)")


def assert_fits(player, selector):
    for size in SMALL_PHONES:
        player.page.set_viewport_size(size)
        assert player(selector).evaluate(MISFITS) == []


def lost_the_first_round(match):
    return len(match.rounds) == 1 and match.round.standings[-1:] == [0]


def test_the_exchange_is_a_scene_that_one_tap_skips(visit):
    match = played_until(lost_the_first_round, rules=Rules(rounds_per_set=2, bonus=2))
    player = visit(match, script=STOP_THE_TIMERS, has_touch=True)
    player.page.evaluate(END_THE_TIMERS)
    player("#next").tap()
    expect(player(".scene .why p")).to_have_text("大貧民は大富豪に、強い札を2枚献上…")
    gave, got = (event for event in match.next_round().view(0).history if event.cards)
    assert faces(player(".scene .gave [data-face]")) == list(map(str, gave.cards))
    assert faces(player(".scene .got [data-face]")) == list(map(str, got.cards))
    assert_fits(player, ".scene")

    card = player("#hand button").first.bounding_box()
    player.page.touchscreen.tap(card["x"] + 10, card["y"] + 10)
    expect(player(".scene")).to_have_count(0)
    assert player.selected == []
    expect(layer(player, 0, "dress")).to_have_attribute("href", "#dress-beggar")
    expect(layer(player, gave.to, "dress")).to_have_attribute("href", "#dress-tycoon")
    expect(player("#stake")).to_have_text("1位なら優勝")
    expect(player.reload()("#stake")).to_have_text("1位なら優勝")
    expect(player(".scene")).to_have_count(0)


def test_faces_react_to_a_revolution_and_the_persons_can_be_chosen(visit):
    player = visit(dealt("D3 C4 D4 H4 S4"), script=STOP_THE_TIMERS)
    player.page.evaluate(END_THE_TIMERS)
    player.play("C4 D4 H4 S4")
    expect(layer(player, 0, "mood")).to_have_attribute("href", "#mood-smug")
    expect(layer(player, 2, "mood")).to_have_attribute("href", "#mood-shocked")
    player.page.evaluate(END_THE_TIMERS)
    expect(layer(player, 2, "mood")).to_have_attribute("href", "#mood-calm")

    player.tap("#menu")
    for selector in ('[data-option="options"]', '[data-value="ninja"]', '[data-value="classic"]'):
        player(selector).wait_for()
        player.page.evaluate(END_THE_TIMERS)
        player.tap(selector)
    expect(player.reload()("#face-own")).to_have_attribute("href", "#face-ninja")
    expect(player("html")).to_have_attribute("data-deck", "classic")


@pytest.mark.parametrize(
    ("locale", "title", "words"),
    [("ja-JP", "総合優勝！", ["ボーナス", "同点"]), ("en-GB", "champion", ["bonus of 2", "tie"])],
)
def test_a_won_match_crowns_the_winner_and_explains_its_points(visit, locale, title, words):
    def is_won_with_a_tie(match):
        return match.is_over and match.standings[0] == 0 and len(set(match.scores)) < 4

    match = played_until(is_won_with_a_tie, rules=Rules(rounds_per_set=2, bonus=2))
    player = visit(match, locale=locale)
    expect(player("#results-title")).to_contain_text(title)
    expect(player(".dais.won .avatar")).to_be_visible()
    expect(player(".verdict p")).to_contain_text(words)
    player("#results .line-up").evaluate(ADD_TWO_ROWS)
    assert_fits(player, "#results")


def test_every_sound_is_audible_ends_and_never_clips(browser):
    page = browser.new_page()
    page.evaluate(SEED_THE_NOISE)
    levels = page.evaluate(RENDER, (WEB / "table" / "scenes" / "synth.js").read_text("utf-8"))
    page.close()
    assert len(levels) > 10
    for name, (peak, end) in levels.items():
        assert 0.05 < peak < 0.95, name
        assert end < 0.001, name
