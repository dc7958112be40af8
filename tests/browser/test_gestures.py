"""The quick ways to play, by real touch events."""

import pytest
from playwright.sync_api import expect

from daifugo import Rules
from tests.browser.test_second_taps import STOP_THE_HOLDS, let_go
from tests.browser.test_table import big_hand
from tests.browser.visits import DESKTOP
from tests.page.saves import dealt, holds_only_a_two, played_until, settings_of

CARDS = "(all) => all.map((b) => b.dataset.card)"
PAIR_TO_BEAT = dealt(
    "H3 C4 D5 H6 S7 C10 DQ H9 S9 CJ DJ HJ SK JK", "JK", "", "C3 D3", moves=["C3 D3"]
)


class Finger:
    def __init__(self, player):
        self.player = player
        self.devtools = player.page.context.new_cdp_session(player.page)

    def spot(self, card):
        box = self.player(f'#hand [data-card="{card}"]').first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def send(self, kind, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self

    def down(self, card):
        self.at = self.spot(card)
        return self.send("touchStart", self.at)

    def move(self, across, up):
        for _ in range(4):
            self.at = self.at[0] + across / 4, self.at[1] - up / 4
            self.send("touchMove", self.at)
        return self

    def across_to(self, card):
        return self.move(self.spot(card)[0] - self.at[0], 0)

    def up(self):
        self.send("touchEnd")
        self.player.settle()

    def tap(self, card):
        was = self.player.selected
        self.down(card).up()
        expect(self.player('#hand [aria-pressed="true"]')).not_to_have_count(len(was))

    def flick(self, card):
        self.down(card).move(12, 80).up()


def marked(player, name):
    return player(f"#hand .{name}").evaluate_all(CARDS)


def made(player):
    return [str(move) for move in player.settle().match.round.moves]


def test_a_meld_is_completed_and_a_flick_takes_no_joker(visit):
    player = visit(PAIR_TO_BEAT, has_touch=True)
    finger = Finger(player)
    finger.tap("CJ")
    assert marked(player, "added") == [], "there are two other jacks to choose from"
    expect(player("#play")).to_be_disabled()
    finger.tap("CJ")
    finger.tap("H9")
    assert (player.selected, marked(player, "added")) == (["H9"], ["S9"])
    player.tap("#play")
    assert made(player)[1] == "H9 S9"

    player.put(PAIR_TO_BEAT)
    finger.down("S9").move(0, 80)
    expect(player("#hand.flicking .added")).to_have_attribute("data-card", "H9")
    finger.up()
    assert made(player)[1] == "H9 S9"

    player.put(PAIR_TO_BEAT)
    for _ in range(2):
        finger.flick("SK")
        assert (made(player), player.selected) == (["C3 D3"], [])
        expect(player("#prompt")).to_contain_text("ジョーカーも使うなら")
    finger.flick("C4")
    finger.flick("CJ")
    expect(player("#prompt")).to_contain_text("2枚")
    assert player.selected == []
    finger.tap("SK")
    finger.flick("SK")
    assert (made(player), marked(player, "added")) == (["C3 D3"], ["JK"])
    expect(player("#play")).to_have_text("ジョーカーと出す")
    player.tap("#play")
    assert made(player)[1] == "SK JK"


def test_an_arc_selects_a_slanted_flick_plays_and_tab_stops_at_a_refusal(visit):
    player = visit(
        dealt("C9 D9 H9 S9 C2 D2 H2 S2 JK JK", "D3", moves=["D3", "pass", "pass"]), has_touch=True
    )
    player.select("C9 D9")
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player("#prompt")).to_be_focused()
    player.page.keyboard.press("Tab")
    expect(player("#pass")).to_be_focused()
    assert len(made(player)) == 3
    player.unselect()

    finger = Finger(player)
    for first, side in (("C2", 1), ("S2", -1)):
        finger.down(first).move(10 * side, 20).move(30 * side, 12).move(60 * side, 3).up()
        assert (len(made(player)), len(player.selected), first in player.selected) == (3, 3, True)
        player.unselect()
    finger.down("D2").move(50, 50).up()
    assert made(player)[3] == "D2"


