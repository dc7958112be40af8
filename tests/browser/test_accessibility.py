"""A keyboard alone, a screen reader's view, and axe-core in every state."""

import pytest
from playwright.sync_api import expect

from builder.project import ROOT
from daifugo import Match, Rules
from tests.browser.test_second_taps import STOP_THE_HOLDS
from tests.browser.visits import DESKTOP
from tests.page.saves import (
    can_end_the_match,
    dealt,
    finished,
    played_until,
    records_of,
    with_mistakes,
)

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RUN_AXE = """async (tags) => {
  const { violations } = await axe.run(document, { runOnly: tags, preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""


def audit(player, state):
    page = player.page
    if not page.evaluate("() => 'axe' in window"):
        source = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
        # axe needs timers, and the page's own stand still.
        page.evaluate(f"() => {{ const setTimeout = realSetTimeout; {source} }}")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(RUN_AXE, WCAG_22_AA) == [], (state, scheme)


def test_axe_finds_nothing_at_the_table(visit):
    player = visit(dealt("D3 S5 S6 JK C8 D8 H8 S8 HQ", queen_bomber=True))
    audit(player, "your turn")
    player.play("S5 S6 JK")
    audit(player, "a joker's readings")
    player.escape()
    player.unselect()
    player.play("C8 D8 H8 S8")
    audit(player, "waiting, in a revolution")
    player.wait_for_cpus()
    player.play("HQ")
    audit(player, "naming a rank")
    player.menu("new_match")
    audit(player, "a confirmation")
    player.escape()

    other = visit.another_tab(player.page.context, wait=False)
    expect(other("#blocker")).to_be_visible()
    audit(other, "another tab")
    other.page.close()
    audit(player.put(played_until(lambda match: match.round.is_over)), "round over")
    player.put(played_until(can_end_the_match))
    audit(player, "dimmed cards and titles")
    player.play(player.hand[0])
    player.wait_for_cpus()
    audit(player, "match over")


@pytest.mark.pyodide
def test_axe_finds_nothing_while_loading_or_after_an_error(visit, host):
    host.faults["pyodide.asm.wasm"] = lambda handler: handler.rfile.read(1)
    player = visit(stored={"settings": "?"}, wait=False, locale="en-US", viewport=DESKTOP)
    player.tap('[data-speed="fast"]')
    expect(player('[data-notice="aside"]')).to_be_visible()
    audit(player, "loading, with a notice")
    player.page.clock.run_for(21_000)
    player.expect_state("error")
    audit(player, "error")


def test_axe_finds_nothing_in_any_dialog(visit):
    stored = {"records": records_of(finished(), with_mistakes())}
    player = visit(dealt("", "", "D3", "D5", moves=["D3", "D5"]), stored=stored)
    for opener in ("#rules", "#level", "#menu", "#rules-in-force"):
        player.tap(opener)
        audit(player, opener)
        player.escape()
    for item in ("log", "options", "records"):
        player("#log").press("Enter") if item == "log" else player.menu(item)
        expect(player(f"#{item}-dialog")).to_be_visible()
        audit(player.settle(), item)
        player.escape()
    player.records("history")
    audit(player.settle(), "history")
    player('[data-action="share"]').first.click()
    audit(player.settle(), "share")
    player.escape()
    player('[data-action="review"]').first.click()
    expect(player("#question")).to_be_visible()
    audit(player, "review")
    player(".every_move button").first.click()
    audit(player.settle(), "scene")
    player.tap("#scene-retry")
    audit(player.settle(), "retry")
    player.tap("#practice-exit")
    player.tap('#study-modes [data-value="replay"]')
    player.tap('[data-switch="reveal"]')
    audit(player.settle(), "replay")


def focused(player):
    return player.page.evaluate(
        "() => document.activeElement.dataset.card ?? document.activeElement.id"
    )


def tab_to(player, wanted, key="Tab"):
    for _ in range(30):
        if focused(player) in wanted:
            return
        player.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {wanted}")


def test_a_whole_match_by_keyboard_keeps_the_focus_in_play(visit):
    player = visit(Match(Rules(rounds_per_set=2), seed=5), viewport=DESKTOP)
    keys = player.page.keyboard
    tab_to(player, player.hand)
    while (state := player.wait_for_cpus()) != "match-over":
        if state == "round-over":
            assert focused(player) == "next"
            keys.press("Enter")
            continue
        assert focused(player) in player.hand
        cards = [str(card) for card in player.next_move().cards]
        for card in cards:
            if card in player.selected:  # The other joker.
                keys.press("ArrowRight")
            tab_to(player, [card], "ArrowRight")
            keys.press("Space")
        tab_to(player, ["play" if cards else "pass"])
        keys.press("Enter")
        if player("#readings-dialog").count():
            keys.press("Enter")
    assert focused(player) == "again"


def test_no_key_leaves_the_table_or_picks_a_card_unseen(visit):
    player = visit(dealt("D3 C9 D9 JK JK", moves=["D3"]), viewport=DESKTOP)
    keys = player.page.keyboard
    # A smooth scroll has not begun when the key comes up, so look at what the page did with it.
    player.page.evaluate("addEventListener('keydown', (e) => (window.kept = e.defaultPrevented))")
    tab_to(player, player.hand)
    for _ in range(3):
        keys.press("Tab")
        assert focused(player) in player.hand
    keys.press("Shift+Tab")
    assert player.wait_for_cpus() == "your-turn"
    assert focused(player) in player.hand

    player.select("C9 D9")
    for key in ("Tab", "Enter", "Space"):
        keys.press(key)
    assert (focused(player), player.page.evaluate("kept")) == ("prompt", True)
    keys.press("Tab")
    assert (focused(player), player.page.evaluate("scrollY")) == ("pass", 0)

    player = visit(played_until(lambda match: match.round.is_over), script=STOP_THE_HOLDS)
    keys = player.page.keyboard
    tab_to(player, ["next"])
    keys.press("Enter")
    expect(player(".scene")).to_be_visible()
    for _ in range(2):  # The second is the key's repeat.
        keys.down("Space")
    keys.up("Space")
    assert (player(".scene").count(), player.selected) == (0, [])
    keys.press("Space")
    assert len(player.selected) == 1


def test_a_screen_reader_hears_cards_events_and_turns(visit):
    player = visit(dealt("D3 H5 S5 JK"))
    joker = player.page.get_by_role("button", name="ジョーカー", exact=True).first
    expect(joker).to_have_attribute("aria-pressed", "false")
    status = player.page.get_by_role("status")
    expect(status.filter(has_text="あなたの番です")).to_be_visible()
    player.play("H5 S5")
    expect(status.filter(has_text="あなた：5のペア ハートの5とスペードの5")).to_be_visible()
    expect(player("#table").get_by_role("img", name="ハートの5とスペードの5")).to_be_visible()

    player.tap("#menu")
    player.escape()
    assert focused(player) == "menu"


def test_cards_move_unless_motion_is_reduced(visit):
    count = "window.moved = 0; const animate = Element.prototype.animate;"
    count += (
        "Element.prototype.animate = function (...a) { moved++; return animate.apply(this, a); };"
    )
    for preference, moves in (("reduce", False), ("no-preference", True)):
        player = visit(dealt("D3"), script=count, reduced_motion=preference)
        player.play("D3")
        assert player.page.evaluate("() => moved > 0") == moves
