"""みんなで遊ぶ, through the real data channel. tests/gathering/ has the table's logic."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import (
    OWN_MATCH,
    answer,
    arrive,
    film,
    invitation,
    match_at,
    seat,
    take_turn,
)
from tests.support.host import launch_chromium


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    film(path := tmp_path_factory.mktemp("camera") / "seen.y4m")
    return path


@pytest.fixture(scope="module")
def browser(playwright, video):
    return launch_chromium(
        playwright,
        "--js-flags=--liftoff-only",
        "--disable-gpu",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={video}",
    )


@pytest.mark.pyodide
def test_three_play_a_match_with_no_server_and_one_drops_and_comes_back(visit, host):
    names = ("ホスト", "はな", "<i>けん")
    players = [arrive(visit, name, service_workers="allow") for name in names]
    for player in players:
        expect(player("#offline-status")).to_have_text("オフラインでも遊べます")
    host.stop()
    leader, hana, ken = players

    leader.menu("gather")
    seat(leader, hana)
    seat(leader, ken)
    expect(leader("#people bdi")).to_have_text(names)
    leader.tap('#gather-dialog [data-value="3"]')
    leader.tap("#begin")
    for number, player in enumerate(players):
        expect(player("#game")).to_have_attribute("data-activity", "gathering")
        assert sorted(player.hand) == sorted(map(str, match_at(leader).round.view(number).hand))
        expect(player("#hint")).to_be_hidden()

    while len(match_at(leader).round.moves) < 4 or hana.state != "your-turn":
        take_turn(players, leader)
    hand = hana.hand
    expect(hana.reload()('[data-notice="cut_off"]')).to_contain_text("ホストの招待コード")
    expect(ken('[data-notice="table"]')).to_have_text("はなの接続が切れています")
    leader.tap("#company")
    seat(leader, hana)
    expect(hana("#game")).to_have_attribute("data-activity", "gathering")
    assert hana.hand == hand
    expect(hana('[data-notice="cut_off"]')).to_have_count(0)

    ken.tap("#stamp")
    ken.tap('[data-option="nice"]')
    expect(hana('[data-notice="stamp"]')).to_have_text("<i>けん ナイス！")
    while any(player.state != "match-over" for player in players):
        take_turn(players, leader)
    winner = names[match_at(leader).standings[0]]
    for name, player in zip(names, players, strict=True):
        expect(player("#results")).to_contain_text("あなた" if name == winner else winner)

    hana.more("#review")
    expect(hana("#study-dialog")).to_be_visible()
    hana.escape()
    for player in (hana, ken, leader):
        player.tap("#again")
    expect(hana("#results")).to_be_hidden()

    leader.menu("stand_up")
    leader.tap("#confirm-yes")
    assert hana.read_message() == "ホストが卓を閉じました。"
    expect(hana("#game")).to_have_attribute("data-activity", "match")
    assert hana.match.to_json() == OWN_MATCH.to_json()
    for player in players:
        (result,) = player.stored("records")["results"]
        assert "#gathering" in result
    assert "until" not in hana.stored("gathering")


def test_the_host_scans_a_reply_with_the_camera_and_wrong_codes_are_told(visit, host, video):
    leader, guest = arrive(visit, "ホスト"), arrive(visit, "", locale="en-US")
    assert not [path for path in host.requests if "gathering" in path]
    leader.menu("gather")
    reply = answer(guest, invitation(leader))
    for text, words in ((reply[:-9], "壊れています"), (invitation(leader), "自分の招待コード")):
        leader("#reply-input").fill(text)
        expect(leader("#door-status")).to_contain_text(words)

    film(video, guest(".qr"))
    leader.tap("#scan")
    expect(leader("#door-status")).to_have_text("2Pが席に着きました！")
    expect(guest("#people bdi")).to_have_text(["ホスト", "2P"])
    leader("#reply-input").fill(reply)
    expect(leader("#door-status")).to_contain_text("使用済み")
