"""The rank, the day's match and friends' results, on the page."""

import json

import pytest
from playwright.sync_api import expect

from daifugo import Rules
from daifugo._page.core.request import day_at
from daifugo._page.features.friends.links import Played, read_link, write_link
from daifugo._page.features.match.save import Save
from daifugo._page.features.records.records import Records
from tests.browser.test_accessibility import audit
from tests.browser.test_fit import SMALL_PHONES, assert_fits
from tests.browser.test_sharing import fragment_of
from tests.page.saves import NOW, challenge_of, days_played, dealt, finished, play_out, saved

MARKUP = "<img src=x>"


def last_round_of_the_day(waiting):
    save = Save.of_the_day("normal", "0", day_at(NOW))
    record = play_out(save.match).to_record()
    save.match = save.match.from_record(record._replace(moves=[*record.moves[:-1], []]))
    return json.dumps(save.to_data() | {"waiting": [saved(waiting).to_data()]})


def test_the_final_sheet_shows_the_rank_and_offers_the_day_which_costs_no_match(visit):
    player = visit(dealt("D3 JK JK C2 D2 H2 S2", rounds_per_set=1))
    assert player.finish_round() == "match-over"
    expect(player("#results .rank-meter")).to_contain_text("級まであと")
    expect(player("#results .rank-meter strong")).to_contain_text("+")
    expect(player("#results .button")).to_have_text(
        ["くわしく", "振り返り", "挑戦状", "もう一試合"]
    )
    player.more("#daily")
    expect(player("#occasion")).to_have_text("今日の一戦 1月15日")
    day = player.settle().hand

    player.put(dealt("D3 S5", moves=["S5"]))
    before = player.hand
    player.tap("#menu")
    expect(player("#menu-dialog .option").first).to_have_attribute("data-option", "daily")
    player.tap('[data-option="daily"]')
    expect(player('[data-notice="waiting"]')).to_be_visible()
    assert player.settle().hand == day
    player.reload().menu("resume")
    expect(player("#occasion")).to_be_hidden()
    expect(player("#announcer")).to_contain_text("続きから")
    assert player.hand == before
    player.follow("daily")
    player.tap("#play-daily")
    assert player.settle().hand == day
    player.tap("#menu")
    player.tap('.waiting [data-icon="close"]')
    player.tap("#confirm-yes")
    expect(player(".waiting")).to_have_count(0)
    assert "waiting" not in player.stored("match")


def test_the_dais_comes_to_rest(visit):
    player = visit(finished(), reduced_motion="no-preference")
    restarts = """async () => {
      const before = new Set(document.getAnimations());
      await new Promise((resolve) => realSetTimeout(resolve, 1500));
      return document.getAnimations().filter((each) => !before.has(each)).length;
    }"""
    assert player.page.evaluate(restarts) == 0


