"""Links and match files."""

import json

from playwright.sync_api import expect

from daifugo import Match, Rules
from daifugo._page.features.friends.links import Played, read_link, write_link
from tests.page.saves import challenge_of, dealt, finished, records_of, settings_of

REFUSE_TO_SEND = """navigator.share = async () => { throw new DOMException("", window.refusal); };
if (navigator.clipboard) navigator.clipboard.writeText = navigator.share;"""


def fragment_of(player, kind):
    return player.send(kind)["url"].partition("#")[2]


def test_a_link_carries_rules_and_asks_before_it_replaces_a_match(visit):
    sender = visit(permissions=["clipboard-read", "clipboard-write"])
    sender.tap("#rules")
    sender.tap('#presets [data-value="party"]')
    sender.tap("#share-rules")
    sender.tap("#send-rules")
    expect(sender('#share-dialog [role="status"]')).to_contain_text("コピーしました")
    link = sender.page.evaluate("() => navigator.clipboard.readText()")
    address, _, fragment = link.splitlines()[-1].partition("#")
    assert address == sender.page.url + "?openExternalBrowser=1"

    own = settings_of(Rules(five_skip=True))
    friend = visit(dealt("D3 S8", moves=["S8"]), stored={"settings": own}, fragment=fragment + "。")
    expect(friend("#confirm-text")).to_be_visible()
    friend.reload()
    expect(friend("#confirm-text")).to_contain_text("12ボンバー")
    expect(friend("#confirm-text")).to_contain_text("いまの試合は消えて")
    friend.tap("#confirm-no")
    assert friend.settle().match.rules == Rules()
    assert "#" not in friend.page.url
    friend.follow(fragment)
    friend.tap("#confirm-yes")
    assert friend.settle().match.rules == Rules.preset("party")
    assert friend.stored("settings") == own
    friend.follow(fragment)
    friend.tap('[data-switch="keep"]')
    friend.tap("#save-link")
    friend("#set-name").fill("部室")
    friend.tap("#name-dialog .primary")
    expect(friend("#confirm-text")).to_contain_text("「部室」を保存しました")
    friend.tap("#confirm-yes")
    assert friend.settle().stored("settings")["rules"]["queen_bomber"]
    (saved,) = friend.stored("settings")["rule_sets"]
    assert (saved["name"], Rules(**saved["rules"])) == ("部室", Rules.preset("party"))


def test_a_finished_match_goes_out_as_a_challenge_a_replay_and_a_file(visit):
    match = finished(6, Rules(rounds_per_set=1, jack_back=True))
    sender = visit(stored={"records": records_of(match, level="hard")})
    sender.records("history")
    sender.tap('[data-action="share"]')
    expect(sender("#share-dialog .button:visible")).to_have_text(["挑戦状を送る"])
    assert f"{match.scores[0]}点" in sender.send("challenge")["text"]
    sender.tap("#share-dialog summary")
    assert Match.from_json(sender.download("#export-match")).to_json() == match.to_json()

    friend = visit(fragment=fragment_of(sender, "challenge"))
    expect(friend("#confirm-text")).to_contain_text(f"（つよい）で勝負！ {match.scores[0]}点")
    friend.tap("#confirm-yes")
    assert friend.settle().hand == [str(card) for card in match.round.rewound().hand(0)]
    friend.follow(fragment_of(sender, "replay"))
    assert "試合と同じ手札" in friend.read_message()
    assert friend.finish_round() == "match-over"
    expect(friend(".verdict")).to_contain_text(f"目標の{match.scores[0]}点")
    expect(friend(".verdict")).not_to_contain_text("記録に残りません")
    friend.follow(fragment_of(sender, "replay"))
    expect(friend("#replay .replay-hand .card").first).to_be_visible()


def test_a_challenge_can_be_copied_by_hand_where_the_browser_refuses_to_help(visit):
    player = visit(finished(6, Rules(rounds_per_set=1)), script=REFUSE_TO_SEND)
    player.tap("#share")
    player.page.evaluate("window.refusal = 'AbortError'")  # The person closes the share sheet.
    player.tap("#send-challenge")
    expect(player.settle()("#share-dialog textarea")).to_have_count(0)
    player.page.evaluate("window.refusal = 'NotAllowedError'")
    for _ in range(2):
        player.tap("#send-challenge")
        expect(player("#share-dialog textarea")).to_be_focused()
    selected = player("#share-dialog textarea").evaluate(
        "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"
    )
    assert read_link(selected.partition("#")[2]).people[0].total == player.match.scores[0]


def test_the_deals_of_the_day_are_the_same_for_everyone_and_count_once(visit):
    tokyo, honolulu = (visit(timezone_id=zone) for zone in ("Asia/Tokyo", "Pacific/Honolulu"))
    for player in (tokyo, honolulu):
        player.menu("daily")
        expect(player("#occasion")).to_have_text("今日の一戦 1月15日")
    assert tokyo.hand == honolulu.hand
    assert tokyo.stored("match")["counted"]
    tokyo.put(dealt("D3")).menu("daily")
    expect(tokyo("#announcer")).to_contain_text("記録に残りません")


def test_a_link_opens_with_whatever_a_chat_stuck_to_it_and_can_be_pasted(visit):
    player, link = visit(dealt("D3")), challenge_of(finished(), ("はな", (0,) * 5))
    for tail in ("。", ")", "!", "?utm_medium=social"):
        for fragment, dialog in (("daily", "#calendar-page"), (link, "#confirm-dialog .people")):
            player.follow(fragment + tail)
            expect(player(dialog)).to_be_visible()
            player.escape()
            expect(player.page).to_have_url(player.page.url.partition("#")[0])
    player.menu("link")
    player("#paste-dialog textarea").fill("https://example.com/")
    player.tap("#paste-dialog .primary")
    assert "リンクが見つかりません" in player.read_message()
    player("#paste-dialog textarea").fill(f"勝負！\n{player.page.url}#{link} どう？")
    player.tap("#paste-dialog .primary")
    expect(player("#confirm-text")).to_contain_text("同じCPU（ふつう）で勝負！ はなの15点")
    player.escape()
    player.records("history")
    with player.page.expect_file_chooser() as opened:
        player.tap("#open-match")
    assert opened.value.element.evaluate("(input) => input.isConnected")


def test_a_bad_link_or_file_names_its_fault_and_changes_nothing(visit):
    player = visit(dealt("D3"))
    before = player.storage()
    link = write_link(Played(finished(), ""))
    for fragment, cause in [
        (link[:-30], "途中で切れています"),
        (link[:-3] + "AAA", "書き換えられています"),
        ("rules=<img src=x>", "リンクが壊れて"),
        ("replay=" + "A" * 1_000_001, "上限は1MB"),
    ]:
        player.follow(fragment)
        assert cause in player.read_message()

    record = json.loads(finished().to_json())
    record["moves"][1][4] = "<img src=x>"
    player.records("history")
    for content, cause in [
        (json.dumps(record), "第2回戦の5手目「<img src=x>」"),
        (json.dumps(record | {"version": 3}), "新しいバージョン"),
        (" " * 1_000_001, "上限は1MB"),
    ]:
        player.upload("#open-match", content)
        assert cause in player.read_message()
    assert player.storage() == before
