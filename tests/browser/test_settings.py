"""Rules, levels and languages: that they take effect, and that they are remembered."""

import re

from playwright.sync_api import expect

from daifugo import Rules
from daifugo._rules import SWITCHES
from tests.page.saves import dealt, finished, played_until, records_of, save_of, settings_of


def leading(cards):
    return lambda rules: dealt(f"D3 {cards}", **vars(rules))


def answering(mine, theirs):
    hand = "D3" if theirs == "D3" else f"D3 {theirs}"
    return lambda rules: dealt(mine, "", "", hand, moves=[theirs], **vars(rules))


def about_to_beat_the_champion(rules):
    def is_there(match):
        view = match.round.view(0)
        can_go_out = any(move.cards == view.hand for move in view.legal_moves())
        return can_go_out and view.champion not in (None, 0) and view.places == (None,) * 4

    return played_until(is_there, rules=rules)


# For each switch: a position, the cards to play there, and what then shows only if it is on.
SCENES = {
    "eight_cut": (leading("S8"), "S8", "#table:not(:has(.has-turn))"),
    "revolution": (leading("C5 D5 H5 S5"), "C5 D5 H5 S5", '[data-mark="revolution"]'),
    "suit_lock": (answering("D4", "D3"), "D4", '[data-mark="suit_lock"]'),
    "runs": (leading("D4 D5"), "D3 D4 D5", '#table [data-face="D4"]'),
    "jack_back": (leading("DJ"), "DJ", '[data-mark="jack_back"]'),
    "five_skip": (leading("S5"), "S5", '#announcer:has-text("タヌキは1回休み")'),
    "nine_reverse": (leading("S9"), "S9", '#table:has(.reversed) .has-turn[data-seat="3"]'),
    "spade_three": (answering("S3", "JK"), "S3", '#table [data-face="S3"]'),
    "downfall": (about_to_beat_the_champion, None, '#announcer:has-text("都落ち")'),
}


def takes_effect(player, cards, sign):
    player.select(cards or " ".join(player.hand))
    if player("#play").is_enabled():
        player.tap("#play")
    return player.settle()(sign).count() > 0


# The next new match is this save instead, which spares each scene a start of Python.
SWAP_THE_NEXT_MATCH = """(save) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const request = JSON.parse(message.text);
    if (request.command === "start") {
      Worker.prototype.postMessage = post;
      const args = { stored: { match: save } };
      message.text = JSON.stringify({ ...request, command: "resume", args });
    }
    post.call(this, message);
  };
}"""


def agree_to_restart(player):
    while player.settle()("#confirm-yes").count():
        player.tap("#confirm-yes")
    return player.settle()


def sit_down_to(player, match):
    player.page.evaluate(SWAP_THE_NEXT_MATCH, save_of(match))
    player.menu("new_match")
    agree_to_restart(player)
    assert player.hand == [str(card) for card in match.round.hand(0)]
    player.unselect()
    return player


def test_each_base_switch_takes_effect(visit):
    player = visit()
    for name, (position, cards, sign) in SCENES.items():
        default = getattr(Rules(), name)
        assert takes_effect(sit_down_to(player, position(Rules())), cards, sign) == default, name

        player.tap("#rules")
        player.tap('#presets [data-value="standard"]')
        player.settle().tap(f'[data-switch="{name}"]')
        player.tap("#apply")
        rules = agree_to_restart(player).match.rules
        assert rules == Rules(**{name: not default})
        assert takes_effect(sit_down_to(player, position(rules)), cards, sign) != default, name


def test_the_form_lists_the_catalogue_and_says_what_a_switch_needs(visit):
    player = visit(dealt("D3"))
    player.tap("#rules")
    expect(player("#rules-dialog")).to_be_visible()
    listed = player("[data-switch]").evaluate_all("(all) => all.map((row) => row.dataset.switch)")
    assert listed[:9] == list(SCENES)
    assert sorted(listed) == sorted(SWITCHES)
    expect(player("#apply")).to_be_disabled()
    needs = player('[data-switch="strict_runs"] .needs')
    expect(needs).to_be_hidden()
    player.tap('[data-switch="runs"]')
    expect(needs).to_have_text("いまは無効：「階段」がOFF")

    player.tap('#presets [data-value="federation"]')
    player.tap("#confirm-yes")
    expect(player("#presets")).to_contain_text("席順")
    for _ in range(3):  # Five sets of four rounds are the most.
        player.settle()('[data-stepper="sets"] [data-icon="plus"]').click(force=True)
    player.tap('[data-stepper="jokers"] [data-icon="minus"]')
    player.tap("#apply")
    assert player.settle().match.rules == Rules.preset("federation").replace(sets=5, jokers=1)
    expect(player("#table .round")).to_have_text("第1回戦全20回戦")
    player.tap("#rules-in-force")
    expect(player("#in-force-dialog dt")).to_have_count(13 + 1)


