"""Passing words, the warning of a last card, and the music."""

from playwright.sync_api import expect

from builder.project import WEB
from daifugo import Rules
from tests.browser.visits import PHONE, SEED_THE_NOISE
from tests.page.saves import dealt, played_until

PHONES = [PHONE, {"width": 375, "height": 553}]
# The messages in sight, and whatever of the game lies under any of them, or under a seat's label.
MESSAGES = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = all("#game [data-notice], #announcer").filter((node) => {
    const { clipPath, opacity } = getComputedStyle(node);
    return clipPath === "none" && opacity !== "0";
  });
  const meet = (one, other) => {
    const [a, b] = [one, other].map((node) => node.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  };
  const under = (covers, selector) =>
    all(`#game :is(${selector})`).filter((part) => covers.some((node) => meet(node, part)));
  const [sheet] = all("#results:not([hidden])");
  const covered = [
    ...under(shown, sheet ? "#results :is(.avatar, h2)" : ".seat, .count, .card, .mark > *"),
    ...under(all("#game .seat-status > *"), ".count, .meld .card, #hand .card"),
    ...under(all("#occasion"), ".seat, .meld .card"),
  ];
  return {
    shown: shown.map((node) => node.dataset.notice ?? node.id),
    covered: covered.map((part) => part.getAttribute("class")),
  };
}"""
COUNT_NOTES = """
window.notes = [];
OscillatorNode.prototype.start = () => notes.push(1);
OscillatorNode.prototype.stop = () => {};
Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => Date.now() / 1000 });
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The whole loop in each air, with the loudest sounds over its last bar.
RENDER = """async () => {
  const { LEVEL, QUAVERS, playQuaver } = await import("/score.js");
  const { SOUNDS, speaker } = await import("/synth.js");
  const [rate, levels] = [22050, []];
  const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  for (const [isRevolution, isTense] of [[false, false], [true, false], [false, true]]) {
    const context = new OfflineAudioContext(1, 25 * rate, rate);
    const [all, out] = [speaker(context), new GainNode(context, { gain: LEVEL })];
    out.connect(all);
    let seconds = 0;
    for (let n = 0; n < QUAVERS; n++) {
      seconds += playQuaver(out, seconds, n, { isRevolution, isTense });
    }
    const atOnce = ["play", "revolution", "last_card", "threat"];
    for (const name of atOnce) SOUNDS[name](all, seconds - 2);
    const samples = (await context.startRendering()).getChannelData(0);
    const alone = peak(samples.slice(0, (seconds - 2.1) * rate));
    levels.push({ seconds, alone, together: peak(samples) });
  }
  return levels;
}"""


def assert_only(player, name):
    """The sentence is always there, with at most one other message."""
    shown = list(dict.fromkeys([name, "announcer"]))
    for size in PHONES:
        player.settle().page.set_viewport_size(size)
        assert player.page.evaluate(MESSAGES) == {"shown": shown, "covered": []}, size


def test_one_message_shows_at_a_time_and_covers_nothing(visit):
    player = visit()
    for seats in (4, 6):
        player.page.evaluate("() => localStorage.removeItem('daifugo:firsts:v1')")
        player.put(dealt("D3 C5 D5 H5 S5 S8", seats=seats), name=f"of {seats}")
        assert_only(player, "announcer")
        player.play("C5 D5 H5 S5")
        expect(player("#announcer")).to_contain_text("革命！")
        if seats == 4:  # The first revolution is a feat too, and its tip waits.
            assert_only(player, "feat-revolt")
            player.page.clock.run_for(4600)
        assert_only(player, "tip")
        player.wait_for_cpus()
        player.tap('[data-mark="three_high"]')
        assert_only(player, "mark-three_high")
        expect(player.hint()("#occasion")).to_be_visible()
        assert_only(player, "mark-three_high")

        player.page.evaluate("() => localStorage.setItem('daifugo:records:v1', '{')")
        player.put(dealt("D3 S8", seats=seats)).play("S8")
        player.wait_for_cpus()
        assert_only(player, "tip")
        player.page.clock.run_for(6000)
        assert_only(player, "aside")
        player.tap('[data-notice="aside"] button')
        assert_only(player, "announcer")


