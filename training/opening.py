"""The simulator from the deal to the first lead."""

from __future__ import annotations

import numpy as np

from daifugo._rules import MAX_SEATS
from daifugo._values.cards import (
    JOKER,
    JOKER_SHIFT,
    NATURALS,
    RANKS,
    contains,
    count,
    stronger_than,
)
from daifugo.cpu._master.scene import NOBODY, rule_bit

from .compiler import Record, compiled

NO_EXCHANGE, _CHOSEN_EXCHANGE = rule_bit("no_exchange"), rule_bit("chosen_exchange")
_TRIBUTE_FIRST, _UPHEAVAL = rule_bit("tribute_first"), rule_bit("upheaval")
_BLIND_CARDS, _DIAMOND_START = rule_bit("blind_cards"), rule_bit("diamond_start")
_DIAMOND_THREE = 0b0010
_LONGEST_SHORT_HAND = 6
_ABOVE_TEN = stronger_than(RANKS.index("10"), is_reversed=False)


@compiled
def deal(game: Record, book: Record, is_later: bool) -> None:
    """Deal into a zeroed ROUND. A later round follows one with random standings."""
    seats, deck = book.seats, JOKER_SHIFT + book.jokers
    cards = JOKER_SHIFT // seats * seats if book.rules & _BLIND_CARDS else deck
    first, drawn = np.random.randint(seats), 0
    for turn in range(deck):
        # The blind cards are drawn first, and are never jokers.
        is_blind = turn < deck - cards
        while True:
            card = np.random.randint(JOKER_SHIFT if is_blind else deck)
            if not drawn >> card & 1:
                break
        drawn |= 1 << card
        if not is_blind:
            game.hands[(first + turn) % seats] += 1 << min(card, JOKER_SHIFT)
    game.pool = NATURALS + book.jokers * JOKER
    game.direction, game.active = 1, (1 << seats) - 1
    game.champion = game.underdog = game.fallen = NOBODY
    if is_later:
        for seat in range(seats):
            place = np.random.randint(seat + 1)
            game.ranking[seat] = game.ranking[place]
            game.ranking[place] = seat
        game.champion, game.underdog = game.ranking[0], game.ranking[seats - 1]


@compiled
def shorten(game: Record, book: Record) -> None:
    """Leave each seat a few of its cards. The rest count as played, or else stay unseen."""
    longest, are_played = 2 + np.random.randint(_LONGEST_SHORT_HAND - 1), np.random.random() < 0.8
    for seat in range(book.seats):
        kept = 1 + max(np.random.randint(longest), np.random.randint(longest))
        while count(game.hands[seat]) > kept:
            card = 1 << np.random.randint(JOKER_SHIFT + 1)
            if contains(game.hands[seat], card):
                game.hands[seat] -= card
                game.pool -= card * are_played


@compiled
def pairs_in(book: Record) -> int:
    """How many pairs of seats exchange. Pair 0 swaps two cards, and pair 1 one."""
    return 1 if book.seats == 3 else 2


@compiled
def open_round(game: Record, book: Record) -> None:
    """Go on from the deal to the first decision."""
    if game.champion == NOBODY or book.rules & NO_EXCHANGE:
        _begin_play(game, book)
        return
    game.exchanging, game.turn, game.gives = True, game.champion, 2
    if book.rules & _TRIBUTE_FIRST:
        _pay_tributes(game, book)
    while game.exchanging and not book.rules & _CHOSEN_EXCHANGE:
        left = game.hands[game.turn] - game.offered[game.turn]
        choose_for_exchange(game, book, left & -left)


@compiled
def choose_for_exchange(game: Record, book: Record, card: int) -> None:
    game.offered[game.turn] += card
    game.gives -= 1
    if game.gives:
        return
    if game.turn == game.champion and pairs_in(book) > 1:
        game.turn, game.gives = game.ranking[1], 1
        return
    if not book.rules & _TRIBUTE_FIRST:
        _pay_tributes(game, book)
    for pair in range(pairs_in(book)):
        rich, poor = game.ranking[pair], game.ranking[book.seats - 1 - pair]
        _hand_over(game, rich, poor, game.offered[rich])
        game.offered[rich] = 0
    game.exchanging = False
    _begin_play(game, book)


@compiled
def opening_card(cards: int) -> int:
    return cards & _DIAMOND_THREE or cards & -cards


@compiled
def _pay_tributes(game: Record, book: Record) -> None:
    for pair in range(pairs_in(book)):
        rich, poor = game.ranking[pair], game.ranking[book.seats - 1 - pair]
        strongest = 0
        for _ in range(2 - pair):
            strongest += min(1 << (game.hands[poor] - strongest).bit_length() - 1, JOKER)
        _hand_over(game, poor, rich, strongest)


@compiled
def _hand_over(game: Record, giver: int, taker: int, cards: int) -> None:
    game.hands[giver] -= cards
    game.hands[taker] += cards
    game.given[giver * MAX_SEATS + taker] |= cards


@compiled
def _begin_play(game: Record, book: Record) -> None:
    rich, poor = game.champion, game.underdog
    if book.rules & _UPHEAVAL and poor != NOBODY and not game.hands[poor] & _ABOVE_TEN:
        riches = game.hands[rich]
        _hand_over(game, poor, rich, game.hands[poor])
        _hand_over(game, rich, poor, riches)
    game.turn, game.must_open = poor, book.rules & _DIAMOND_START != 0
    if poor == NOBODY or game.must_open:
        dealt = 0
        for seat in range(book.seats):
            dealt += game.hands[seat]
        for seat in range(book.seats):
            if game.hands[seat] & opening_card(dealt):
                game.turn = seat
