"""Every level and the coach go out when they can, held to a plain search of the public engine."""

from collections import Counter
from random import Random

import pytest

from daifugo import Round, cpu, review
from daifugo._tactics.finishing import finishing_moves
from daifugo._tactics.unbroken import forced_way_out
from tests.cpu.helpers import choice_of, facing
from tests.engine.helpers import at_each_turn, play, random_rules, seen, start
from tests.reference import DECK

CHOICES = {"seven_pass": True, "ten_discard": True, "queen_bomber": True}
CHOOSERS = {level: cpu.create(level, seed=0).choose for level in cpu.LEVELS}
CHOOSERS["coach"] = lambda view: review.advise(view).move


def can_go_out_with(game, move):
    """Whether some choices after `move` take the seat out cleanly, by trying them all."""
    seat, game = game.turn, game.copy()
    events = game.play(move)
    if game.state.choices:
        return any(can_go_out_with(game, choice) for choice in worth_trying(game))
    return ("out", seat) in [(event.kind, event.seat) for event in events]


def worth_trying(game):
    """The choices, with one for all the ranks that the seat does not hold."""
    held = {card.rank for card in game.hand(game.turn)}
    moves = game.legal_moves()
    idle = [move for move in moves if move.kind == "name" and move.rank not in held]
    return [move for move in moves if move not in idle[1:]]


def small_round(rng):
    rules = random_rules(rng).replace(**{name: rng.random() < 0.8 for name in CHOICES})
    if rng.random() < 0.5:
        ranks = {"7", "10", "Q", *rng.sample(["3", "4", "8", "K", "2"], 3)}
        cards = [card for card in DECK if card[1:] in ranks]
        rng.shuffle(cards)
    else:
        cards = [card for card in DECK if card[1:] in ("7", "8", "9", "10", "J", "Q")]
        cards.sort(key=lambda card: "CDHS".index(card[0]) + 1.5 * rng.random())
    hands = [cards[6 * seat :][: rng.randint(3, 6)] for seat in range(4)]
    for _ in range(rules.jokers):
        rng.choice(hands).append("JK")
    return Round.from_hands(hands, rules=rules, champion=rng.randrange(4))


def test_everyone_goes_out_whenever_this_turn_can_empty_the_hand():
    rng, met = Random(1), Counter()
    for _ in range(120):
        for game in at_each_turn(small_round(rng), rng):
            view = seen(game)
            if not view.hand:
                continue
            winning = {move for move in game.legal_moves() if can_go_out_with(game, move)}
            assert set(finishing_moves(view)) == winning, game
            if not winning:
                continue
            for name, choose in CHOOSERS.items():
                assert choose(view) in winning, (name, game, game.rules)
            assert review.advise(view).reason in ("goes_out", "only_move")
            prize = pytest.approx(game.rules.points[len(game.state.finished)])
            assert all(points == prize for move, points in review.judge(view) if move in winning)
            met.update({move.kind for move in winning if len(move.cards) < len(view.hand)})
    assert min(met[kind] for kind in ("set", "run", "give", "discard", "name", "pass")) > 0


@pytest.mark.parametrize("name", CHOOSERS)
@pytest.mark.parametrize(
    ("hand", "made"),
    [
        ("C10 C4", []),
        ("CQ DQ C4 SK", []),
        ("CQ DQ C4 SK", ["CQ DQ"]),
        ("C7 D7 S2 JK", []),
        ("S7 S8 S9 S10 SJ SQ C4 D4 H4 DK H2", []),
        ("S10 SJ SQ C4 D4 H2", ["S10 SJ SQ"]),
    ],
)
def test_a_play_and_its_choices_empty_the_hand(name, hand, made):
    game = start(hand, "C3", "D5 CA", "H6 HK", **CHOICES, foul_finish=True)
    for move in made:
        game.play(move)
    events = play(game, CHOOSERS[name](seen(game)))
    while game.view(0).choices:
        events = play(game, CHOOSERS[name](seen(game)))
    assert "out" in events
    assert game.view(0).places[0] == 0


def test_a_meld_of_the_whole_hand_comes_before_a_choice():
    for level in cpu.LEVELS:
        assert choice_of(level, facing("C10 D10", **CHOICES)) == "C10 D10"


def fewest_melds(game, seat):
    """How many melds take the seat out while the others can only pass, by trying them all."""
    if game.view(0).places[seat] is not None:
        return 0 if seat in game.state.finished else 99
    moves = game.legal_moves()
    if game.turn != seat and len(moves) > 1:
        return 99
    own = game.turn == seat
    return min((melds_with(game, m) for m in moves if not own or m.cards), default=99)


def melds_with(game, move, seat=0):
    game = game.copy()
    game.play(move)
    return bool(move.cards) + fewest_melds(game, seat)


def test_the_shortest_sure_way_out_is_taken_and_none_is_a_mistake():
    rng, with_longer_ways = Random(2), 0
    for _ in range(25):
        hand = rng.sample([card for card in DECK if card[1:] in ("8", "9", "10", "J")], 6)
        # Nothing beats any meld, so every order is a sure way out.
        game = start(hand, "C3", "D3", "H3", revolution=False)
        lengths = {move: melds_with(game, move) for move in game.legal_moves()}
        view = seen(game)
        for name in ("hard", "master", "coach"):
            assert lengths[CHOOSERS[name](view)] == min(lengths.values()), (name, game)
        assert review.advise(view).move is forced_way_out(view)
        assert review.advise(view).reason in ("sure_way_out", "goes_out")
        assert {points for _, points in review.judge(view)} == {3}
        with_longer_ways += len(set(lengths.values())) > 1
    assert with_longer_ways > 15
