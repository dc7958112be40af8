"""Reloads, tabs, and storage that fails."""

import json
import threading

import pytest
from playwright.sync_api import expect

from daifugo import Match
from tests.browser.player import key
from tests.browser.visits import Visits
from tests.page.saves import (
    can_end_the_match,
    dealt,
    finished,
    fixture,
    played_until,
    records_of,
    save_of,
    settings_of,
)
from tests.support.host import launch_chromium
from tests.support.records import version_1_records

FILL_THE_STORAGE = """() => {
  let filler = "";
  for (let size = 1 << 22; size; size >>= 1) {
    try {
      localStorage.setItem("another-project", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""
MAKE_ROOM = """(room) => {
  localStorage.setItem("another-project", localStorage.getItem("another-project").slice(room));
}"""


def test_a_reload_changes_nothing_that_a_cpu_does(visit):
    steady, interrupted = (visit(dealt("D3"), level="easy") for _ in range(2))
    for player in (steady, interrupted):
        player.play("D3")
    interrupted.reload()
    for player in (steady, interrupted):
        assert player.wait_for_cpus() == "your-turn"
        player.page.clock.run_for(7000)  # A tip on a rule goes by the clock.
    assert interrupted.match.to_json() == steady.match.to_json()
    assert interrupted("#table").inner_text() == steady("#table").inner_text()


def test_a_closed_tab_resumes_between_rounds_on_the_same_deal(visit):
    match = played_until(lambda match: match.round.is_over)
    first = visit(match)
    results = first("#results").inner_text()
    first.page.close()
    second = visit.another_tab(first.page.context)
    assert second.state == "round-over"
    assert second("#results").inner_text() == results
    second.tap("#next")
    assert second.settle().hand == [str(card) for card in match.next_round().hand(0)]


@pytest.mark.pyodide
def test_a_first_visit_without_a_prepared_hand_says_what_it_is_fetching(visit, host):
    host.faults["pyodide.asm.wasm"] = lambda handler: handler.rfile.read(1)
    for other_way in (
        {"fragment": "guide"},
        {"stored": {"settings": settings_of()}},
    ):
        player = visit(wait=False, **other_way)
        expect(player("#download:visible")).to_contain_text("約5MB")
        expect(player("#loading")).to_contain_text("配っています…")
    assert not any("/openings/" in url for url in visit.urls)


@pytest.mark.pyodide
def test_a_newcomer_plays_before_python_is_ready(visit, host):
    is_let_through = threading.Event()
    host.faults["pyodide.asm.wasm"] = lambda to: is_let_through.wait(60) and to.send_file()
    player = visit(wait=False)
    expect(player("#loading")).to_contain_text("相手は準備中")
    hand = player.hand
    player.select(hand[0])
    player.tap("#play")
    expect(player("#prompt")).to_contain_text("相手を待っています")
    assert (player.state, player.hand) == ("loading", hand[1:])

    player.tap('[data-speed="fast"]')
    player.page.reload(wait_until="commit")
    expect(player("#prompt")).to_contain_text("相手を待っています")
    assert (player.state, player.hand) == ("loading", hand[1:])
    for needs_python in ("#log", "#guide-lesson"):
        expect(player(needs_python)).to_be_disabled()
    player.select(hand[-1])
    player.tap("#menu")
    is_let_through.set()
    expect(player('[data-option="records"]')).to_be_visible()
    assert (player.state, player.selected) == ("waiting", hand[-1:])
    assert (str(player.match.round.moves[0]), player.hand) == (hand[0], hand[1:])


def play_before_python_is_ready(player, card):
    """Reload, and play while the runtime is held up. Returns what lets it through."""
    held = []
    player.page.route("**/pyodide.asm.wasm", lambda route: held.append(route), times=1)
    hand = player.hand
    with player.page.expect_request("**/pyodide.asm.wasm"):
        player.page.reload(wait_until="commit")
    expect(player("#hand button")).to_have_count(len(hand))
    player.select(card)
    player.tap("#play")
    expect(player(f'#table [data-face="{card}"]')).to_be_visible()
    assert (player.state, len(player.hand)) == ("loading", len(hand) - 1)
    expect(player("#pass")).to_be_disabled()
    assert not player.match.round.moves
    return held[0].continue_


@pytest.mark.pyodide
def test_the_saved_turn_is_played_before_python_is_ready(visit):
    player = visit(dealt("D3 S5"))
    play_before_python_is_ready(player, "S5")()
    player.expect_state("waiting")
    assert str(player.match.round.moves[0]) == "S5"
    expect(player('#table [data-face="S5"]')).to_have_count(1)


@pytest.mark.pyodide
def test_an_early_move_comes_back_if_the_match_is_another_but_outlasts_a_takeover(visit):
    player = visit(dealt("D3 S5"))
    store = "([key, text]) => localStorage.setItem(key, text)"
    player.page.evaluate(store, [key("match"), save_of(dealt("D3 S5 S2 H2"))])
    play_before_python_is_ready(player, "S5")()
    player.expect_state("your-turn")
    expect(player("#announcer")).to_contain_text("元に戻しました")
    assert "S5" in player.hand

    let_through = play_before_python_is_ready(player, "S5")
    other = visit.another_tab(player.page.context, wait=False)
    other.tap("#retry")
    expect(player("#blocker")).to_be_visible()
    let_through()
    assert "S5" not in other.wait_until_open().hand
    player.settle()
    assert str(other.match.round.moves[0]) == "S5"


def test_a_reload_during_the_last_beat_counts_the_match_once(visit):
    player = visit(played_until(can_end_the_match))
    player.play(player.hand[0])
    assert player.state == "waiting"
    for _ in range(2):
        assert player.reload().state == "match-over"
        assert len(player.stored("records")["results"]) == 1


def test_one_tab_owns_the_match_and_another_can_take_over(visit):
    first = visit(played_until(can_end_the_match), stored={"records": records_of(finished())})
    second = visit.another_tab(first.page.context, wait=False)
    expect(second("#blocker")).to_contain_text("別のタブで対戦中です")
    first.play(first.hand[0])
    second.tap('[data-speed="slow"]')
    expect(first('[data-speed="slow"]')).to_have_attribute("aria-pressed", "true")

    second.tap("#retry")
    second.expect_state("match-over")
    expect(second('[data-speed="slow"]')).to_have_attribute("aria-pressed", "true")
    expect(first("#blocker")).to_contain_text("別のタブで対戦中です")
    second.tap("#again")
    hand = second.settle().hand
    assert len(second.stored("records")["results"]) == 2

    second.page.close()
    expect(first("#blocker")).to_be_hidden()
    assert first.wait_until_open().hand == hand
    assert len(first.stored("records")["results"]) == 2


def test_a_page_that_is_put_away_lets_the_match_go_and_claims_it_again(visit):
    first = visit(dealt("D3"))
    send = "(type) => dispatchEvent(new PageTransitionEvent(type, {persisted: true}))"
    first.page.evaluate(send, "pagehide")
    second = visit.another_tab(first.page.context)
    first.page.evaluate(send, "pageshow")
    expect(first("#blocker")).to_be_visible()
    second.page.close()
    first.expect_state("your-turn")


def test_without_web_locks_the_newest_tab_takes_the_match(visit):
    first = visit(dealt("D3"), script="delete Navigator.prototype.locks;")
    second = visit.another_tab(first.page.context)
    expect(first("#blocker")).to_be_visible()
    assert second.state == "your-turn"


def test_play_goes_on_when_storage_is_full_and_is_saved_once_there_is_room(visit):
    player = visit(played_until(can_end_the_match))
    player.page.evaluate(FILL_THE_STORAGE)
    player.play(player.hand[0])
    expect(player('[data-notice="unsaved"]')).to_be_visible()
    assert player.wait_for_cpus() == "match-over"
    assert not player.match.is_over, "the save must not get ahead of the records"

    player.page.evaluate("() => localStorage.removeItem('another-project')")
    player.tap("#again")
    expect(player('[data-notice="unsaved"]')).to_have_count(0)
    assert len(player.stored("records")["results"]) == 1


def test_play_goes_on_when_storage_is_blocked(playwright, host):
    browser = launch_chromium(playwright, "--disable-local-storage")
    visits = Visits(browser, host, pyodide=True)
    player = visits(storage_state=None)
    expect(player('[data-notice="unsaved"]')).to_be_visible()
    assert player.wait_for_cpus() == "your-turn"
    card = player("#hand button:not(.dimmed)").first.get_attribute("data-card")
    player.play(card)
    assert card not in player.hand
    assert player.wait_for_cpus() == "your-turn"
    assert visits.errors == []
    browser.close()


@pytest.mark.parametrize("damage", ["cut off", "newer"])
def test_unreadable_data_is_kept_aside(visit, damage):
    documents = {
        "match": save_of(Match(seed=1)),
        "records": records_of(finished()),
        "settings": json.dumps(settings_of(speed="fast")),
    }
    stored = {
        name: text[:-9] if damage == "cut off" else json.dumps(json.loads(text) | {"version": 9})
        for name, text in documents.items()
    }
    player = visit(stored=stored)
    expect(player('[data-notice="aside"]')).to_be_visible()
    assert player.wait_for_cpus() == "your-turn"
    aside = {f"daifugo:aside:{name}:1": text for name, text in stored.items()}
    player.reload().menu("options")
    assert json.loads(player.download("#export-aside")) == aside


def test_unreadable_data_is_not_overwritten_when_there_is_no_room_for_a_copy(visit):
    player = visit(dealt("D3"))
    damaged = "{" + "?" * 20_000
    player.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key("match"), damaged])
    player.page.evaluate(FILL_THE_STORAGE)
    assert player.reload().wait_for_cpus() == "your-turn"
    assert player.storage()[key("match")] == damaged


def test_a_backup_moves_records_and_settings_and_adds_nothing_twice(visit):
    stored = {
        "records": records_of(finished(1), finished(2)),
        "settings": settings_of(speed="slow"),
    }
    old, new = visit(stored=stored), visit()
    old.menu("options")
    backup = old.download("#export")
    saved_again = json.dumps(json.loads(backup), indent="\t").replace("\n", "\r\n")

    new.menu("options")
    new.upload("#import", "\ufeff" + saved_again)
    assert "2試合" in new.read_message()
    new.upload("#import", saved_again.encode("utf-16"))
    assert "追加するものはありません" in new.read_message()
    assert new.stored("records") == old.stored("records")
    assert new.stored("settings")["speed"] == "slow"

    # Settings of one's own are replaced only on request. Text serves where files do not.
    old.tap("#options-dialog summary")
    old.tap("#export-text")
    text = old("#text-dialog textarea").input_value()
    new.tap('[data-switch="auto_pass"]')
    for answer, is_kept in (("#confirm-no", True), ("#confirm-yes", False)):
        if new("#import-text").is_hidden():
            new.tap("#options-dialog summary")
        new.tap("#import-text")
        new("#paste-dialog textarea").fill(text)
        new.tap("#paste-dialog .primary")
        new.tap(answer)
        assert ("次の試合から" in new.read_message()) != is_kept
        assert new.stored("settings")["auto_pass"] == is_kept


def test_old_records_shrink_in_a_full_store_and_an_import_that_does_not_fit_says_so(visit):
    records = version_1_records(500)
    records["results"][7]["place"] = "first"
    asks = "Object.assign(navigator.storage ?? {}, {persist: async () => window.hasAsked = true});"
    player = visit(dealt("D3"), script=asks)
    store = "([key, text]) => localStorage.setItem(key, text)"
    player.page.evaluate(store, [key("records"), json.dumps(records)])
    player.page.evaluate(FILL_THE_STORAGE)
    expect(player.reload()('[data-notice="entries"]')).to_be_visible()
    assert len(player.stored("records")["results"]) == 499
    assert json.loads(player.storage()["daifugo:aside:results:1"]) == [records["results"][7]]
    assert player.page.evaluate("() => hasAsked")

    # With room for a part of the import, or for all of it but for no later move.
    player.menu("options")
    for room in (3000, 20_000):
        player.settle().page.evaluate(FILL_THE_STORAGE)
        player.page.evaluate(MAKE_ROOM, room)
        before = player.storage()
        player.upload("#import", fixture("backup-v1.json"))
        assert "データは元のまま" in player.read_message()
        assert player.storage() == before
    player.escape()
    player.play("D3")
    assert player.match.round.moves
    assert len(player.stored("records")["results"]) == 499


def test_a_wrong_backup_names_its_fault_and_changes_nothing(visit):
    player = visit(dealt("D3"), stored={"records": records_of(finished())})
    player.menu("options")
    backup = player.download("#export")
    before = player.settle().storage()
    for content, cause in [
        (backup[:-40], "途中で切れて"),
        (Match(seed=1).to_json(), "ここでは開けないデータ"),
        (backup.replace('"version": 1', '"version": 2', 1), "新しいバージョン"),
        (backup + " " * 32_000_000, "上限は32MB"),
        (backup.replace('"speed": "normal"', '"speed": 1e999'), "このゲームのものではありません"),
    ]:
        player.upload("#import", content)
        assert cause in player.read_message()
    assert player.storage() == before
