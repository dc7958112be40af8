"""A gathering's seats and its pauses, as the people at it handle them."""

from playwright.sync_api import expect

from daifugo._page.features.gathering.table import COUNTDOWN_MS
from tests.browser.layout import faults_of
from tests.browser.party import answer, arrive, invitation, match_at, seat, take_turn

SMALLEST = [(320, 568), (802, 293)]


def expect_activity(player, kind):
    expect(player("#game")).to_have_attribute("data-activity", kind)


def hurry(*players):
    """A second passes for all, so that none takes another for asleep."""
    for player in players:
        player.page.clock.fast_forward(1000)
        player.settle()


def test_a_seat_is_given_away_and_a_retry_gives_way_to_a_match_under_new_rules(visit):
    host, guest, late = (arrive(visit, name) for name in ("ホスト", "はな", ""))
    host.menu("gather")
    reply = answer(guest, invitation(host))
    guest.page.mouse.click(2, 2)
    host("#reply-input").fill(reply)
    expect(guest("#people bdi")).to_have_text(["ホスト", "はな"])
    guest.page.mouse.click(2, 2)
    guest.escape()
    guest.tap("#confirm-no")
    host.tap("#begin")
    expect_activity(guest, "gathering")
    assert faults_of(host, SMALLEST) == faults_of(guest, SMALLEST) == {}

    host.tap("#company")
    host.tap('[data-action="remove"]')
    expect(host("#confirm-text")).to_contain_text("はな")
    host.tap("#confirm-yes")
    assert "外しました" in guest.read_message()
    seat(host, late)
    expect(late("#gather-dialog")).to_contain_text("次の試合から")
    host.tap('[data-action="give_seat"]')
    host.tap("#confirm-yes")
    expect_activity(late, "gathering")
    while {host.state, late.state} != {"match-over"}:
        take_turn([host, late], host)
        hurry(host, late)

    host.tap('#results [data-action="setup"]')
    host.tap('#setup-dialog [data-option="rules"]')
    host('#rules-dialog [data-value="party"]').first.click()
    host.tap("#apply")
    host.tap("#setup-done")
    expect(late('#results [data-action="setup"]')).to_contain_text("わいわい")
    late.tap("#evening")
    expect(late("#tally tbody tr")).to_have_count(2)
    late.escape()

    for player in (late, host):
        player.tap("#review")
        player("#coach .every_move button").first.click()
        player.tap("#scene-retry")
        expect_activity(player, "retry")
    host.tap("#practice-exit")
    expect(host("#study-dialog")).to_be_visible()
    host.escape()
    host.tap("#again")
    expect(late("#table .turn-call")).to_contain_text("秒で配ります")
    assert faults_of(late, SMALLEST) == {}
    late.tap("#practice-exit")
    expect(late("#study-dialog .turn-call")).to_contain_text("秒で配ります")
    for _ in range(COUNTDOWN_MS // 1000):
        hurry(host, late)
    expect(late("#study-dialog")).to_have_count(0)
    expect(late("#results")).to_be_hidden()
    assert match_at(host).rules.jack_back
