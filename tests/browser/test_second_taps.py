"""The second tap of a double tap decides nothing."""

from playwright.sync_api import expect

from daifugo import Rules
from tests.page.saves import can_end_the_match, dealt, holds_only_a_two, played_until
from tests.puzzles.shipped import shipped

# The page's holds run on the document's timeline. Stopping it keeps these tests from racing them.
STOP_THE_HOLDS = """
window.timers = [];
Animation.prototype.play = function () { timers.push(this); };
"""
SECONDS_FLY = """() => {
  let now = 0;
  Object.defineProperty(document.timeline, "currentTime", { get: () => (now += 5000) });
}"""
# Ends the oldest timers, but for this many.
LET_GO = """async (kept) => {
  for (const timer of timers.splice(0, timers.length - kept)) {
    if (timer.effect.getComputedTiming().endTime === 500) timer.finish();
  }
  const last = new Animation(new KeyframeEffect(null, null, 1));
  await new Promise((resolve) => { last.onfinish = resolve; last.finish(); });
}"""


def spot_of(player, selector):
    box = player(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, selector, then=None):
    """Tap, let whatever follows appear, and tap the same spot again."""
    let_go(player)
    expect(player(selector)).to_be_enabled()
    spot = spot_of(player, selector)
    player.page.touchscreen.tap(*spot)
    (then or player.settle)()
    moves = player.match.to_json()
    player.page.touchscreen.tap(*spot)
    assert player.settle().match.to_json() == moves
    let_go(player)


def let_go(player, but_the_last=0):
    """Half a second passes, for all holds or for all but the newest."""
    player.settle().page.evaluate(LET_GO, but_the_last)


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

    lost = played_until(lambda match: match.round.standings[-1:] == [0] and match.round.is_over)
    player.put(lost)
    double_tap(player, "#next")
    expect(player(".scene")).to_be_visible()
    spot = spot_of(player, "#hand button")
    for _ in range(2):
        player.page.touchscreen.tap(*spot)
        assert (player(".scene").count(), player.selected) == (0, [])
    player("#hand button").first.evaluate("(card) => card.click()")
    assert player.selected == player.hand[:1], "a script's click always counts"

    player.put(played_until(can_end_the_match)).select(player.hand[0])
    double_tap(player, "#play", then=player.wait_for_cpus)
    assert player.state == "match-over"


def test_ordinary_play_is_never_held(visit):
    player = visit(dealt("D3 S8 H8 JK JK"), script=STOP_THE_HOLDS)
    for card in ("S8", "H8", "D3"):
        player.play(card)
        assert player.wait_for_cpus() == "your-turn"
    assert player("#pass").is_enabled()
    player.tap("#pass")
    assert player.wait_for_cpus() == "your-turn"
    # With the holds stopped, any would still be there.
    assert player(":is(#actions, #player) .held, #hand.held").count() == 0


def test_tapping_on_and_on_passes_no_turn_with_cards_to_play(visit):
    match = dealt("JK JK", "C4", "", "D3", moves=["D3"], eight_cut=False)
    player = visit(match, has_touch=True, script=STOP_THE_HOLDS)
    spot = spot_of(player, "#pass")

    def tap():
        player.page.touchscreen.tap(*spot)
        let_go(player, but_the_last=1)

    tap()
    while player.state == "waiting":
        tap()
        player.step()
        player.settle()
    moves = player.match.to_json()
    assert player("#hand button:not(.dimmed)").count()
    player.page.evaluate(SECONDS_FLY)
    for _ in range(4):
        tap()
        assert (player.match.to_json(), player("#pass").is_enabled()) == (moves, False)
        expect(player("#prompt")).to_contain_text("出せる札があります")
    expect(player("#pass")).to_have_css("opacity", "0.45")
    let_go(player)
    expect(player("#prompt")).to_contain_text("あなたの番です")
    tap()
    assert player.match.to_json() != moves

    player.put(dealt("D3 JK JK", moves=["D3"])).select("JK")
    spot = spot_of(player, "#play")
    while player.state == "waiting":
        tap()
        player.step()
        player.settle()
    tap()
    assert player.hand.count("JK") == 1, "出す is never held"


def test_no_second_tap_passes_a_puzzle_that_is_tried_again(visit):
    def wrong_plays(puzzle):
        wrong = set(puzzle.view.legal_moves()) - set(puzzle.check().right_moves)
        return sorted(move for move in wrong if move.cards)

    puzzle = next(each for each in shipped() if each.view.table and wrong_plays(each))
    player = visit(dealt("D3 S8", moves=["S8"]), has_touch=True, script=STOP_THE_HOLDS)
    grade = f'#puzzles-dialog [data-value="{puzzle.grade}"]'
    to_the_list = ("#menu", '[data-option="puzzles"]', "#puzzles-dialog summary")
    for each in (*to_the_list, grade, f'[data-puzzle="{puzzle.number}"]'):
        let_go(player)
        player.tap(each)
    let_go(player)
    player.play(" ".join(map(str, wrong_plays(puzzle)[0].cards)))
    player.wait_for_cpus()
    let_go(player)
    player.tap("#puzzle-answer")
    player.wait_for_cpus()
    let_go(player)
    spot = spot_of(player, "#puzzle-retry")
    for _ in range(2):
        player.page.touchscreen.tap(*spot)
        assert (player.settle().state, player("#pass.held").count()) == ("your-turn", 1)
    let_go(player)
    expect(player("#pass")).to_be_enabled()
