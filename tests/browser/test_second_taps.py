"""The second tap of a double tap decides nothing."""

from playwright.sync_api import expect

from daifugo import Rules
from tests.page.saves import can_end_the_match, dealt, holds_only_a_two, played_until

# The page's holds run on the document's timeline. Stopping it keeps these tests from racing them.
STOP_THE_HOLDS = """
const play = Animation.prototype.play;
Animation.prototype.play = function () { play.call(this); this.pause(); window.holding = this; };
"""


def double_tap(player, selector, then=None):
    """Tap, let whatever follows appear, and tap the same spot again."""
    expect(player(selector)).to_be_enabled()
    box = player(selector).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.touchscreen.tap(*spot)
    (then or player.settle)()
    moves = player.match.to_json()
    player.page.touchscreen.tap(*spot)
    assert player.settle().match.to_json() == moves
    assert player.page.evaluate("() => holding.effect.getTiming().duration") > 400
    let_go(player)


def let_go(player):
    player.page.evaluate("() => window.holding?.finish()")


def test_no_second_tap_answers_a_question_or_sends_a_choice(visit):
    match = dealt("D3 S7 HQ SQ", seven_pass=True, queen_bomber=True)
    player = visit(match, has_touch=True, script=STOP_THE_HOLDS)
    player.select("HQ SQ")
    for left in (2, 1):
        double_tap(player, "#play")
        expect(player("#prompt")).to_contain_text(f"あと{left}回")

    player.put(match).select("S7")
    double_tap(player, "#play")
    expect(player("#play")).to_have_text("渡す")

    double_tap(player, "#rules")
    suggested = player.selected
    double_tap(player, '#rules-dialog [data-icon="close"]')  # It lies over the menu's button.
    assert (player("dialog").count(), player.selected) == (0, suggested)
    double_tap(player, "#rules")
    player.tap('[data-switch="jack_back"]')
    double_tap(player, "#apply")
    expect(player("#confirm-yes")).to_be_enabled()

    foul = played_until(holds_only_a_two, rules=Rules(foul_finish=True), level="easy")
    player.put(foul).select(player.hand[0])
    double_tap(player, "#play")
    double_tap(player, "#confirm-no")  # It lies over パス.
    assert player.match.to_json() == foul.to_json()


def test_no_second_tap_skips_a_result_or_an_exchange(visit):
    def has_won_a_round(match):
        return match.round.standings[:1] == [0] and not match.is_over

    match = played_until(has_won_a_round, rules=Rules(chosen_exchange=True))
    player = visit(match, has_touch=True, script=STOP_THE_HOLDS)
    let_go(player)
    double_tap(player, "#next")
    expect(player("#play")).to_have_text("渡す")

    player.put(played_until(can_end_the_match)).select(player.hand[0])
    double_tap(player, "#play", then=player.wait_for_cpus)
    assert player.state == "match-over"


def test_ordinary_play_is_never_held(visit):
    player = visit(dealt("D3 S8 H8"), script=STOP_THE_HOLDS)
    for card in ("S8", "H8", "D3"):
        player.play(card)
        assert player.wait_for_cpus() == "your-turn"
    assert player("#pass").is_enabled()
    assert player(".held").count() == 0  # With the holds stopped, any would still be there.
