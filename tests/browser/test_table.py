"""Selecting, playing and watching."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from daifugo import Rules
from tests.browser.visits import DESKTOP, PHONE, SIDEWAYS
from tests.page.saves import dealt, played_until, settings_of

LOCKED_TO_DIAMONDS = dealt("D4 S9 D9 H9 C3", "", "D3", "D5", moves=["D3", "D5"])


@pytest.mark.pyodide
def test_the_page_and_its_guide_show_before_python_does(visit, host):
    host.faults["pyodide.asm.wasm"] = lambda handler: handler.rfile.read(1)
    player = visit(wait=False)
    expect(player("h1")).to_have_text("大富豪")
    expect(player("#hand button").first).to_be_visible()
    player.page.wait_for_function("() => document.querySelector('progress').value > 0.05")
    assert player("progress").evaluate("(bar) => bar.value") < 0.7
    assert player.state == "loading"
    headings = ["遊び方", "札の強さ", "ローカルルール", "コツ", "よくある質問"]
    expect(player("#guide h2:visible")).to_have_text(headings)


def test_a_selection_is_named_or_refused_with_its_cause(visit):
    player = visit(LOCKED_TO_DIAMONDS)
    expect(player('[data-mark="suit_lock"]')).to_contain_text("ダイヤ")
    lit = player("#hand button:not(.dimmed)").evaluate_all(
        "(all) => all.map((b) => b.dataset.card)"
    )
    assert lit == [str(move) for move in LOCKED_TO_DIAMONDS.round.legal_moves()[:-1]]
    for cards, cause in [
        ("D4", "場の札より強くないと出せません"),
        ("S9", "縛り中！ ダイヤしか出せません"),
        ("S9 H9", "縛り中！ ダイヤしか出せません"),
        ("D9 H9", "場と同じ1枚で出そう"),
        ("C3 H9", "その札は一緒に出せません"),
    ]:
        player.select(cards)
        expect(player("#prompt")).to_have_text(cause)
        expect(player("#play")).to_be_disabled()
        player.unselect()
    player.select("D9")
    expect(player("#prompt")).to_have_text("ダイヤの9")
    expect(player("#play")).to_be_enabled()
    expect(player("#pass")).to_be_enabled()


def test_a_card_picked_in_advance_does_not_hide_the_turn(visit):
    player = visit(dealt("D3 C4 C8 D8 H8 S8"))
    player.play("C8 D8 H8 S8")
    expect(player("#table .mark")).to_have_text(["革命", "3が最強"])
    player.select("C4")
    player.wait_for_cpus()
    expect(player("#prompt")).to_have_text("あなたの番です。クラブの4")


def test_a_joker_is_asked_about_only_when_it_has_several_readings(visit):
    player = visit(dealt("D3 S5 S6 JK JK H8 H10"))
    expect(player("#pass")).to_be_disabled()
    player.play("H8 JK H10")
    expect(player('#table .meld [data-face="JK=H9"]')).to_be_visible()
    assert player.wait_for_cpus() == "your-turn"

    player.play("S5 S6 JK")
    expect(player("#readings-dialog .option b")).to_have_text(["5-6-7の階段", "4-5-6の階段"])
    player("#readings-dialog .option").last.click()
    player.settle()
    faces = player("#table .meld .card").evaluate_all("(all) => all.map((c) => c.dataset.face)")
    assert faces == ["JK=S4", "S5", "S6"]


def test_a_clearing_play_stays_for_a_beat(visit):
    player = visit(dealt("D3 S8"))
    player.select("S8")
    expect(player("#prompt .tag")).to_have_text("8切り")
    player.tap("#play")
    player.settle().page.clock.run_for(500)
    expect(player('#table [data-face="S8"]')).to_be_visible()
    assert player.state == "waiting"
    player.page.clock.run_for(500)
    player.expect_state("your-turn")
    expect(player("#table .meld")).to_have_count(0)
    expect(player("#announcer")).to_have_text("8切り！ 場が流れて、あなたからです。")


def test_a_revolution_marks_the_table_and_leaves_the_hand_in_order(visit):
    player = visit(dealt("D3 C5 D5 H5 S5"))
    before = player.hand
    player.play("C5 D5 H5 S5")
    expect(player("#announcer")).to_contain_text("革命！")
    expect(player("#table .mark")).to_have_text(["革命", "3が最強"])
    assert player.hand == [card for card in before if card[1:] != "5"]
    player.step()
    expect(player('#table [data-seat="1"] .seat-status')).to_have_text("パス")
    expect(player("#table .has-turn")).to_have_attribute("data-seat", "2")


@pytest.mark.parametrize(
    ("speed", "milliseconds"), [("slow", 2000), ("normal", 1300), ("fast", 700)]
)
def test_a_cpu_takes_as_long_as_the_speed_says(visit, speed, milliseconds):
    player = visit(dealt("D3"))
    player.tap(f'[data-speed="{speed}"]')
    player.play("D3")
    player.page.clock.run_for(milliseconds - 1)
    expect(player.settle()("#table .has-turn")).to_have_attribute("data-seat", "1")
    player.page.clock.run_for(1)
    expect(player("#table .has-turn")).to_have_attribute("data-seat", "2")


def test_the_log_lists_the_plays_and_charts_the_cards(visit):
    player = visit(LOCKED_TO_DIAMONDS)
    player.log()
    expect(player(".plays li")).to_contain_text(
        ["ダイヤで縛り！", "ミケ：ダイヤの5", "ウサギ：ダイヤの3"]
    )
    played = player(".played-chart .played").evaluate_all("(all) => all.map((c) => c.dataset.cell)")
    assert played == ["D3", "D5"]


def test_auto_pass_is_off_until_it_is_chosen(visit):
    player = visit(dealt("", "", "", "D3 JK JK", moves=["JK"]))
    player.page.clock.run_for(5000)
    assert player.settle().state == "your-turn"
    player.menu("options")
    player.tap('[data-switch="auto_pass"]')
    player.escape()
    expect(player("dialog")).to_have_count(0)
    player.settle().page.clock.run_for(1000)
    expect(player("#me .seat-status")).to_have_text("パス")


def test_sound_is_off_until_it_is_chosen(visit):
    count_notes = "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
    count_notes += "OscillatorNode.prototype.stop = () => {};"
    player = visit(dealt("D3 S8 H8"), script=count_notes)
    player.play("S8")
    player.wait_for_cpus()
    assert player.page.evaluate("() => notes") == 0
    player.menu("options")
    player.tap('[data-switch="sound"]')
    player.escape()
    sample = player.page.evaluate("() => notes")
    player.play("H8")
    assert player.page.evaluate("() => notes") > sample > 0


def test_the_round_hurries_once_the_person_is_out_unless_they_ask_to_watch(visit):
    def is_first_out(match):
        return len(match.rounds) == 1 and match.round.view(0).places == (0, None, None, None)

    def moves_shown_in(milliseconds):
        """By the changes of turn, a tenth of a second at a time."""
        turns = []
        for _ in range(milliseconds // 100):
            turns.append(player.settle()("#table .has-turn").all_inner_texts())
            player.page.clock.run_for(100)
        return sum(one != other for one, other in pairwise(turns))

    match = played_until(is_first_out)
    player = visit(match)
    hurried = moves_shown_in(1500)
    player.put(match).tap("#table .pile")
    assert moves_shown_in(1500) >= hurried, "a tap on the table only ever hurries"
    player.put(match).tap("#pace")
    expect(player("#pace")).to_have_text("早送り")
    assert moves_shown_in(1500) < hurried
    player.tap("#pace")
    expect(player("#pace")).to_have_text("ゆっくり見る")
    assert player.wait_for_cpus() == "round-over"
    expect(player("#results-title")).to_contain_text("あなたが大富豪！")


def test_passes_ripple_round_the_table_with_the_thinking_done_beforehand(visit):
    player = visit(dealt("D3 JK"))
    player.play("JK")
    assert len(player.match.round.moves) == 4
    for passes in range(3):
        player.page.clock.run_for(299)
        assert player.settle()("#table .passed").count() == passes
        player.page.clock.run_for(1)
        expect(player("#table .passed")).to_have_count(passes + 1)


def big_hand():
    """Four 7s bring the person four more cards."""
    gifts = [f"give {card}" for card in ("D3", "S2", "H2", "D2")]
    moves = ["C7 D7 H7 S7", *gifts]
    return dealt("", "", "", "D3 C7 D7 H7 S7 S2 H2 D2", moves=moves, seven_pass=True)


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desk"])
def test_everything_fits_without_scrolling(visit, viewport):
    player = visit(dealt("D3"), viewport=viewport, stored={"settings": settings_of(Rules())})
    for match, cards, narrowest in ((None, 14, 34), (big_hand(), 18, 24)):
        if match:
            player.put(match)
        assert len(player.hand) == cards
        buttons = "#actions button:visible"
        for each in player(f"#table, #hand .card, {buttons}, #masthead button").all():
            box = each.bounding_box()
            assert 0 <= box["x"] <= viewport["width"] - box["width"]
            assert 0 <= box["y"] <= viewport["height"] - box["height"]
        assert all(
            each.bounding_box()["width"] >= narrowest for each in player("#hand button").all()
        )
        assert all(each.bounding_box()["height"] >= 44 for each in player(buttons).all())
        assert (
            player.page.evaluate("() => document.documentElement.scrollWidth") <= viewport["width"]
        )