@pytest.mark.parametrize("locale", ["ja-JP", "en-GB"])
def test_the_day_ends_with_its_par_its_line_and_the_calendar(visit, locale):
    stored = {
        "records": days_played(1, 2, 20),
        "match": last_round_of_the_day(dealt("D3", moves=["D3"])),
    }
    player = visit(stored=stored, locale=locale, permissions=["clipboard-read", "clipboard-write"])
    player.wait_for_cpus()
    assert_fits(player)
    for viewport in SMALL_PHONES:  # Any lower, and the felt is laid out as for a sideways phone.
        player.page.set_viewport_size(viewport)
        assert player("#table").bounding_box()["height"] >= 200
    player.tap("#hint")
    player.tap("#confirm-no")
    assert not player.settle().stored("match")["hinted"]
    assert player.finish_round() == "match-over"
    *_, result = Records.from_data(player.settle().stored("records")).results()
    par, total = result.par, player.match.scores[0]
    expect(player("#results .verdict")).to_contain_text(str(par))
    assert_fits(player)
    audit(player, "friends")

    player.tap("#calendar")
    expect(player(".calendar .played")).to_have_count(3)
    expect(player('[data-day="2027-01-15"] b')).to_have_text("★" * (total >= par) + str(total))
    player.tap("#send-daily")
    expect(player('#records-dialog [role="status"]')).not_to_be_empty()
    line = player.page.evaluate("() => navigator.clipboard.readText()")
    places = "".join("①②③④"[each.standings.index(0)] for each in player.match.rounds)
    if locale == "ja-JP":
        told = f"大富豪 今日の一戦 1/15 {places} {total}点（達人は{par}点・CPU ふつう・3日連続）"
        assert line.startswith(f"{told}\n{player.page.url}")
    assert_fits(player, "dialog")
    audit(player, "friends")
    player.tap('[data-icon="previous"]')
    expect(player(".calendar .played")).to_have_attribute("data-day", "2026-12-26")
    player.escape()
    player.records("history")
    expect(player('[data-tag^="daily."]')).to_have_count(4)
    player.escape()
    player.tap("#resume")
    assert player.settle().stored("match")["id"] == "rigged"


def test_a_challenge_gathers_names_and_results_as_it_goes_round(visit):
    match = finished(7, Rules(rounds_per_set=1, seats=6))
    people = [(MARKUP, (1,)), ("ながいなまえのたろうさん", (0,)), ("", (5,))]
    player = visit(fragment=challenge_of(match, *people[:1]))
    expect(player("#confirm-text")).to_contain_text(f"{MARKUP}の4点")
    expect(player("#confirm-text")).to_contain_text("自己申告")
    player.tap("#confirm-yes")
    expect(player("#occasion")).to_have_text(f"目標 4点（{MARKUP}）")
    player.wait_for_cpus()
    player.follow(challenge_of(match, *people))
    expect(player("#friends-dialog .people li")).to_have_count(3)
    assert_fits(player, "dialog")
    audit(player, "friends")
    player.escape()
    expect(player("#occasion")).to_contain_text("目標 5点")
    assert_fits(player)

    assert player.finish_round() == "match-over"
    assert_fits(player)
    player.tap("#friends")
    expect(player(".people .own")).to_contain_text(f"{player.match.scores[0]}点")
    player("#player-name").fill("はな")
    sent = read_link(fragment_of(player.settle(), "challenge"))
    assert {each.name for each in sent.people} == {"はな", *(name for name, _ in people)}
    player.tap("#share-dialog summary")
    assert read_link(fragment_of(player, "replay")).name == player.stored("settings")["name"]
    player.follow(challenge_of(match, *people, ("四人目", (2,))))
    expect(player("#confirm-text .people li")).to_have_count(5)
    assert len(read_link(fragment_of(player, "challenge")).people) == 5
    assert player("img").count() == 0


def test_a_friends_replay_bears_their_name_and_ends_on_the_standings(visit):
    match = finished(7, Rules(rounds_per_set=2))
    player = visit(dealt("D3"), fragment=write_link(Played(match, "はな")))
    player.tap("#confirm-yes")
    expect(player("#study-heading")).to_have_text("はなの試合")
    player.tap('[data-icon="last"]')
    expect(player(".replay-me .identity b")).to_have_text("はな")
    expect(player(".replay-me .points")).to_have_text(f"{match.round_scores[0][0]}点")
    expect(player(".replay-me .points")).to_be_visible()
    player.tap('[data-icon="last"]')
    rows = player(".replay-final tbody tr")
    expect(rows.nth(match.standings.index(0))).to_contain_text("はな")
    expect(rows.locator(".total")).to_have_text([f"{match.scores[s]}点" for s in match.standings])
    assert_fits(player, "dialog")
    expect(player('[data-icon="previous"]')).to_be_in_viewport(ratio=1)
    player.escape()
    player.play("D3")
    expect(player("#announcer")).to_contain_text("あなた：")
