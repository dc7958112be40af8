"""Hints, reviews and replays."""

import pytest
from playwright.sync_api import expect

from daifugo import Match, Rules, review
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


@pytest.mark.slow
def test_following_the_hints_gives_a_review_without_mistakes(visit):
    player = visit(Match(Rules(rounds_per_set=1), seed=2))
    while player.wait_for_cpus() == "your-turn":
        advice = review.advise(player.match.round.view(0))
        if player("#hint").is_visible():
            player.tap("#hint")
            expect(player("#prompt")).to_contain_text("おすすめは")
        assert sorted(player.selected) == sorted(map(str, advice.move.cards))
        player.tap("#play" if advice.move.cards else "#pass")
    player.tap("#review")
    expect(player("#no-mistakes")).to_be_visible()
    player.escape()
    player.menu("history")
    expect(player('[data-tag="hinted"]')).to_have_count(1)


def test_a_review_shows_the_costliest_decisions_and_can_be_cancelled(visit):
    match = with_mistakes()
    worst = review.review_round(match.round).mistakes[0]
    player = visit(match, script=HOLD_THE_REVIEW)
    player.page.evaluate("() => { window.isHolding = true; }")
    player.tap("#review")
    expect(player("#coach progress")).to_be_visible()
    player.settle().tap("#review-cancel")
    player.page.evaluate("() => held.pop()()")
    assert player.settle().page.evaluate("() => held.length") == 0

    player.page.evaluate("() => { window.isHolding = false; }")
    player.tap("#review-again")
    first = player(".mistakes li").first
    expect(first).to_contain_text(f"{worst.loss:.2f}点の損")
    expect(first.locator(".better")).to_contain_text(f"{worst.best_expected:.2f}")
    expect(player("#coach .chart .flag").first).to_be_visible()
    first.get_by_role("button").click()
    hand = match.round.rewound(worst.index).hand(0)
    expect(player(".replay-hand .card")).to_have_count(len(hand))
    expect(player("#replay .has-turn")).to_have_attribute("data-seat", "0")


def test_a_replay_steps_both_ways_and_shows_hands_only_on_request(visit):
    match = finished(4)
    player = visit(dealt("D3"), stored={"records": records_of(match)})
    before = player.storage()
    player.menu("history")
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
    expect(player(".replay-news")).to_contain_text("この回戦は終了です")
    assert player.storage() == before


def test_the_hands_of_an_unfinished_round_stay_hidden(visit):
    player = visit(dealt("D3"))
    player.menu("history")
    player.upload("#open-match", played_until(lambda m: len(m.rounds) == 2, seeds=[9]).to_json())
    player.tap('[data-switch="reveal"]')
    expect(player(".replay-others .card").first).to_be_visible()
    player.tap('#study-rounds [data-value="1"]')
    expect(player(".replay-others .card")).to_have_count(0)
    expect(player('[data-switch="reveal"]')).to_be_hidden()
