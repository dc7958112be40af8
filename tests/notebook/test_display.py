"""Reprs, and the HTML that Jupyter shows."""

from random import Random
from xml.etree import ElementTree

import pytest

from daifugo import Card, Match, Move
from daifugo._notebook.table import TITLES, cards_html, table_html
from tests.engine.helpers import EVERYTHING, at_each_turn_of_match, play, play_out, start


def parsed(html):
    """Fails unless the markup is well formed."""
    return ElementTree.fromstring(f"<div>{html.replace('<br>', '<br/>')}</div>")


def cards_in(value):
    return [node.get("aria-label") for node in parsed(value._repr_html_()).iterfind(".//*[@role]")]


def words_in(value):
    return " ".join(parsed(value._repr_html_()).itertext())


@pytest.fixture
def game():
    game = start("H4 C3", "H7 D3", "S9 JK", "S10")
    play(game, "H4", "H7", "pass")
    return game


def test_reprs_read_well(game):
    assert repr(Card("♠3")) == "Card('S3')"
    assert repr(game.moves[0]) == "Move.parse('H4')"
    assert repr(game.events[0]) == "<Event play seat=0 move='H4'>"
    assert repr(game.view(2)) == "<View seat=2 hand='S9 JK' table='H7' counts=(1, 1, 2, 1)>"
    assert repr(game) == "<Round turn=3 table='H7' hands=['C3', 'D3', 'S9 JK', 'S10']>"
    assert repr(Match(seed=1)) == "<Match round 1 of 5, scores=[0, 0, 0, 0]>"


def test_a_card_shows_its_rank_and_suit():
    assert words_in(Card("H10")) == "10 ♥\ufe0e"


@pytest.mark.parametrize(
    ("move", "cards", "word"),
    [
        ("S4 JK=S5 S6", ["S4", "JK=S5", "S6"], "JK"),
        ("give JK", ["JK"], "give"),
        ("name K", [], "name K"),
        ("pass", [], "pass"),
    ],
)
def test_a_move_shows_its_cards_in_place(move, cards, word):
    assert cards_in(Move.parse(move)) == cards
    assert word in words_in(Move.parse(move))


def test_a_view_shows_one_hand_and_a_round_all_four(game):
    assert cards_in(game.view(2)) == ["H7", "S9", "JK"]
    assert cards_in(game) == ["H7", "C3", "D3", "S9", "JK", "S10"]
    assert all(word in words_in(game) for word in ("locked to ♥", "passed", "to play"))


def test_a_finished_match_shows_its_totals_and_titles():
    match = play_out(Match(seed=1))
    rows = [[cell.text for cell in row] for row in parsed(match._repr_html_()).iter("tr")][1:]
    assert [rows[seat][-2:] for seat in match.standings] == [
        [str(match.scores[seat]), title]
        for seat, title in zip(match.standings, TITLES[4], strict=True)
    ]


def test_every_position_of_a_match_draws_the_cards_in_hand():
    match = Match(EVERYTHING.replace(rounds_per_set=2), seed=1)
    for game in at_each_turn_of_match(match, Random(1)):
        view = game.view(0)
        assert len(cards_in(match)) == sum(view.counts) + len(
            view.table.cards if view.table else ()
        )


def test_a_table_escapes_text_but_not_drawn_cards():
    html = table_html(["<b>"], [["<script>&", cards_html([Card("S3")]), Move.parse("H4")]])
    assert [cell.text for cell in parsed(html).iter("td")] == ["<script>&", None, None]
    assert next(parsed(html).iter("th")).text == "<b>"
