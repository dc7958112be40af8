"""Hints, reviews and replays."""

import re

from playwright.sync_api import expect

from daifugo import Match, Rules, review
from daifugo._page.features.friends import read_link
from tests.browser.player import key
from tests.browser.test_accessibility import audit
from tests.browser.test_puzzles import assert_panel_fits, make
from tests.browser.test_scenes import STOP_THE_TIMERS
from tests.page.saves import dealt, finished, fixture, played_until, records_of, with_mistakes

HOLD_THE_REVIEW = """
const send = Worker.prototype.postMessage;
window.held = [];
Worker.prototype.postMessage = function (message) {
  if (window.isHolding && message.text?.includes("continue_review")) {
    held.push(() => send.call(this, message));
  } else send.call(this, message);
};
"""


def test_following_the_hints_gives_a_review_without_mistakes(visit):
    player = visit(Match(Rules(rounds_per_set=1), seed=2))
    while player.wait_for_cpus() == "your-turn":
        advice = review.advise(player.match.round.view(0))
        if player("#hint").is_visible():
            player.hint()
            expect(player("#prompt")).to_contain_text("おすすめは")
        assert sorted(player.selected) == sorted(map(str, advice.move.cards))
        player.tap("#play" if advice.move.cards else "#pass")
    player.tap("#review")
    expect(player("#no-mistakes")).to_be_visible()
    player.escape()
    player.records("history")
    expect(player('[data-tag="history.hinted"]')).to_have_count(1)


def test_a_review_can_be_cancelled_and_its_mistakes_seen_and_retried(visit):
    match = with_mistakes()
    truth = review.review_round(match.round)
    worst = truth.mistakes[0]
    player = visit(match, script=HOLD_THE_REVIEW)
    player.page.evaluate("() => { window.isHolding = true; }")
    player.tap("#review")
    expect(player("#coach progress")).to_be_visible()
    player.settle().tap("#review-cancel")
    player.page.evaluate("() => held.pop()()")
    assert player.settle().page.evaluate("() => held.length") == 0

    player.page.evaluate("() => { window.isHolding = false; }")
    player.tap("#review-again")
    expect(player("#pose")).to_be_visible()
    assert not re.search("%|精度|点を狙える", player("#coach").inner_text())
    player.tap("#coach summary")
    expect(player('[data-figure="accuracy"]')).to_have_text(f"{truth.accuracy:.0f}%")
    expect(player('[data-figure="match"]')).to_have_text(f"{truth.accuracy:.0f}%")
    free = [each for each in truth.decisions if each.grade != "forced"]
    expect(player(".every_move .grade")).to_have_count(len(free))
    expect(player("#forced")).to_contain_text(f"{len(truth.decisions) - len(free)}手")
    expect(player("#coach .chart .flag").first).to_be_visible()
    assert "おすすめ" not in player("#coach").inner_text()

    player(".every_move button").nth(free.index(worst)).click()
    hand, number = match.round.rewound(worst.index).hand(0), truth.decisions.index(worst) + 1
    expect(player("#scene-verdict")).to_contain_text("「")
    assert "%" not in player("#scene-dialog").inner_text()
    expect(player("#scene-dialog .folded")).to_contain_text("の確率")
    expect(player("#scene-heading")).to_have_text(f"第1回戦 {number}手目")
    expect(player("#scene-dialog .replay-hand .card")).to_have_count(len(hand))
    expect(player("#scene-dialog .played .card")).to_have_count(len(worst.move.cards))
    expect(player("#scene-dialog .better .card")).to_have_count(len(worst.best.cards))
    expect(player("#scene-dialog .has-turn")).to_have_attribute("data-seat", "0")

    before = player.storage()
    player.tap("#scene-retry")
    expect(player("#practice-text")).to_contain_text("打ち直し")
    assert sorted(player.settle().hand) == sorted(map(str, hand))
    while player.wait_for_cpus() == "your-turn":
        if player("#pass").is_enabled():
            player.tap("#pass")
        else:
            player.play(player.hand[0])
    expect(player("#practice-text")).to_contain_text("実戦")
    player.tap("#retry-again")
    expect(player("#hand button")).to_have_count(len(hand))
    player.tap("#practice-exit")
    expect(player("#question")).to_be_visible()
    player.escape()
    player.expect_state("match-over")
    on_screen = {key("table"): "", key("bookmark"): ""}
    assert player.storage() | on_screen == before | on_screen