def test_the_form_edits_ones_own_rules_and_drops_no_change_unasked(visit):
    own = Rules(five_skip=True)
    player = visit(stored={"settings": settings_of(own)})
    player.menu("daily")
    daily = player.settle().stored("match")["id"]
    player.menu("daily")
    expect(player('[data-notice="daily_in_play"]')).to_be_visible()
    player.tap("#level")
    player.tap('[data-option="hard"]')
    expect(player("#level")).to_contain_text("つよい")
    player.menu("new_match")
    assert [save["id"] for save in player.settle().stored("match")["waiting"]][-1] == daily
    player.menu("daily")
    assert player.settle().stored("match")["id"] == daily

    player.tap("#rules")
    player.tap('[data-switch="jack_back"]')
    for _ in range(2):
        player.escape()
        player.tap("#confirm-no")
    player.tap("#apply")
    assert player.settle().match.rules == own.replace(jack_back=True)

    player.tap("#rules")
    player.tap('[data-switch="runs"]')
    player.tap('#rules-dialog [data-icon="close"]')
    player.tap("#confirm-yes")
    expect(player("dialog")).to_have_count(0)
    assert player.stored("settings")["rules"] == {"five_skip": True, "jack_back": True}


def test_settings_survive_a_reload_and_shape_the_next_match(visit):
    player = visit()
    player.tap('[data-speed="fast"]')
    player.tap("#level")
    expect(player('[data-option="master"]')).to_contain_text("自分の手札と場の情報だけ")
    player.tap('[data-option="master"]')
    player.settle().tap("#rules")
    player.tap('[data-switch="jack_back"]')
    player.tap("#apply")
    player.settle().reload()
    expect(player('[data-speed="fast"]')).to_have_attribute("aria-pressed", "true")
    expect(player("#level")).to_contain_text("達人")
    expect(player("#rules-in-force")).to_contain_text("11バック")
    player.menu("new_match")
    assert player.settle().match.rules == Rules(jack_back=True)
    assert player.stored("match")["level"] == "master"
    assert player.wait_for_cpus() == "your-turn"


def test_choosing_the_level_in_play_makes_it_the_next_matchs_too(visit):
    player = visit(dealt("D3"), stored={"settings": settings_of(level="hard")})
    player.tap("#level")
    player.tap('[data-option="normal"]')
    assert (player.stored("settings")["level"], player.stored("match")["id"]) == (
        "normal",
        "rigged",
    )


def test_a_restart_while_a_cpu_thinks_asks_first_and_leaves_no_trace(visit):
    player = visit(dealt("D3"))
    player.play("D3")
    player.tap("#level")
    player.tap('[data-option="hard"]')
    player.tap("#confirm-no")
    assert player.stored("match")["id"] == "rigged"
    assert player.stored("settings") is None

    player.tap("#level")
    player.tap('[data-option="hard"]')
    player.tap("#confirm-yes")
    player.settle()
    hand = player.hand
    assert player.wait_for_cpus() == "your-turn"
    player.page.clock.run_for(10_000)
    game = player.settle().match.round
    assert player.hand == hand == [str(card) for card in game.hand(0)]
    expect(player("#table .count")).to_have_text([f"{len(game.hand(s))}枚" for s in (1, 2, 3)])
    assert player.stored("records") is None


def test_records_are_kept_by_level_and_format_and_reset_after_a_confirmation(visit):
    short = finished(2, Rules(rounds_per_set=2))
    player = visit(stored={"records": records_of(finished(1), short, level="hard")})
    player.menu("records")
    expect(player('[data-figure="played"]')).to_have_text("0")
    player.tap('[data-value="hard"]')
    expect(player('[data-figure="played"]')).to_have_text("2")
    bests = [f"{match.scores[0]}点" for match in (finished(1), short)]
    expect(player('[data-figure="best"]')).to_have_text(bests)
    expect(player("#figures-page :is(.chart, .bars)")).to_have_count(0)
    expect(player('[data-figure="matches"]')).to_have_text("2")
    player.tap('.station[data-room="alley"]')
    expect(player.settle().reload()("#table")).to_have_attribute("data-room", "alley")
    player.menu("records")
    player.tap("#reset")
    player.tap("#confirm-no")
    assert len(player.settle().stored("records")["results"]) == 2
    player.tap("#reset")
    player.tap("#confirm-yes")
    expect(player('[data-figure="played"]')).to_have_text("0")
    expect(player('[data-figure="fortune"]')).to_have_text("0")
    assert player.stored("records")["results"] == []


def test_the_language_follows_the_browser_and_switches_without_a_restart(visit):
    player = visit(dealt("D3 S5"), locale="en-GB", stored={"settings": settings_of()})
    assert not re.search("[ぁ-んァ-ヶ一-龠]", player("body").inner_text())
    expect(player("#guide h2:visible").first).to_have_text("How to play")
    player.select("S5")
    player.menu("options")
    player.tap('[data-value="ja"]')
    player.escape()
    expect(player("html")).to_have_attribute("lang", "ja")
    expect(player("#prompt")).to_have_text("スペードの5")
    expect(player("#guide h2:visible").first).to_have_text("遊び方")
    assert player.stored("match")["id"] == "rigged"
    expect(player.reload()("#play")).to_have_text("出す")
