"""Shorthand for setting up and playing rounds."""

from random import Random

import pytest

from daifugo import IllegalMove, Round, Rules
from daifugo._rules import PRESETS, SWITCHES
from daifugo._values.cards import count, pack
from tests.reference import DECK, JOKER, RANKS, SUITS

BASE_SWITCHES = [name for name, row in SWITCHES.items() if row.group == "base"]
EVERYTHING = Rules(**dict.fromkeys(SWITCHES, True))
each_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)


def start(*hands, leader=0, champion=None, **switches):
    return Round.from_hands(hands, rules=Rules(**switches), leader=leader, champion=champion)


def play(game, *moves):
    """Make the moves, and return the kinds of the last one's events."""
    return [[event.kind for event in game.play(move)] for move in moves][-1]


def text(items):
    return " ".join(map(str, items))


def legal(game):
    return [str(move) for move in game.legal_moves()]


def seen(game):
    return game.view(game.turn)


def snapshot(game):
    return vars(game.state.copy()), game.moves, game.events, game.legal_moves()


def refusal(game, move):
    """The reason for which `move` is refused. Checks that the refusal changes nothing."""
    before = snapshot(game)
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert snapshot(game) == before
    return caught.value.reason


def random_rules(rng, seats=4):
    share = rng.choice([0.2, 0.5, 0.8])
    return Rules(
        **{name: rng.random() < share for name in SWITCHES},
        seats=seats,
        jokers=rng.choice([0, 1, 2, 2]),
        rounds_per_set=rng.randint(1, 3),
        sets=rng.randint(1, 2),
        points=tuple(sorted((rng.randint(-5, 9) for _ in range(seats)), reverse=True)),
        bonus=rng.randint(0, 3),
    )


def dense_round(rules, rng):
    """Small hands out of a few ranks or suits: rich in the melds that a fair deal seldom holds."""
    if rng.random() < 0.5:
        kept = {*rng.sample(RANKS, 3), *rng.sample(["3", "4", "5", "6", "7", "8", "9", "Q"], 3)}
        cards = [card for card in DECK if card[1:] in kept]
    else:
        kept = rng.sample(SUITS, 2)
        cards = [card for card in DECK if card[0] in kept]
    # Half of the time the cards stay nearly sorted, which deals whole sets and runs.
    spread = rng.choice([5, 1000])
    if len(kept) == 2:
        cards.sort(key=lambda card: card[0])
    cards.sort(key={card: i + spread * rng.random() for i, card in enumerate(cards)}.get)
    seats = rules.seats
    hands = [cards[seat * len(cards) // seats :][: len(cards) // seats] for seat in range(seats)]
    rng.shuffle(hands)
    for _ in range(rules.jokers):
        rng.choice(hands).append(JOKER)
    return Round.from_hands(
        hands, rules=rules, leader=rng.randrange(seats), champion=rng.randrange(seats)
    )


def at_each_turn(game, rng):
    """Play a round at random, pausing before each move."""
    while not game.is_over:
        yield game
        game.play(rng.choice(game.legal_moves()))


def at_each_turn_of_match(match, rng):
    while not match.is_over:
        yield from at_each_turn(match.next_round() if match.round.is_over else match.round, rng)


def play_out(match, seed=0):
    for _ in at_each_turn_of_match(match, Random(seed)):
        pass
    return match


def with_hidden_cards_reshuffled(game, seat, rng):
    """A copy of `game` with the cards that `seat` cannot see dealt anew, picked gifts included."""
    twin, view = game.copy(), game.view(seat)
    bombed = {event.move.rank for event in view.history if event.kind == "name"}
    cards = rng.sample(view.unseen, len(view.unseen))
    # A card of a bombed rank cannot be in a hand that is still in the round.
    cards.sort(key=lambda card: card.rank not in bombed)
    offered = list(twin.state.offered)
    for other in sorted(
        {*range(game.rules.seats)} - {seat}, key=lambda s: view.places[s] is not None
    ):
        hand = [cards.pop() for _ in range(view.counts[other])]
        twin.state.hands[other] = pack(hand)
        offered[other] = pack(hand[: count(offered[other])])
    twin.state.offered = tuple(offered)
    twin._legal = []
    return twin