def test_labels_cover_nothing_in_a_tense_last_round_nor_a_notice_on_its_sheet(visit):
    def is_tense(match):
        view = match.round.view(0)
        is_open = view.champion and not any(place is not None for place in view.places)
        return is_open and view.table and match.round.turn == 0 and 1 in view.counts[1:]

    for locale, seats in (("ja-JP", 4), ("ja-JP", 6), ("en-GB", 4), ("en-GB", 6)):
        rules = Rules(seats=seats, downfall=True, rounds_per_set=2)
        player = visit(played_until(is_tense, rules=rules), locale=locale)
        expect(player("#table :is(.has-last-card .count, #stake)").first).to_be_visible()
        assert_only(player, "announcer")
        player.page.evaluate("() => localStorage.setItem('daifugo:records:v1', '{')")
        player.put(played_until(lambda match: match.is_over, rules=rules))
        assert_only(player, "aside")


def test_a_last_card_is_seen_heard_and_announced_with_the_fall_that_it_threatens(visit):
    def can_keep_one(match):
        view = match.round.view(0)
        is_open = view.champion and view.places == (None,) * 4 and len(view.hand) == 2
        return is_open and view.table is None and view.legal_moves()

    match = played_until(can_keep_one, rules=Rules(downfall=True, eight_cut=False))
    player = visit(match, script=COUNT_NOTES + "navigator.vibrate = (p) => (window.felt = p);")
    player.page.emulate_media(reduced_motion="no-preference")
    player.tap("#sound")
    player.play(player.hand[0])
    expect(player("#me.has-last-card .count")).to_be_visible()
    expect(player("#announcer b")).to_contain_text("あなた、ラスト1枚！")
    expect(player("#announcer b")).to_contain_text("都落ちの危機！")
    expect(player(f'[data-seat="{match.round.view(0).champion}"] .threatened')).to_be_visible()
    assert player.page.evaluate(MESSAGES)["shown"] == ["announcer"]
    assert player.page.evaluate("() => felt") == [40, 90, 40]  # It goes with that sound alone.


def test_a_tip_hides_no_warning(visit):
    def can_cut(match):
        view = match.round.view(0)
        is_short = len(view.hand) == 3 and [card.rank for card in view.hand].count("8") == 1
        return is_short and view.table is None and view.legal_moves()

    player = visit(played_until(can_cut))
    player.play(next(card for card in player.hand if "8" in card))
    player.wait_for_cpus()
    assert_only(player, "tip")
    player.play(player.hand[0])
    expect(player("#announcer b")).to_contain_text("ラスト1枚")
    assert_only(player, "tip")


def test_music_plays_only_when_asked_for_and_in_sight(visit):
    def notes_in_a_second():
        player.page.clock.run_for(1000)
        return player.page.evaluate("() => notes.splice(0).length")

    player = visit(dealt("D3"), script=COUNT_NOTES)
    player.menu("options")
    assert notes_in_a_second() == 0
    player.tap('[data-switch="music"]')
    assert notes_in_a_second() > 0
    player.page.evaluate(HIDE, True)
    assert notes_in_a_second() == 0
    player.page.evaluate(HIDE, False)
    assert notes_in_a_second() > 0
    player.tap('[data-switch="music"]')
    assert notes_in_a_second() == 0
    player.tap('[data-switch="music"]')
    player.escape()
    player.tap('#sound[aria-pressed="true"]')
    assert notes_in_a_second() == 0


def test_the_music_is_soft_quickens_when_tense_and_never_clips(browser):
    def serve(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=WEB / "table" / "scenes" / name) if name else route.fulfill(body="")

    page = browser.new_page()
    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.evaluate(SEED_THE_NOISE)
    calm, revolution, tense = page.evaluate(RENDER)
    page.close()
    assert tense["seconds"] < 0.8 * calm["seconds"]
    for air in (calm, revolution, tense):
        assert 0.05 < air["alone"] < 0.4
        assert air["alone"] < air["together"] < 0.95
