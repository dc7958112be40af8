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

    def up(self):
        self.send("touchEnd")
        self.player.settle()

    def tap(self, card):
        was = self.player.selected
        self.down(card).up()
        expect(self.player('#hand [aria-pressed="true"]')).not_to_have_count(len(was))

    def drag(self, card):
        self.down(card).move(12, 80).up()


def marked(player, name):
    return player(f"#hand .{name}").evaluate_all(CARDS)


def made(player):
    return [str(move) for move in player.settle().match.round.moves]


def looks_ready(player):
    return player("#hand.raised.playable .carried").evaluate_all(CARDS)


def test_a_meld_is_completed_and_named_and_a_drag_takes_no_joker(visit):
    player = visit(PAIR_TO_BEAT, has_touch=True)
    finger = Finger(player)
    finger.tap("CJ")
    assert marked(player, "added") == [], "there are two other jacks to choose from"
    expect(player("#play")).to_be_disabled()
    finger.tap("CJ")
    finger.tap("H9")
    assert (player.selected, marked(player, "added")) == (["H9"], ["S9"])
    expect(player("#play")).to_have_text("9のペアを出す")
    player.tap("#play")
    assert made(player)[1] == "H9 S9"

    player.put(PAIR_TO_BEAT)
    finger.down("S9").move(0, 80)
    assert looks_ready(player) == player.selected == ["H9", "S9"]
    finger.up()
    assert made(player)[1] == "H9 S9"

    player.put(PAIR_TO_BEAT)
    for card, reason in (("SK", "ジョーカーも使うなら"), ("CJ", "2枚そろえよう")):
        finger.down(card).move(0, 80)
        assert looks_ready(player) == []
        finger.up()
        assert (made(player), player.selected) == (["C3 D3"], [])
        expect(player("#prompt")).to_contain_text(reason)
    finger.tap("SK")
    finger.drag("SK")
    assert (made(player), marked(player, "added")) == (["C3 D3"], ["JK"])
    expect(player("#play")).to_have_text("Kのペアをジョーカーと出す")
    player.tap("#play")
    assert made(player)[1] == "SK JK"


def test_a_drag_plays_just_what_it_carries_whatever_its_path(visit):
    match = dealt("D3 D7 H7 C8 D8 H8 S4 S5 S6 JK")
    player = visit(match, has_touch=True)
    finger = Finger(player)
    hook, bow = [(55, 0), (5, 70)], [(40, 25), (0, 25), (-40, 25)]
    for path in (hook, bow, [(-70, -30), (150, 90)]):
        player.put(match).select("C8")
        finger.down("D7")
        for leg in path:
            finger.move(*leg)
            assert player.selected == ["D7"]
        assert looks_ready(player) == ["D7"]
        assert finger.spot("D7") == pytest.approx(finger.at, abs=1)
        expect(player("#play")).to_have_text("ダイヤの7を出す")
        finger.up()
        assert (made(player)[0], player.selected) == ("D7", [])

    player.put(dealt("D3 S4 S5 S6", "S3 S7", jokers=0)).select("S4 S5")
    finger.drag("S6")
    assert made(player)[0] == "S4 S5 S6", "the lifted card is a part of the selection"

    player.put(match).select("C8 H8")
    home = finger.spot("D3")
    for path in ([(100, 0)], [(0, 45)], [(0, 90), (0, -85)], [(0, -60)]):
        finger.down("D3")
        for leg in path:
            finger.move(*leg)
        assert looks_ready(player) == []
        finger.up()
        assert (made(player), player.selected, finger.spot("D3")) == ([], ["C8", "H8"], home)
    finger.down("D3").move(0, 80).send("touchCancel")
    assert (made(player), player.selected) == ([], ["C8", "H8"])
    finger.down("D8").move(12, 5).up()
    assert player.selected == ["C8", "D8", "H8"], "an unsteady tap is a tap"
    finger.drag("H8")
    assert made(player) == ["C8 D8 H8"]

    finger.down("D3").move(0, 80)
    assert (player.wait_for_cpus(), looks_ready(player)) == ("your-turn", [])
    finger.up()
    assert (len(made(player)), player.selected) == (1, []), "it began out of turn"
    expect(player("#prompt")).to_contain_text("もう一度")

    finger.tap("S5")
    assert {"S4", "S6"} <= set(marked(player, "mate"))
    assert all(card[0] == "S" for card in marked(player, "mate"))
    player.select("S6 JK")
    finger.drag("JK")
    expect(player("#readings-dialog .option")).to_have_count(2)
    assert player.page.evaluate("() => scrollY") == 0


def test_a_drag_waits_for_a_held_choice_and_asks_before_a_foul(visit):
    player = visit(dealt("D3 S7 C2", seven_pass=True), has_touch=True, script=STOP_THE_HOLDS)
    finger = Finger(player)
    finger.drag("S7")
    suggested = player.selected
    finger.drag("C2")
    assert (made(player), player.selected) == (["S7"], suggested)
    let_go(player)
    expect(player("#play")).to_be_enabled()
    finger.drag("C2")
    assert (made(player)[:2], player.selected) == (["S7", "give C2"], [])

    foul = played_until(holds_only_a_two, rules=Rules(foul_finish=True), level="easy")
    finger.drag(player.put(foul).hand[0])
    expect(player("#confirm-yes")).to_be_visible()
    let_go(player)
    player.tap("#confirm-no")
    expect(player("#hand .carried")).to_have_count(0)
    assert (player.match.to_json(), player.selected) == (foul.to_json(), [])


def test_a_mouse_drags_from_the_fan_and_the_hand_can_follow_a_revolution(visit):
    stored = {"settings": settings_of(sort_by_strength=True)}
    player = visit(dealt("D3 C5 D5 H5 S5 C2 JK"), viewport=DESKTOP, stored=stored)
    mouse = player.page.mouse
    player.select("C5 D5 H5 S5")
    x, y = Finger(player).spot("H5")
    for height in (30, 60):
        assert player.selected == ["C5", "D5", "H5", "S5"]
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y - height, steps=3)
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
    player.settle().page.clock.run_for(300)
    expect(player("#me .seat-status")).to_have_text("パス")
    player.tap("#auto-pass")
    assert not player.stored("settings")["auto_pass"]