def test_a_drag_selects_a_flick_plays_and_neither_scrolls(visit):
    player = visit(dealt("D3 C8 D8 H8 S4 S5 S6 JK"), has_touch=True)
    finger = Finger(player)
    finger.tap("S5")
    assert {"S4", "S6"} <= set(marked(player, "mate"))
    assert all(card[0] == "S" for card in marked(player, "mate"))
    finger.tap("S5")

    for selected in (["C8", "D8", "H8"], []):
        finger.down("C8").across_to("H8").up()
        assert player.selected == selected
    finger.down("D3").move(0, 80).move(0, -75).up()
    assert (made(player), player.selected) == ([], ["D3"]), "a flick can be taken back"
    finger.flick("C8")
    assert (made(player), player.selected) == ([], ["D3"])
    expect(player("#prompt")).to_have_attribute("data-tone", "refusal")
    player.unselect()

    finger.down("H8").across_to("C8").move(0, 80).up()
    assert made(player)[0] == "C8 D8 H8"
    finger.down("D3").move(0, 80)
    assert player.wait_for_cpus() == "your-turn"
    finger.up()
    assert (len(made(player)), player.selected) == (1, []), "it began out of turn"

    player.select("S5 S6")
    finger.flick("JK")
    expect(player("#readings-dialog .option")).to_have_count(2)
    assert player.page.evaluate("() => scrollY") == 0


def test_a_flick_waits_for_a_hold_and_asks_before_a_foul(visit):
    player = visit(dealt("D3 S7 C2", seven_pass=True), has_touch=True, script=STOP_THE_HOLDS)
    finger = Finger(player)
    finger.flick("S7")
    suggested = player.selected
    finger.flick("C2")
    assert (made(player), player.selected) == (["S7"], suggested)
    let_go(player)
    expect(player("#play")).to_be_enabled()
    finger.flick("C2")
    assert made(player)[:2] == ["S7", "give C2"]

    foul = played_until(holds_only_a_two, rules=Rules(foul_finish=True), level="easy")
    finger.flick(player.put(foul).hand[0])
    expect(player("#confirm-yes")).to_be_visible()
    let_go(player)
    player.tap("#confirm-no")
    assert (player.match.to_json(), player.selected) == (foul.to_json(), [])


def test_a_mouse_drags_along_the_fan_and_the_hand_can_follow_a_revolution(visit):
    stored = {"settings": settings_of(sort_by_strength=True)}
    player = visit(dealt("D3 C5 D5 H5 S5 C2 JK"), viewport=DESKTOP, stored=stored)
    mouse, spot = player.page.mouse, Finger(player).spot
    mouse.move(*spot("C5"))
    mouse.down()
    mouse.move(*spot("S5"), steps=6)
    mouse.up()
    assert player.selected == ["C5", "D5", "H5", "S5"]
    x, y = spot("S5")
    mouse.down()
    mouse.move(x, y - 60, steps=3)
    mouse.up()
    assert made(player)[0] == "C5 D5 H5 S5"
    assert (player.hand[0], player.hand[-1]) == ("C2", "JK")


def test_no_rank_is_split_between_rows_and_gifts_are_marked(visit):
    player = visit(big_hand(), viewport={"width": 320, "height": 568})
    tops = player("#hand button").evaluate_all("(all) => all.map((b) => b.offsetTop)")
    places = {
        (card.replace("JK", "?*")[1:], top) for card, top in zip(player.hand, tops, strict=True)
    }
    assert len(set(tops)) == 2
    assert len(places) == len(dict(places))
    assert sorted(marked(player, "received")) == ["D2", "D3", "H2", "S2"]

    player.put(dealt("D3 SQ", queen_bomber=True)).play("SQ")
    for each in player("#ranks button").all():
        box = each.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 320 - box["width"]


def test_a_tap_on_the_table_ends_the_pause_but_not_one_on_its_buttons(visit):
    player = visit(dealt("D3"), has_touch=True)
    player.play("D3")
    player("#table").evaluate(
        "(table) => table.appendChild(document.createElement('button')).click()"
    )
    expect(player.settle()("#table .has-turn")).to_have_attribute("data-seat", "1")
    box = player("#table").bounding_box()
    Finger(player).send(
        "touchStart", (box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.6)
    ).up()
    expect(player("#table .has-turn")).to_have_attribute("data-seat", "2")


def test_with_nothing_to_play_pass_is_the_one_button_and_can_be_made_automatic(visit):
    player = visit(dealt("D3"))
    expect(player("#auto-pass")).to_be_hidden()
    player.put(dealt("", "", "", "D3 JK JK", moves=["JK"]))
    expect(player("#play")).to_be_hidden()
    row = player("#actions").bounding_box()
    assert player("#pass").bounding_box() == pytest.approx(row, abs=0.1)
    player.tap("#auto-pass")
    assert player.stored("settings")["auto_pass"]
    player.page.clock.run_for(300)
    expect(player("#me .seat-status")).to_have_text("パス")
    player.tap("#auto-pass")
    assert not player.stored("settings")["auto_pass"]
