"""The browser's Back, and the way back from the guide."""

from playwright.sync_api import expect

from daifugo import Rules
from daifugo._page.features.friends.links import write_link
from tests.page.saves import dealt


def test_back_closes_one_thing_at_a_time_and_then_leaves(visit):
    player = visit(dealt("D3"))
    page, way_back = player.page, player("#guide-bar button").first
    entries = page.evaluate("history.length")

    player.tap("#rules")
    player.tap('#presets [data-value="party"]')
    for question in (1, 0, 1):
        page.go_back()
        expect(player("#confirm-dialog")).to_have_count(question)
        expect(player("#rules-dialog")).to_be_visible()
    player.tap("#confirm-yes")
    expect(player("dialog")).to_have_count(0)

    for leave in (way_back.click, page.go_back):
        player.menu("guide")
        player("footer").scroll_into_view_if_needed()
        expect(way_back).to_be_in_viewport(ratio=1)
        leave()
        expect(player("#menu")).to_be_in_viewport()

    player.tap("#menu")
    player.escape()
    assert page.evaluate("history.length") == entries + 1
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_back_declines_a_link_and_never_brings_an_answered_one_back(visit):
    link = write_link(Rules.preset("party"))
    player = visit(dealt("D3"), fragment=link)
    expect(player("#confirm-text")).to_be_visible()
    assert player.page.url.endswith(link)
    player.page.go_back()
    expect(player("dialog")).to_have_count(0)
    assert "#" not in player.page.url
    player.page.go_forward()
    expect(player("#confirm-text")).to_be_visible()
    player.tap("#confirm-yes")
    assert player.settle().match.rules == Rules.preset("party")

    player.tap("#menu")
    player.page.go_back()
    expect(player("#menu-dialog")).to_have_count(0)
    assert (player.settle()("dialog").count(), "#" in player.page.url) == (0, False)
