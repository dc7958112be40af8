"""みんなで遊ぶ, through the real data channel. tests/gathering/ has the table's logic."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import (
    OWN_MATCH,
    answer,
    arrive,
    asleep,
    film,
    invitation,
    match_at,
    seat,
    take_turn,
)
from tests.browser.visits import FRUGAL
from tests.support.host import launch_chromium

# Chromium calls a link failed after about 17 s of silence, by a clock that no test can move.
NOTE_A_FAILED_LINK = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) {
    super(...given);
    this.addEventListener("connectionstatechange", () => {
      window.linkHasFailed ||= this.connectionState === "failed";
    });
  }
};"""
COUNT_CAMERAS = """if (navigator.mediaDevices) {
  const devices = navigator.mediaDevices, open = devices.getUserMedia.bind(devices);
  window.cameras = [];
  devices.getUserMedia = async ({ video }) => {
    cameras.push({ lens: video.deviceId?.exact, stream: await open({ video: true }) });
    return cameras.at(-1).stream;
  };
  devices.enumerateDevices = async () =>
    ["wide", "close"].map((deviceId) => ({ kind: "videoinput", deviceId }));
}"""
# As WebKit does.
LOCK_ONLY_IN_A_TAP = """if (navigator.wakeLock) {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new Error();
    locks++;
    return { released: false, release() {} };
  };
}"""
# As on Wi-Fi with no gateway.
NO_ADDRESS_WITHOUT_A_CAMERA = """{
  const real = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, "localDescription");
  Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {
    get() {
      const { sdp } = real.get.call(this);
      return { sdp: cameras.at(-1)?.stream.active ? sdp : sdp.replace(/^a=candidate.*\\s+/gm, "") };
    },
  });
}"""


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    film(path := tmp_path_factory.mktemp("camera") / "seen.y4m")
    return path


@pytest.fixture(scope="module")
def browser(playwright, video):
    return launch_chromium(
        playwright,
        *FRUGAL,
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={video}",
    )


@pytest.mark.pyodide
def test_three_play_a_match_with_no_server_and_one_drops_and_comes_back(visit, host):
    names = ("ホスト", "はな", "<i>けん")
    players = [
        arrive(visit, name, service_workers="allow", script=NOTE_A_FAILED_LINK) for name in names
    ]
    for player in players:
        expect(player("#offline-status")).to_have_text("オフラインでも遊べます")
    host.stop()
    leader, hana, ken = players

    leader.menu("gather")
    seat(leader, hana)
    seat(leader, ken)
    expect(leader("#people bdi")).to_have_text(names)
    leader.tap('#gather-dialog [data-action="setup"]')
    leader.tap('#setup-dialog [data-value="3"]')
    leader.tap("#setup-done")
    leader.tap("#begin")
    for number, player in enumerate(players):
        expect(player("#game")).to_have_attribute("data-activity", "gathering")
        assert sorted(player.hand) == sorted(map(str, match_at(leader).round.view(number).hand))
        expect(player("#hint")).to_be_hidden()

    while len(match_at(leader).round.moves) < 4 or hana.state != "your-turn":
        take_turn(players, leader)
    hand = hana.hand
    with asleep(hana):
        expect(ken('[data-notice="table"]')).to_have_text("はなの接続が切れています")
        leader.page.wait_for_function("() => window.linkHasFailed", polling=250, timeout=60_000)
    expect(ken('[data-notice="table"]')).to_have_count(0)
    hana.tap("#stamp")
    hana.tap('[data-option="sorry"]')
    expect(ken('[data-notice="stamp"]')).to_have_text("はな ごめん！")

    expect(hana.reload()('[data-notice="cut_off"]')).to_contain_text("ホストの招待コード")
    assert "until" not in hana.settle().stored("gathering")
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

    hana.tap("#review")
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


def test_three_answer_one_invitation_by_camera_or_paste_and_wrong_codes_are_told(
    visit, host, video
):
    leader = arrive(visit, "ホスト", script=COUNT_CAMERAS + LOCK_ONLY_IN_A_TAP)
    guest, hana = arrive(visit, "", locale="en-US"), arrive(visit, "はな")
    ken = arrive(visit, "けん", script=COUNT_CAMERAS + NO_ADDRESS_WITHOUT_A_CAMERA)
    assert not [path for path in host.requests if "gathering" in path]
    leader.menu("gather")
    link = invitation(leader)
    hanas_reply, reply = answer(hana, link), answer(guest, link)
    ken.page.goto(link)
    ken.tap("#join")
    ken.tap("#confirm-yes")
    kens_reply = ken("#reply").input_value()

    def paste(text):
        leader("#reply-input").focus()
        leader.page.keyboard.insert_text(text)

    for text, words in ((link, "自分の招待コード"), (reply[:-9], "壊れています")):
        paste(text)
        expect(leader("#door-status")).to_contain_text(words)

    assert leader.page.evaluate("[cameras.length, locks]") == [0, 0]
    film(video, guest(".qr"))
    leader.tap("#scan")
    expect(leader("#door-status")).to_have_text("2Pが席に着きました！")
    for name, text in (("はな", hanas_reply), ("けん", kens_reply)):
        paste(text)
        expect(leader("#door-status")).to_have_text(f"{name}が席に着きました！")
    expect(guest("#people bdi")).to_have_text(["ホスト", "2P", "はな", "けん"])
    expect(leader(".door video")).to_be_visible()
    expect(leader(".door .qr")).to_be_visible()
    paste(reply)
    expect(leader("#door-status")).to_contain_text("読み取り済み")

    leader.tap('[data-action="lens"]')
    expect(leader('[data-action="lens"]')).to_be_visible()
    cameras = leader.page.evaluate("cameras.map(({ lens, stream }) => [lens, stream.active])")
    assert (cameras, leader.page.evaluate("locks")) == ([[None, False], ["wide", True]], 1)

    tab = visit.another_tab(hana.page.context, link.partition("#")[2], wait=False)
    expect(tab("#blocker-title")).to_have_text("卓に招待されました")
    tab.tap("#retry")
    expect(tab("#join")).to_be_visible()
