"""The coach's estimates and reviews."""

from itertools import islice
from statistics import correlation, fmean

import pytest

from daifugo import Match, Round, Rules, cpu, review
from daifugo._rules import PRESETS
from daifugo.review import _options

MASTER = cpu.create("master", seed=0)


class Hinted:
    def choose(self, view):
        return review.advise(view).move


def finish(game, players):
    while not game.is_over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return game


def played_match(rules, seed, first_player):
    match = Match(rules.replace(rounds_per_set=2, sets=1), seed)
    players = [first_player, *[cpu.create("normal")] * 3]
    finish(match.round, players)
    finish(match.next_round(), players)
    return match


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_judge_ranks_every_legal_move_and_agrees_with_master(rules):
    for game in played_match(rules, 1, cpu.create("easy", 1)).rounds:
        for index in range(len(game.moves)):
            position = game.rewound(index)
            view = position.view(position.turn)
            moves, points = zip(*review.judge(view), strict=True)
            assert sorted(moves) == view.legal_moves()
            assert list(points) == sorted(points, reverse=True)
            assert rules.points[3] <= points[-1] <= points[0] <= rules.points[0]
            assert review.advise(view).move is moves[0] is MASTER.choose(view)


def test_a_seat_that_is_not_to_move_has_nothing_to_judge():
    game = Round(seed=1)
    view = game.view((game.turn + 1) % 4)
    assert review.judge(view) == []
    with pytest.raises(ValueError, match="no move to choose"):
        review.advise(view)


def test_estimates_follow_the_scale_of_the_rules():
    plain, shifted = (
        Round(rules=Rules(points=p), seed=2) for p in ((3, 2, 1, 0), (16, 6, -4, -14))
    )
    expected = {move: 10 * points - 14 for move, points in review.judge(plain.view(plain.turn))}
    assert dict(review.judge(shifted.view(shifted.turn))) == pytest.approx(expected)


def test_going_out_and_fouling_have_exact_points():
    hands = ["S8 H8", "D9 DK", "C7 CK", "H2 S9"]
    for rules, points in ((Rules(), 3), (Rules(foul_finish=True), 0)):
        judged = review.judge(Round.from_hands(hands, rules=rules).view(0))
        assert {str(move): value for move, value in judged}["H8 S8"] == points


def test_deal_values_are_calibrated_against_self_play():
    games = [finish(Round(seed=seed), [MASTER] * 4) for seed in range(60)]
    predicted = [review.deal_value(game, seat) for game in games for seat in range(4)]
    real = [3 - game.standings.index(seat) for game in games for seat in range(4)]
    assert fmean(predicted) == pytest.approx(fmean(real), abs=0.1)
    assert correlation(predicted, real) > 0.6


def test_a_deal_is_valued_from_one_hand_alone():
    hands = [Round(seed=4).hand(seat) for seat in range(4)]
    swapped = [hands[0], hands[2][:6] + hands[1][6:], hands[1][:6] + hands[2][6:], hands[3]]
    for leader in (0, 2):
        games = (Round.from_hands(deal, leader=leader) for deal in (hands, swapped))
        assert len({review.deal_value(game) for game in games}) == 1


def test_a_chosen_exchange_counts_in_the_deal_value():
    matches = (played_match(PRESETS["federation"], seed, MASTER) for seed in range(12))
    values = [
        [review.deal_value(match.round, seat) for seat in match.rounds[0].standings]
        for match in matches
    ]
    _, rich, _, poorest = map(fmean, zip(*values, strict=True))
    assert rich > poorest + 1


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_following_the_hints_gives_no_mistake(rules):
    for seed in range(2):
        for reviewed in review.review_match(played_match(rules, seed, Hinted())).rounds:
            assert reviewed.mistakes == ()
            assert {decision.loss for decision in reviewed.decisions} <= {0}


def test_a_review_lists_the_seats_moves_and_its_costliest_mistakes_first():
    game = finish(Round(seed=3), [MASTER, MASTER, cpu.create("easy", 3), MASTER])
    reviewed = review.review_round(game, seat=2)
    own = [index for index in range(len(game.moves)) if game.rewound(index).turn == 2]
    assert [(d.index, d.move) for d in reviewed.decisions] == [(i, game.moves[i]) for i in own]
    assert (reviewed.seat, reviewed.points) == (2, 3 - game.standings.index(2))
    losses = [mistake.loss for mistake in reviewed.mistakes]
    assert losses
    assert losses == sorted(losses, reverse=True)
    assert all(d.loss < losses[-1] for d in reviewed.decisions if not d.is_mistake)


def test_throwing_away_a_sure_win_is_a_mistake():
    game = Round.from_hands(["C3 S2", "D9", "C7", "HA"])
    game.play("C3")
    (mistake,) = review.review_round(game).mistakes
    assert (str(mistake.best), mistake.best_expected) == ("S2", 3)
    assert review.review_round(game).points is None


def test_decisions_are_judged_only_when_asked_for(monkeypatch):
    game, judged = finish(Round(seed=3), [MASTER] * 4), []
    rate = _options.rate
    monkeypatch.setattr(_options, "rate", lambda view: judged.append(view) or rate(view))
    assert len(list(islice(review.decisions(game), 2))) == len(judged) == 2


@pytest.mark.parametrize("function", [review.decisions, review.deal_value, review.review_round])
def test_a_bad_seat_is_refused_at_once(function):
    with pytest.raises(ValueError, match="seat must be"):
        function(Round(seed=1), 4)


def test_reviews_read_well_and_draw_themselves():
    match = played_match(Rules(), 1, cpu.create("easy", 1))
    reviewed = review.review_match(match)
    mistake = max((m for r in reviewed.rounds for m in r.mistakes), key=lambda m: m.loss)
    assert repr(reviewed).startswith("<MatchReview seat=0 rounds=2 mistakes=")
    assert f"deal_value={reviewed.rounds[0].deal_value:.2f}" in repr(reviewed.rounds[0])
    assert f"best={str(mistake.best)!r} loss={mistake.loss:.2f}" in repr(mistake)
    for drawn in (reviewed, mistake):
        assert f"{mistake.loss:.2f}" in drawn._repr_html_()
    assert reviewed.rounds[0]._repr_html_().count("<tr>") == 3 + len(reviewed.rounds[0].decisions)
    advice = review.Advice(mistake.move, 1.0, "<b>")
    assert "&lt;b&gt;" in advice._repr_html_()
