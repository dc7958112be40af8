"""The `normal` CPU in the simulator: a sparring partner, and the learning curve's yardstick."""

from __future__ import annotations

from daifugo._values.cards import JOKER_SHIFT, THREE, TWO, count
from daifugo.cpu._master.masks import strength_of

from .compiler import Record, compiled
from .simulator import PASS, cards_of, is_run, low_of, suits_of


@compiled
def finishing_move(game: Record, moves: Record) -> int:
    """A move that empties the hand, or PASS if there is none."""
    for cell in range(1, moves[0] + 1):
        if cards_of(moves[cell]) == game.hands[game.turn]:
            return int(moves[cell])
    return PASS


@compiled
def weakest_move(game: Record, moves: Record) -> int:
    reverse = game.revolution != game.jack_back
    best, least = PASS, 1 << 62
    for cell in range(1, moves[0] + 1):
        move = moves[cell]
        if move != PASS and _cost(move, reverse) < least:
            best, least = move, _cost(move, reverse)
    return best


@compiled
def _cost(meld: int, reverse: bool) -> int:
    cards, low = cards_of(meld), low_of(meld)
    size, jokers = count(cards), cards >> JOKER_SHIFT
    high = low + size - 1 if is_run(meld) else low
    uses_trump = jokers > 0 or (low == THREE if reverse else high == TWO)
    strength = strength_of(high if reverse else low, reverse)
    reluctance = ((uses_trump * 16 + strength) * 16 + 15 - size) * 4 + jokers
    return (reluctance * 2 + is_run(meld)) * 16 + suits_of(meld)
