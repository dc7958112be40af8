"""Tables of three and of six, and the moments of their rules."""

from copy import copy

from playwright.sync_api import expect

from daifugo import Match, Rules, cpu
from tests.browser.test_accessibility import audit
from tests.browser.test_fit import assert_fits
from tests.browser.test_scenes import END_THE_TIMERS, STOP_THE_TIMERS, faces
from tests.page.saves import played_until

TITLES = {
    3: ["大富豪", "平民", "大貧民"],
    6: ["大富豪", "富豪", "平民", "平民", "貧民", "大貧民"],
}
NAMES = ["あなた", "タヌキ", "ウサギ", "ミケ", "キツネ", "パンダ"]


def test_a_round_at_three_seats_and_at_six(visit):
    player = visit()
    for seats, titles in TITLES.items():
        match = Match(Rules(seats=seats, rounds_per_set=1, four_stop=True), seed=seats)
        player.put(match, name=f"{seats} seats")
        expect(player("#table .seat .identity b")).to_contain_text(NAMES[1:seats])
        assert len(player.hand) == 54 // seats
        assert_fits(player)
        assert player.finish_round() == "match-over"
        standings = player.match.standings
        expect(player("#results .placed")).to_have_text(titles)
        expect(player("#results .line-up b")).to_have_text([NAMES[seat] for seat in standings])
        assert_fits(player)
    audit(player, "six seats")
    player.menu("records")
    expect(player('[data-figure="played"]')).to_have_text("1")
    player.tap('#records-dialog [data-value="4"]')
    expect(player('[data-figure="played"]')).to_have_text("0")


def test_an_upheaval_and_an_uprising_each_have_their_moment(visit):
    def will_swap_with_the_person(match):
        if match.is_over or match.round.standings[:1] != [0]:
            return False
        return any(event.kind == "upheaval" for event in copy(match).next_round().events)

    def can_rise(match):
        view = match.round.view(0)
        is_first_out = view.ranking[-1:] == (0,) and set(view.places) == {None}
        return is_first_out and any(move.cards == view.hand for move in view.legal_moves())

    rules = Rules(seats=6, upheaval=True, uprising=True)
    match = played_until(will_swap_with_the_person, rules=rules)
    player = visit(match, script=STOP_THE_TIMERS, reduced_motion="no-preference")
    player.page.evaluate(END_THE_TIMERS)
    player.tap("#next")
    game = match.next_round()
    expect(player(".scene .why b")).to_have_text("天変地異")
    for way, seat in (("got", 0), ("gave", game.view(0).ranking[-1])):
        assert faces(player(f".scene .{way} [data-face]")) == list(map(str, game.hand(seat)))
    expect(player("#announcer")).to_contain_text("天変地異！")
    expect(player("#exchange")).to_have_text("天変地異手札を入れ替え")

    def has_given_before_a_swap(match):
        view = match.round.view(0)
        if view.ranking[:1] != (0,) or not view.state.exchanging or not view.legal_moves():
            return False
        game = copy(match).round
        while game.state.exchanging:
            game.play(cpu.create("normal").choose(game.view(game.turn)))
        return any(event.kind == "upheaval" for event in game.events)

    player.put(played_until(has_given_before_a_swap, rules=rules.replace(chosen_exchange=True)))
    player.page.evaluate(END_THE_TIMERS)
    given = player.selected
    player.tap("#play")
    while not player.settle()(".scene").count():
        assert player.step()
    expect(player(".scene .why b")).to_have_text("天変地異")
    assert given
    assert (set(given) <= set(player.hand), player.selected) == (True, [])

    match = played_until(can_rise, rules=rules.replace(upheaval=False, no_exchange=True))
    player.put(match)
    player.page.evaluate(END_THE_TIMERS)
    player.play(" ".join(player.hand))
    expect(player('[data-cut-in="first"], [data-cut-in="champion"]')).to_be_visible()
    player.page.evaluate(END_THE_TIMERS)
    expect(player('[data-cut-in="uprising"] b')).to_have_text("下剋上")
    player.wait_for_cpus()
    expect(player(".verdict")).to_contain_text("下剋上")
    assert player.match.round.standings == list(match.round.view(0).ranking[::-1])
