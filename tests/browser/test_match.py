"""A whole match, by taps alone."""

import pytest
from playwright.sync_api import expect

from daifugo import Match

TITLES = ["大富豪", "富豪", "貧民", "大貧民"]
NAMES = ["あなた", "タヌキ", "ウサギ", "ミケ"]
FACES_SHOWN = "() => [...document.querySelectorAll('[data-face]')].map((card) => card.dataset.face)"


def assert_no_hidden_card_is_drawn(player):
    game = player.match.round
    hidden = {str(card) for seat in (1, 2, 3) for card in game.hand(seat)} - {"JK"}
    assert not hidden & set(player.page.evaluate(FACES_SHOWN))
    markup = player("#game").inner_html()
    assert not [card for card in hidden if f'"{card}"' in markup]


def assert_exchange_is_shown(player):
    exchanged = [e for e in player.match.round.events if e.kind == "exchange"]
    gave = next(event.cards for event in exchanged if event.seat == 0)
    got = next(event.cards for event in exchanged if event.to == 0)
    for selector, cards in ((".gave", gave), (".got", got)):
        ranks = [card.rank or "JK" for card in cards]
        expect(player(f"#exchange {selector} .chip")).to_have_text(ranks)
    expect(player("#hand .received")).to_have_count(len(got))
    # The scene shows the cards that the person gave away, and ends without a tap.
    expect(player(".scene")).to_have_count(0)


def assert_results(player, standings, totals):
    expect(player("#results .placed")).to_have_text(TITLES)
    expect(player("#results [data-seat]")).to_contain_text([NAMES[seat] for seat in standings])
    expect(player("#results .total")).to_have_text([f"{totals[seat]}点" for seat in standings])


@pytest.mark.pyodide
def test_five_rounds_by_taps_count_once(visit):
    player = visit(Match(seed=3), has_touch=True, reduced_motion="no-preference")
    for number in range(1, 6):
        expect(player("#table .round")).to_have_text(f"第{number}回戦全5回戦")
        if number > 1:
            assert_exchange_is_shown(player)
        player.wait_for_cpus()
        assert_no_hidden_card_is_drawn(player)
        state = player.finish_round()
        match = player.match
        if number < 5:
            assert state == "round-over"
            assert_results(player, match.round.standings, match.scores)
            player("#next").tap()

    assert state == "match-over"
    assert_results(player, match.standings, match.scores)
    player.reload().expect_state("match-over")
    player.menu("records")
    expect(player('[data-figure="played"]')).to_have_text("1")
    expect(player('[data-figure="wins"]')).to_have_text(str(int(match.standings[0] == 0)))
    expect(player('[data-figure="best"]')).to_have_text(f"{match.scores[0]}点")
    player.escape()

    player.tap("#again")
    expect(player("#table .round")).to_have_text("第1回戦全5回戦")
    assert len(player.hand) in (13, 14)
    assert len(player.stored("records")["results"]) == 1
