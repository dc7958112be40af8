"""What must hold at every step of every round, with the reference as the judge."""

from collections import Counter

from tests.reference import DECK, JOKER, ReferenceRound, opening

MOST_MOVES = 54 * 7
"""Every play sheds a card for good, and is followed by five passes and a choice a card at most."""


def hands_of(game):
    return [[str(card) for card in game.hand(seat)] for seat in range(game.rules.seats)]


def reference_for(game):
    return ReferenceRound(hands_of(game), game.rules, game.turn, game.view(0).champion)


def play_checked(game, pick, deal=None):
    """Play `game` out with `pick(moves)`, beside the reference. With its `deal`, from there."""
    dealt = Counter(card for hand in hands_of(game) for card in hand)
    assert dealt <= Counter(DECK + [JOKER] * game.rules.jokers)
    while game.view(0).choices:
        game.play(pick(game.legal_moves()))
    reference, shed = reference_for(game), Counter()
    if deal:
        view, chosen = game.view(0), [str(move.cards[0]) for move in game.moves]
        hands, leader, card = opening(deal, game.rules, view.ranking, chosen)
        reference = ReferenceRound(hands, game.rules, leader, view.champion, view.ranking, card)
        assert hands_of(game) == hands
    while not game.is_over:
        moves, legal = game.legal_moves(), reference.legal_moves()
        assert_same_position(game, reference)
        assert sorted(map(str, moves)) == sorted(legal), game
        assert moves == sorted(moves)
        move = pick(moves)
        reference.play(str(move), legal)
        for event in game.play(move):
            shed.update(map(str, _cards_shed(event)))
        assert len(game.moves) <= MOST_MOVES
    assert reference.is_over
    assert hands_of(game) == reference.hands
    assert shed + Counter(card for hand in hands_of(game) for card in hand) == dealt
    assert game.standings == reference.standings
    assert sorted(game.standings) == list(range(game.rules.seats))
    assert game.legal_moves() == []


def assert_same_position(game, reference):
    view = game.view(game.turn)
    assert game.turn == reference.turn
    assert [str(card) for card in view.hand] == reference.hands[game.turn]
    assert list(view.counts) == [len(hand) for hand in reference.hands]
    assert (view.revolution, view.direction) == (reference.revolution, reference.direction)
    assert (view.table and str(view.table)) == (reference.table and reference.table.text)
    assert view.omen == reference.has_had_omen
    if not view.choices:
        assert view.jack_back == reference.jack_back
        assert view.number_lock == reference.number_lock
        assert set(view.locked_suits) == reference.locked_suits


def _cards_shed(event):
    if event.kind == "play":
        return event.move.cards
    return event.cards if event.kind == "discard" else ()
