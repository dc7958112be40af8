"""The moves that need no network, and a sparring partner that is `normal` under the base rules."""

from __future__ import annotations

from daifugo._values.cards import ALL_SUITS, JOKER_SHIFT, NATURALS, THREE, TWO, count
from daifugo._values.ranks import strength_of
from daifugo.cpu._master.masks import ranks_with
from daifugo.cpu._master.scene import Powers

from .compiler import Record, compiled
from .rulebook import PASS, cards_of, effects_key, is_run, low_of
from .simulator import is_choosing, is_foul, suits_of

NO_MOVE = -1
_FOULS = Powers._fields.index("fouls")


@compiled
def drop_fouls(game: Record, book: Record, moves: Record) -> None:
    """Unless nothing else is legal."""
    listed, moves[0] = moves[0], 0
    for cell in range(1, listed + 1):
        if not is_foul(game, book, moves[cell]):
            moves.append(moves[cell])
    moves[0] = moves[0] or 1


@compiled
def finishing_move(game: Record, book: Record, moves: Record) -> int:
    """A move that empties the hand, with the best choices after it, or else NO_MOVE."""
    hand = game.hands[game.turn]
    for cell in range(1, 0 if game.exchanging else moves[0] + 1):
        move: int = moves[cell]
        left, partings, names = hand - cards_of(move), game.gives + game.discards, game.names
        if move == PASS:
            continue
        if partings:
            partings -= 1
        elif names:
            left, names = hand & ~(ALL_SUITS << 4 * low_of(move)), names - 1
        else:
            effects = book.effects[effects_key(move)]
            partings, names = effects.gives + effects.discards, effects.names
        if count(left) <= partings + _most_named(left, names):
            return move
    return NO_MOVE


@compiled
def _most_named(hand: int, names: int) -> int:
    """How many cards the largest ranks have."""
    cards = 0
    for least in range(1, 5 if names else 0):
        cards += min(ranks_with(hand & NATURALS, least), names)
    return cards


@compiled
def weakest_move(game: Record, book: Record, moves: Record) -> int:
    """It gives, discards and names its weakest cards too, and keeps one to go out on."""
    hand, choosing = game.hands[game.turn], is_choosing(game)
    reverse = game.revolution != (game.jack_back and not choosing)
    clean = ~book.powers[_FOULS + game.revolution]
    best, least = moves[moves[0]], 1 << 62
    for cell in range(1, moves[0] + 1):
        move = moves[cell]
        if move != PASS:
            spent = cards_of(move) or hand & ALL_SUITS << 4 * low_of(move)
            is_harmful = not spent or not (hand - spent) & clean
            cost = _cost(move, reverse) + (is_harmful << 32)
            if cost < least and not (is_harmful and moves[moves[0]] == PASS):
                best, least = move, cost
    return int(best)


@compiled
def _cost(meld: int, reverse: bool) -> int:
    cards, low = cards_of(meld), low_of(meld)
    size, jokers = count(cards), cards >> JOKER_SHIFT
    high = low + size - 1 if is_run(meld) else low
    uses_trump = jokers > 0 or (low == THREE if reverse else high == TWO)
    strength = strength_of(high if reverse else low, reverse)
    reluctance = ((uses_trump * 16 + strength) * 16 + 15 - size) * 4 + jokers
    return (reluctance * 2 + is_run(meld)) * 16 + suits_of(meld)