def test_a_review_asks_for_the_better_move_and_names_a_habit(visit):
    match = with_mistakes()
    worst = review.review_round(match.round).mistakes[0]
    hand = sorted(map(str, match.round.rewound(worst.index).hand(0)))
    player = visit(match, stored={"records": fixture("records-v3-habits.json")})
    panel = player("#practice-text")
    player.tap("#review")
    expect(player("#question .replay-hand .card")).to_have_count(len(hand))
    expect(player("#pose")).to_be_in_viewport()
    player.tap("#pose")
    expect(panel).to_contain_text("もっといい手は？")
    assert sorted(player.settle().hand) == hand
    make(player, worst.move)
    expect(panel).to_contain_text("実戦と同じ手")
    player.tap("#retry-again")
    make(player.settle(), worst.best)
    expect(panel).to_contain_text("正解！")
    expect(panel).not_to_contain_text("%")
    audit(player, "an answer")
    player.tap("#retry-play")
    expect(panel).to_contain_text("今度はどうなる？")
    player.tap("#practice-exit")

    expect(player("#habit")).to_contain_text("パスしすぎ")
    audit(player, "a habit")
    player('[data-action="habit"]').first.click()
    expect(panel).to_contain_text("実戦では「パス」")
    player.tap("#pass")
    player.tap("#retry-answer")
    player.wait_for_cpus()
    expect(panel).to_contain_text("答えは「")
    assert_panel_fits(player)
    player.tap("#retry-back")
    expect(player("#question .replay-hand .card")).to_have_count(len(hand))
    player.escape()
    player.menu("records")
    expect(player("#records-dialog #habit")).to_contain_text("パスしすぎ")


def test_the_records_show_the_trend_of_accuracy(visit):
    matches = [finished(seed, Rules(rounds_per_set=1)) for seed in (3, 4, 5)]
    player = visit(dealt("D3"), stored={"records": records_of(*matches)})
    player.menu("records")
    expect(player("#accuracy-note")).to_be_hidden()
    player.tap("#figures-page summary")
    expect(player("#figures-page h4 + .chart .dot")).to_have_count(3)
    latest = review.review_match(matches[-1]).accuracy
    expect(player("#accuracy-note")).to_contain_text(f"前回は{latest:.0f}%。")


def test_a_replay_steps_both_ways_and_shows_hands_only_on_request(visit):
    match = finished(4)
    player = visit(dealt("D3"), stored={"records": records_of(match)})
    before = player.settle().storage()
    player.records("history")
    player.tap('[data-action="replay"]')
    player.tap('#study-rounds [data-value="2"]')
    player.tap('[data-icon="next"]')
    first_play = match.rounds[2].moves[0]
    expect(player("#replay .meld .card")).to_have_count(len(first_play.cards))
    player.tap('[data-icon="previous"]')
    expect(player("#replay .meld")).to_have_count(0)
    expect(player(".replay-others .card")).to_have_count(0)

    player.tap('[data-switch="reveal"]')
    start = match.rounds[2].rewound()
    others = [str(card) for seat in (1, 2, 3) for card in start.hand(seat)]
    expect(player(".replay-others .card")).to_have_count(len(others))
    assert (
        player(".replay-others .card").evaluate_all("(a) => a.map((c) => c.dataset.face)") == others
    )
    expect(player(".replay-others > div").last).to_be_in_viewport()
    player.tap('[data-icon="last"]')
    expect(player(".replay-news")).to_contain_text("第3回戦、終了！")
    expect(player("#replay [data-cut-in]")).to_have_count(0)
    player.page.set_viewport_size({"width": 802, "height": 293})
    player.tap('[data-icon="previous"]')
    player.settle().page.evaluate(f"() => {{ {STOP_THE_TIMERS} }}")
    player.tap('[data-icon="next"]')
    player("#study-modes").scroll_into_view_if_needed()
    for part in ('[data-cut-in="out"]', ".pile", ".replay-hand", ".replay-controls"):
        expect(player(f"#replay {part}")).to_be_in_viewport(ratio=0.99)
    sent = read_link(player.send("replay")["url"].partition("#")[2])
    assert sent.match.to_record() == match.to_record()
    assert player.storage() == before


def test_the_hands_of_an_unfinished_round_stay_hidden(visit):
    player = visit(dealt("D3"))
    player.records("history")
    player.upload("#open-match", played_until(lambda m: len(m.rounds) == 2, seeds=[9]).to_json())
    player.tap("#confirm-yes")
    player.tap('[data-switch="reveal"]')
    expect(player(".replay-others .card").first).to_be_visible()
    player.tap('#study-rounds [data-value="1"]')
    expect(player(".replay-others .card")).to_have_count(0)
    expect(player('[data-switch="reveal"]')).to_be_hidden()
