"""The hint's candidates, and its way out."""

import pytest
from playwright.sync_api import expect

from daifugo import Rules, review
from tests.browser.test_fit import SMALL_PHONES, assert_fits
from tests.browser.visits import DESKTOP
from tests.page.saves import dealt, played_until

LOW_PHONE = {"width": 802, "height": 293}
STILL = "#table, #hand, #prompt, #actions"
BOXES = "(all) => all.map((node) => JSON.stringify(node.getBoundingClientRect()))"
IS_WHOLE = "(prompt) => prompt.firstChild.offsetHeight <= prompt.clientHeight"
COVERED = """(tab) => [...document.querySelectorAll("#game :is(button, .seat), #announcer > *")]
  .filter((node) => {
    const [a, b] = [tab, node].map((each) => each.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  })
  .map((node) => node.id || node.className)"""


def has_a_choice_of_three_cards(match):
    view = match.round.view(0)
    return len(view.choices) == 3 and view.turn == 0


@pytest.mark.parametrize("locale", ["ja-JP", "en-GB"])
def test_the_candidates_fit_move_nothing_and_select_their_cards(visit, locale):
    exchange = played_until(has_a_choice_of_three_cards, rules=Rules.preset("federation"))
    player = visit(exchange, locale=locale, viewport=SMALL_PHONES[1])
    before = player(STILL).evaluate_all(BOXES)
    player.hint()
    assert "%" not in player("#game").inner_text()
    assert player(STILL).evaluate_all(BOXES) == before
    player.tap("#hint-more")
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
    player("#confirm-yes").press("Enter")
    expect(player("#play")).to_be_focused()
    player("#hint-more").press("Enter")
    expect(player(".candidate").first).to_be_focused()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player("#prompt")).to_contain_text("の確率は")
    player("#play").press("Enter")
    expect(player("#candidates")).to_be_hidden()
    assert player.settle().match.round.moves[made] is second


def test_a_sure_way_out_is_shown_whole_and_a_hint_asks_once_and_unrates_the_match(visit):
    def has_a_way_out(match):
        view = match.round.view(0)
        return len(view.hand) < 6 and view.legal_moves() and len(review.advise(view).line) > 2

    match = played_until(has_a_way_out)
    player = visit(match)
    player("#hint").press("Enter")
    player("#confirm-yes").press("Enter")
    line = review.advise(match.round.view(0)).line
    expect(player("#way-out .chips")).to_have_count(len(line))
    expect(player("#way-out .spoken")).to_contain_text("上がるまでの手順")
    expect(player("#play")).to_be_focused()
    assert_fits(player)

    for number, viewport in enumerate((SMALL_PHONES[1], LOW_PHONE, DESKTOP)):
        player.put(dealt(f"D3 S{number + 4}"), name=f"rated-{number}")
        player.page.set_viewport_size(viewport)
        assert_a_hint_unrates(player, stops_asking=viewport == DESKTOP)
    player.put(dealt("D3 SK"), name="unasked").tap("#hint")
    expect(player("#occasion")).to_have_text("段級位の対象外")


def assert_a_hint_unrates(player, *, stops_asking):
    still = player("#table, #hand, #actions")  # Sideways, the prompt makes way for the candidates.
    before = still.evaluate_all(BOXES)
    expect(player("#occasion")).to_be_hidden()
    player.tap("#hint")
    expect(player("#confirm-text p")).to_have_text(["この試合では、段級位が動かなくなります。"])
    if stops_asking:
        player.tap('[data-switch="never"]')
    player.tap("#confirm-yes")
    expect(player("#occasion")).to_have_text("段級位の対象外")
    expect(player("#play")).to_be_in_viewport(ratio=1)
    assert still.evaluate_all(BOXES) == before
    assert player("#occasion").evaluate(COVERED) == []
    player.unselect()
    player.tap("#hint")
    expect(player("#prompt")).to_contain_text("おすすめは")
