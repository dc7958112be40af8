"""The search of two-seat endings, against plain minimax through the public engine."""

import pytest

from daifugo import Round, Rules, cpu, review
from daifugo._tactics import endings as endgame
from daifugo._tactics import ways_out
from daifugo._tactics.budget import OutOfNodes
from daifugo._tactics.endings import Endgame, is_duel
from daifugo._values.cards import contains, count

MASTER = cpu.create("master", seed=1)


def ending(rules, seed, most_cards):
    """The first position of a random round with two seats and few cards left, if it has one."""
    game, easy = Round(rules=rules, seed=seed), cpu.create("easy", seed)
    while not game.is_over:
        view = game.view(game.turn)
        if is_duel(view) and sum(view.counts) <= most_cards and len(game.legal_moves()) > 1:
            return game
        game.play(easy.choose(view))
    return None


def endings(rules, most_cards, rounds=40):
    found = [game for seed in range(rounds) if (game := ending(rules, seed, most_cards))]
    assert len(found) >= 10
    return found


def wins(game, move, seat, rival):
    game = game.copy()
    game.play(move)
    if game.is_over:
        return game.standings.index(seat) < game.standings.index(rival)
    outcomes = (wins(game, reply, seat, rival) for reply in game.legal_moves())
    return any(outcomes) if game.turn == seat else all(outcomes)


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(foul_finish=True, lasting_pass=True, jack_back=True, number_lock=True),
     Rules(seven_pass=True, ten_discard=True, five_skip=True, spade_three=True)],
)  # fmt: skip
def test_the_search_agrees_with_minimax_and_master_follows_it(rules):
    for game in endings(rules, most_cards=7):
        view = game.view(game.turn)
        if count(view.unseen_bits) + len(view.hand) > 7:
            continue  # An offender left with cards.
        (rival,) = game.state.after(view.seat, game.state.active)
        truth = {move: wins(game, move, view.seat, rival) for move in game.legal_moves()}
        assert {move: Endgame(view, 0).wins(move) == 1 for move in truth} == truth
        assert truth[MASTER.choose(view)] == any(truth.values())


def test_the_coach_gives_exact_points_in_a_solved_ending():
    for game in endings(Rules(), most_cards=7):
        view = game.view(game.turn)
        (rival,) = game.state.after(view.seat, game.state.active)
        for move, points in review.judge(view):
            assert points == wins(game, move, view.seat, rival)


def test_hidden_cards_are_sampled_from_the_unseen_ones():
    for game in endings(Rules(blind_cards=True), most_cards=12):
        view = game.view(game.turn)
        (rival,) = game.state.after(view.seat, game.state.active)
        hands = [world.hands[rival] for world in Endgame(view, 0).worlds]
        assert len(set(hands)) > 1
        assert all(contains(view.unseen_bits, hand) for hand in hands)
        assert {count(hand) for hand in hands} == {view.counts[rival]}


def test_a_search_that_runs_out_of_nodes_still_gives_a_move(monkeypatch):
    monkeypatch.setattr(endgame, "MAX_NODES", 2)
    monkeypatch.setattr(ways_out, "MAX_NODES", 2)
    game = max(endings(Rules(), most_cards=20), key=lambda game: len(game.legal_moves()))
    view = game.view(game.turn)
    with pytest.raises(OutOfNodes):
        Endgame(view, 0).wins(game.legal_moves()[0])
    assert MASTER.choose(view) in game.legal_moves()
    assert sorted(move for move, _ in review.judge(view)) == game.legal_moves()
