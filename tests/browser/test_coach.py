"""Hints, reviews and replays."""

from playwright.sync_api import expect

from daifugo import Match, Rules, review
from tests.browser.player import key
from tests.page.saves import dealt, finished, played_until, records_of, with_mistakes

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
    player.more("#review")
    expect(player("#no-mistakes")).to_be_visible()
    player.escape()
    player.records("history")
    expect(player('[data-tag="hinted"]')).to_have_count(1)


def test_a_review_can_be_cancelled_and_its_mistakes_seen_and_retried(visit):
    match = with_mistakes()
    truth = review.review_round(match.round)
    worst = truth.mistakes[0]
    player = visit(match, script=HOLD_THE_REVIEW)
    player.page.evaluate("() => { window.isHolding = true; }")
    player.more("#review")
    expect(player("#coach progress")).to_be_visible()
    player.settle().tap("#review-cancel")
    player.page.evaluate("() => held.pop()()")
    assert player.settle().page.evaluate("() => held.length") == 0

    player.page.evaluate("() => { window.isHolding = false; }")
    player.tap("#review-again")
    expect(player('[data-figure="accuracy"]')).to_have_text(f"{truth.accuracy:.0f}%")
    expect(player('[data-figure="match"]')).to_have_text(f"{truth.accuracy:.0f}%")
    expect(player(".every-move .grade")).to_have_count(len(truth.decisions))
    expect(player("#coach .chart .flag").first).to_be_visible()
    first = player(".mistakes li").first
    expect(first.locator(".better")).to_contain_text("の確率")
    assert "点の損" not in player("#coach").inner_text()

    first.locator('[data-action="look"]').click()
    hand, number = match.round.rewound(worst.index).hand(0), truth.decisions.index(worst) + 1
    expect(player("#scene-heading")).to_have_text(f"第1回戦 {number}手目")
    expect(player("#scene-dialog .replay-hand .card")).to_have_count(len(hand))
    expect(player("#scene-dialog .played .card")).to_have_count(len(worst.move.cards))
    expect(player("#scene-dialog .better .card")).to_have_count(len(worst.best.cards))
    expect(player("#scene-dialog .has-turn")).to_have_attribute("data-seat", "0")

    before = player.storage()
    player.tap("#scene-retry")
    expect(player("#practice-text")).to_contain_text(f"{number}手目から打ち直し")
    assert sorted(player.settle().hand) == sorted(map(str, hand))
    while player.wait_for_cpus() == "your-turn":
        if player("#pass").is_enabled():
            player.tap("#pass")
        else:
            player.play(player.hand[0])
    expect(player("#practice-text")).to_contain_text("本番")
    player.tap("#retry-again")
    expect(player("#hand button")).to_have_count(len(hand))
    player.tap("#practice-exit")
    expect(first).to_be_visible()
    player.escape()
    player.expect_state("match-over")
    assert {**player.storage(), key("table"): ""} == {**before, key("table"): ""}


def test_the_records_show_the_trend_of_accuracy(visit):
    matches = [finished(seed, Rules(rounds_per_set=1)) for seed in (4, 5)]
    player = visit(dealt("D3"), stored={"records": records_of(*matches)})
    player.menu("records")
    expect(player("#records-dialog .chart").last.locator(".dot")).to_have_count(2)
    latest = review.review_match(matches[-1]).accuracy
    expect(player("#accuracy-note")).to_contain_text(f"前回は{latest:.0f}%。")


def test_a_replay_steps_both_ways_and_shows_hands_only_on_request(visit):
    match = finished(4)
    player = visit(dealt("D3"), stored={"records": records_of(match)})
    before = player.storage()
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
    player.tap('[data-icon="last"]')
    expect(player(".replay-news")).to_contain_text("回戦終了！")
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
