"""成り上がり道中 and a table of one's own, from the menu on."""

from playwright.sync_api import expect

from daifugo._page.core.settings import CHOICES
from daifugo._page.features.journey.tables import TABLES
from tests.browser.player import key
from tests.browser.test_accessibility import audit
from tests.browser.test_fit import assert_fits
from tests.page.saves import dealt, journey_of
from tests.page.tab import Tab
from tests.page.test_journey import earned, finish_as

FELTS_BY_CLOTH = """(cloths) => cloths.map((cloth) => {
  document.documentElement.dataset.cloth = cloth;
  return getComputedStyle(document.querySelector("#table .tabletop")).backgroundColor;
})"""
REFUSE_TO_STORE = """(refused) => {
  window.setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (key === refused) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""


def earns_three_stars(byte):
    tab = Tab()
    tab.ask("start_table", table="alley", entropy=f"{byte:02x}" * 16)
    return all(earned(finish_as(tab, "hard")))


def test_the_first_table_is_resumed_in_mid_round_and_cleared_with_its_feat(visit):
    player = visit(dealt("D3 S8", moves=["D3"]))
    waiting = player.stored("match")["match"]
    player.menu("journey")
    expect(player('[data-table="tenement"]')).to_be_disabled()
    audit(player, "the map")
    player.tap("#journey-onward")
    expect(player("#stop-dialog")).to_contain_text("8を出すとすぐに場が流れて")
    audit(player, "a table's card")
    byte = next(filter(earns_three_stars, range(256)))
    player.page.evaluate("(n) => { crypto.getRandomValues = (bytes) => bytes.fill(n); }", byte)
    player.tap("#sit")
    expect(player("#occasion")).to_contain_text("路地裏")
    expect(player("#level:visible, #rules:visible")).to_have_count(0)
    for _ in range(2):
        player.wait_for_cpus()
        player.take_turn()
    player.wait_for_cpus()
    hand = player.hand
    assert player.reload().hand == hand

    assert player.finish_round() == "round-over"
    expect(player("#results")).to_contain_text("8切りから")
    player.tap("#next")
    # The storage fills up just when the stars need room.
    player.settle().page.evaluate(REFUSE_TO_STORE, key("journey"))
    stars = player.stored("journey")["stars"]
    assert player.finish_round() == "match-over"
    expect(player('[data-notice="unsaved"]')).to_be_visible()
    assert not player.match.is_over, "the save must not get ahead of its stars"
    assert (player.stored("records"), player.stored("journey")["stars"]) == (None, stars)
    player.page.evaluate("() => { Storage.prototype.setItem = setItem; }")
    expect(player("#results-title")).to_contain_text("路地裏、突破")
    expect(player("#outcome .star.new")).to_have_count(3)
    assert_fits(player, "#results")
    audit(player, "a table's result")
    player.tap('[data-prize="back:blossom"]')
    assert player.stored("settings")["back"] == "blossom"
    assert player.match.is_over
    assert (len(player.stored("records")["results"]), len(player.stored("journey")["stars"])) == (
        1,
        3,
    )

    player.tap("#journey")
    expect(player('[data-table="tenement"]')).to_be_enabled()
    player.escape()
    player.menu("resume")
    assert player.settle().stored("match")["match"]["deals"] == waiting["deals"]


def test_the_ending_the_cloths_and_a_table_of_ones_own(visit):
    player = visit(stored={"journey": journey_of(len(TABLES), stars=2)}, locale="en-US")
    player.menu("journey")
    player.tap("#journey-onward")
    expect(player("#ending-dialog .saying")).to_have_count(9)
    audit(player, "the ending")
    player.escape()
    player.tap("#prizes")
    expect(player('[data-prize="back:gold"]')).to_be_disabled()
    player.tap('[data-prize="cloth:indigo"]')
    expect(player("html")).to_have_attribute("data-cloth", "indigo")
    audit(player, "the prizes")
    player.escape()
    player.escape()

    player.menu("rivals")
    player.tap('[data-rival="tiger"]')
    player.tap("#about-rival")
    expect(player("#head-to-head")).to_have_text("No match yet")
    audit(player, "a rival's page")
    player.tap('#rival-dialog [data-value="hard"]')
    player.escape()
    for rival in ("tanuki", "rabbit", "calico"):
        player.tap(f'[data-rival="{rival}"]')
    expect(player("#sit-own")).to_be_disabled()
    player.tap('[data-rival="tanuki"]')
    player.tap('[data-option="own-rules"]')
    player.tap('[data-switch="jack_back"]')
    player.tap('#rules-dialog [data-icon="close"]')
    player.tap("#confirm-no")
    player.tap("#apply")
    expect(player('[data-option="own-rules"]')).to_contain_text("Jack")
    assert_fits(player, "dialog")
    audit(player, "the rivals")
    player.tap("#sit-own")
    expect(player("#occasion")).to_have_text("Your own table")
    seats = [(seat["character"], seat["level"]) for seat in player.stored("match")["seats"]]
    assert seats[1:] == [("tanuki", "normal"), ("tiger", "hard")]
    assert player.match.rules.jack_back
    assert len(set(player.page.evaluate(FELTS_BY_CLOTH, CHOICES["cloth"]))) == 4
