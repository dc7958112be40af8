"""Where a cut-in lies, and what the speaker switches on."""

from playwright.sync_api import expect

from tests.browser.test_scenes import END_THE_TIMERS, STOP_THE_TIMERS
from tests.page.saves import dealt

SIZES = [(320, 568), (390, 664), (568, 320), (802, 293), (820, 1100), (1440, 900)]
# The stage clips all that is drawn on it. Once it lies aside, so does the cut-in's own foot.
IN_THE_WAY = """(kept) => {
  const box = (node) => node.getBoundingClientRect();
  const [stage, cutIn] = [".cut-ins", ".cut-in"].map((each) => box(document.querySelector(each)));
  const foot = document.querySelector(".cut-ins.aside") ? cutIn.bottom : stage.bottom;
  const covered = [...document.querySelectorAll(kept)].filter((node) => {
    const { left, top, right, bottom } = box(node);
    const across = Math.min(right, stage.right) - Math.max(left, stage.left);
    const down = Math.min(bottom, foot) - Math.max(top, stage.top);
    return across > 1 && down > 1 && node.checkVisibility({ opacityProperty: true });
  });
  const unreadable = [...document.querySelectorAll(".cut-in-words > *")].filter((node) => {
    const isTiny = parseFloat(getComputedStyle(node).fontSize) < 12;
    return isTiny || box(node).left < stage.left || box(node).right > stage.right;
  });
  return [...covered, ...unreadable].map((node) => node.outerHTML.slice(0, 60));
}"""
KEPT = "#hand button, #announcer, #game .count, #player button, #actions button, .mark > span"
NOTE_THE_AUDIO = """
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};
"""


def assert_clear_of(player, kept):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(IN_THE_WAY, kept) == [], (width, height)


def test_a_cut_in_crosses_only_the_pile_and_not_the_card_to_beat(visit):
    player = visit(dealt("D3 C4 D4 H4 S4", seats=6), script=STOP_THE_TIMERS, locale="en-GB")
    player.page.evaluate(END_THE_TIMERS)
    player.play("C4 D4 H4 S4")
    expect(player('[data-cut-in="revolution"] b')).to_have_text("Revolution")
    assert_clear_of(player, KEPT)
    player.page.evaluate(END_THE_TIMERS)
    expect(player(".cut-in")).to_have_count(0)

    player.put(dealt("D3 DK", "D5", "D6", "D7")).page.evaluate(END_THE_TIMERS)
    player.play("D3")
    assert player.wait_for_cpus() == "your-turn"
    expect(player('[data-cut-in="suit_lock"]')).to_be_visible()
    assert_clear_of(player, f"{KEPT}, .meld[data-depth='0'] .card")


def test_the_speaker_brings_the_music_unless_it_was_declined_and_outlasts_a_call(visit):
    def heard():
        return [player.stored("settings")[name] for name in ("sound", "music")]

    player = visit(dealt("D3 S8"), script=NOTE_THE_AUDIO)
    for expected in ([True, True], [False, False], [True, True]):
        player.tap("#sound")
        assert heard() == expected
    player.menu("options")
    player.tap('[data-switch="music"]')
    player.escape()
    player.reload().tap("#sound")
    player.tap("#sound")
    assert heard() == [True, False]

    resumed = "() => new Promise((resolve) => realSetTimeout(() => resolve(audio.state), 20))"
    player.page.evaluate("() => audio.suspend()")
    player.select("S8")
    assert any(player.page.evaluate(resumed) == "running" for _ in range(500))
