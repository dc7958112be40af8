"""On any screen, nothing covers what the player needs, and nothing leaves the screen."""

from pprint import pformat

import pytest
from playwright.sync_api import expect

from daifugo import Rules
from tests.browser.layout import faults_of
from tests.page.saves import dealt, finished, played_until

NEWCOMER = {"format": "daifugo-newcomer", "version": 1, "is_offered": True}


def position(is_wanted, first_seed=0, **rules):
    """The person is to answer a meld."""

    def stop(match):
        view = match.round.view(0)
        return len(view.legal_moves()) > 1 and bool(view.table) and is_wanted(view)

    return played_until(stop, rules=Rules(**rules), seeds=range(first_seed, 3000), level="easy")


def has_only_traded(view):
    own = {event.kind for event in view.history if event.seat == 0}
    return own == {"exchange"} and view.ranking[0] == 0


def has_four_marks(view):
    return view.revolution and view.jack_back and view.locked_suits


def has_a_new_tycoon(view):
    return view.ranking and 0 in view.places and view.places[view.ranking[0]] is None


@pytest.fixture(scope="module")
def tables():
    return {
        "traded": position(has_only_traded, seats=3),
        "marks": position(has_four_marks, 152, seats=6, jack_back=True, nine_reverse=True),
        "tycoon": position(has_a_new_tycoon, seats=5),
        "ranks": dealt("D3 HQ", moves=["HQ"], queen_bomber=True),
        "sheet": finished(rules=Rules(seats=6)),
    }


@pytest.mark.parametrize("locale", ["ja-JP", "en-GB"])
def test_nothing_is_covered_or_lost_on_any_screen(visit, tables, locale):
    player = visit(tables["traded"], locale=locale, stored={"newcomer": NEWCOMER})
    expect(player("#exchange .chip")).to_have_count(4)
    expect(player("#lesson-offer")).to_be_visible()
    found = {"traded": faults_of(player)}

    player.put(tables["marks"]).tap('[data-mark="suit_lock"]')
    expect(player(".mark")).to_have_count(4)
    expect(player(".tip")).to_be_visible()
    found["marks"] = faults_of(player)

    for name in ("tycoon", "ranks"):
        found[name] = faults_of(player.put(tables[name]))

    player.menu("lesson")
    found["lesson"] = faults_of(player)
    player.tap("#practice-exit")
    player.settle().menu("puzzles")
    player.tap("#puzzle-onward")
    found["puzzle"] = faults_of(player)
    player.tap("#practice-exit")

    player.settle().page.evaluate("localStorage.setItem('daifugo:settings:v1', 'damaged')")
    player.put(tables["sheet"])
    expect(player('[data-notice="aside"]')).to_be_visible()
    found["sheet"] = faults_of(player)
    assert not any(found.values()), pformat(found)
