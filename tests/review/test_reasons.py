"""Each reason that the coach gives, checked against the round with every card face up."""

from collections import Counter
from statistics import fmean

import pytest

from daifugo import Move, Round, Rules, cpu, review
from daifugo._engine.dealing import generator, pick
from daifugo._values.cards import RANKS
from daifugo.review._reasons import reason_for


def after(game, move):
    game = game.copy()
    return game, [event.kind for event in game.play(move)]


def strength(card, revolution):
    if card.rank is None:
        return len(RANKS)
    return len(RANKS) - 1 - RANKS.index(card.rank) if revolution else RANKS.index(card.rank)


def spends_trump(view, move):
    return any(strength(card, view.revolution) >= len(RANKS) - 1 for card in move.cards)


def breaks_set(view, move):
    kept = Counter(view.hand) - Counter(move.cards)
    return any(card.rank and card.rank == other.rank for card in move.cards for other in kept)


def only_move(game, view, move):
    return game.legal_moves() == [move]


def goes_out(game, view, move):
    game, events = after(game, move)
    return not game.hand(view.seat) and "foul" not in events


def sure_way_out(game, view, move):
    """Following the advice, the seat is the next one out, and nobody else gets to play."""
    game, _ = after(game, move)
    while game.view(0).places[view.seat] is None:
        if game.turn != view.seat and game.legal_moves() != [Move.parse("pass")]:
            return False
        game.play(review.advise(game.view(game.turn)).move)
    return game.state.finished[len(view.state.finished)] == view.seat


def avoids_foul(game, view, move):
    def is_doomed(move):
        later, events = after(game, move)
        top = "3" if later.view(0).revolution else "2"
        fouls = [
            card.rank in (None, top, "8") or (str(card) == "S3" and game.rules.spade_three)
            for card in later.hand(view.seat)
        ]
        return "foul" in events or (fouls and all(fouls))

    return not is_doomed(move) and any(map(is_doomed, game.legal_moves()))


def revolution_helps(game, view, move):
    later, _ = after(game, move)
    left, now = later.hand(view.seat), later.view(0).revolution
    return fmean(strength(card, now) - strength(card, view.revolution) for card in left) > 0


def takes_lead(game, view, move):
    game, _ = after(game, move)
    while game.view(0).table:
        if game.legal_moves() != [Move.parse("pass")]:
            return False
        game.play("pass")
    return game.turn == view.seat


def blocks_seat(game, view, move):
    short = {n for seat, n in enumerate(view.counts) if seat != view.seat and 0 < n <= 2}
    power = min(strength(card, view.reversed) for card in move.cards)
    return any(
        len(other.cards) < len(move.cards)
        or min(strength(card, view.reversed) for card in other.cards) < power
        for other in game.legal_moves()
        if len(other.cards) in short
    )


def sheds_weakest(game, view, move):
    weakest = min(strength(card, view.revolution) for card in view.hand)
    return any(strength(card, view.revolution) == weakest for card in move.cards)


def keeps_sets(game, view, move):
    return not breaks_set(view, move) and any(breaks_set(view, m) for m in game.legal_moves())


def saves_trumps(game, view, move):
    return not spends_trump(view, move) and any(spends_trump(view, m) for m in game.legal_moves())


CHECKS = {code: globals()[code] for code in review.REASONS}


def test_every_reason_given_is_true_and_each_comes_up():
    given, hard = Counter(), cpu.create("hard")
    rule_sets = [Rules(), Rules(foul_finish=True, jack_back=True, spade_three=True, five_skip=True)]
    for seed in range(30):
        game, rng = Round(rules=rule_sets[seed % 2], seed=seed), generator("reasons", seed)
        while not game.is_over:
            view = game.view(game.turn)
            advice = review.advise(view)
            given[advice.reason] += 1
            if advice.reason:
                assert CHECKS[advice.reason](game, view, advice.move), (game, advice)
            game.play(pick([advice.move, hard.choose(view)], rng))
    assert set(given) == {*review.REASONS, None}


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("C3 D6 H6 S9", "pass", None),
        ("C3 D6 H6", "pass", "keeps_sets"),
        ("C3 D4 S2", "pass", "saves_trumps"),
        ("C3 D6 H6 S9", "S9", "keeps_sets"),
        ("C3 D6 H6 S9", "D6", None),
        ("C3 C4 S8", "S8", "takes_lead"),
        ("D6 S9 SJ", "D6", "sheds_weakest"),
    ],
)
def test_reasons_by_example(hand, move, reason):
    game = Round.from_hands([hand, "DK HK JK", "CA DA CQ", "C5 C9 C10 CJ"], leader=3)
    game.play("C5")
    assert reason_for(game.view(0), Move.parse(move)) == reason


def test_a_choice_has_its_reason_too():
    hands = ["C7 D3", "S2 S4", "C9 CK", "HA S9"]
    game = Round.from_hands(hands, rules=Rules(seven_pass=True))
    game.play("C7")
    advice = review.advise(game.view(0))
    assert (str(advice.move), advice.expected, advice.reason) == ("give D3", 3, "goes_out")
