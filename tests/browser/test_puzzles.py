"""詰め大富豪, from the menu to a solved puzzle and back."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from daifugo import puzzles
from tests.browser.test_accessibility import audit
from tests.browser.test_fit import SMALL_PHONES, assert_fits
from tests.browser.test_lesson import FITS, kept
from tests.page.saves import dealt, missing_a_way_out, records_of
from tests.puzzles.shipped import shipped


def assert_panel_fits(player):
    assert_fits(player)
    for viewport in SMALL_PHONES:
        player.page.set_viewport_size(viewport)
        assert player("#practice-text").evaluate(FITS), player("#practice-text").inner_text()


def make(player, move):
    player.wait_for_cpus()
    if not move.cards:
        return player.tap("#pass")
    player.play(" ".join(map(str, move.cards)))
    if player("#readings-dialog").count():
        player("#readings-dialog .option").first.click()
    return player.settle()


@pytest.mark.pyodide
def test_a_wrong_try_a_right_one_and_the_way_back(visit):
    player = visit(dealt("D3 S8", moves=["S8"]))
    before, hand = kept(player), player.hand
    player.menu("puzzles")
    expect(player('[data-puzzle="1"]')).to_be_hidden()
    player.tap("#puzzles-dialog summary")
    expect(player("#puzzle-count")).to_contain_text("60問中0問")
    assert_fits(player, "dialog")
    audit(player, "the list")
    player.tap("#puzzle-onward")
    expect(player("#practice-text")).to_contain_text("第1問")
    assert player.hand == ["H6", "H8", "S8"]
    audit(player, "a puzzle")

    player.play("H6")
    expect(player("#practice-text")).to_contain_text("ダイヤのA")
    assert player.wait_for_cpus() == "round-over"
    expect(player('#table .meld [data-face="DA"]')).to_be_visible()
    audit(player, "a refutation")
    player.tap("#puzzle-retry")
    player.settle()
    for cards in ("S8", "H8", "H6"):  # Not the solution's line.
        player.wait_for_cpus()
        player.play(cards)
    expect(player("#practice-text")).to_contain_text(
        "読み切り！ 同じ数字もあえて分けて、♠8から使う。"
    )
    player.tap("#puzzle-next")
    expect(player("#practice-text")).to_contain_text("第2問")
    player.page.go_back()
    expect(player("#practice-text")).to_be_hidden()
    assert (player.settle().hand, kept(player)) == (hand, before)

    player.reload().menu("puzzles")
    expect(player('[data-puzzle="1"]')).to_contain_text("◎")
    expect(player("#puzzle-onward")).to_have_text("第2問に挑戦")


@pytest.mark.parametrize("locale", ["ja-JP", "en-GB"])
def test_the_fullest_puzzles_fit_the_smallest_phones(visit, locale):
    def wrong_moves(puzzle):
        return sorted(set(puzzle.view.legal_moves()) - set(puzzle.check().right_moves))

    def room_for_refutation(puzzle, move):
        plays = [play for play in puzzle.check(move).refutation.line if play[1].cards][:5]
        return sum(meld.size + 1 for _, meld in plays) + len([*groupby(seat for seat, _ in plays)])

    def room_for_unseen(puzzle):
        return len(puzzle.view.unseen) + len({card.rank for card in puzzle.view.unseen})

    widest = max(shipped(), key=room_for_unseen)
    tries = ((puzzle, move) for puzzle in shipped() for move in wrong_moves(puzzle))
    longest = max(tries, key=lambda each: room_for_refutation(*each))
    player = visit(dealt("D3 S8", moves=["S8"]), locale=locale)
    for puzzle, move in ((widest, wrong_moves(widest)[0]), longest):
        player.menu("puzzles")
        player.tap("#puzzles-dialog summary")
        player.tap(f'#puzzles-dialog [data-value="{puzzle.grade}"]')
        player.tap(f'[data-puzzle="{puzzle.number}"]')
        assert_panel_fits(player)
        expect(player("#table #unseen .chip")).to_have_count(len(puzzle.view.unseen))
        make(player, move)
        expect(player("#puzzle-retry")).to_be_visible()
        assert_panel_fits(player)
        player.tap("#puzzle-answer")
        assert_panel_fits(player)
        assert (player.wait_for_cpus(), player.hand) == ("round-over", [])
        player.tap("#practice-exit")


def test_a_missed_way_out_is_solved_by_keyboard(visit):
    match = missing_a_way_out()
    player = visit(dealt("D3 S8", moves=["S8"]), stored={"records": records_of(match)})

    def press(selector):
        expect(player(selector)).to_be_enabled()
        player(selector).press("Enter")
        player.settle()

    for selector in ("#menu", '[data-option="puzzles"]', '[data-option="missed"]'):
        press(selector)
    expect(player("#missed-status")).to_contain_text("1問中0問")
    audit(player, "missed ways out")
    press("#missed-dialog .option")
    expect(player("#hand :focus")).to_have_count(1)
    for _ in puzzles.missed(match.round, 0)[0].solution:
        player.wait_for_cpus()
        press("#hint")
        press("#play" if player.selected else "#pass")
    player.wait_for_cpus()
    expect(player("#puzzle-leave")).to_be_focused()
    assert list(player.stored("puzzles")["missed"].values()) == [1]
