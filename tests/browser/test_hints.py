"""The hint's candidates, and its way out."""

import pytest
from playwright.sync_api import expect

from daifugo import Rules, review
from tests.browser.test_fit import SMALL_PHONES, assert_fits
from tests.page.saves import played_until

STILL = "#table, #hand, #prompt, #actions"
BOXES = "(all) => all.map((node) => JSON.stringify(node.getBoundingClientRect()))"
IS_WHOLE = "(prompt) => prompt.firstChild.offsetHeight <= prompt.clientHeight"


def has_a_choice_of_three_cards(match):
    view = match.round.view(0)
    return len(view.choices) == 3 and view.turn == 0


@pytest.mark.parametrize("locale", ["ja-JP", "en-GB"])
def test_the_candidates_fit_move_nothing_and_select_their_cards(visit, locale):
    exchange = played_until(has_a_choice_of_three_cards, rules=Rules.preset("federation"))
    player = visit(exchange, locale=locale, viewport=SMALL_PHONES[1])
    before = player(STILL).evaluate_all(BOXES)
    player.hint()
    expect(player(".candidate")).to_have_count(3)
    assert player(STILL).evaluate_all(BOXES) == before
    assert player("#prompt").evaluate(IS_WHOLE)
    assert_fits(player)
    candidates = review.advise(exchange.round.view(0)).candidates
    for at in (2, 0, 1):
        player(".candidate").nth(at).click()
        cards = [str(card) for move in candidates[at].moves for card in move.cards]
        assert sorted(player.selected) == sorted(cards)
        expect(player(".candidate").nth(at)).to_have_attribute("aria-pressed", "true")
        assert player("#prompt").evaluate(IS_WHOLE)
    player.unselect()
    expect(player("#candidates")).to_be_hidden()
    expect(player("#hint")).to_be_visible()


def test_a_candidate_is_played_by_keyboard(visit):
    def leads_without_a_way_out(match):
        view = match.round.view(0)
        if not view.legal_moves() or view.table or (advice := review.advise(view)).line:
            return False
        best, second, *_ = advice.candidates
        return best.chances[0] > second.chances[0] + 0.05

    match = played_until(leads_without_a_way_out)
    second, made = review.advise(match.round.view(0)).candidates[1].moves[0], len(match.round.moves)
    player = visit(match)
    player("#hint").press("Enter")
    if player.settle()("#confirm-yes").count():
        player("#confirm-yes").press("Enter")
    expect(player(".candidate").first).to_be_focused()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player("#prompt")).to_contain_text("の確率は")
    player("#play").press("Enter")
    expect(player("#candidates")).to_be_hidden()
    assert player.settle().match.round.moves[made] is second


def test_a_sure_way_out_is_shown_whole(visit):
    def has_a_way_out(match):
        view = match.round.view(0)
        return len(view.hand) < 6 and view.legal_moves() and len(review.advise(view).line) > 2

    match = played_until(has_a_way_out)
    player = visit(match)
    player("#hint").press("Enter")
    if player.settle()("#confirm-yes").count():
        player("#confirm-yes").press("Enter")
    line = review.advise(match.round.view(0)).line
    expect(player("#way-out .chips")).to_have_count(len(line))
    expect(player("#way-out .spoken")).to_contain_text("上がるまでの手順")
    expect(player("#play")).to_be_focused()
    assert_fits(player)
